//! Notices files being saved in a workspace, however an editor does it, without polling.

use crate::catalog::Catalog;
use crate::sys::files::stamp;
use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

const FOLDERS: [&str; 2] = ["solutions", "problems"];
/// A folder may vanish while it is being listed, which fails the attempt to watch it.
const ATTEMPTS: usize = 3;

type Touched = Arc<dyn Fn(Vec<PathBuf>) + Send + Sync>;

pub struct Saves {
    root: PathBuf,
    touched: Touched,
    watcher: RecommendedWatcher,
    /// Where each watched folder is or may appear, with its path from the root.
    folders: Vec<(PathBuf, String)>,
    /// Where each linked file really is, likewise.
    links: Vec<(PathBuf, String)>,
    /// One save raises several events, and only the first of them finds the stamp changed.
    stamps: HashMap<String, String>,
}

impl Saves {
    /// `touched` is called on another thread, with paths to pass to `saved`.
    pub fn watch(
        root: &Path,
        touched: impl Fn(Vec<PathBuf>) + Send + Sync + 'static,
    ) -> notify::Result<Saves> {
        // macOS reports real paths, whatever path was asked for.
        let (root, touched): (_, Touched) = (root.canonicalize()?, Arc::new(touched));
        let (watcher, folders) = (watcher(&root, &touched)?, folders(&root));
        let mut saves =
            Saves { root, touched, watcher, folders, links: Vec::new(), stamps: HashMap::new() };
        // A folder that is moved away and back holds no new saves.
        saves.changed(&FOLDERS.map(|folder| saves.root.join(folder)));
        Ok(saves)
    }

    /// Also watches the learner's files that are links to somewhere else.
    pub fn follow_links(&mut self, catalog: &Catalog) {
        let files = catalog.folders.iter().flat_map(|folder| &folder.files);
        for file in files.filter(|file| file.is_own()) {
            if let Ok(target) = file.path.canonicalize() {
                self.follow_link(target, file.id.clone());
            }
        }
    }

    fn follow_link(&mut self, target: PathBuf, id: String) {
        if self.id(&target).is_none()
            && let Some(folder) = target.parent()
            && self.watcher.watch(folder, RecursiveMode::NonRecursive).is_ok()
        {
            self.links.push((target, id));
        }
    }

    /// The ids of the files at or below `paths` that have changed since they were last seen.
    pub fn saved(&mut self, paths: &[PathBuf]) -> Vec<String> {
        let mut paths = paths.to_vec();
        paths.retain(|path| self.id(path).is_some());
        if paths.iter().any(|path| path.is_dir()) {
            self.watch_afresh();
            // What happened between the two watchers was reported by neither.
            paths.extend(FOLDERS.map(|folder| self.root.join(folder)));
        }
        self.changed(&paths)
    }

    /// A watch stays with the folder that it was put on, not with one that takes its name.
    fn watch_afresh(&mut self) {
        let Some(watcher) = (0..ATTEMPTS).find_map(|_| watcher(&self.root, &self.touched).ok())
        else {
            return;
        };
        (self.watcher, self.folders) = (watcher, folders(&self.root));
        for (target, id) in std::mem::take(&mut self.links) {
            self.follow_link(target, id);
        }
    }

    fn changed(&mut self, paths: &[PathBuf]) -> Vec<String> {
        // A new folder may be filled before the system starts to report on it.
        let files = paths.iter().flat_map(|path| WalkDir::new(path).into_iter().flatten());
        let mut ids: Vec<String> = files.filter_map(|file| self.id(file.path())).collect();
        ids.retain(|id| self.root.join(id).is_file() && self.see(id));
        ids
    }

    /// Notes the file as it is now, and says whether it has changed.
    pub fn see(&mut self, id: &str) -> bool {
        let now = stamp(&self.root.join(id));
        self.stamps.insert(id.to_owned(), now.clone()) != Some(now)
    }

    fn id(&self, path: &Path) -> Option<String> {
        self.folders.iter().chain(&self.links).find_map(|(place, id)| {
            let parts = path.strip_prefix(place).ok()?.iter().map(|part| part.to_string_lossy());
            Some(parts.fold(id.clone(), |id, part| format!("{id}/{part}")))
        })
    }
}

/// Watches the folders that exist, and the root for those that appear.
fn watcher(root: &Path, touched: &Touched) -> notify::Result<RecommendedWatcher> {
    let touched = touched.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let paths = event.map(written_paths).unwrap_or_default();
        if !paths.is_empty() {
            touched(paths);
        }
    })?;
    watcher.watch(root, RecursiveMode::NonRecursive)?;
    for place in FOLDERS.iter().filter_map(|folder| root.join(folder).canonicalize().ok()) {
        watcher.watch(&place, RecursiveMode::Recursive)?;
    }
    Ok(watcher)
}

/// A folder that is a link is in two places.
fn folders(root: &Path) -> Vec<(PathBuf, String)> {
    let places = |folder: &'static str| {
        let named = root.join(folder);
        named.canonicalize().into_iter().chain([named]).map(move |place| (place, folder.to_owned()))
    };
    FOLDERS.into_iter().flat_map(places).collect()
}

fn written_paths(Event { kind, mut paths, .. }: Event) -> Vec<PathBuf> {
    match kind {
        EventKind::Create(_) | EventKind::Modify(ModifyKind::Name(_)) => {}
        // Reading a file can change its metadata, and spar reads these files itself.
        EventKind::Modify(ModifyKind::Metadata(_)) => paths.clear(),
        // Windows reports a change in a file as one in its folder too.
        EventKind::Modify(_) | EventKind::Access(AccessKind::Close(AccessMode::Write)) => {
            paths.retain(|path| !path.is_dir());
        }
        _ => paths.clear(),
    }
    paths
}
