//! What `spar run` shows a learner, a script and a CI system.

use crate::support::{Output, Sandbox, Value};
use std::process::Command;

const ECHO: &str = r#"
--- problems/echo/problem.toml
signature = "fn echo(nums: Vec<i32>) -> Vec<i32>"
--- problems/echo/cases.toml
[[case]]
name = "긴 목록"
input = { nums = [5, 6, 7, 8] }
expected = [5, 6, 7, 8]
[[case]]
name = "short"
input = { nums = [1, 2, 3] }
expected = [1, 2, 3]
--- solutions/echo/right.py
def echo(nums): return nums
--- solutions/echo/it's mine.py
def echo(nums):
    print("looking\x1b[2J at", nums)
    return nums[:1] + nums[2:]"#;

#[track_caller]
pub fn assert_shows(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}

/// A problem with one case, whose solution `a.py` returns `returned`.
fn one_case(signature: &str, input: &str, expected: &str, returned: &str) -> Sandbox {
    Sandbox::new(&format!(
        "--- problems/p/problem.toml\nsignature = \"{signature}\"\n\
         --- problems/p/cases.toml\n[[case]]\ninput = '{input}'\noutput = '{expected}'\n\
         --- solutions/p/a.py\ndef f(x): return {returned}"
    ))
}

#[test]
fn the_smallest_failure_is_shown_with_its_marks_and_prints() {
    let output = Sandbox::new(ECHO).spar(&["run"]);
    assert_eq!(output.code, Some(1));
    assert_shows(
        &output.stdout,
        &[
            "  case      short (wrong-answer)\n  input     nums = [1,2,3]\n",
            "  expected  [1,2,3]\n               ^^\n  actual    [1,3]\n",
            r"  printed   looking\u{1b}[2J at [1, 2, 3]",
            "1 other case failed: 긴 목록",
            "1 passed, 1 failed, 0 ignored",
        ],
    );
    assert!(!output.stdout.contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn the_command_that_runs_a_file_again_works_in_a_shell() {
    let sandbox = Sandbox::new(ECHO);
    let stdout = sandbox.spar(&["run"]).stdout;
    let (_, arguments) = stdout.lines().find_map(|line| line.split_once("spar run ")).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("\"$0\" run {arguments}"), env!("CARGO_BIN_EXE_spar")]);
    let again = Output::of(shell.env("LC_ALL", "C.UTF-8").current_dir(&sandbox.root));
    assert_shows(&again.stdout, &["it's mine.py", "0 passed, 1 failed"]);
}

#[test]
fn colour_marks_the_difference_when_it_is_asked_for() {
    let stdout = Sandbox::new(ECHO).spar(&["run", "--color", "always"]).stdout;
    assert_shows(&stdout, &["[1,\x1b[7;32m2,\x1b[0m3]"]);
    assert!(!stdout.contains('^') && !stdout.contains("\x1b[2J"));
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colour_and_progress_unless_no_color_is_set() {
    let sandbox = one_case("fn f(x: i32) -> i32", "1", "1", "__import__('time').sleep(1) or 1");
    let on_a_terminal = |no_color: &str| {
        let mut python = Command::new("python3");
        python.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])", env!("CARGO_BIN_EXE_spar")]);
        python.args(["run", "--fresh"]).env("TERM", "xterm").env("NO_COLOR", no_color);
        Output::of(
            python
                .env("LC_ALL", "C.UTF-8")
                .current_dir(&sandbox.root)
                .stdin(std::process::Stdio::null()),
        )
        .stdout
    };
    assert_shows(&on_a_terminal(""), &["\x1b[33mexamples pass", "[0/1] judging solutions/p/a.py"]);
    assert!(!on_a_terminal("1").contains('\x1b'));
}

#[test]
fn a_long_value_is_cut_around_its_first_difference() {
    let list = Value::list(0..5000).to_string();
    let sandbox =
        one_case("fn f(x: Vec<i32>) -> Vec<i32>", &list, &list, "x[:3000] + [-1] + x[3001:]");
    let stdout = sandbox.spar(&["run"]).stdout;
    assert_shows(&stdout, &["2999,3000,3001", "2999,-1,3001", "index [3000]", "(5,000 items)"]);
    assert!(stdout.lines().all(|line| line.chars().count() <= 100), "{stdout}");
}

#[test]
fn trees_and_grids_are_drawn_with_the_difference_marked() {
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let signature = format!("fn f(x: {tree}) -> {tree}");
    let stdout = one_case(&signature, "[1,2,3]", "[1,2,4]", "x").spar(&["run"]).stdout;
    assert_shows(&stdout, &["┌─1──┐\n              2   [4]", "2   [3]"]);

    let signature = "fn f(x: Vec<Vec<i32>>) -> Vec<Vec<i32>>";
    let stdout = one_case(signature, "[[1,2],[3,4]]", "[[1,2],[0,4]]", "x").spar(&["run"]).stdout;
    assert_shows(&stdout, &[" 1  2\n              [0] 4", "[3] 4"]);
}

