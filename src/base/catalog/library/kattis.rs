//! Kattis problem packages: folders with a `problem.yaml` and their `data`.

use super::contents::{Rules, Tests, UNSTATED_TIME_LIMIT};
use super::files::{self, below, field, head, inside, is_source, name};
use super::{Contents, Entry, Kind, Statement};
use crate::model::library::{Convention, FixedCase};
use crate::model::message::Message;
use crate::model::problem::{About, Compare};
use crate::model::sorting::Sorting;
use crate::model::verdict::Verdict;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const KIND: Kind = Kind { name: "Kattis packages", places, entry, contents };

const DEEPEST: usize = 4;
const CONFIG: &str = "problem.yaml";
/// The format's default.
const UNSTATED_MEMORY_MEGABYTES: u64 = 2048;
/// The folders of wrong submissions.
const VERDICTS: [(&str, Option<Verdict>); 6] = [
    ("wrong_answer", Some(Verdict::WrongAnswer)),
    ("time_limit_exceeded", Some(Verdict::TimeLimit)),
    ("run_time_error", Some(Verdict::RuntimeError)),
    ("partially_accepted", None),
    ("rejected", None),
    ("brute_force", None),
];

fn places(library: &Path) -> Vec<PathBuf> {
    fn under(folder: &Path, depth: usize) -> Vec<PathBuf> {
        match depth {
            _ if folder.join(CONFIG).is_file() && folder.join("data").is_dir() => {
                vec![folder.to_owned()]
            }
            DEEPEST => Vec::new(),
            _ => inside(folder)
                .iter()
                .filter(|it| !it.is_symlink())
                .flat_map(|it| under(it, depth + 1))
                .collect(),
        }
    }
    under(library, 0)
}

/// In English, where there are several.
fn statement(place: &Path) -> Option<PathBuf> {
    let all = ["problem_statement", "statement"].into_iter().flat_map(|it| inside(&place.join(it)));
    let is_statement = |path: &PathBuf| {
        name(path).starts_with("problem.")
            && [".tex", ".md"].iter().any(|it| name(path).ends_with(it))
    };
    all.filter(is_statement).min_by_key(|path| !name(path).contains(".en."))
}

/// The package's folder may be the library's own, and then be spelt `..`.
fn short_name(place: &Path) -> String {
    name(&place.canonicalize().unwrap_or(place.to_owned())).to_owned()
}

fn about(config: &str, place: &Path) -> About {
    let opening = statement(place).map(|path| head(&path, 4_000)).unwrap_or_default();
    let in_statement =
        opening.split_once("\\problemname{").and_then(|(_, rest)| rest.split('}').next());
    let title = field(config, "name").or(field(config, "en")).or(in_statement);
    About {
        title: Some(title.map_or(short_name(place), str::to_owned)),
        source: Some(format!("kattis/{}", short_name(place))),
        ..About::default()
    }
}

fn entry(_: &Path, place: &Path) -> Option<Entry> {
    let config = head(&place.join(CONFIG), 1 << 16);
    let has_tests = refusal(&config, place).is_none() && place.join("data/secret").is_dir();
    Some(Entry { has_tests, ..Entry::new("kattis", &short_name(place), &about(&config, place)) })
}

fn refusal(config: &str, place: &Path) -> Option<Message> {
    let [kind, validation] =
        ["type", "validation"].map(|key| field(config, key).unwrap_or_default());
    let what = match () {
        _ if [kind, validation].iter().any(|it| it.contains("interactive")) => {
            say!("import.interactive")
        }
        _ if kind.contains("multi-pass") || kind.contains("submit-answer") => {
            say!("library.other-type", name = kind)
        }
        _ if validation.contains("score") => say!("library.scored-outputs"),
        _ if place.join("include").is_dir() => say!("library.included-code"),
        _ => return None,
    };
    Some(say!("import.cannot-judge", what))
}

