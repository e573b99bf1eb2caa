//! A run for a terminal: one line for each file as it is judged, then the warnings and failures.

use super::amounts;
use super::doubt::{self, CommandLine};
use super::failure::Sheet;
use super::screen::{Ink, Screen};
use super::tally::Tally;
use super::text::{fit, name, pad, safe, safe_lines, width, wrap};
use crate::model::message::Message;
use crate::model::result::{Failure, SolutionResult};
use crate::model::solution::Role;
use crate::model::value::weight;
use crate::model::verdict::{Status, Verdict};
use crate::wording::{Worded, phrase, term};
use std::time::Duration;

const VERDICT_COLUMNS: usize = 14;
const OTHER_CASES_NAMED: usize = 3;

pub struct Terminal {
    screen: Screen,
    id_columns: usize,
    must_fit: bool,
    /// Also explain the files that fail as their `@expect` tag says.
    pub show_expected: bool,
    notes: Vec<Message>,
    /// Each text once, with the files that gave it.
    warnings: Vec<(Message, Vec<String>)>,
    failures: Vec<Explained>,
    doubted: Vec<SolutionResult>,
}

struct Explained {
    ids: Vec<String>,
    role: Role,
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
            doubted: Vec::new(),
        }
    }

    /// Returns the file's line. What is longer is kept for `epilogue`.
    pub fn add(&mut self, result: &SolutionResult) -> String {
        let status = result.status();
        let as_expected = status == Status::Passed && result.verdict != Verdict::Accepted;
        let shows_case = status == Status::Ignored && !result.failures.is_empty();
        if status == Status::Failed || shows_case || as_expected && self.show_expected {
            self.explain(result);
        }
        if as_expected {
            // Anything more would give the pitfall away.
            return self.line(
                Ink::Dim,
                &word!("tally.as-expected"),
                result,
                &result.verdict.worded(),
            );
        }
        self.doubted.extend((!result.doubts.is_empty()).then(|| result.clone()));
        for warning in &result.warnings {
            match self.warnings.iter_mut().find(|(text, _)| text == warning) {
                Some((_, ids)) => ids.push(result.id.clone()),
                None => self.warnings.push((warning.clone(), vec![result.id.clone()])),
            }
        }
        let ink = match status {
            Status::Passed if result.is_solved() => Ink::Good,
            Status::Failed => Ink::Bad,
            _ => Ink::Warning,
        };
        let lines =
            figures(result).map(|figures| self.line(ink, &term(result.label()), result, &figures));
        let fitting = lines.iter().find(|line| !self.must_fit || width(line) <= self.screen.width);
        let mut text = fitting.unwrap_or(&lines[lines.len() - 1]).clone();
        if let Some(note) =
            result.message.as_ref().filter(|_| status != Status::Failed && !shows_case)
            && !self.notes.contains(note)
        {
            self.notes.push(note.clone());
            let columns = self.screen.width.max(50) - VERDICT_COLUMNS - 1;
            for line in safe_lines(&note.worded()).lines().flat_map(|line| wrap(line, columns)) {
                text += &format!("{:VERDICT_COLUMNS$} {line}\n", "");
            }
        }
        text
    }

    fn line(&self, ink: Ink, label: &str, result: &SolutionResult, figures: &str) -> String {
        let id_ink = if ink == Ink::Dim { ink } else { Ink::Plain };
        let line = format!(
            "{} {}  {}",
            pad(&self.screen.paint(ink, label), VERDICT_COLUMNS),
            pad(&self.screen.paint(id_ink, &name(&result.id)), self.id_columns),
            self.screen.paint(Ink::Dim, figures)
        );
        format!("{}\n", line.trim_end())
    }

    fn explain(&mut self, result: &SolutionResult) {
        let (verdict, details) = (result.verdict, details(result, self.screen).text);
        let not_the_files_fault = matches!(verdict, Verdict::ProblemError | Verdict::JudgeError);
        let same_cause =
            |known: &&mut Explained| known.verdict == verdict && known.details == details;
        match self.failures.iter_mut().find(same_cause).filter(|_| not_the_files_fault) {
            Some(known) => known.ids.push(result.id.clone()),
            None => self.failures.push(Explained {
                ids: vec![result.id.clone()],
                role: result.role,
                verdict,
                details,
            }),
        }
    }

    /// `again` gives the command that judges one file.
    pub fn epilogue(&self, again: &dyn Fn(&str) -> String, command: CommandLine) -> String {
        let mut text = String::new();
        for (warning, ids) in &self.warnings {
            let place = match ["place", "file"].iter().any(|field| !warning.get(field).is_null()) {
                true => String::new(),
                false => format!("{}: ", files(ids)),
            };
            let label = self.screen.paint(Ink::Warning, &word!("label.warning"));
            text += &format!("\n{label} {place}{}\n", safe_lines(&warning.worded()));
        }
        for result in &self.doubted {
            let asked = doubt::question(result, &["allow", &result.id], command, self.screen);
            let title =
                heading(&format!("{}: {}", name(&result.id), word!("label.doubt")), self.screen);
            text.extend(asked.map(|sheet| format!("\n{title}{}", sheet.text)));
        }
        // The learner's own files come first in a run, and belong nearest to the prompt.
        let (own, shipped): (Vec<_>, Vec<_>) =
            self.failures.iter().partition(|failure| failure.role == Role::Learner);
        for failure in shipped.into_iter().chain(own) {
            let title = format!("{}: {}", files(&failure.ids), failure.verdict.worded());
            let mut sheet = Sheet::new(self.screen);
            sheet.row(&word!("sheet.again"), [again(&failure.ids[0])]);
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
pub fn details(result: &SolutionResult, screen: Screen) -> Sheet {
    let mut sheet = Sheet::new(screen);
    if let Some(expect) = result.expect.filter(|expect| *expect != result.verdict) {
        sheet.finding("@expect", Some(&say!("report.unexpected", expect, got = result.verdict)));
    }
    let smallest = smallest(&result.failures);
    let folder = result.problem.as_ref().map_or("", |problem| &problem.folder);
    let repeats = |message: &&Message| {
        result.failures.iter().any(|failure| failure.message.as_ref() == Some(message))
    };
    match (result.message.as_ref(), result.problem.as_ref().zip(smallest)) {
        (message, None) => {
            // Compiler output keeps its own layout, and needs the whole width.
            for line in safe_lines(&message.map(Message::worded).unwrap_or_default()).lines() {
                sheet.text.extend(
                    wrap(line, screen.width.max(50) - 2).iter().map(|line| format!("  {line}\n")),
                );
            }
        }
        (message, Some((problem, smallest))) => {
            sheet.failure(problem, smallest);
            sheet.finding(&word!("sheet.note"), message.filter(|message| !repeats(message)));
            sheet.message(&word!("sheet.also"), other_cases(result, smallest, folder).as_deref());
        }
    }
    sheet.message(
        &word!("sheet.hint"),
        result.hint.as_ref().map(|it| phrase(folder, it)).as_deref(),
    );
    sheet
}

/// Of equals, the one that was met first.
pub fn smallest(failures: &[Failure]) -> Option<&Failure> {
    failures.iter().min_by_key(|failure| weight(&failure.input))
}

fn other_cases(result: &SolutionResult, shown: &Failure, folder: &str) -> Option<String> {
    let more = result.failed.max(result.failures.len()) - 1;
    let others = result.failures.iter().filter(|failure| !std::ptr::eq(*failure, shown));
    let label = |failure: &Failure| match fit(&safe(&phrase(folder, &failure.case)), 40) {
        case if failure.verdict == shown.verdict => case,
        case => format!("{case} ({})", failure.verdict.worded()),
    };
    let mut named: Vec<String> = others.take(OTHER_CASES_NAMED).map(label).collect();
    if (1..more).contains(&named.len()) {
        named.push("…".to_owned());
    }
    (more > 0).then(|| word!("tally.others-failed", count = more, named))
}

fn files(ids: &[String]) -> String {
    match ids.len() {
        1 => name(&ids[0]),
        all => word!("tally.other-files", first = name(&ids[0]), count = all - 1),
    }
}

/// `11/12 cases + 500 generated, 0.4 ms, 2.1 MB, cached`, and then shorter and shorter forms.
fn figures(result: &SolutionResult) -> [String; 4] {
    let SolutionResult { passed, total, generated, compared, .. } = *result;
    let has_run = passed + generated + result.failed > 0 || result.time.is_some();
    let (cases, written) = (word!("tally.cases", passed, total), format!("{passed}/{total}"));
    let forms = match generated {
        0 => [cases, written],
        _ if result.is_reference => {
            [word!("tally.the-reference", cases), word!("tally.reference", written)]
        }
        _ if compared < generated && result.failed == 0 && result.doubts.is_empty() => [
            word!("tally.some-compared", cases, compared, generated),
            word!("tally.some", written, compared, generated),
        ],
        _ => [word!("tally.generated", cases, generated), word!("tally.short", written, generated)],
    };
    let [long, short] = forms.map(|text| has_run.then_some(text));
    let cached = result.cached.then(|| word!("tally.cached"));
    let time = result.time.map(amounts::duration);
    let memory = result.memory_bytes.map(|bytes| amounts::bytes(bytes as f64));
    let forms: [&[&Option<String>]; 4] =
        [&[&long, &time, &memory], &[&short, &time, &memory], &[&short, &time], &[&short]];
    forms.map(|parts| {
        let parts = parts.iter().filter_map(|part| part.as_deref());
        parts.chain(cached.as_deref()).collect::<Vec<_>>().join(", ")
    })
}

pub fn summary(tally: Tally, time: Duration, screen: Screen) -> String {
    let Tally { passed, failed, ignored } = tally;
    let ink = if failed > 0 { Ink::Bad } else { Ink::Good };
    let counts = screen.paint(ink, &word!("tally.counts", passed, failed, ignored));
    format!(
        "\n{}\n",
        word!("tally.summary", counts, seconds = format!("{:.2}", time.as_secs_f64()))
    )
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
