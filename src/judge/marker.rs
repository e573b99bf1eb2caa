//! Holds outputs against answers, through the problem's checker where it has one.

use super::trial::{Answer, Author};
use super::{Exam, Trial};
use crate::compare;
use crate::language::{Duty, Refusal};
use crate::model::notation;
use crate::model::problem::{Compare, Problem, Site};
use crate::model::shape::Shape;
use crate::model::solution::Language;
use crate::model::value::{Value, clip};
use crate::model::verdict::Verdict;
use crate::run::protocol::{unpack_answer, unpack_input};
use crate::run::{Observation, Outcome, Request, Runner};
use std::time::Duration;

const CHECKER_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Right,
    /// There is no answer to hold the output against. Peers that agree are no answer.
    Unanswered,
    /// It differs from the answer, and only the missing checker could say whether that matters.
    NeedsChecker,
    Wrong {
        verdict: Verdict,
        /// The index of the answer that it differs from.
        against: usize,
        reason: Option<String>,
    },
}

impl Mark {
    pub fn verdict(&self) -> Option<Verdict> {
        if let Mark::Wrong { verdict, .. } = self { Some(*verdict) } else { None }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self, Mark::Wrong { .. })
    }

    fn differs(trial: &Trial, against: usize, reason: Option<String>) -> Mark {
        let verdict = if trial.answers[against].by.is_trusted() {
            Verdict::WrongAnswer
        } else {
            Verdict::Disagree
        };
        Mark::Wrong { verdict, against, reason }
    }
}

pub struct Marker<'e> {
    problem: &'e Problem,
    /// The index of the file whose outputs are marked.
    examinee: usize,
    checker: Option<Runner<'e>>,
}

/// An output that waits for the checker.
struct Question<'t> {
    position: usize,
    trial: &'t Trial,
    against: usize,
    is_identical: bool,
    packed: String,
}

