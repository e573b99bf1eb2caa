//! Holds the catalogue against the source, since the compiler cannot.

use super::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Fields that a compiled driver may leave out, or leave to the judge.
const ADDED_LATER: [&str; 3] = ["code", "call", "advice"];

/// Tables whose entries are found by a command's name or by their text, and not named in the source.
fn is_unnamed(kind: &str) -> bool {
    ["help.", "help-", "terms.", "clap."].iter().any(|start| kind.starts_with(start))
}

fn entries(catalogue: &'static Catalogue) -> BTreeMap<String, &'static str> {
    let mut kinds = BTreeMap::new();
    for (area, table) in catalogue.tables().iter().filter(|it| it.0.get_ref() != "phrases") {
        let DeValue::Table(table) = table.get_ref() else { panic!("{area} is no table") };
        kinds.extend(
            table
                .iter()
                .map(|(name, text)| (format!("{area}.{name}"), text.get_ref().as_str().unwrap())),
        );
    }
    kinds
}

fn catalogue() -> BTreeMap<String, &'static str> {
    entries(Catalogue::english())
}

fn is_whole(template: &str) -> bool {
    pieces(&format!("{template}."))
        .last()
        .is_some_and(|last| matches!(last, Piece::Plain(text) if text.ends_with('.')))
}

fn placeholders(template: &str) -> BTreeSet<&str> {
    let name = |piece| if let Piece::Placeholder(name, _) = piece { Some(name) } else { None };
    pieces(template).filter_map(name).collect()
}

/// The path and text of each source file, the drivers' included.
fn sources() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
    let is_data =
        |end: &std::ffi::OsStr| ["toml", "txt", "pyc", "class"].iter().any(|it| end == *it);
    let files = files.filter(|file| file.path().extension().is_some_and(|end| !is_data(end)));
    let read = |file: walkdir::DirEntry| {
        (
            file.relative_path().to_string_lossy().replace('\\', "/"),
            std::fs::read_to_string(file.path()).unwrap(),
        )
    };
    files.map(read).filter(|(path, _)| path != "base/wording/tests.rs").collect()
}

