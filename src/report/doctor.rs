//! What was found of a language's toolchain.

use super::prose::fill;
use super::screen::{Ink, Screen};
use super::text::{pad, safe, widest, width};
use crate::model::message::Message;
use crate::model::solution::Language;
use crate::model::value::Value;
use crate::wording::Worded;

/// The version and what it lacks, or why there is none.
type Found = Result<(String, Vec<Message>), Message>;

const NAME_COLUMNS: usize = 11;

pub fn render(language: Language, found: &Found, screen: Screen) -> String {
    let states = [word!("doctor.found"), word!("doctor.missing")];
    let (ink, state) = match found {
        Ok((_, lacks)) => (if lacks.is_empty() { Ink::Good } else { Ink::Warning }, &states[0]),
        Err(_) => (Ink::Dim, &states[1]),
    };
    let state = &pad(state, widest(&states));
    let lead = format!("{} {} ", pad(language.name, NAME_COLUMNS), screen.paint(ink, state));
    let indent = " ".repeat(NAME_COLUMNS + width(state) + 2);
    let version = found.iter().map(|(version, _)| match language.has_driver() {
        true => version.clone(),
        false => word!("doctor.programs-only", version),
    });
    let texts: Vec<String> = version.chain(notes(found)).collect();
    let leads = [&lead].into_iter().chain(std::iter::repeat(&indent));
    let lines = texts.iter().flat_map(|text| text.lines());
    leads.zip(lines).map(|(lead, line)| fill(lead, &safe(line), screen)).collect()
}

pub fn record(language: Language, found: &Found) -> Value {
    Value::record([
        ("type", "language".into()),
        ("language", language.key.into()),
        ("found", found.is_ok().into()),
        ("toolchain", found.as_ref().ok().map(|(version, _)| version.as_str()).into()),
        ("programs_only", (!language.has_driver()).into()),
        ("notes", Value::list(notes(found))),
    ])
}

fn notes(found: &Found) -> Vec<String> {
    match found {
        Ok((_, lacks)) => lacks.iter().map(Message::worded).collect(),
        Err(cause) => vec![cause.worded()],
    }
}