#[test]
fn a_difference_in_whitespace_is_made_visible() {
    let sandbox = one_case("fn f(x: String) -> String", r#""a b""#, r#""a b""#, "x + ' '");
    assert_shows(&sandbox.spar(&["run"]).stdout, &["\"a·b·\"", "only whitespace differs"]);
}

#[test]
fn a_pitfall_keeps_its_secret_and_a_shared_warning_is_shown_once() {
    let sandbox = Sandbox::new(ECHO);
    sandbox.add(
        "--- problems/echo/problem.toml\nsignature = \"fn echo(nums: Vec<i32>) -> Vec<i32>\"\n\
         constraints = [\"nums is a friendly list\"]\n\
         --- problems/echo/pitfalls/empty.py\n# @hint The secret.\ndef echo(nums): return []\n\
         --- solutions/echo/twin.py\ndef echo(nums): return list(nums)",
    );
    let stdout = sandbox.spar(&["run", "pitfalls", "right", "twin"]).stdout;
    assert_eq!(stdout.matches("empty.py").count(), 1, "{stdout}");
    assert_eq!(stdout.matches("friendly").count(), 1, "{stdout}");
    assert!(!stdout.contains("secret"));
    assert_shows(&sandbox.spar(&["run", "pitfalls", "--show-output"]).stdout, &["The secret."]);
}

#[test]
fn json_has_the_documented_fields_and_stays_strict() {
    let sandbox = one_case(
        "fn f(x: String) -> f64",
        &format!("\"{}\"", "가".repeat(30_000)),
        "1",
        "float('nan')",
    );
    let output = sandbox.judge(&[]);
    let record = output.solution("a.py");
    let Value::Record(fields) = &record else { unreachable!() };
    let keys: Vec<&str> = fields.iter().map(|(key, _)| key.as_str()).collect();
    assert_eq!(
        keys.join(" "),
        "type id problem verdict status passed total generated compared evidence cached time_ms memory_kb message warnings hint failures doubts member"
    );
    let failure = &record.get("failures").items()[0];
    assert_eq!(failure.get("actual").as_text(), Some("NaN"));
    assert_eq!(failure.get("truncated").as_bool(), Some(true));
    assert!(failure.get("input").get("x").as_text().unwrap().len() <= 64 * 1024);
    assert_eq!(
        output.stdout.lines().last(),
        Some(r#"{"type":"summary","passed":0,"failed":1,"ignored":0}"#)
    );
}

#[test]
fn junit_is_read_by_an_xml_parser() {
    let sandbox = Sandbox::new(ECHO);
    sandbox.write("solutions/ecoh/'&'.py", "");
    sandbox.write("results.xml", sandbox.spar(&["run", "--format", "junit"]).stdout);
    let script = "import xml.etree.ElementTree as E; root = E.parse('results.xml').getroot()\n\
                  print(*map(root.get, ['tests', 'failures', 'errors']), root.find('.//failure').text)";
    let read = Output::of(
        Command::new("python3").args(["-Xutf8", "-c", script]).current_dir(&sandbox.root),
    );
    assert_shows(&read.stdout, &["3 1 1 ", "nums = [1,2,3]"]);
}

#[test]
fn a_wrong_call_exits_with_2_and_says_what_to_try() {
    let sandbox = Sandbox::new(ECHO);
    for (arguments, advice) in [
        (&["run", "ehco"][..], "`echo`"),
        (&["run", "echo/rigth.py"], "`echo/right.py`"),
        (&["run", "--frsh"], "--fresh"),
        (&["run", "--case", "shrot"], "`short`"),
        (&["run", "--dir", "nowhere"], "nowhere"),
    ] {
        let output = sandbox.spar(arguments);
        assert_eq!((output.code, output.stdout.as_str()), (Some(2), ""), "{output:?}");
        assert_shows(&output.stderr, &[advice]);
    }
}

#[test]
fn a_filter_may_be_a_path_from_the_current_folder() {
    let sandbox = Sandbox::new(ECHO);
    let mut command = sandbox.command(&["run", "./right.py"]);
    let output = Output::of(command.current_dir(sandbox.root.join("solutions/echo")));
    assert_shows(&output.stdout, &["1 passed, 0 failed"]);
}

#[test]
fn a_closed_pipe_changes_nothing_but_the_output() {
    let sandbox = Sandbox::new(ECHO);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Output::of(sandbox.command(&["run", "right"]).stdout(writer));
    assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
}
