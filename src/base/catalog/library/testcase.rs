//! testcase-ac: `testcase/boj/1654/`, with references, generators and testlib's tools.

use super::contents::{Rules, Tests, UNSTATED_TIME_LIMIT};
use super::files::{self, field, head, inside, is_source, name};
use super::{Contents, Entry, Kind, Statement};
use crate::model::library::{Convention, FixedCase};
use crate::model::message::Message;
use crate::model::problem::{About, Compare};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const KIND: Kind = Kind { name: "testcase-ac", places, entry, contents };

const TOP: &str = "testcase";
const METADATA: &str = "metadata.yaml";
/// KOI's problems are the deepest, under a year, a round and a division.
const DEEPEST: usize = 6;

fn places(library: &Path) -> Vec<PathBuf> {
    fn under(folder: &Path, depth: usize) -> Vec<PathBuf> {
        let is_problem = |folder: &Path| {
            folder.join(METADATA).is_file()
                || inside(folder).iter().any(|it| name(it).starts_with("correct"))
        };
        match depth {
            2.. if is_problem(folder) => vec![folder.to_owned()],
            DEEPEST => Vec::new(),
            _ => inside(folder).iter().flat_map(|inner| under(inner, depth + 1)).collect(),
        }
    }
    under(&library.join(TOP), 0)
}

fn about(metadata: &str, place: &Path) -> About {
    let is_numbered = place.ancestors().nth(2).is_some_and(|top| name(top) == TOP);
    let number = name(place).parse().ok().filter(|_| is_numbered);
    About {
        title: field(metadata, "title")
            .map(|title| title.replace("\\\"", "\"").replace("\\\\", "\\")),
        // Another contest's problem may link to Baekjoon's copy, which has an entry of its own.
        source: number.and(field(metadata, "externalLink")).map(str::to_owned),
        number,
        ..About::default()
    }
}

fn starting(files: &[PathBuf], start: &str) -> Vec<PathBuf> {
    files.iter().filter(|path| name(path).starts_with(start) && is_source(path)).cloned().collect()
}

fn is_input(path: &Path) -> bool {
    let name = name(path);
    (name.starts_with("testcase") || name.contains(".in"))
        && !name.contains(".out")
        && !is_source(path)
}

/// Some folders hold only a title.
fn is_empty(files: &[PathBuf]) -> bool {
    !files.iter().any(|path| is_source(path) || is_input(path))
}

fn entry(library: &Path, place: &Path) -> Option<Entry> {
    let key = place.strip_prefix(library.join(TOP)).ok()?.to_str()?.replace('\\', "/");
    let (site, id) = key.split_once('/')?;
    let (about, files) = (about(&head(&place.join(METADATA), 4_000), place), inside(place));
    let has = |start: &str| files.iter().any(|path| name(path).starts_with(start));
    let has_inputs = has("generator") || has("singlegen");
    let has_tests = has_inputs && !starting(&files, "correct").is_empty();
    (!is_empty(&files)).then(|| Entry { has_tests, ..Entry::new(site, id, &about) })
}

fn contents(library: &Path, place: &Path) -> Result<Contents, Message> {
    let (metadata, files) = (head(&place.join(METADATA), 1 << 20), inside(place));
    if is_empty(&files) {
        return Err(say!("library.empty-entry"));
    }
    let case = |input: &PathBuf| {
        let answer = input.with_file_name(name(input).replacen(".in", ".out", 1));
        let answer = (answer != *input && files.contains(&answer)).then_some(answer);
        FixedCase { name: name(input).to_owned(), input: input.clone(), answer }
    };
    let (samples, cases) = (files.iter().filter(|path| is_input(path)).map(case))
        .partition(|case| case.name.starts_with("sample") && case.answer.is_some());
    let number = |key| field(&metadata, key).and_then(|value| value.parse::<u64>().ok());
    let is_set = |key| field(&metadata, key) == Some("true");
    let checker = starting(&files, "checker.").pop();
    let rules = Rules {
        compare: (checker.is_some() || is_set("isSpecialJudge")).then_some(Compare::Checker),
        time_limit: number("timeLimitMs").map(|millis| match millis {
            0 => UNSTATED_TIME_LIMIT,
            _ => Duration::from_millis(millis),
        }),
        memory_megabytes: number("memoryLimitMb"),
        reads_nothing: is_set("outputOnly"),
        ..Rules::default()
    };
    Ok(Contents {
        about: about(&metadata, place),
        statements: Vec::from_iter(
            files::read(&place.join("description.md")).map(Statement::Prose),
        ),
        solutions: starting(&files, "correct"),
        pitfalls: starting(&files, "rejected").into_iter().map(|path| (path, None)).collect(),
        was_accepted: true,
        tests: Some(Tests {
            convention: Convention::Testlib,
            samples,
            cases,
            generators: starting(&files, "generator"),
            singles: starting(&files, "singlegen"),
            validator: starting(&files, "validator.").pop(),
            checker,
            header: Some(library.join("third_party/testlib/testlib.h")),
            rules,
        }),
    })
}
