//! Other people's collections of problems and solutions. They are only ever read.
//!
//! Each `Kind` has one reader. An `Index` finds a problem's `Entry`, and its `Contents` are read anew
//! whenever they are needed, so that nothing outlives a change to the library.

mod contents;
mod doocs;
mod files;
mod index;
mod kattis;
mod lending;
mod questions;
mod repository;
mod testcase;

pub use contents::{Contents, Rules, Statement, Tests};
pub use index::{Entry, Index};
pub use lending::{Lent, read_case};
pub use repository::link_beside;

use super::Settings;
use super::settings::LibrarySetting;
use crate::model::message::Message;
use crate::model::naming::Naming;
use crate::model::sorting::Sorting;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub const KATTIS: &str = kattis::KIND.name;
pub const REPOSITORY: &str = repository::KIND.name;

pub struct Kind {
    pub name: &'static str,
    /// The folder or file of each problem, or none where the library is of another kind.
    places: fn(&Path) -> Vec<PathBuf>,
    /// These two take the library's folder, and one of those places.
    entry: fn(&Path, &Path) -> Option<Entry>,
    contents: fn(&Path, &Path) -> Result<Contents, Message>,
}

/// The first that finds a problem in a folder reads it.
const KINDS: [&Kind; 5] =
    [&doocs::KIND, &testcase::KIND, &kattis::KIND, &questions::KIND, &repository::KIND];

/// Told how many places are read, and how many there are.
pub type OnProgress<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub struct Library {
    pub setting: LibrarySetting,
    folder: PathBuf,
    cache: PathBuf,
    index: OnceLock<Result<Index, Message>>,
}

/// The libraries of a workspace, in the order in which they were added.
#[derive(Default)]
pub struct Libraries(pub Vec<Library>);

/// One problem, in every library that has it.
pub struct Holding<'l> {
    pub entries: Vec<(&'l Library, Entry)>,
}

impl Library {
    pub fn new(workspace: &Path, setting: LibrarySetting) -> Library {
        let (folder, cache) = (workspace.join(&setting.path), workspace.join("target/libraries"));
        Library { setting, folder, cache, index: OnceLock::new() }
    }

    /// Reads the library where it has changed since it was last read.
    pub fn open(&self, on_progress: OnProgress) -> Result<&Index, Message> {
        let LibrarySetting { name, path, url } = &self.setting;
        let read = || match self.folder.is_dir() {
            true => Index::of(&self.folder, &self.cache, on_progress)
                .ok_or_else(|| say!("library.unknown-kind", path)),
            false => Err(match url {
                Some(url) => say!("library.not-cloned", name, url),
                None => say!("library.missing", name, path),
            }),
        };
        self.index.get_or_init(read).as_ref().map_err(Message::clone)
    }

    pub fn index(&self) -> Result<&Index, Message> {
        self.open(&|_, _| {})
    }

    pub fn contents(&self, entry: &Entry) -> Result<Contents, Message> {
        let (place, name) = (self.folder.join(&entry.place), &self.setting.name);
        let contents = match place.exists() {
            true => (self.index()?.kind.contents)(&self.folder, &place),
            false => Err(say!("library.gone")),
        };
        contents.map_err(|cause| match cause.kind() {
            "import.cannot-judge" => cause,
            _ => say!("library.broken-entry", name, place = entry.place, cause),
        })
    }
}

impl Libraries {
    pub fn of(workspace: &Path) -> Libraries {
        // Every command reports a faulty `spar.toml` before it gets here.
        let settings = Settings::libraries(workspace).unwrap_or_default();
        Libraries(settings.into_iter().map(|it| Library::new(workspace, it)).collect())
    }

    /// Why some cannot be read.
    pub fn faults(&self) -> Vec<Message> {
        self.0.iter().filter_map(|library| library.index().err()).collect()
    }

    fn near<'l>(&'l self, naming: &Naming) -> Vec<(&'l Library, Entry)> {
        let of = |library: &'l Library| {
            let entries = library.index().map(|index| index.near(naming)).unwrap_or_default();
            entries.into_iter().map(move |entry| (library, entry))
        };
        self.0.iter().flat_map(of).collect()
    }

    /// All that the libraries have for a problem that is known.
    pub fn holding(&self, problem: &Naming) -> Holding<'_> {
        let mut entries = self.near(problem);
        entries.retain(|(_, entry)| problem.fit(&entry.naming).is_some());
        Holding { entries }
    }

    /// The problem that is meant, unless no library can bring one in. Several are an error.
    pub fn find(&self, wanted: &Naming, shown: &str) -> Result<Option<Holding<'_>>, Message> {
        let near = self.near(wanted);
        let problems = near.iter().map(|(_, entry)| entry).filter(|entry| entry.is_problem);
        let mut best = wanted.best(problems.map(|entry| (entry, &entry.naming)));
        best.order_by_key(|entry| entry.naming.number.is_none());
        let Some(first) = best.first() else { return Ok(None) };
        if best.iter().any(|other| other.naming.fit(&first.naming).is_none()) {
            let keys = best.iter().map(|entry| format!("{} ({})", entry.key, entry.title));
            return Err(say!("library.ambiguous", shown, keys = Vec::from_iter(keys.take(8))));
        }
        Ok(Some(self.holding(&first.naming)))
    }
}

impl Holding<'_> {
    pub fn contents(&self) -> Result<Contents, Message> {
        let parts = self.entries.iter().map(|(library, entry)| library.contents(entry));
        Ok(parts
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .fold(Contents::default(), Contents::with))
    }

    /// The entry that describes the problem best.
    pub fn entry(&self) -> Option<&Entry> {
        let entries = self.entries.iter().map(|(_, entry)| entry);
        entries.min_by_key(|entry| (!entry.is_problem, entry.naming.number.is_none()))
    }
}
