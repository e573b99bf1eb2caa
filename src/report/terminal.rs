//! A run for a terminal: one line for each file as it is judged, then the warnings and failures.

use super::amounts;
use super::failure::Sheet;
use super::screen::{Ink, Screen};
use super::tally::Tally;
use super::text::{count, fit, grouped, name, pad, safe, safe_lines, width, wrap};
use crate::model::ruling::{Failure, Ruling};
use crate::model::verdict::{Status, Verdict};
use std::time::Duration;

const VERDICT_COLUMNS: usize = 14;
const OTHER_CASES_NAMED: usize = 3;

pub struct Terminal {
    screen: Screen,
    id_columns: usize,
    must_fit: bool,
    /// Also explain the files that fail as their `@expect` tag says.
    pub show_expected: bool,
    notes: Vec<String>,
    /// Each text once, with the files that gave it.
    warnings: Vec<(String, Vec<String>)>,
    failures: Vec<Explained>,
}

struct Explained {
    ids: Vec<String>,
    verdict: Verdict,
    details: String,
}

impl Terminal {
    /// Where lines `must_fit` the screen, the figures are shortened until they do.
    pub fn new(ids: &[&str], screen: Screen, must_fit: bool) -> Terminal {
        let longest = ids.iter().map(|id| width(&name(id))).max().unwrap_or(0);
        Terminal {
            screen,
            id_columns: longest.min(screen.width.saturating_sub(VERDICT_COLUMNS + 24)),
            must_fit,
            show_expected: false,
            notes: Vec::new(),
            warnings: Vec::new(),
            failures: Vec::new(),
        }
    }

    /// Returns the file's line. What is longer is kept for `epilogue`.
    pub fn add(&mut self, ruling: &Ruling) -> String {
        let status = ruling.status();
        let as_expected = status == Status::Passed && ruling.verdict != Verdict::Accepted;
        let shows_case = status == Status::Ignored && !ruling.failures.is_empty();
        if status == Status::Failed || shows_case || as_expected && self.show_expected {
            self.explain(ruling);
        }
        if as_expected {
            // Anything more would give the pitfall away.
            return self.line(Ink::Dim, "as expected", ruling, ruling.verdict.name());
        }
        for warning in &ruling.warnings {
            match self.warnings.iter_mut().find(|(text, _)| text == warning) {
                Some((_, ids)) => ids.push(ruling.id.clone()),
                None => self.warnings.push((warning.clone(), vec![ruling.id.clone()])),
            }
        }
        let ink = match status {
            Status::Passed if ruling.is_solved() => Ink::Good,
            Status::Failed => Ink::Bad,
            _ => Ink::Warning,
        };
        let lines = figures(ruling).map(|figures| self.line(ink, ruling.label(), ruling, &figures));
        let fitting = lines.iter().find(|line| !self.must_fit || width(line) <= self.screen.width);
        let mut text = fitting.unwrap_or(&lines[lines.len() - 1]).clone();
        if let Some(note) =
            ruling.message.as_ref().filter(|_| status != Status::Failed && !shows_case)
            && !self.notes.contains(note)
        {
            self.notes.push(note.clone());
            let columns = self.screen.width.max(50) - VERDICT_COLUMNS - 1;
            for line in safe_lines(note).lines().flat_map(|line| wrap(line, columns)) {
                text += &format!("{:VERDICT_COLUMNS$} {line}\n", "");
            }
        }
        text
    }

    fn line(&self, ink: Ink, label: &str, ruling: &Ruling, figures: &str) -> String {
        let id_ink = if ink == Ink::Dim { ink } else { Ink::Plain };
        let line = format!(
            "{} {}  {}",
            pad(&self.screen.paint(ink, label), VERDICT_COLUMNS),
            pad(&self.screen.paint(id_ink, &name(&ruling.id)), self.id_columns),
            self.screen.paint(Ink::Dim, figures)
        );
        format!("{}\n", line.trim_end())
    }

    fn explain(&mut self, ruling: &Ruling) {
        let (verdict, details) = (ruling.verdict, details(ruling, self.screen).text);
        let not_the_files_fault = matches!(verdict, Verdict::ProblemError | Verdict::JudgeError);
        let same_cause =
            |known: &&mut Explained| known.verdict == verdict && known.details == details;
        match self.failures.iter_mut().find(same_cause).filter(|_| not_the_files_fault) {
            Some(known) => known.ids.push(ruling.id.clone()),
            None => {
                self.failures.push(Explained { ids: vec![ruling.id.clone()], verdict, details })
            }
        }
    }

    /// `again` gives the command that judges one file.
    pub fn epilogue(&self, again: &dyn Fn(&str) -> String) -> String {
        let mut text = String::new();
        for (warning, ids) in &self.warnings {
            let names_its_file = ids.len() == 1 && warning.contains(&ids[0]);
            let place = match names_its_file || warning.starts_with("problems/") {
                true => String::new(),
                false => format!("{}: ", files(ids)),
            };
            let label = self.screen.paint(Ink::Warning, "warning:");
            text += &format!("\n{label} {place}{}\n", safe_lines(warning));
        }
        // The learner's own files come first in a run, and belong nearest to the prompt.
        let (own, shipped): (Vec<_>, Vec<_>) =
            self.failures.iter().partition(|failure| failure.ids[0].starts_with("solutions/"));
        for failure in shipped.into_iter().chain(own) {
            let title = format!("{}: {}", files(&failure.ids), failure.verdict.name());
            let mut sheet = Sheet::new(self.screen);
            sheet.row("again", [again(&failure.ids[0])]);
            text += &format!("\n{}{}{}", heading(&title, self.screen), failure.details, sheet.text);
        }
        text
    }
}

