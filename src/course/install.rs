//! Copies the course into a workspace, and brings it up to date without losing anyone's edits.

use super::record::{self, Record};
use super::shipped;
use crate::catalog::unfinished::Turn;
use crate::model::message::Message;
use crate::model::solution::Language;
use crate::model::value::Value;
use crate::sys::files::write_atomically;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::{fs, io};

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/course.rs"));
const IGNORED: &str = "/target/\n/.spar/\n";

/// Each file's content, by its path from the workspace root.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What was done, as paths from the workspace root.
#[derive(Debug, Default)]
pub struct Changes {
    pub added: Vec<String>,
    pub updated: Vec<String>,
    pub removed: Vec<String>,
    /// The user's edits, left as they are.
    pub kept: Vec<String>,
    /// What the user deleted, left deleted.
    pub missing: Vec<String>,
}

/// The hash of each file as spar wrote it, which tells an old version from an edited one.
#[derive(Clone, Default, PartialEq)]
struct Installed(BTreeMap<String, String>);

/// The course that came with this spar. A debug build takes it from its checkout.
pub fn course() -> Result<Files, Message> {
    let mut files: Files =
        EMBEDDED.iter().map(|(id, bytes)| ((*id).into(), bytes.to_vec())).collect();
    if files.is_empty() {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
        let read = |id: String| fs::read(checkout.join(&id)).map(|bytes| (id, bytes));
        let found = shipped::list(checkout).and_then(|ids| ids.into_iter().map(read).collect());
        files = found
            .map_err(|error| say!("init.no-checkout", checkout = checkout.display(), error))?;
    }
    files.insert(
        ".gitignore".to_owned(),
        Language::all().fold(IGNORED.to_owned(), |lines, language| lines + language.ignored).into(),
    );
    Ok(files)
}

/// With `restore`, files that the user deleted come back.
pub fn install(
    root: &Path,
    course: &Files,
    restore: bool,
    warn: &dyn Fn(&Message),
) -> Result<Changes, Message> {
    let failed = |id: &str, error: io::Error| {
        say!("general.at", place = root.join(id).display(), cause = error)
    };
    let present = |id: &str| match fs::read(root.join(id)) {
        Ok(bytes) => Ok(Some(hash(&bytes))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(failed(id, error)),
    };
    fs::create_dir_all(root.join("problems")).map_err(|error| failed("problems", error))?;
    let turn = Turn::wait(root)?;
    let folders: HashSet<&Path> = course.keys().filter_map(|id| Path::new(id).parent()).collect();
    folders.iter().for_each(|folder| turn.sweep(&root.join(folder)));
    let Installed(mut installed) = record::load(root, warn);
    let mut changes = Changes::default();
    for (id, bytes) in course {
        let (new, old) = (hash(bytes), installed.get(id));
        let write = || write_atomically(&root.join(id), bytes).map_err(|error| failed(id, error));
        match present(id)? {
            Some(found) if found == new => {}
            Some(found) if Some(&found) == old => {
                write().map(|()| changes.updated.push(id.clone()))?
            }
            None if old.is_none() || restore => write().map(|()| changes.added.push(id.clone()))?,
            Some(_) => {
                changes.kept.push(id.clone());
                continue;
            }
            None => changes.missing.push(id.clone()),
        }
        installed.insert(id.clone(), new);
    }
    for id in superseded(&installed, course) {
        if present(&id)? == installed.remove(&id) {
            fs::remove_file(root.join(&id)).map_err(|error| failed(&id, error))?;
            changes.removed.push(id);
        }
    }
    record::update(root, warn, |record: &mut Installed| record.0.clone_from(&installed));
    Ok(changes)
}

/// Files that a problem of the course no longer has. A problem that has left the course stays
/// whole, since the user may have solutions for it.
fn superseded(installed: &BTreeMap<String, String>, course: &Files) -> Vec<String> {
    fn name(folder: &str) -> Option<&str> {
        folder.rsplit('/').next()
    }
    let shipped = course.keys().filter_map(|id| id.strip_suffix("/problem.toml"));
    let names: HashSet<_> = shipped.map(name).collect();
    let living: Vec<String> = (installed.keys().filter_map(|id| id.strip_suffix("/problem.toml")))
        .filter(|folder| folder.starts_with("problems/") && names.contains(&name(folder)))
        .map(|folder| format!("{folder}/"))
        .collect();
    let is_superseded =
        |id: &&String| !course.contains_key(*id) && living.iter().any(|home| id.starts_with(home));
    installed.keys().filter(is_superseded).cloned().collect()
}

/// Git may change line ends on checkout, and that is no edit.
fn hash(bytes: &[u8]) -> String {
    let hash = match bytes.contains(&b'\r') {
        true => {
            xxhash_rust::xxh3::xxh3_128(&bytes.split(|&b| b == b'\r').collect::<Vec<_>>().concat())
        }
        false => xxhash_rust::xxh3::xxh3_128(bytes),
    };
    format!("{hash:032x}")
}

impl Record for Installed {
    const NAME: &'static str = "course";

    fn read(value: &Value) -> Option<Installed> {
        let Value::Record(files) = value.get("files") else { return None };
        let entry = |(id, hash): &(String, Value)| {
            let stays_inside = !id.split(['/', '\\']).any(|part| part == "..");
            Some((id.clone(), hash.as_text().filter(|_| stays_inside)?.to_owned()))
        };
        files.iter().map(entry).collect::<Option<_>>().map(Installed)
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let files = self.0.iter().map(|(id, hash)| (id.as_str(), hash.as_str().into()));
        vec![("files", Value::record(files))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upgrade_changes_only_what_the_user_has_not() {
        let root = crate::sys::files::unique_path(&std::env::temp_dir());
        let path = |id: &str| root.join("problems").join(id);
        let upgrade = |version: &str, ids: &str, restore| {
            let file = |id| (format!("problems/{id}"), format!("{version}\n").into_bytes());
            install(&root, &ids.split(' ').map(file).collect(), restore, &|w| panic!("{w:?}"))
                .unwrap()
        };
        upgrade("1", "a/problem.toml a/edited a/deleted a/dropped a/mine gone/problem.toml", false);
        fs::write(path("a/problem.toml"), "1\r\n").unwrap();
        fs::write(path("a/edited"), "edit\n").unwrap();
        fs::write(path("a/mine"), "edit\n").unwrap();
        fs::remove_file(path("a/deleted")).unwrap();

        let newer = "a/problem.toml a/edited a/deleted b/problem.toml";
        assert_eq!(upgrade("2", newer, false).kept, ["problems/a/edited"]);
        let content = |id| fs::read_to_string(path(id)).unwrap_or_default();
        let ids =
            "a/problem.toml b/problem.toml a/edited a/mine gone/problem.toml a/deleted a/dropped";
        let contents: Vec<String> = ids.split(' ').map(content).collect();
        assert_eq!(contents, ["2\n", "2\n", "edit\n", "edit\n", "1\n", "", ""]);
        assert_eq!(upgrade("2", newer, true).added, ["problems/a/deleted"]);
        fs::remove_dir_all(&root).unwrap();
    }
}
