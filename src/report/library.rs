//! Libraries, their problems, and what came from a repository.

use super::screen::{Ink, Screen};
use super::text::{self, fit, grouped, name, safe};
use crate::catalog::library::{Entry, Index, Library};
use crate::model::receipt::{Arrival, Outcome};
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use crate::wording::{Worded, term};

/// How many places are named for each reason why some did not come.
const SHOWN_PLACES: usize = 3;

/// Its entries, and those of them with hidden tests.
pub fn counts(index: &Index) -> (usize, usize) {
    (index.count(), index.search(&[]).filter(|entry| entry.has_tests).count())
}

pub fn table(libraries: &[Library]) -> String {
    let mut rows = vec![vec![
        word!("shelf.name"),
        word!("shelf.kind"),
        word!("shelf.problems"),
        word!("shelf.hidden-tests"),
        word!("shelf.folder"),
    ]];
    let mut faults = String::new();
    for library in libraries {
        let index =
            library.index().map_err(|fault| faults += &format!("\n{}\n", safe(&fault.worded())));
        let (all, tested) = index.map(counts).unwrap_or_default();
        let kind = index.map_or(word!("shelf.unreadable"), |index| term(index.kind.name));
        let [all, tested] = [all, tested].map(|number| grouped(number as u64));
        rows.push(vec![
            name(&library.setting.name),
            kind,
            all,
            tested,
            name(&library.setting.path),
        ]);
    }
    text::table(&rows, &[2, 3]) + &faults
}

pub fn record(library: &Library) -> Value {
    let (index, setting) = (library.index(), &library.setting);
    let (problems, tested) = index.as_ref().map(|index| counts(index)).unwrap_or_default();
    Value::record([
        ("type", "library".into()),
        ("name", setting.name.as_str().into()),
        ("kind", index.as_ref().ok().map(|index| index.kind.name).into()),
        ("path", setting.path.as_str().into()),
        ("problems", problems.into()),
        ("hidden_tests", tested.into()),
        ("message", index.err().map(|fault| fault.worded()).into()),
    ])
}

pub fn problems(entries: &[Entry], screen: Screen) -> String {
    let row = |entry: &Entry| {
        let tests = if entry.has_tests { word!("shelf.hidden-tests") } else { String::new() };
        vec![
            format!("  {}", name(&entry.key)),
            name(&term(&entry.difficulty)),
            screen.paint(Ink::Dim, &tests),
            name(&entry.title),
        ]
    };
    let table = text::table(&Vec::from_iter(entries.iter().map(row)), &[]);
    let lines = table
        .lines()
        .map(|line| if screen.color { line.to_owned() } else { fit(line, screen.width) });
    format!(
        "{}\n{}",
        screen.paint(Ink::Bold, &word!("shelf.heading")),
        String::from_iter(lines.map(|it| it + "\n"))
    )
}

pub fn problem_record(entry: &Entry) -> Value {
    Value::record([
        ("type", "library-problem".into()),
        ("problem", entry.key.as_str().into()),
        ("title", entry.title.as_str().into()),
        ("number", entry.naming.number.into()),
        ("difficulty", Some(entry.difficulty.as_str()).filter(|it| !it.is_empty()).into()),
        ("tags", Value::list(entry.tags.clone())),
        ("hidden_tests", entry.has_tests.into()),
    ])
}

pub fn arrivals(arrivals: &[Arrival], screen: Screen) -> String {
    let (mut came, mut files, mut left) = ([0; 3], 0, Vec::<(String, Vec<&str>)>::new());
    for Arrival { place, outcome } in arrivals {
        match outcome {
            Outcome::Came { is_new, copied, .. } => {
                came[if *is_new { 0 } else { 1 + usize::from(*copied == 0) }] += 1;
                files += copied;
            }
            Outcome::Left(cause) => {
                match left.iter_mut().find(|(known, _)| *known == cause.worded()) {
                    Some((_, places)) => places.push(place),
                    None => left.push((cause.worded(), vec![place])),
                }
            }
        }
    }
    left.order_by_key(|(_, places)| std::cmp::Reverse(places.len()));
    let kinds = [word!("imported.came-new"), word!("imported.came"), word!("imported.were-here")];
    let mut page = String::new();
    for (number, kind) in came.into_iter().zip(kinds).filter(|(number, _)| *number > 0) {
        page += &format!("{number:>5}  {kind}\n");
    }
    for (cause, places) in left {
        page += &format!(
            "{:>5}  {}: {}\n",
            places.len(),
            screen.paint(Ink::Warning, &word!("imported.did-not-come")),
            safe(&cause)
        );
        let more = (places.len() > SHOWN_PLACES)
            .then(|| word!("general.and-more", count = places.len() - SHOWN_PLACES));
        for place in places.iter().take(SHOWN_PLACES).map(|it| name(it)).chain(more) {
            page += &format!("         {}\n", screen.paint(Ink::Dim, &place));
        }
    }
    page + &format!("\n{}\n", word!("imported.copied", count = files))
}

pub fn arrival_record(Arrival { place, outcome }: &Arrival) -> Value {
    let (problem, copied, message) = match outcome {
        Outcome::Came { problem, copied, .. } => (Some(problem.as_str()), *copied, None),
        Outcome::Left(cause) => (None, 0, Some(cause.worded())),
    };
    Value::record([
        ("type", "arrival".into()),
        ("place", place.as_str().into()),
        ("problem", problem.into()),
        ("copied", copied.into()),
        ("message", message.into()),
    ])
}
