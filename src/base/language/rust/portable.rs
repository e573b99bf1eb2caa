//! The real judges run Linux, so fast readers open stdin by its descriptor. Windows has handles.

use super::tokens::{group_end, tokenize};
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::sorting::Sorting;
use crate::model::verdict::Verdict;

/// What a file may declare in `extern "C"`, and Windows' C library lacks.
const SYSTEM_CALLS: [&str; 8] =
    ["mmap", "munmap", "madvise", "fstat", "sbrk", "syscall", "getrlimit", "setrlimit"];
const STREAMS: [&str; 2] = ["/dev/stdin", "/dev/stdout"];

/// The text with Windows' names for the same things. Every line keeps its number.
pub fn for_windows(source: &Source) -> Result<String, Refusal> {
    let (tokens, mut text) = (tokenize(&source.text), source.text.clone());
    let words = Vec::from_iter(tokens.iter().map(|token| token.text));
    // It has its own way with each system. A slice's `windows` is no sign of that.
    let names_a_system = |some: &[&str]| match some {
        [".", "windows", _] => false,
        [_, "windows" | "target_os" | "target_family", _] | ["(", "unix", ")"] => true,
        _ => false,
    };
    if words.windows(3).any(names_a_system) {
        return Ok(text);
    }
    // Offsets, lengths and replacements.
    let mut edits = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_in_os = || matches!(words[..at], [.., "os", "::"] | [.., "os", "::", "{"]);
        let lacks = |what: &str| {
            let line = source.text[..token.offset].matches('\n').count() + 1;
            let message = say!("language.needs-linux", file = source.id, line, what);
            Err(Refusal::new(Verdict::Skipped, message))
        };
        let new = match words[at..] {
            ["unix", ..] if is_in_os() => "windows",
            ["fd", ..] if is_in_os() => "windows::io",
            ["FromRawFd", ..] => "FromRawHandle",
            ["AsRawFd", ..] => "AsRawHandle",
            ["as_raw_fd", ..] => "as_raw_handle",
            ["from_raw_fd", "(", ..] => {
                edits.push((tokens[group_end(&tokens, at + 1) - 1].offset, 0, ")"));
                "from_raw_handle(::spar_runtime::handle_of"
            }
            ["fn", name, "(", ..] if SYSTEM_CALLS.contains(&name) && words.contains(&"extern") => {
                return lacks(name);
            }
            ["\"", ..] => {
                let literal = &source.text[token.offset + 1..];
                match STREAMS.iter().find(|path| literal.starts_with(*path)) {
                    Some(path) => return lacks(path),
                    None => continue,
                }
            }
            _ => continue,
        };
        edits.push((token.offset, token.text.len(), new));
    }
    edits.order();
    for (offset, length, new) in edits.into_iter().rev() {
        text.replace_range(offset..offset + length, new);
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ported(text: &str) -> Result<String, Verdict> {
        let (id, text, helpers) = ("mine.rs".to_owned(), text.to_owned(), Vec::new());
        let source = Source { id, text, helpers, language: Default::default(), lent: None };
        for_windows(&source).map_err(|refusal| refusal.verdict)
    }

    #[test]
    fn a_descriptor_becomes_a_handle() {
        let text = ported("use std::{os::fd::FromRawFd}; let fd = File::from_raw_fd(f(0));");
        let wanted = "use std::{os::windows::io::FromRawHandle}; \
                      let fd = File::from_raw_handle(::spar_runtime::handle_of(f(0)));";
        assert_eq!(text.as_deref(), Ok(wanted));
    }

    #[test]
    fn a_slice_s_windows_are_not_the_system() {
        let text = ported("use std::os::unix::io::FromRawFd; list.windows(2);");
        assert_eq!(
            text.as_deref(),
            Ok("use std::os::windows::io::FromRawHandle; list.windows(2);")
        );
        let own_way = "#[cfg(windows)] use std::os::unix::io::FromRawFd;";
        assert_eq!(ported(own_way).as_deref(), Ok(own_way));
    }

    #[test]
    fn what_only_linux_has_is_skipped_unless_the_file_allows_for_that() {
        for text in ["extern \"C\" { fn mmap(); }", "File::open(\"/dev/stdin\")"] {
            assert_eq!(ported(text), Err(Verdict::Skipped));
            let guarded = format!("#[cfg(unix)] {text}");
            assert_eq!(ported(&guarded), Ok(guarded));
        }
    }
}