/// Smallest first. Groups share cases through links, and each counts once.
fn cases(data: &Path, group: &str, seen: &mut HashSet<PathBuf>) -> Result<Vec<FixedCase>, Message> {
    let mut cases = Vec::new();
    for input in below(&data.join(group)).filter(|path| name(path).ends_with(".in")) {
        let label = input.strip_prefix(data).unwrap_or(&input).with_extension("");
        let (name, answer) =
            (label.to_string_lossy().replace('\\', "/"), input.with_extension("ans"));
        let real = input.canonicalize().ok().filter(|_| answer.is_file());
        if seen.insert(real.ok_or_else(|| say!("library.lost-case", name))?) {
            cases.push(FixedCase { name, input, answer: Some(answer) });
        }
    }
    cases.order_by_key(|case| case.input.metadata().map_or(0, |facts| facts.len()));
    Ok(cases)
}

fn rules(config: &str, flags: &[String], place: &Path) -> Rules {
    let has = |flag: &str| flags.iter().any(|it| it == flag);
    let tolerances = flags.windows(2).filter(|pair| pair[0].starts_with("float_"));
    let (stated, ini) =
        (head(&place.join(".timelimit"), 40), head(&place.join("domjudge-problem.ini"), 4_000));
    let in_ini = ini
        .lines()
        .find_map(|line| line.strip_prefix("timelimit"))
        .map(|it| it.trim_matches([' ', '=', '\'', '"']));
    let seconds = field(config, "time_limit").or(in_ini).unwrap_or(stated.trim()).parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    Rules {
        compare: has("space_change_sensitive").then_some(Compare::Exact),
        ignores_case: !has("case_sensitive"),
        tolerance: tolerances.filter_map(|pair| pair[1].parse().ok()).reduce(f64::max),
        time_limit: limit.or(Some(UNSTATED_TIME_LIMIT)),
        memory_megabytes: field(config, "memory")
            .and_then(|it| it.parse().ok())
            .or(Some(UNSTATED_MEMORY_MEGABYTES)),
        reads_nothing: false,
    }
}

fn contents(_: &Path, place: &Path) -> Result<Contents, Message> {
    let (config, data) = (files::read(&place.join(CONFIG))?, place.join("data"));
    refusal(&config, place).map_or(Ok(()), Err)?;
    let groups = ["testdata.yaml", "secret/testdata.yaml", "secret/test_group.yaml"];
    let settings = groups.map(|path| head(&data.join(path), 1 << 16)).join("\n");
    let flags =
        ["output_validator_flags", "output_validator_args"].map(|key| field(&settings, key));
    let flags = [field(&config, "validator_flags")].into_iter().chain(flags).flatten();
    let flags = flags
        .flat_map(|text| text.split([' ', ',', '[', ']', '"', '\'']))
        .filter(|it| !it.is_empty());
    let flags = Vec::from_iter(flags.map(str::to_owned));

    // The older format uses the folder only where `validation` says so.
    let is_custom = field(&config, "validation").is_some_and(|it| it.starts_with("custom"));
    let folder = place.join(if is_custom { "output_validators" } else { "output_validator" });
    let programs = Vec::from_iter(below(&folder).filter(|path| is_source(path)));
    let mut rules = rules(&config, &flags, place);
    let checker = match &programs[..] {
        [] if !is_custom && !folder.exists() => None,
        [only] => Some(only.clone()),
        _ => return Err(say!("library.no-one-validator", count = programs.len())),
    };
    if checker.is_some() {
        (rules.compare, rules.ignores_case, rules.tolerance) =
            (Some(Compare::Checker), false, None);
    }

    let submitted = |folder: &str| {
        inside(&place.join("submissions").join(folder)).into_iter().filter(|it| is_source(it))
    };
    let wrong = |(folder, verdict): (&str, _)| submitted(folder).map(move |path| (path, verdict));
    let mut seen = HashSet::new();
    let (mut samples, cases) =
        (cases(&data, "sample", &mut seen)?, cases(&data, "secret", &mut seen)?);
    samples.order_by(|a, b| a.name.cmp(&b.name));
    Ok(Contents {
        about: about(&config, place),
        statements: Vec::from_iter(
            statement(place).and_then(|it| files::read(&it).ok()).map(Statement::Prose),
        ),
        solutions: submitted("accepted").collect(),
        pitfalls: VERDICTS.into_iter().flat_map(wrong).collect(),
        was_accepted: true,
        tests: Some(Tests {
            convention: Convention::Kattis(flags),
            samples,
            cases,
            generators: Vec::new(),
            singles: Vec::new(),
            validator: None,
            checker,
            header: None,
            rules,
        }),
    })
}
