//! One failing case for a terminal: its input, the two answers, and what the solution printed.

use super::drawing::Drawing;
use super::marks::Difference;
use super::screen::{Ink, Screen};
use super::text::{fit, name, pad, safe, safe_lines, width};
use super::{output_diff, structures, value_diff};
use crate::model::message::Message;
use crate::model::problem::{Compare, Problem};
use crate::model::result::Failure;
use crate::model::shape::Shape;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::wording::{Worded, phrase, term, worded_about};

const LABEL_COLUMNS: usize = 12;
/// An input up to this long is shown whole, so that it can be copied.
const INPUT_COLUMNS: usize = 300;
const CALLS_SHOWN: usize = 8;
const PRINTED_LINES: usize = 10;

/// Rows of a label and its lines.
pub struct Sheet {
    pub text: String,
    screen: Screen,
    /// What is left beside a label.
    columns: usize,
}

impl Sheet {
    pub fn new(screen: Screen) -> Sheet {
        Sheet { text: String::new(), screen, columns: screen.width.max(50) - LABEL_COLUMNS }
    }

    /// The `lines` must be safe already.
    pub fn row(&mut self, label: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut label = self.screen.paint(Ink::Accent, label);
        for line in lines {
            let margin = pad(&format!("  {} ", std::mem::take(&mut label)), LABEL_COLUMNS);
            self.text.push_str(format!("{margin}{}", line.as_ref()).trim_end());
            self.text.push('\n');
        }
    }

    pub fn message(&mut self, label: &str, message: Option<&str>) {
        let message = safe_lines(message.unwrap_or_default());
        let columns = self.columns;
        self.row(label, message.lines().flat_map(|line| super::text::wrap(line, columns)));
    }

    pub fn finding(&mut self, label: &str, message: Option<&Message>) {
        self.message(label, message.map(Message::worded).as_deref());
    }

    pub fn failure(&mut self, problem: &Problem, failure: &Failure) {
        let case = name(&phrase(&problem.folder, &failure.case));
        self.row(&word!("sheet.case"), [format!("{case} ({})", failure.verdict.worded())]);
        self.input(problem, &failure.input);
        let (expected, actual) = (failure.expected.as_ref(), failure.actual.as_ref());
        // Neither side of a disagreement is known to be right.
        let (is_right, source) =
            (failure.verdict != Verdict::Disagree, failure.expected_by.as_deref().map(name));
        self.answers(problem, &failure.input, (is_right, source), expected, actual);
        self.why(problem, failure.verdict, failure.message.as_ref());
        self.printed(&failure.printed);
    }

    pub fn why(&mut self, problem: &Problem, verdict: Verdict, message: Option<&Message>) {
        self.message(
            &word!("sheet.why"),
            message.map(|it| reason(problem, verdict, it)).as_deref(),
        );
    }

    pub fn input(&mut self, problem: &Problem, input: &[Value]) {
        let mut lines = Vec::new();
        let brief = |value: &Value| match value_diff::brief(value, INPUT_COLUMNS) {
            whole if whole.ends_with(')') => {
                value_diff::brief(value, self.columns.saturating_sub(36).max(20))
            }
            whole => whole,
        };
        match &problem.shape {
            Shape::Function(function) => {
                for (param, value) in function.params.iter().zip(input) {
                    lines.push(format!("{} = {}", safe(&param.name), brief(value)));
                    let drawing = self.drawing(None, None, Ink::Plain);
                    lines.extend(indented(drawing.draw(&param.name, param.case_type(), value)));
                }
                let picture = problem.picture.and_then(|it| structures::picture(it, input));
                let fits =
                    |lines: &Vec<String>| lines.iter().all(|it| width(it) + 2 <= self.columns);
                lines.extend(indented(picture.filter(fits).unwrap_or_default()));
            }
            Shape::Class(_) => lines.extend(input.iter().map(brief)),
            Shape::Program => lines.extend(input.iter().flat_map(|text| self.alone(problem, text))),
        }
        self.row(&word!("sheet.input"), lines);
    }

    /// The first answer may be known to be right, and may have a file as its source.
    pub fn answers(
        &mut self,
        problem: &Problem,
        input: &[Value],
        (is_right, source): (bool, Option<String>),
        expected: Option<&Value>,
        actual: Option<&Value>,
    ) {
        let mut shown =
            match expected.zip(actual).and_then(|(old, new)| self.compare(problem, old, new)) {
                Some(difference) => difference,
                None => Difference {
                    expected: expected.map_or(Vec::new(), |value| self.alone(problem, value)),
                    actual: actual.map_or(Vec::new(), |value| self.alone(problem, value)),
                    notes: Vec::new(),
                },
            };
        let remark = match problem.compare {
            Compare::AnyOrder | Compare::AnyOrderDeep => Some(say!("report.any-order").worded()),
            Compare::Checker => Some(say!("report.other-answers").worded()),
            _ => None,
        };
        let source = source.map(|file| word!("sheet.from", file));
        let remarks: Vec<String> = source.into_iter().chain(remark).collect();
        if expected.is_some() && !remarks.is_empty() {
            shown.expected.push(self.screen.paint(Ink::Dim, &format!("({})", remarks.join("; "))));
        }
        let label = if is_right { word!("sheet.expected") } else { word!("sheet.other") };
        self.row(&label, shown.expected);
        self.row(&word!("sheet.actual"), shown.actual);
        let screen = self.screen;
        self.row("", shown.notes.iter().map(|note| screen.paint(Ink::Dim, &note.worded())));
        if let (Shape::Class(_), Some((expected, actual))) = (&problem.shape, expected.zip(actual))
        {
            self.calls(problem, input, expected, actual);
        }
    }

