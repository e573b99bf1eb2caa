//! The cache: entries named by a hash of all that they depend on, and checked when read.

use super::files;
use crate::model::refusal::is_out_of_files;
use crate::model::sorting::Sorting;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use walkdir::WalkDir;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

const SEAL: &str = "seal";
const DEFAULT_BOUND_MB: u64 = 1024;
/// The ledger grows by one byte for each so many bytes stored.
const LEDGER_UNIT: u64 = 16 << 10;
/// A larger file, such as a precompiled header, is told by its size and date at each build.
const MOST_HASHED_BYTES: u64 = 8 << 20;
/// A folder used this recently may hold a program that another judge is about to start.
const IN_USE: Duration = Duration::from_secs(3600);

/// A hash of several parts, in which no text can pass from one part to the next unnoticed.
#[derive(Clone)]
pub struct Key(Xxh3);

impl Key {
    pub fn new(kind: &str) -> Key {
        Key(Xxh3::new()).with(kind)
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Key {
        self.add(part);
        self
    }

    pub fn add(&mut self, part: impl AsRef<[u8]>) {
        let part = part.as_ref();
        self.0.update(&(part.len() as u64).to_le_bytes());
        self.0.update(part);
    }

    pub fn number(&self) -> u128 {
        self.0.digest128()
    }

    pub fn name(&self) -> String {
        format!("{:032x}", self.number())
    }
}

pub struct Store {
    root: PathBuf,
    temporary: bool,
}

impl Store {
    /// Where `root` cannot be written, the store is a temporary folder that goes with it.
    pub fn open(root: PathBuf) -> Store {
        let usable = fs::create_dir_all(root.join("scratch")).and_then(|()| ledger(&root));
        if usable.is_ok() { Store { root, temporary: false } } else { Store::temporary() }
    }

    pub fn temporary() -> Store {
        let root = files::unique_path(&std::env::temp_dir());
        let _ = fs::create_dir(&root).and_then(|()| fs::create_dir(root.join("scratch")));
        Store { root, temporary: true }
    }

    /// A folder for children to run in, away from the user's files.
    pub fn scratch(&self) -> PathBuf {
        self.root.join("scratch")
    }

    /// `None` where the entry is missing or damaged.
    pub fn get(&self, key: &Key) -> Option<String> {
        let path = self.entry(key);
        let mut bytes = fs::read(&path).ok()?;
        let sum = bytes.split_off(bytes.len().checked_sub(16)?);
        touch(&path);
        (sum == xxh3_128(&bytes).to_le_bytes()).then(|| String::from_utf8(bytes).ok())?
    }

    /// A failure costs only time on the next run, so it is not reported.
    pub fn put(&self, key: &Key, text: &str) {
        let _ = files::replace(&self.entry(key), |file| {
            file.write_all(text.as_bytes())?;
            file.write_all(&xxh3_128(text.as_bytes()).to_le_bytes())
        });
        self.account(text.len() as u64);
    }

    pub fn remove(&self, key: &Key) {
        remove(&self.entry(key));
    }

    /// The folder of `key`. `fill` makes its content if it is missing or damaged, in one judge at a time.
    pub fn folder<E: From<io::Error>>(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let folder = self.entry(key);
        if is_sealed(&folder)? {
            return Ok(folder);
        }
        let _lock = files::lock(&folder.with_extension("lock"))?;
        if !is_sealed(&folder)? {
            remove(&folder);
            fs::create_dir_all(&folder)?;
            fill(&folder).inspect_err(|_| remove(&folder))?;
            self.account(seal(&folder)?);
        }
        Ok(folder)
    }

    fn entry(&self, key: &Key) -> PathBuf {
        self.root.join("cache").join(key.name())
    }

    /// Walking the whole cache is slow, so it waits until an eighth of the bound has been written.
    fn account(&self, bytes: u64) {
        let megabytes = std::env::var("SPAR_CACHE_MB").ok().and_then(|text| text.parse().ok());
        let bound = megabytes.unwrap_or(DEFAULT_BOUND_MB).saturating_mul(1 << 20);
        let Ok(mut ledger) = ledger(&self.root) else { return };
        let _ = ledger.write_all(&vec![b'.'; (bytes / LEDGER_UNIT + 1) as usize]);
        if ledger.metadata().is_ok_and(|facts| facts.len() * LEDGER_UNIT > bound / 8) {
            let _ = fs::write(self.root.join("ledger"), "");
            self.evict_down_to(bound - bound / 8);
        }
    }

    fn evict_down_to(&self, bound: u64) {
        let listing = ["cache", "scratch"]
            .into_iter()
            .flat_map(|name| fs::read_dir(self.root.join(name)))
            .flatten();
        let mut entries: Vec<_> =
            listing.flatten().map(|entry| (age(&entry.path()), entry.path())).collect();
        entries.order();
        let mut kept = 0;
        for (age, path) in entries {
            let sizes =
                WalkDir::new(&path).into_iter().flatten().flat_map(|entry| entry.metadata());
            kept += sizes.map(|facts| facts.len().max(4096)).sum::<u64>();
            let may_be_held = path.is_dir() || path.extension().is_some();
            if kept > bound && !(may_be_held && age < IN_USE) {
                remove(&path);
            }
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.temporary {
            remove(&self.root);
        }
    }
}

fn ledger(root: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(root.join("ledger"))
}

/// Writes a checksum for each file, last of all, and gives their total size.
fn seal(folder: &Path) -> io::Result<u64> {
    let (mut lines, mut size) = (String::new(), 0);
    for entry in
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        size += entry.metadata().map_or(0, |facts| facts.len());
        let name = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        lines += &format!("{} {}\n", checksum(entry.path())?, name.display());
    }
    fs::write(folder.join(SEAL), lines + SEAL)?;
    Ok(size)
}

/// Fails where it cannot tell, since a folder that is taken for damaged is removed under its users.
fn is_sealed(folder: &Path) -> io::Result<bool> {
    let known = |read: io::Result<String>| match read {
        Err(error) if is_out_of_files(&error) => Err(error),
        text => Ok::<_, io::Error>(text.unwrap_or_default()),
    };
    let seal = known(fs::read_to_string(folder.join(SEAL)))?;
    let Some(lines) = seal.strip_suffix(SEAL) else { return Ok(false) };
    touch(&folder.join(SEAL));
    for line in lines.lines() {
        let (sum, name) = line.split_once(' ').unwrap_or_default();
        if sum.is_empty() || known(checksum(&folder.join(name)))? != sum {
            return Ok(false);
        }
    }
    Ok(true)
}

fn checksum(path: &Path) -> io::Result<String> {
    let facts = fs::metadata(path)?;
    let bytes = match facts.len() {
        length @ MOST_HASHED_BYTES.. => format!("{length} {:?}", facts.modified()?).into_bytes(),
        _ => fs::read(path)?,
    };
    Ok(format!("{:x}", xxh3_128(&bytes)))
}

fn age(entry: &Path) -> Duration {
    let facts = fs::metadata(entry.join(SEAL)).or_else(|_| fs::metadata(entry));
    facts
        .and_then(|facts| facts.modified())
        .ok()
        .and_then(|time| time.elapsed().ok())
        .unwrap_or_default()
}

/// Marks an entry as used, but not so often that reading the cache means writing it.
fn touch(path: &Path) {
    let modified = fs::metadata(path).and_then(|facts| facts.modified());
    if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > IN_USE / 6)) {
        let _ = File::options()
            .write(true)
            .open(path)
            .and_then(|file| file.set_modified(SystemTime::now()));
    }
}

fn remove(path: &Path) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}
