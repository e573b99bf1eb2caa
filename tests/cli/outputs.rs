//! How a program's output is compared: letter case and the tolerance.

use crate::support::Sandbox;

const DEFINITION: &str = "problems/tide/problem.toml";
const TIDE: &str = r#"--- problems/tide/problem.toml
--- problems/tide/cases.toml
[[case]]
input = ""
expected = "HIGH 3000000\n"
--- solutions/tide/quiet.py
print("high 3000000")
--- solutions/tide/pointed.py
print("HIGH 3000000.5")
--- solutions/tide/one_more.py
print("HIGH 3000001")"#;

#[test]
fn a_wrong_answer_names_the_key_that_would_let_it_pass() {
    let sandbox = Sandbox::new(TIDE);
    let output = sandbox.judge(&[]);
    output.expect("quiet.py", "wrong-answer", &["ignore_case = true", DEFINITION]);
    output.expect("pointed.py", "wrong-answer", &["tolerance = 1e-6", DEFINITION]);
    let plain = output.expect("one_more.py", "wrong-answer", &[]).to_string();
    assert!(!plain.contains(DEFINITION), "{plain}");

    for compare in ["tokens", "lines", "exact"] {
        let keys = format!("compare = '{compare}'\nignore_case = true\ntolerance = 1e-6");
        sandbox.write(DEFINITION, keys);
        let output = sandbox.judge(&[]);
        output.expect("quiet.py", "accepted", &[]);
        output.expect("pointed.py", "accepted", &[]);
        output.expect("one_more.py", "wrong-answer", &[]);
    }
}

#[test]
fn ignore_case_is_refused_where_it_would_do_nothing() {
    let sandbox = Sandbox::new(TIDE);
    for (keys, cause) in [
        ("signature = 'fn tide() -> String'\nignore_case = true", "what a program prints"),
        ("compare = 'checker'\nignore_case = true", "the checker decides"),
        ("\nignore_case = 'yes'", "true or false"),
    ] {
        sandbox.write(DEFINITION, keys);
        sandbox.judge(&[]).expect("quiet.py", "problem-error", &["problem.toml:2", cause]);
    }
}