    /// `None` where positions mean nothing, so that a mark would mislead.
    fn compare(&self, problem: &Problem, expected: &Value, actual: &Value) -> Option<Difference> {
        let Problem { compare: rule, tolerance, .. } = *problem;
        if matches!(rule, Compare::AnyOrder | Compare::AnyOrderDeep | Compare::Checker) {
            return None;
        }
        if problem.shape == Shape::Program {
            let texts = [expected.as_text()?, actual.as_text()?];
            return Some(output_diff::compare(texts, rule, tolerance, self.columns, self.screen));
        }
        let mut shown =
            value_diff::compare([expected, actual], tolerance, self.columns, self.screen);
        if let Some(ty) = answer_type(problem) {
            let draw =
                |value, other, mark| self.drawing(Some(other), tolerance, mark).draw("", ty, value);
            shown.expected.extend(indented(draw(expected, actual, Ink::GoodMark)));
            shown.actual.extend(indented(draw(actual, expected, Ink::BadMark)));
        }
        Some(shown)
    }

    /// An answer, or a program's input, that is compared with nothing.
    pub fn alone(&self, problem: &Problem, value: &Value) -> Vec<String> {
        if let (Shape::Program, Value::Text(text)) = (&problem.shape, value) {
            return output_diff::brief(text, self.columns, self.screen);
        }
        let mut lines = vec![value_diff::brief(value, self.columns - 18)];
        if let Some(ty @ (&Type::TREE | Type::Structure(_))) = answer_type(problem) {
            lines.extend(indented(self.drawing(None, None, Ink::Plain).draw("", ty, value)));
        }
        lines
    }

    fn drawing<'a>(
        &self,
        other: Option<&'a Value>,
        tolerance: Option<f64>,
        mark: Ink,
    ) -> Drawing<'a> {
        Drawing { other, tolerance, mark, columns: self.columns - 2, screen: self.screen }
    }

    /// The calls that lead up to the first one that differs.
    fn calls(&mut self, problem: &Problem, input: &[Value], expected: &Value, actual: &Value) {
        let [names, arguments] = input else { return };
        let mut results = expected.items().iter().zip(actual.items());
        let Some(wrong) =
            results.position(|(old, new)| !value_diff::same(old, new, problem.tolerance))
        else {
            return;
        };
        let calls = names.items().iter().zip(arguments.items()).zip(actual.items()).enumerate();
        let first = (wrong + 1).saturating_sub(CALLS_SHOWN);
        let digits = (wrong + 1).to_string().len();
        let lines = calls.take(wrong + 1).skip(first).map(|(at, ((method, given), result))| {
            let given: Vec<String> =
                given.items().iter().map(|value| value_diff::brief(value, 20)).collect();
            let method = safe(method.as_text().unwrap_or_default());
            let call = format!("{:digits$}. {method}({})", at + 1, given.join(", "));
            let got = value_diff::brief(result, 20);
            if at == wrong {
                let wanted = value_diff::brief(&expected.items()[at], 20);
                word!("sheet.wrong-call", call, got = self.screen.paint(Ink::BadMark, &got), wanted)
            } else if result.is_null() {
                call
            } else {
                format!("{call} → {got}")
            }
        });
        self.row(&word!("sheet.calls"), lines.collect::<Vec<_>>());
    }

    pub fn printed(&mut self, printed: &str) {
        let lines: Vec<&str> = printed.lines().collect();
        let show = |line: &&str| match line.starts_with('…') {
            // spar's own mark of what it left out.
            true => fit(&safe(&term(line)), INPUT_COLUMNS),
            false => fit(&safe_lines(&fit(line, INPUT_COLUMNS + 1)), INPUT_COLUMNS),
        };
        if lines.len() <= 2 * PRINTED_LINES + 1 {
            return self.row(&word!("sheet.printed"), lines.iter().map(show));
        }
        let gap = word!("sheet.lines-left-out", count = lines.len() - 2 * PRINTED_LINES);
        self.row(&word!("sheet.printed"), lines[..PRINTED_LINES].iter().map(show));
        self.row("", [self.screen.paint(Ink::Dim, &gap)]);
        self.row("", lines[lines.len() - PRINTED_LINES..].iter().map(show));
    }
}

/// What a wrong answer's message quotes is a reason from the problem's own code.
pub fn reason(problem: &Problem, verdict: Verdict, message: &Message) -> String {
    match verdict {
        Verdict::WrongAnswer => worded_about(message, &problem.folder),
        _ => message.worded(),
    }
}

fn answer_type(problem: &Problem) -> Option<&Type> {
    if let Shape::Function(function) = &problem.shape { function.answer_type() } else { None }
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}
