//! A learner who installed the wheel may have Python and nothing else.

use crate::support::{Output, Sandbox};
use std::path::Path;
use std::process::Command;

fn with_python_alone(sandbox: &Sandbox, args: &[&str]) -> Output {
    let python = ["python3", "python"].into_iter().find_map(|name| {
        let mut ask = Command::new(name);
        ask.args(["-X", "utf8", "-c", "import sys; print(sys.executable)"]);
        String::from_utf8(ask.output().ok().filter(|answer| answer.status.success())?.stdout).ok()
    });
    let mut spar = sandbox.command(args);
    for name in ["RUSTC", "CARGO", "CARGO_PKG_NAME", "CXX", "JAVA_HOME", "SPAR_NODE"] {
        spar.env_remove(name);
    }
    Output::of(
        spar.env("PATH", sandbox.root.join("bin")).env("SPAR_PYTHON", python.unwrap().trim()),
    )
}

fn has_python(folder: &Path) -> bool {
    let mut files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.any(|file| file.extension().is_some_and(|end| end == "py"))
}

#[test]
fn every_course_problem_has_its_tools_and_a_reference_in_python() {
    let course = Path::new(env!("CARGO_MANIFEST_DIR")).join("problems");
    let mut folders = Vec::from_iter(course.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    folders.retain(|folder| folder.join("problem.toml").exists());
    assert!(folders.len() >= 92);
    for folder in folders {
        assert!(has_python(&folder.join("variants")), "{folder:?} has no variant in Python");
        for file in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let stem = file.file_stem().unwrap().to_str().unwrap();
            if ["generator", "checker", "adapter", "interactor"].contains(&stem) {
                assert!(file.with_extension("py").exists(), "{file:?} is not there in Python");
            }
        }
    }
}

#[test]
fn python_gets_hidden_tests_and_nothing_asks_for_rust() {
    let sandbox = Sandbox::new("");
    let spar = |args: &[&str]| {
        let output = with_python_alone(&sandbox, args);
        let said = format!("{}{}", output.stdout, output.stderr).to_lowercase();
        assert!(output.code == Some(0) && !said.contains("cargo"), "{output:?}");
        assert!(!said.contains("rustup") && !said.contains("warning:"), "{output:?}");
        output
    };
    let doctor = with_python_alone(&sandbox, &["doctor", "--format", "json"]).records("language");
    let rust = doctor.iter().find(|record| record.get("language").as_text() == Some("rust"));
    assert_eq!(rust.unwrap().get("found").as_bool(), Some(false));

    spar(&["init", "."]);
    assert!(spar(&[]).stdout.contains("start in Python"));
    assert!(spar(&["new", "two-sum"]).stdout.contains("solutions/two-sum/mine.py"));
    // This problem has a generator and an adapter, each in Rust too.
    let right = sandbox.read("problems/clone-graph/variants/dfs.py");
    sandbox.write("solutions/clone-graph/mine.py", right);
    let judged = spar(&["run", "--format", "json", "clone-graph/mine.py"]);
    let record = judged.expect("mine.py", "accepted", &[]);
    assert_eq!(record.get("evidence").as_text(), Some("tests"));
    assert_eq!(record.get("warnings").items(), []);
    for file in ["rust-project.json", ".spar/editor"] {
        assert!(!sandbox.root.join(file).exists(), "{file} was written");
    }
}
