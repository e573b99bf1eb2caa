//! Reads the statement and the learner's notes, with the pictures that they show.

use crate::catalog::{Catalog, Folder, text};
use crate::cli::{Context, Error};
use crate::model::solution::Role;
use crate::report::post::{Picture, Prose};
use std::path::Path;

const MOST_PICTURE_BYTES: u64 = 8 << 20;

/// An imported statement is its judge's, and is not published.
pub fn statement(
    catalog: &Catalog,
    folder: &Folder,
    language: Option<&str>,
    context: &Context,
) -> Result<Option<Prose>, Error> {
    if folder.is_imported() {
        return Ok(None);
    }
    let text = folder.statement(language)?;
    Ok(text.map(|text| illustrated(text, &catalog.root.join(&folder.id), context)))
}

pub fn notes(
    catalog: &Catalog,
    folder: &Folder,
    context: &Context,
) -> Result<Option<Prose>, Error> {
    let own_files = folder.files.iter().filter(|file| file.role == Role::Learner);
    let usual = catalog.root.join("solutions").join(&folder.name);
    let mut homes = own_files.filter_map(|file| file.path.parent()).chain([usual.as_path()]);
    let Some(home) = homes.find(|home| home.join("notes.md").is_file()) else { return Ok(None) };
    let path = home.join("notes.md");
    let text = text::read(&path)
        .map_err(|cause| Error::Failed(say!("general.at", place = path.display(), cause)))?;
    Ok((!text.trim().is_empty()).then(|| illustrated(text, home, context)))
}

fn illustrated(text: String, home: &Path, context: &Context) -> Prose {
    let mut prose = Prose { text, ..Prose::default() };
    for address in prose.picture_addresses().into_iter().filter(|address| !address.contains(':')) {
        match picture(&address, home) {
            Some(picture) => drop(prose.pictures.insert(address, picture)),
            None => {
                context.warn(&say!("report.picture-left-out", address, folder = home.display()))
            }
        }
    }
    prose
}

/// Only from inside `home`, so that a statement cannot put some other file into a public post.
fn picture(address: &str, home: &Path) -> Option<Picture> {
    let path = home.join(address.replace("%20", " ")).canonicalize().ok()?;
    let extension = path.extension()?.to_str()?.to_lowercase();
    let is_allowed = path.starts_with(home.canonicalize().ok()?)
        && Picture::EXTENSIONS.contains(&extension.as_str())
        && path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_PICTURE_BYTES);
    Some(Picture { extension, bytes: is_allowed.then(|| std::fs::read(path).ok())?? })
}
