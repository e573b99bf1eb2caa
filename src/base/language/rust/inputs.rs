//! What a build read besides the files that it was given, from rustc's dep-info.

use crate::sys::store::Key;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub const DEP_INFO: &str = "inputs.d";

#[derive(Default)]
pub struct Inputs {
    pub files: BTreeSet<PathBuf>,
    variables: BTreeSet<String>,
}

impl Inputs {
    /// Adds those of the build in `folder`, and says whether any was new.
    pub fn learn(&mut self, folder: &Path) -> io::Result<bool> {
        let known = self.files.len() + self.variables.len();
        for line in fs::read_to_string(folder.join(DEP_INFO))?.lines() {
            if let Some(setting) = line.strip_prefix("# env-dep:") {
                self.variables.extend(setting.split('=').next().map(str::to_owned));
            } else if let Some(path) = line.strip_suffix(':') {
                // The copies in the build's own folder have relative paths.
                let path = PathBuf::from(path.replace("\\ ", " "));
                self.files.extend(path.is_absolute().then_some(path));
            }
        }
        Ok(self.files.len() + self.variables.len() > known)
    }

    /// Adds what each holds now.
    pub fn add_to(&self, mut key: Key) -> Key {
        for file in &self.files {
            key.add(file.as_os_str().as_encoded_bytes());
            key.add(fs::read(file).map_or(String::new(), |bytes| Key::new("").with(bytes).name()));
        }
        for name in &self.variables {
            key.add(format!("{name} {:?}", env::var_os(name)));
        }
        key
    }
}
