//! What every language must do. Each keeps its files for these problems in its own folder, as
//! `conformance.txt`. A test whose files a language lacks fails, unless the duty is optional.

use crate::support::{Output, Sandbox, Value};
use std::path::Path;

const DOUBLE: &str = r#"--- problems/double/problem.toml
signature = "fn double_it(n: i32) -> i32"
time_limit = "200ms"
memory_limit = "64MB"
--- problems/double/cases.toml
[[case]]
input = { n = 21 }
expected = 42"#;

const ECHO: &str = r#"--- problems/echo/problem.toml
time_limit = "500ms"
memory_limit = "64MB"
--- problems/echo/cases.toml
[[case]]
input = "방 21\n"
expected = "42 방""#;

/// A problem's name, its signature, an input and its answer.
const SHAPES: [[&str; 4]; 7] = [
    ["wide", "fn negate(n: i64) -> i64", "9007199254740993", "-9007199254740993"],
    ["float", "fn halve(x: f64) -> f64", "1e-3", "0.0005"],
    ["text", "fn letters(s: String) -> Vec<char>", r#""방\"\n😀""#, r#"["방","\"","\n","😀"]"#],
    ["in-place", "fn flip(rows: &mut Vec<Vec<bool>>)", "[[true],[]]", "[[],[true]]"],
    ["list", "fn rest(head: Option<Box<ListNode>>) -> Option<Box<ListNode>>", "[1,2,3]", "[2,3]"],
    ["tree", "fn right(root: TREE) -> TREE", "[1,2,3,null,null,null,4]", "[3,null,4]"],
    [
        "class",
        "impl Jar { fn new(coins: i32) -> Self; fn add(&mut self, more: i32); fn count(&self) -> i32; }",
        r#"["Jar","add","count"] [[1],[2],[]]"#,
        "[null,null,3]",
    ],
];

struct Backend {
    key: String,
    /// Each file's path and text.
    files: Vec<(String, String)>,
}

impl Backend {
    /// Those that are installed, and in CI all; or the one that `SPAR_CONFORMANCE` names.
    fn all() -> Vec<Backend> {
        if let Ok(key) = std::env::var("SPAR_CONFORMANCE") {
            return vec![Backend::read(&key)];
        }
        Backend::offered(|record| {
            record.get("found").as_bool() == Some(true) || std::env::var_os("CI").is_some()
        })
    }

    /// The languages with a driver, by what `spar doctor` says of them.
    fn offered(is_wanted: impl Fn(&Value) -> bool) -> Vec<Backend> {
        let mut records =
            Sandbox::new("").spar(&["doctor", "--format", "json"]).records("language");
        records.retain(|record| {
            record.get("programs_only").as_bool() == Some(false) && is_wanted(record)
        });
        records
            .iter()
            .map(|record| Backend::read(record.get("language").as_text().unwrap()))
            .collect()
    }

    fn read(key: &str) -> Backend {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("src/base/language/{key}/conformance.txt"));
        let text =
            std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let files = text.split("\n--- ").skip(1).filter_map(|file| file.split_once('\n'));
        let files = files.map(|(path, text)| (path.to_owned(), format!("{text}\n"))).collect();
        Backend { key: key.to_owned(), files }
    }

    /// The problems, with this language's files for them.
    fn workspace(&self, problems: &str) -> Sandbox {
        let sandbox = Sandbox::new(problems);
        for (path, text) in &self.files {
            if sandbox.root.join("problems").join(path.split('/').nth(1).unwrap()).exists() {
                sandbox.write(path, text);
            }
        }
        sandbox
    }

    /// The path of the file that ends with `stem` and an extension.
    fn find(&self, stem: &str) -> Option<&str> {
        let mut paths = self.files.iter().map(|(path, _)| path.as_str());
        paths.find(|path| path.rsplit_once('.').unwrap().0.ends_with(stem))
    }

    #[track_caller]
    fn expect(&self, output: &Output, stem: &str, verdict: &str, phrases: &[&str]) -> Value {
        let path = self.find(stem).unwrap_or_else(|| panic!("{} has no file {stem}", self.key));
        output.expect(path.split_once('/').unwrap().1, verdict, phrases)
    }

    /// The files of a problem are named for their verdicts, and each that crashes does so on line 3.
    fn gives_every_verdict(&self, name: &str, output: &Output) {
        for verdict in ["accepted", "time-limit", "memory-limit", "output-limit"] {
            self.expect(output, &format!("{name}/{verdict}"), verdict, &[]);
        }
        self.expect(output, &format!("{name}/wrong-answer"), "wrong-answer", &["a trace", "43"]);
        for verdict in ["runtime-error", "compile-error"] {
            let stem = format!("{name}/{verdict}");
            let place = format!("{}:3", self.find(&stem).unwrap_or_default());
            self.expect(output, &stem, verdict, &[&place]);
        }
        self.expect(output, &format!("{name}/exits"), "runtime-error", &["7"]);
        self.expect(output, &format!("{name}/deep"), "accepted", &[]);
    }
}

