//! Tries a draft's constraints on its examples, so that a wrong guess costs hidden tests and
//! never a verdict.

use super::draft::{Constraint, Draft, Provenance};
use crate::constraints::Constraints;
use crate::model::fault::{Place, Sentence};
use crate::model::message::Message;

/// The reader knows no sentence that starts so.
const UNCLEAR: &str = "Unclear whether ";

#[derive(Default)]
pub struct ConstraintsRead {
    pub unread: Vec<String>,
    /// Why no inputs can be generated, if none can.
    pub gap: Option<Message>,
}

/// Leaves only constraints that the judge accepts and that every example keeps.
pub fn settle(draft: &mut Draft) -> ConstraintsRead {
    for at in 0..draft.constraints.len() {
        if draft.constraints[at].origin == Provenance::Doubtful {
            demote(draft, at, say!("import.maybe-flattened"));
        }
    }
    loop {
        let read = match draft.layout.is_empty() {
            true => Constraints::read(&sentences(draft), &draft.shape),
            false => Constraints::of_layout(&draft.layout_lines(), &sentences(draft)),
        };
        let read = read.map(|it| it.with_examples(draft.examples.iter().map(|it| &it.input)));
        let (at, reason) = match read {
            Err(fault) => (index(&fault.place), say!("import.does-not-fit")),
            Ok(constraints) => match suspect(draft, &constraints) {
                Some(suspect) => suspect,
                None if constraints.small_inputs().is_err() => (0, say!("import.no-input-found")),
                None => {
                    let unread = constraints.unread().into_iter().map(|it| it.text.clone());
                    return ConstraintsRead { unread: unread.collect(), gap: constraints.gap() };
                }
            },
        };
        match at < draft.constraints.len() {
            true => demote(draft, at, reason),
            false => draft.layout.clear(),
        }
    }
}

/// Each sentence's line is its index.
fn sentences(draft: &Draft) -> Vec<Sentence> {
    let sentence = |(at, constraint): (usize, &Constraint)| Sentence {
        text: constraint.text.clone(),
        place: Place { file: String::new(), line: Some(at) },
    };
    draft.constraints.iter().enumerate().map(sentence).collect()
}

/// A line of the layout is beyond them all.
fn index(place: &Place) -> usize {
    place.line.unwrap_or(usize::MAX)
}

/// A constraint that an example breaks, a definition that is unread, or a doubt that is read.
fn suspect(draft: &Draft, constraints: &Constraints) -> Option<(usize, Message)> {
    let broken = draft.examples.iter().find_map(|example| {
        let by_answer = || constraints.broken_by_result(&example.input, example.expected.as_ref()?);
        let sentence = constraints.broken_by(&example.input).or_else(by_answer)?;
        Some((
            index(&sentence.place),
            say!("import.example-breaks-it", name = Message::term(&example.name)),
        ))
    });
    let unread: Vec<usize> = constraints.unread().iter().map(|it| index(&it.place)).collect();
    let is_misplaced = |(at, constraint): (usize, &Constraint)| match unread.contains(&at) {
        true => matches!(constraint.origin, Provenance::Definition | Provenance::Clause(_)),
        false => constraint.origin == Provenance::MarkedUnclear,
    };
    let misplaced = draft.constraints.iter().enumerate().position(is_misplaced);
    broken.or(misplaced.map(|at| (at, say!("import.does-not-fit"))))
}

/// Each step leads towards a sentence that is unread, so that `settle` ends.
fn demote(draft: &mut Draft, at: usize, reason: Message) {
    let Constraint { text, origin } = draft.constraints.remove(at);
    let (text, origin) = match origin {
        Provenance::Definition => return,
        Provenance::Reworded(sentence) | Provenance::Clause(sentence) => {
            (sentence, Provenance::Quoted)
        }
        Provenance::MarkedUnclear => {
            ("See the statement for one more constraint.".to_owned(), Provenance::Quoted)
        }
        _ => {
            draft.notes.push(say!("import.marked-unclear", text, reason));
            (format!("{UNCLEAR}{text}"), Provenance::MarkedUnclear)
        }
    };
    if draft.constraints.iter().all(|other| other.text != text) {
        draft.constraints.insert(at, Constraint::new(text, origin));
    }
}
