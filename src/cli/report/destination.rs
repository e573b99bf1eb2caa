//! Writes a post and its pictures, and never over anything that a person wrote.
//!
//! Each text ends with a comment that holds its hash. A file whose hash is right is spar's own and unedited.

use crate::cli::{Error, output};
use crate::report::post::{Picture, markdown};
use crate::sys::files::write_atomically;
use std::path::{Path, PathBuf};
use std::{fs, io};
use xxhash_rust::xxh3::xxh3_64;

const STAMP: &str = "<!-- written by spar report ";

pub struct Destination {
    /// `None` is stdout.
    path: Option<PathBuf>,
    force: bool,
    pictures: Vec<(PathBuf, Vec<u8>)>,
}

impl Destination {
    /// Refuses now what `write` would refuse, since measuring takes a while.
    pub fn new(path: PathBuf, force: bool) -> Result<Destination, Error> {
        let path = (path != Path::new("-")).then_some(path);
        let destination = Destination { path, force, pictures: Vec::new() };
        destination.path.iter().try_for_each(|path| destination.check(path, &[]))?;
        Ok(destination)
    }

    /// Gives the picture's address, as seen from the post.
    pub fn attach(&mut self, name: &str, picture: &Picture) -> String {
        let Some(post) = &self.path else { return picture.data_address() };
        let stem = post.file_stem().unwrap_or_default().to_string_lossy();
        let file_name = format!("{stem}-{name}.{}", picture.extension);
        let bytes = match String::from_utf8(picture.bytes.clone()) {
            Ok(svg) if picture.extension == "svg" => stamped(svg).into_bytes(),
            _ => picture.bytes.clone(),
        };
        self.pictures.push((post.with_file_name(&file_name), bytes));
        markdown::encoded(&file_name, "")
    }

    /// Gives the paths that were written.
    pub fn write(mut self, text: String) -> Result<Vec<PathBuf>, Error> {
        let Some(path) = self.path.take() else {
            output::print(&text);
            return Ok(Vec::new());
        };
        let mut files = std::mem::take(&mut self.pictures);
        files.insert(0, (path, stamped(text).into_bytes()));
        files.iter().try_for_each(|(path, bytes)| self.check(path, bytes))?;
        for (path, bytes) in &files {
            write_atomically(path, bytes).map_err(|error| {
                Error::Failed(say!("report.cannot-write", path = path.display(), error))
            })?;
        }
        Ok(files.into_iter().map(|(path, _)| path).collect())
    }

    fn check(&self, path: &Path, new: &[u8]) -> Result<(), Error> {
        let is_replaceable = |old: Vec<u8>| old.is_empty() || old == new || is_unedited(&old);
        let cause = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(error) => say!("report.unwritable", error),
            Ok(found) if !found.is_file() => say!("report.not-a-file"),
            Ok(_) if self.force || fs::read(path).is_ok_and(is_replaceable) => return Ok(()),
            Ok(_) => say!("report.not-ours"),
        };
        Err(Error::Usage(say!("report.about", path = path.display(), cause)))
    }
}

fn stamped(text: String) -> String {
    format!("{text}{STAMP}{:016x} -->\n", xxh3_64(text.as_bytes()))
}

fn is_unedited(bytes: &[u8]) -> bool {
    // git on Windows changes line ends, which is no edit.
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    text.rsplit_once(STAMP).is_some_and(|(body, _)| stamped(body.to_owned()) == text)
}
