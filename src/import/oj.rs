//! A folder of `NAME.in` and `NAME.out` files, as `oj download` writes it.

use super::draft::{Draft, Example};
use super::{MAX_BYTES, program, too_large};
use crate::catalog::text;
use crate::model::message::Message;
use crate::model::problem::Site;
use crate::model::shape::Shape;
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use std::fs;
use std::path::{Path, PathBuf};

const CASE_FOLDERS: [&str; 2] = ["test", "tests"];

/// `None` where the folder has no `.in` file, itself or under `test/`.
pub fn read(folder: &Path) -> Result<Option<Draft>, Message> {
    let mut inputs = inputs_in(folder).map_err(|error| say!("import.cannot-list", error))?;
    for name in CASE_FOLDERS {
        if inputs.is_empty() {
            inputs = inputs_in(&folder.join(name)).unwrap_or_default();
        }
    }
    let (mut examples, mut unanswered, mut bytes) = (Vec::new(), Vec::new(), 0);
    let mut load = |path: &Path| {
        bytes += fs::metadata(path).map_or(0, |file| file.len());
        let name = path.file_name().unwrap_or_default().display();
        match bytes > MAX_BYTES {
            true => Err(too_large()),
            false => text::read(path)
                .map(Value::Text)
                .map_err(|cause| say!("general.at", place = name.to_string(), cause)),
        }
    };
    for path in &inputs {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let output =
            ["out", "ans"].map(|it| path.with_extension(it)).into_iter().find(|it| it.is_file());
        if output.is_none() {
            unanswered.push(name.clone());
        }
        let expected = output.map(|output| load(&output)).transpose()?;
        examples.push(Example { name, input: vec![load(path)?], expected });
    }
    if examples.is_empty() {
        return Ok(None);
    }
    let whole = fs::canonicalize(folder).unwrap_or(folder.to_owned());
    let mut names = whole.iter().rev().map(|name| name.to_string_lossy());
    let name = names.find(|name| !CASE_FOLDERS.contains(&name.as_ref())).unwrap_or_default();
    let mut draft = Draft::new(&name, Site::Other, Shape::Program);
    draft.examples = examples;
    let statement = text::read_at_most(&folder.join("README.md"), text::MAX_SOURCE_BYTES);
    program::infer(&mut draft, &statement.unwrap_or_default());
    if !unanswered.is_empty() {
        draft.notes.push(say!("import.no-out-files", names = unanswered));
    }
    Ok(Some(draft))
}

fn inputs_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        if path.extension().is_some_and(|it| it == "in") && path.is_file() && !is_hidden {
            inputs.push(path);
        }
    }
    // By length first, so that `sample-2` comes before `sample-10`.
    inputs.order_by_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(inputs)
}
