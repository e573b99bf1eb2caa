//! Which files of a checkout make the course. The build script uses this too, so it needs only std.

use std::io;
use std::path::Path;

const EXAMPLES: [&str; 2] = ["solutions/keys-and-rooms", "solutions/visited-length"];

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
    for folder in EXAMPLES {
        let entries = checkout.join(folder).read_dir().into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let is_example = |name: &String| {
            name.strip_prefix("example.").is_some_and(|end| end.chars().all(char::is_alphanumeric))
        };
        files.extend(names.filter(is_example).map(|name| format!("{folder}/{name}")));
    }
    files.sort();
    Ok(files)
}
