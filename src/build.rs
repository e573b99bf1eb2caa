//! Embeds the supplements, and in a release build the course, for `spar init`.
//!
//! Any other build leaves the course out, or each edit of a case would rebuild spar.

#[path = "course/shipped.rs"]
mod shipped;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SUPPLEMENTS: &str = "src/supplements";

fn main() -> io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets this"));
    let checkout = folder("CARGO_MANIFEST_DIR");
    let mut table = String::new();
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rerun-if-changed={SUPPLEMENTS}");
    if env::var("PROFILE").as_deref() == Ok("release") {
        println!("cargo::rerun-if-changed=problems");
        for id in shipped::list(&checkout)? {
            table += &format!("({id:?}, include_bytes!({:?})),\n", checkout.join(&id));
        }
    }
    fs::write(folder("OUT_DIR").join("course.rs"), format!("&[\n{table}]"))?;
    fs::write(folder("OUT_DIR").join("supplements.rs"), supplements(&checkout)?)
}

/// Each supplement with its code and cases, and the shared helpers that those name.
fn supplements(checkout: &Path) -> io::Result<String> {
    let root = checkout.join(SUPPLEMENTS);
    let mut folders = [inside(&root.join("leetcode")), inside(&root.join("programmers"))].concat();
    let (mut shared, mut table) = (inside(&root.join("shared")), String::new());
    // An import of these problems needs the course's files. A learner's edit of them rebuilds nothing.
    for folder in inside(&checkout.join("problems")) {
        if ["adapter.py", "checker.py", "generator.py"]
            .iter()
            .any(|name| folder.join(name).exists())
        {
            shared.extend(inside(&folder).into_iter().filter(|path| is_named(path, "_")));
            folders.push(folder);
        }
    }
    for folder in folders {
        let mut files = [inside(&folder), inside(&folder.join("variants"))].concat();
        files.retain(|path| path.is_file() && !is_named(path, "statement"));
        let mut at = 0;
        while let Some(file) = files.get(at).cloned() {
            let text = read(&file)?;
            for helper in shared.iter().filter(|it| it.extension() == file.extension()) {
                let stem = helper.file_stem().unwrap_or_default().to_string_lossy();
                if text.contains(&*stem) && !files.contains(helper) {
                    files.push(helper.clone());
                }
            }
            at += 1;
        }
        table += &format!("({:?}, &[", folder.file_name().unwrap_or_default());
        for file in files {
            let path = file.strip_prefix(&folder).ok().or(file.file_name().map(Path::new));
            let path = path.unwrap_or(&file).to_string_lossy().replace('\\', "/");
            table += &format!("({path:?}, {:?}),", read(&file)?);
        }
        table += "]),\n";
    }
    Ok(format!("&[\n{table}]"))
}

fn read(file: &Path) -> io::Result<String> {
    fs::read(file).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// In order of name, without hidden files.
fn inside(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths = Vec::from_iter(entries.filter(|path| !is_named(path, ".")));
    paths.sort();
    paths
}

fn is_named(path: &Path, start: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))
}