/// A rule across the screen that starts with a safe `title`.
pub fn heading(title: &str, screen: Screen) -> String {
    let rule = "─".repeat(screen.width.min(100).saturating_sub(width(title) + 4));
    let [start, end] = ["──", &rule].map(|rule| screen.paint(Ink::Dim, rule));
    format!("{start} {} {end}\n", screen.paint(Ink::Bold, title))
}

/// Why a file did not pass: its message, its smallest failure, a count of the rest, and its hint.
pub fn details(ruling: &Ruling, screen: Screen) -> Sheet {
    let mut sheet = Sheet::new(screen);
    if let Some(expect) = ruling.expect.filter(|expect| *expect != ruling.verdict) {
        let (expect, got) = (expect.name(), ruling.verdict.name());
        sheet.message(
            "@expect",
            Some(&format!("this file is meant to get {expect}, but got {got}")),
        );
    }
    let smallest = smallest(&ruling.failures);
    let repeats = |message: &&str| {
        ruling.failures.iter().any(|failure| failure.message.as_deref() == Some(message))
    };
    match (ruling.message.as_deref(), ruling.problem.as_ref().zip(smallest)) {
        (message, None) => {
            // Compiler output keeps its own layout, and needs the whole width.
            for line in safe_lines(message.unwrap_or_default()).lines() {
                sheet.text.extend(
                    wrap(line, screen.width.max(50) - 2).iter().map(|line| format!("  {line}\n")),
                );
            }
        }
        (message, Some((problem, smallest))) => {
            sheet.failure(problem, smallest);
            sheet.message("note", message.filter(|message| !repeats(message)));
            sheet.message("also", other_cases(ruling, smallest).as_deref());
        }
    }
    sheet.message("hint", ruling.hint.as_deref());
    sheet
}

/// Of equals, the one that was met first.
pub fn smallest(failures: &[Failure]) -> Option<&Failure> {
    failures
        .iter()
        .min_by_key(|failure| failure.input.iter().map(|value| value.weight()).sum::<usize>())
}

fn other_cases(ruling: &Ruling, shown: &Failure) -> Option<String> {
    let more = ruling.failed.max(ruling.failures.len()) - 1;
    let others = ruling.failures.iter().filter(|failure| !std::ptr::eq(*failure, shown));
    let label = |failure: &Failure| match fit(&safe(&failure.case), 40) {
        case if failure.verdict == shown.verdict => case,
        case => format!("{case} ({})", failure.verdict.name()),
    };
    let mut named: Vec<String> = others.take(OTHER_CASES_NAMED).map(label).collect();
    if (1..more).contains(&named.len()) {
        named.push("…".to_owned());
    }
    let colon = if named.is_empty() { "" } else { ": " };
    (more > 0).then(|| format!("{} failed{colon}{}", count(more, "other case"), named.join(", ")))
}

fn files(ids: &[String]) -> String {
    match ids.len() {
        1 => name(&ids[0]),
        all => format!("{} and {}", name(&ids[0]), count(all - 1, "other file")),
    }
}

/// `11/12 cases + 500 generated, 0.4 ms, 2.1 MB, cached`, and then shorter and shorter forms.
fn figures(ruling: &Ruling) -> [String; 4] {
    let Ruling { passed, total, generated, compared, .. } = *ruling;
    let has_run = passed + generated + ruling.failed > 0 || ruling.time.is_some();
    let [all, with_answer] = [generated, compared].map(|count| grouped(count as u64));
    let (long, short) = match generated {
        0 => Default::default(),
        _ if ruling.is_reference => (", the reference".to_owned(), ", reference".to_owned()),
        _ if compared < generated && ruling.failed == 0 => (
            format!(" + {with_answer} of {all} generated compared"),
            format!(" + {with_answer} of {all}"),
        ),
        _ => (format!(" + {all} generated"), format!(" + {all}")),
    };
    let [long, short] =
        [format!("{passed}/{total} cases{long}"), format!("{passed}/{total}{short}")]
            .map(|text| has_run.then_some(text));
    let time = ruling.time.map(amounts::duration);
    let memory = ruling.memory_bytes.map(|bytes| amounts::bytes(bytes as f64));
    let forms: [&[&Option<String>]; 4] =
        [&[&long, &time, &memory], &[&short, &time, &memory], &[&short, &time], &[&short]];
    forms.map(|parts| {
        let parts = parts.iter().filter_map(|part| part.as_deref());
        parts.chain(ruling.cached.then_some("cached")).collect::<Vec<_>>().join(", ")
    })
}

pub fn summary(tally: Tally, time: Duration, screen: Screen) -> String {
    let Tally { passed, failed, ignored } = tally;
    let ink = if failed > 0 { Ink::Bad } else { Ink::Good };
    let counts = screen.paint(ink, &format!("{passed} passed, {failed} failed, {ignored} ignored"));
    format!("\n{counts} in {:.2}s\n", time.as_secs_f64())
}

/// libtest's closing line, which editors and CI tools read.
pub fn test_result(tally: Tally, filtered_out: usize, time: Duration, screen: Screen) -> String {
    let Tally { passed, failed, ignored } = tally;
    let result =
        if failed > 0 { screen.paint(Ink::Bad, "FAILED") } else { screen.paint(Ink::Good, "ok") };
    format!(
        "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored; 0 measured; \
         {filtered_out} filtered out; finished in {:.2}s\n\n",
        time.as_secs_f64()
    )
}
