//! Which files of a checkout make the course. The build script uses this too, so it needs only std.

use std::io;
use std::path::Path;

/// Any other file in `solutions/` is a learner's. Cargo.toml lists the same ones.
const EXAMPLES: [&str; 4] = [
    "solutions/keys-and-rooms/example.py",
    "solutions/keys-and-rooms/example.rs",
    "solutions/visited-length/example.py",
    "solutions/visited-length/example.rs",
];

/// Paths from the checkout, with `/`, in order.
pub fn list(checkout: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    let mut folders = vec!["problems".to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in checkout.join(&folder).read_dir()? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let id = format!("{folder}/{name}");
            if name.starts_with('.') || name == "__pycache__" || id == "problems/imported" {
                continue;
            }
            if entry.file_type()?.is_dir() { folders.push(id) } else { files.push(id) }
        }
    }
    files.extend(EXAMPLES.into_iter().filter(|id| checkout.join(id).is_file()).map(String::from));
    files.sort();
    Ok(files)
}
