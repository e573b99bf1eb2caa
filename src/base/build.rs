//! Lists the catalogues, so that a human language is one file and no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=wording");
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets this"));
    let mut rows = Vec::new();
    for entry in folder("CARGO_MANIFEST_DIR").join("wording").read_dir()? {
        rows.extend(row(&entry?.path()));
    }
    rows.sort();
    let (count, rows) = (rows.len(), String::from_iter(rows.into_iter().map(|(_, row)| row)));
    let table = format!("static CATALOGUES: [Catalogue; {count}] = [{rows}];");
    fs::write(folder("OUT_DIR").join("catalogues.rs"), table)
}

/// For a `CODE.toml`. English sorts first.
fn row(path: &Path) -> Option<(bool, String)> {
    let code = path.file_name()?.to_str()?.strip_suffix(".toml")?;
    let row = format!("Catalogue::new({code:?}, include_str!({path:?})),");
    (!code.starts_with('.')).then_some((code != "en", row))
}
