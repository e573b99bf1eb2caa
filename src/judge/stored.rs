//! How results and hidden cases are written in the cache. Only the spar that wrote them reads them.

use super::case::{Answer, Author, Case, Origin, Rank, Scale};
use super::hidden::Hidden;
use crate::catalog::SolutionFile;
use crate::model::fault::Grounds;
use crate::model::message::{Field, Message};
use crate::model::notation;
use crate::model::result::{Doubt, Evidence, Failure, SolutionResult};
use crate::model::value::Value;
use crate::model::value::weight;
use crate::model::verdict::Verdict;
use std::fmt::Write;
use std::time::Duration;

/// A larger failure of an `@expect` file is not kept: reading it would cost more than the rest of a
/// cached run.
const MOST_VALUES: usize = 4000;

/// `None` where a doubt is too large to keep.
pub fn write_result(result: &SolutionResult) -> Option<String> {
    let is_small = |failure: &&Failure| {
        weight(failure.input.iter().chain(&failure.expected).chain(&failure.actual)) <= MOST_VALUES
    };
    let failure = |failure: &Failure| {
        Value::List(vec![
            failure.case.as_str().into(),
            failure.generated.into(),
            failure.verdict.name().into(),
            Value::List(failure.input.clone()),
            Value::list(failure.expected.clone()),
            failure.expected_by.clone().into(),
            Value::list(failure.actual.clone()),
            failure.message.to_field(),
            failure.printed.as_str().into(),
        ])
    };
    let doubt = |Doubt { failure: found, grounds }: &Doubt| {
        let [unread, guessed] =
            [&grounds.unread, &grounds.guessed].map(|it| Value::list(it.clone()));
        is_small(&found)
            .then(|| Value::List(vec![failure(found), grounds.gap.to_field(), unread, guessed]))
    };
    let stored = Value::List(vec![
        result.verdict.name().into(),
        Value::list([
            result.passed,
            result.total,
            result.generated,
            result.failed,
            result.compared,
        ]),
        result.evidence.map(|evidence| evidence == Evidence::Tests).into(),
        result.is_reference.into(),
        result.time.map(|time| time.as_nanos() as u64).into(),
        result.memory_bytes.into(),
        result.message.to_field(),
        result.warnings.to_field(),
        result.hint.clone().into(),
        Value::list(result.failures.iter().filter(is_small).map(failure)),
        Value::List(result.doubts.iter().map(doubt).collect::<Option<_>>()?),
    ]);
    Some(stored.to_string())
}

/// Fills in `blank`, which already names the file.
pub fn read_result(text: &str, blank: SolutionResult) -> Option<SolutionResult> {
    let stored = notation::parse(text).ok()?;
    let [
        verdict,
        counts,
        tested,
        is_reference,
        time,
        memory,
        message,
        warnings,
        hint,
        failures,
        doubts,
    ] = stored.items()
    else {
        return None;
    };
    let text = |value: &Value| value.as_text().map(str::to_owned);
    let count = |at: usize| Some(counts.items().get(at)?.as_int()? as usize);
    let failure = |stored: &Value| {
        let [case, generated, verdict, input, expected, by, actual, message, printed] =
            stored.items()
        else {
            return None;
        };
        Some(Failure {
            case: text(case)?,
            generated: generated.as_bool()?,
            verdict: Verdict::named(verdict.as_text()?)?,
            input: input.items().to_vec(),
            expected: expected.items().first().cloned(),
            expected_by: text(by),
            actual: actual.items().first().cloned(),
            message: Message::of_value(message),
            printed: text(printed)?,
        })
    };
    let doubt = |stored: &Value| {
        let [found, gap, unread, guessed] = stored.items() else { return None };
        let [unread, guessed] =
            [unread, guessed].map(|it| it.items().iter().filter_map(text).collect());
        let grounds = Grounds { gap: Message::of_value(gap)?, unread, guessed };
        Some(Doubt { failure: failure(found)?, grounds })
    };
    Some(SolutionResult {
        verdict: Verdict::named(verdict.as_text()?)?,
        passed: count(0)?,
        total: count(1)?,
        generated: count(2)?,
        failed: count(3)?,
        compared: count(4)?,
        evidence: tested
            .as_bool()
            .map(|tested| if tested { Evidence::Tests } else { Evidence::Examples }),
        is_reference: is_reference.as_bool()?,
        cached: true,
        time: time.as_int().map(|nanos| Duration::from_nanos(nanos as u64)),
        memory_bytes: memory.as_int().map(|bytes| bytes as u64),
        message: Message::of_value(message),
        warnings: warnings.items().iter().filter_map(Message::of_value).collect(),
        hint: text(hint),
        failures: failures.items().iter().map(failure).collect::<Option<_>>()?,
        doubts: doubts.items().iter().map(doubt).collect::<Option<_>>()?,
        ..blank
    })
}