/// The arguments of the call that `text` is inside, split at the commas of its own level.
fn arguments(text: &str) -> Vec<&str> {
    let syntax = crate::language::Syntax {
        line_comment: "//",
        has_lifetimes: true,
        ..crate::language::Syntax::PLAIN
    };
    let (mut found, mut depth, mut start, mut at) = (Vec::new(), 0, 0, 0);
    for (_, piece) in syntax.pieces(text) {
        match piece {
            "," | ")" if depth == 0 => {
                found.push(text[start..at].trim());
                if piece == ")" {
                    break;
                }
                start = at + 1;
            }
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        at += piece.len();
    }
    found.retain(|argument| !argument.is_empty());
    found
}

#[test]
fn every_message_gives_the_fields_that_its_words_need() {
    let (catalogue, mut faults, mut calls) = (catalogue(), Vec::new(), 0);
    for (path, text) in sources().iter().filter(|(path, _)| path != "values/message.rs") {
        let openings: &[&str] =
            if path.ends_with(".py") { &["say("] } else { &["say!(", "word!("] };
        for (at, opening) in openings.iter().flat_map(|opening| text.match_indices(opening)) {
            let arguments = arguments(&text[at + opening.len()..]);
            let Some(kind) = arguments[0].strip_prefix('"').and_then(|kind| kind.strip_suffix('"'))
            else {
                continue;
            };
            let given: BTreeSet<&str> = arguments[1..]
                .iter()
                .map(|field| field.split('=').next().unwrap().trim())
                .collect();
            calls += 1;
            match catalogue.get(kind).map(|template| placeholders(template)) {
                None => faults.push(format!("{path}: {kind} has no words")),
                Some(wanted) if wanted != given || given.contains("kind") => {
                    faults.push(format!("{path}: {kind} wants {wanted:?}, not {given:?}"))
                }
                _ => {}
            }
        }
    }
    assert!(calls > 400 && faults.is_empty(), "{calls} calls\n{}", faults.join("\n"));
}

#[test]
fn a_driver_s_messages_have_words_too() {
    let catalogue = catalogue();
    let is_driver = |path: &str| path.contains("/runtime/") || path.contains("/driver/");
    let is_kind = |text: &&str| {
        text.split_once('.').is_some_and(|(area, name)| {
            Catalogue::english().table(area).is_some()
                && name.contains('-')
                && !name.contains([' ', '.'])
        }) || catalogue.contains_key(*text)
    };
    for (path, text) in sources().iter().filter(|(path, _)| is_driver(path)) {
        for kind in text.split('"').filter(is_kind) {
            let template =
                catalogue.get(kind).unwrap_or_else(|| panic!("{path}: {kind} has no words"));
            for name in placeholders(template) {
                let is_given =
                    ADDED_LATER.contains(&name) || crate::model::words::has_words(text, name);
                assert!(is_given, "{path}: {kind} lacks {name}");
            }
        }
    }
}

#[test]
fn every_entry_is_used_and_well_formed() {
    let all: String = sources().into_iter().map(|(_, text)| text).collect();
    let is_used = |kind: &str| is_unnamed(kind) || all.contains(&format!("\"{kind}\""));
    let faults: Vec<String> = catalogue()
        .into_iter()
        .filter(|(kind, template)| !is_used(kind) || !is_whole(template))
        .map(|(kind, _)| kind)
        .collect();
    assert!(faults.is_empty(), "{faults:?}");
}

/// A field that only chooses between singular and plural may go unused.
fn differences(english: &BTreeMap<String, &str>, other: &BTreeMap<String, &str>) -> Vec<String> {
    let extra = other.keys().filter(|kind| !english.contains_key(*kind));
    let mut faults = Vec::from_iter(extra.map(|kind| format!("{kind} is not in en.toml")));
    for (kind, original) in english {
        let Some(template) = other.get(kind).filter(|it| !it.is_empty() && is_whole(it)) else {
            faults.push(format!("{kind} is missing or ill-formed"));
            continue;
        };
        let shown = |template| {
            BTreeSet::from_iter(pieces(template).filter_map(|piece| match piece {
                Piece::Placeholder(name, form) if !form.starts_with('|') => Some(name),
                _ => None,
            }))
        };
        let (wanted, own) = (shown(original), shown(template));
        faults.extend(wanted.difference(&own).map(|name| format!("{kind} lacks {{{name}}}")));
        let (known, own) = (placeholders(original), placeholders(template));
        faults.extend(own.difference(&known).map(|name| format!("{kind} has no field {name}")));
    }
    faults
}

#[test]
fn every_catalogue_has_the_entries_and_placeholders_of_the_english_one() {
    assert_eq!(languages()[0], ENGLISH);
    for other in &CATALOGUES[1..] {
        let mut faults = differences(&catalogue(), &entries(other));
        let phrases = other.entries("phrases");
        let unlike = phrases.filter(|(english, own)| placeholders(english) != placeholders(own));
        faults.extend(unlike.map(|(english, _)| format!("the holes of {english:?} differ")));
        assert!(faults.is_empty(), "{}.toml:\n{}", other.code, faults.join("\n"));
    }
}

#[test]
fn a_missing_or_extra_entry_or_placeholder_is_found() {
    let of =
        |rows: &[(&str, &'static str)]| rows.iter().map(|it| (it.0.to_owned(), it.1)).collect();
    let english = of(&[("a", "{x} {n|is|are}"), ("b", "{x}"), ("c", "c")]);
    assert_eq!(
        differences(&english, &of(&[("a", "{x~이}"), ("b", "{y}"), ("d", "d")])),
        ["d is not in en.toml", "b lacks {x}", "b has no field y", "c is missing or ill-formed"]
    );
}

#[test]
fn data_is_translated_by_its_text() {
    let korean = CATALOGUES.iter().find(|it| it.code == "ko").unwrap();
    let translated = |text| korean.translate("", text);
    assert_eq!(translated("example\n 12").as_deref(), Some("예제 12"));
    assert_eq!(translated("graphs").as_deref(), Some("그래프"));
    assert_eq!(
        translated("Unclear whether all equal").as_deref(),
        Some("확실하지 않음: 모두 같은 값")
    );
    assert_eq!(translated("example from the editorial"), None);
}

#[test]
fn each_form_of_placeholder_is_filled_and_a_field_stays_text() {
    let template = "{{{count}}} {count|file|files}: {names*/}{hint?; }{none?; }";
    let message = Message::new("any")
        .with("count", &1)
        .with("names", &vec!["{count}", "b"])
        .with("hint", &Message::quoting("c"));
    assert_eq!(fill(template, &message, None), "{1} file: {count}/b; c");
    assert_eq!(
        fill(template, &message.with("count", &2).with("hint", &Vec::<String>::new()), None),
        "{2} files: {count}/b"
    );
    let message = Message::new("any").with("n", &12345);
    assert_eq!(fill("{n,} `{n~`을}", &message, None), "12,345 `12345`를");
}
