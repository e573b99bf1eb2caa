//! Check on save: rustc's diagnostics for one file, in the JSON that rust-analyzer reads.

use super::{PATIENCE, rustc, wrapper};
use crate::model::notation;
use crate::model::value::Value;
use crate::sys::child::capture;
use crate::sys::files::unique_path;
use std::path::Path;
use std::{fs, io};

/// The server clears old diagnostics only when a check reports something.
const EMPTY_NOTE: &str = r#"{"$message_type":"diagnostic","message":"","code":null,"level":"note","spans":[],"children":[],"rendered":""}"#;
/// The judge builds these on demand, so to miss one here is no mistake of the learner's.
const JUDGE_CRATES: [&str; 4] = ["itertools", "proconio", "rand", "regex"];

/// One diagnostic a line. Like the judge, it takes whichever edition suits the file better.
pub fn diagnostics(file: &Path) -> io::Result<String> {
    let mut lines = Vec::new();
    if file.extension().is_some_and(|extension| extension == "rs") {
        let folder = unique_path(&std::env::temp_dir());
        fs::create_dir(&folder)?;
        let checked = check_in(&folder, &std::path::absolute(file)?);
        let _ = fs::remove_dir_all(&folder);
        lines = checked?;
    }
    Ok([EMPTY_NOTE.to_owned()].into_iter().chain(lines).map(|line| line + "\n").collect())
}

fn check_in(folder: &Path, file: &Path) -> io::Result<Vec<String>> {
    fs::write(folder.join("lib.rs"), wrapper(&file.to_string_lossy()))?;
    let errors =
        |lines: &[String]| lines.iter().filter(|line| line.contains(r#""level":"error""#)).count();
    let newer = compile(folder, "2024")?;
    if errors(&newer) == 0 {
        return Ok(newer);
    }
    let older = compile(folder, "2021")?;
    Ok(if errors(&older) < errors(&newer) { older } else { newer })
}

fn compile(folder: &Path, edition: &str) -> io::Result<Vec<String>> {
    let mut rustc = rustc();
    rustc.arg(folder.join("lib.rs")).arg("--out-dir").arg(folder).args(["--edition", edition]);
    rustc.args([
        "--crate-name=spar_check",
        "--crate-type=lib",
        "--emit=metadata",
        "--error-format=json",
    ]);
    // `#[prelude_import]` is unstable.
    let output = capture(rustc.env("RUSTC_BOOTSTRAP", "spar_check"), PATIENCE)?;
    let parsed = output.stderr.lines().filter_map(|line| Some((line, notation::parse(line).ok()?)));
    let located: Vec<_> =
        parsed.filter(|(_, diagnostic)| !diagnostic.get("spans").items().is_empty()).collect();
    // Without the crate, every use of it would be an error too.
    if located.iter().any(|(_, diagnostic)| misses_a_judge_crate(diagnostic)) {
        return Ok(Vec::new());
    }
    Ok(located.into_iter().map(|(line, _)| line.to_owned()).collect())
}

fn misses_a_judge_crate(diagnostic: &Value) -> bool {
    let message = diagnostic.get("message").as_text().unwrap_or_default();
    matches!(diagnostic.get("code").get("code").as_text(), Some("E0432" | "E0433" | "E0463"))
        && JUDGE_CRATES.iter().any(|name| message.contains(&format!("`{name}`")))
}