/// Numbers end in a space and texts follow their length, so that a large input is copied, never scanned.
pub fn write_hidden(files: &[SolutionFile], hidden: &Hidden) -> String {
    fn text(out: &mut String, text: &str) {
        let _ = write!(out, "{} {text}", text.len());
    }
    // By id, since an index changes when the learner adds a file.
    let author = |out: &mut String, author: Option<Author>| {
        let _ = write!(out, "{} ", author.map_or(Rank::ALL.len(), |author| author.rank as usize));
        text(out, author.map_or("", |author| &files[author.index].id));
    };
    let Hidden { cases, postponed, made, cost, reference, refutation } = hidden;
    let mut out =
        format!("{made} {} {} {} ", cost.as_nanos(), cases.list.len(), cases.warnings.len());
    cases.warnings.iter().for_each(|warning| text(&mut out, &warning.to_field().to_string()));
    author(&mut out, *reference);
    text(&mut out, &refutation.to_field().to_string());
    for case in cases.list.iter().chain(postponed) {
        let (seed, size) =
            if let Origin::Generator { seed, size } = case.origin { (seed, size) } else { (0, 0) };
        let (number, scale, (room, factor)) = (case.number, case.scale as u8, case.room);
        let _ = write!(
            out,
            "{number} {scale} {seed} {size} {} {factor} {} ",
            room.as_nanos(),
            case.answers.len()
        );
        text(&mut out, &case.input);
        for Answer { packed, by, .. } in &case.answers {
            author(&mut out, *by);
            text(&mut out, packed);
        }
    }
    out
}

pub fn read_hidden(files: &[SolutionFile], text: &str) -> Option<Hidden> {
    let author = |fields: &mut Fields| {
        let Some(&rank) = Rank::ALL.get(fields.number()? as usize) else {
            return fields.text().map(|_| None);
        };
        let id = fields.text()?;
        Some(Some(Author { index: files.iter().position(|file| file.id == id)?, rank }))
    };
    let mut fields = Fields(text);
    let mut hidden = Hidden { made: fields.number()? as usize, ..Hidden::default() };
    hidden.cost = Duration::from_nanos(fields.number()?);
    let ready = fields.number()? as usize;
    for _ in 0..fields.number()? {
        hidden.cases.warnings.push(Message::of_json(fields.text()?));
    }
    hidden.reference = author(&mut fields)?;
    hidden.refutation = Message::of_value(&notation::parse(fields.text()?).ok()?);
    while !fields.0.is_empty() {
        let (number, scale) =
            (fields.number()? as usize, *Scale::ALL.get(fields.number()? as usize)?);
        let (seed, size) = (fields.number()?, fields.number()? as usize);
        let (room, answers) =
            ((Duration::from_nanos(fields.number()?), fields.number()? as u32), fields.number()?);
        let origin = if size == 0 { Origin::Constraints } else { Origin::Generator { seed, size } };
        let mut case = Case { scale, room, ..Case::new(origin, number, fields.text()?.to_owned()) };
        for _ in 0..answers {
            let by = author(&mut fields)?;
            case.answers.push(Answer::new(fields.text()?.to_owned(), by));
        }
        (if hidden.cases.list.len() < ready {
            &mut hidden.cases.list
        } else {
            &mut hidden.postponed
        })
        .push(case);
    }
    Some(hidden)
}

struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn number(&mut self) -> Option<u64> {
        let (digits, rest) = self.0.split_once(' ')?;
        self.0 = rest;
        digits.parse().ok()
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.number()? as usize;
        let (text, rest) = self.0.split_at_checked(length)?;
        self.0 = rest;
        Some(text)
    }
}