impl<'e> Marker<'e> {
    pub fn new(exam: &'e Exam<'e>, examinee: usize) -> Marker<'e> {
        let checker =
            exam.problem.checker.as_ref().filter(|_| exam.problem.compare == Compare::Checker);
        Marker {
            problem: &exam.problem,
            examinee,
            checker: checker.map(|source| exam.assistant(source, Duty::Check)),
        }
    }

    /// One mark for each observation. An `Err` is the checker's fault.
    pub fn mark<'t>(
        &mut self,
        trials: impl IntoIterator<Item = &'t Trial>,
        seen: &[Observation],
    ) -> Result<Vec<Mark>, Refusal> {
        let (mut marks, mut questions) = (Vec::with_capacity(seen.len()), Vec::new());
        for (trial, observation) in trials.into_iter().zip(seen) {
            marks.push(match &observation.outcome {
                Outcome::Answer(packed) => {
                    self.mark_output(trial, packed, marks.len(), &mut questions)
                }
                Outcome::Failed(Verdict::WrongAnswer, _)
                    if trial.is_generated() && trial.answers.is_empty() =>
                {
                    Mark::Unanswered
                }
                Outcome::Failed(verdict, why) => {
                    Mark::Wrong { verdict: *verdict, against: 0, reason: Some(why.clone()) }
                }
            });
        }
        self.ask_checker(&questions, &mut marks)?;
        Ok(marks)
    }

    fn mark_output<'t>(
        &self,
        trial: &'t Trial,
        packed: &str,
        position: usize,
        questions: &mut Vec<Question<'t>>,
    ) -> Mark {
        let mut mark = Mark::Unanswered;
        let ill_typed = |reason| Mark::Wrong {
            verdict: Verdict::WrongAnswer,
            against: 0,
            reason: Some(reason),
        };
        if trial.answers.is_empty() && !trial.is_generated() {
            return read_output(self.problem, trial, packed).map_or_else(ill_typed, |_| mark);
        }
        for (against, Answer { packed: expected, by }) in trial.answers.iter().enumerate() {
            match *by {
                Author::Learner(index) | Author::Peer(index) if index == self.examinee => continue,
                Author::Peer(_) => {}
                _ => mark = Mark::Right,
            }
            let is_identical = packed == expected;
            if is_identical && self.checker.is_none() {
                continue;
            }
            let actual = match read_output(self.problem, trial, packed) {
                Ok(actual) => actual,
                Err(reason) => return ill_typed(reason),
            };
            let expected = read_output(self.problem, trial, expected).unwrap_or(Value::Null);
            match &self.checker {
                // A checker cannot be given a missing node.
                Some(checker) if !actual.is_null() && !expected.is_null() => {
                    let packed = self.pack_question(checker, trial, [actual, expected]);
                    questions.push(Question { position, trial, against, is_identical, packed });
                }
                _ if compare::same(self.problem, &expected, &actual) => {}
                None if self.problem.compare == Compare::Checker => return Mark::NeedsChecker,
                _ => return Mark::differs(trial, against, None),
            }
        }
        mark
    }

    fn pack_question(&self, checker: &Runner, trial: &Trial, answers: [Value; 2]) -> String {
        let [output, expected] = &answers;
        match (&self.problem.shape, trial.input.strip_suffix(']')) {
            (Shape::Function(_), Some("[")) => format!("[{output},{expected}]"),
            (Shape::Function(_), Some(arguments)) => format!("{arguments},{output},{expected}]"),
            (shape, _) => {
                // A class's calls have no one Rust type, so they go as texts.
                let as_text =
                    matches!(shape, Shape::Class(_)) && checker.source().language == Language::Rust;
                let values = unpack_input(shape, &trial.input).into_iter().chain(answers);
                Value::list(
                    values.map(|value| if as_text { value.to_string().into() } else { value }),
                )
                .to_string()
            }
        }
    }

    fn ask_checker(&mut self, questions: &[Question], marks: &mut [Mark]) -> Result<(), Refusal> {
        let Some(checker) = self.checker.as_mut().filter(|_| !questions.is_empty()) else {
            return Ok(());
        };
        let (id, time_limit) =
            (&checker.source().id, CHECKER_TIME.max(self.problem.limits.time * 10));
        let requests: Vec<_> = questions
            .iter()
            .map(|asked| Request { input: &asked.packed, time_limit, alone: false })
            .collect();
        let replies =
            checker.run(&requests, &crate::run::Budget::unlimited()).map_err(blame_the_problem)?;
        for ((question, request), mut reply) in questions.iter().zip(requests).zip(replies) {
            let fault = |cause: &str| {
                let (case, arguments) = (question.trial.label(), clip(&question.packed, 200));
                Refusal::new(
                    Verdict::ProblemError,
                    format!("{id}: on case {case}, given {arguments}, the checker {cause}"),
                )
            };
            if reply.failure().is_some() {
                checker.locate(request, &mut reply, &crate::run::Budget::unlimited());
            }
            let reason = match reply.outcome {
                Outcome::Failed(_, why) => return Err(fault(&format!("failed: {why}"))),
                Outcome::Answer(packed) => match notation::parse(&packed) {
                    Ok(Value::Bool(true)) => continue,
                    Ok(Value::Bool(false)) => "the checker rejects this output".to_owned(),
                    Ok(Value::Text(reason)) => reason,
                    _ => {
                        return Err(fault(&format!(
                            "returned {}; it must return True or a reason",
                            clip(&packed, 40)
                        )));
                    }
                },
            };
            if question.is_identical && question.trial.answers[question.against].by.is_trusted() {
                return Err(fault(&format!("rejects the expected answer itself: {reason}")));
            }
            marks[question.position] =
                Mark::differs(question.trial, question.against, Some(reason));
        }
        Ok(())
    }
}

/// A checker or a generator that does not compile is no fault of the solution's.
pub fn blame_the_problem(refusal: Refusal) -> Refusal {
    match refusal.verdict {
        Verdict::CompileError => Refusal { verdict: Verdict::ProblemError, ..refusal },
        _ => refusal,
    }
}

/// An output as a value of the answer's type, or why it is not one.
pub fn read_output(problem: &Problem, trial: &Trial, packed: &str) -> Result<Value, String> {
    let shape = &problem.shape;
    let mut value = unpack_answer(shape, packed)
        .map_err(|cause| format!("the answer cannot be read: {cause}"))?;
    if problem.site == Site::Programmers {
        whole_floats_to_integers(&mut value);
    }
    let calls = if matches!(shape, Shape::Class(_)) {
        unpack_input(shape, &trial.input)
    } else {
        Vec::new()
    };
    shape.conform_answer(&calls, value)
}

/// Programmers takes `3.0` for `3`, and accepted solutions rely on it.
fn whole_floats_to_integers(value: &mut Value) {
    match value {
        Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e19 => {
            *value = Value::Int(*number as i128)
        }
        Value::List(items) => items.iter_mut().for_each(whole_floats_to_integers),
        _ => {}
    }
}