#[test]
fn a_function_gets_every_verdict() {
    for backend in Backend::all() {
        backend.gives_every_verdict("double", &backend.workspace(DOUBLE).judge(&[]));
    }
}

#[test]
fn a_program_gets_every_verdict() {
    for backend in Backend::all() {
        backend.gives_every_verdict("echo", &backend.workspace(ECHO).judge(&[]));
    }
}

#[test]
fn every_shape_of_value_arrives_and_returns_and_has_a_starter() {
    let problem = |[name, signature, input, output]: [&str; 4]| {
        let signature = signature.replace("TREE", "Option<Rc<RefCell<TreeNode>>>");
        format!(
            "--- problems/{name}/problem.toml\nsignature = '{signature}'\n\
             --- problems/{name}/cases.toml\n[[case]]\ninput = '{input}'\noutput = '{output}'\n"
        )
    };
    for backend in Backend::all() {
        let sandbox = backend.workspace(&SHAPES.map(problem).concat());
        for [name, ..] in SHAPES {
            assert_eq!(sandbox.spar(&["new", name, "--lang", &backend.key]).code, Some(0));
        }
        let output = sandbox.judge(&[]);
        for [name, ..] in SHAPES {
            backend.expect(&output, &format!("{name}/accepted"), "accepted", &[]);
        }
        let is_starter = |record: &&Value| record.get("verdict").as_text() == Some("skipped");
        assert_eq!(output.records("solution").iter().filter(is_starter).count(), SHAPES.len());
    }
}

#[test]
fn a_language_may_check_and_generate() {
    let problem = "--- problems/pick/problem.toml
signature = 'fn pick(nums: Vec<i32>) -> i32'\ncompare = 'checker'
--- problems/pick/cases.toml\n[[case]]\ninput = { nums = [1, 2] }\nexpected = 1";
    for backend in Backend::all().iter().filter(|backend| backend.find("pick/checker").is_some()) {
        let output = backend.workspace(problem).judge(&[]);
        backend.expect(&output, "pick/last", "accepted", &[r#""evidence":"tests""#]);
        backend.expect(
            &output,
            "pick/length",
            "wrong-answer",
            &["not in the list", r#"{"nums":[0]}"#],
        );
    }
}

#[test]
fn a_language_may_measure() {
    let problem = "--- problems/copy/problem.toml
signature = 'fn middle(nums: Vec<i32>) -> i32'
constraints = ['1 <= nums.length <= 10^5', '0 <= nums[i] <= 10^6']";
    for backend in Backend::all().iter().filter(|backend| backend.find("copy/sorts").is_some()) {
        let output = backend.workspace(problem).spar(&["bench", "copy", "--format", "json"]);
        let exponent = output.records("bench")[0].get("space").get("exponent").as_float();
        assert!(exponent.is_some_and(|exponent| (0.8..1.2).contains(&exponent)), "{output:?}");
    }
}

#[test]
fn outside_its_folder_only_the_wording_names_a_language() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut names: Vec<String> = Vec::new();
    for Backend { key, files } in Backend::offered(|_| true) {
        let extension = files[0].0.rsplit('.').next().unwrap();
        names.extend([key.clone(), format!("\"{extension}\""), format!("\".{extension}\"")]);
    }
    let mut naming = Vec::new();
    for file in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let path = file.relative_path().to_string_lossy().replace('\\', "/");
        if !path.ends_with(".rs") || path.starts_with("base/language/") || path.contains("tests") {
            continue;
        }
        let text = std::fs::read_to_string(file.path()).unwrap().to_lowercase();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let mut words = code.filter(|line| !line.trim().starts_with("//")).flat_map(|line| {
            line.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .chain(line.split([' ', '(', ')', ',']))
        });
        if words.any(|word| names.iter().any(|name| name == word)) {
            naming.push(path);
        }
    }
    assert_eq!(naming, [""; 0]);
}
