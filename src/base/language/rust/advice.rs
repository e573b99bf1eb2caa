//! The usual causes of what goes wrong in a Rust file.

use crate::language::backend::Symptom;
use crate::model::message::Message;
use crate::model::shape::Shape;
use crate::model::verdict::Verdict;

pub fn advise(symptom: Symptom) -> Option<Message> {
    let source = match symptom {
        Symptom::Failed { shape: Shape::Program, source, failure }
            if failure.verdict == Verdict::RuntimeError =>
        {
            source
        }
        Symptom::LeakedState => return Some(say!("rust.where-state-hides")),
        _ => return None,
    };
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| source.contains(phrase));
    if has(&["File::open(\"", "fs::read_to_string(\""]) {
        return Some(say!("language.opens-a-file"));
    }
    (has(&["read_line"]) && has(&[".parse"]) && !has(&[".trim", "_whitespace"]))
        .then(|| say!("rust.untrimmed-line"))
}

/// std prints these two just before it aborts.
pub fn read_last_words(printed: &mut String) -> Option<(Verdict, Message)> {
    let mut take_from = |phrase: &str| {
        let line_start =
            printed[..printed.rfind(phrase)?].rfind('\n').map_or(0, |newline| newline + 1);
        Some(printed.split_off(line_start))
    };
    if take_from("has overflowed its stack").is_some() {
        return Some((Verdict::RuntimeError, say!("run.stack-overflow")));
    }
    let words = take_from("memory allocation of ")?;
    Some((Verdict::MemoryLimit, say!("rust.failed-allocation", request = words.lines().next())))
}
