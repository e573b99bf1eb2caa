//! Holds outputs against answers, through the problem's checker where it has one.

use super::cache::Dependencies;
use super::case::{Author, Case, Rank};
use super::open_problem::OpenProblem;
use crate::compare;
use crate::language::Duty;
use crate::model::message::Message;
use crate::model::notation;
use crate::model::problem::{Compare, Problem, Site};
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::value::{Value, clip};
use crate::model::verdict::Verdict;
use crate::run::protocol::{pack_answer, unpack_answer, unpack_input};
use crate::run::{Budget, Observation, Outcome, Request, Runner, Start};
use std::time::Duration;

const CHECKER_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum Grade {
    Right,
    /// It matches an answer that the same variant gave, which shows little.
    Own,
    /// There is no answer to hold the output against. Peers that agree are no answer.
    Unanswered,
    /// The file's types cannot hold the input, so it was never called.
    PassedOver,
    /// It differs from the answer, and only the missing checker, or the site, could say whether that matters.
    NeedsChecker,
    Wrong {
        verdict: Verdict,
        /// The index of the answer that it differs from.
        against: usize,
        reason: Option<Message>,
    },
}

impl Grade {
    pub fn verdict(&self) -> Option<Verdict> {
        if let Grade::Wrong { verdict, .. } = self { Some(*verdict) } else { None }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self, Grade::Wrong { .. })
    }

    fn differs(case: &Case, against: usize, reason: Option<Message>) -> Grade {
        let verdict = if case.answers[against].is_trusted() {
            Verdict::WrongAnswer
        } else {
            Verdict::Disagree
        };
        Grade::Wrong { verdict, against, reason }
    }
}

pub struct Grader<'p> {
    problem: &'p Problem,
    /// The authors whose answers say nothing of the file that is graded.
    own: Vec<Author>,
    checker: Option<Runner<'p>>,
}

/// An output that waits for the checker.
struct CheckerCall<'t> {
    position: usize,
    case: &'t Case,
    against: usize,
    is_identical: bool,
    packed: String,
}

impl<'p> Grader<'p> {
    pub fn new(open: &'p OpenProblem<'p>, graded_file: usize) -> Grader<'p> {
        let checker =
            open.problem.checker.as_ref().filter(|_| open.problem.compare == Compare::Checker);
        let files = open.solutions.iter().enumerate();
        let authors = files.filter_map(|(index, file)| {
            Some(Author { index, rank: Rank::of(file.as_ref().ok()?)? })
        });
        Grader {
            problem: &open.problem,
            own: authors.filter(|author| open.speaks_for(*author, graded_file)).collect(),
            checker: checker.map(|source| open.runner(source, Duty::Check)),
        }
    }

    pub fn add_dependencies(&self, dependencies: &mut Dependencies) {
        self.checker.iter().for_each(|checker| dependencies.add_runner(checker));
    }

    /// One grade for each observation. An `Err` is the checker's fault.
    pub fn grade<'t>(
        &mut self,
        cases: impl IntoIterator<Item = &'t Case>,
        seen: &[Observation],
    ) -> Result<Vec<Grade>, Refusal> {
        let (mut grades, mut calls) = (Vec::with_capacity(seen.len()), Vec::new());
        for (case, observation) in cases.into_iter().zip(seen) {
            grades.push(match &observation.outcome {
                Outcome::Answer(packed) => {
                    self.grade_output(case, packed, grades.len(), &mut calls)
                }
                Outcome::Failed(Verdict::Skipped, _) => Grade::PassedOver,
                Outcome::Failed(Verdict::WrongAnswer, _)
                    if case.is_generated() && case.answers.is_empty() =>
                {
                    Grade::Unanswered
                }
                Outcome::Failed(verdict, why) => {
                    Grade::Wrong { verdict: *verdict, against: 0, reason: Some(why.clone()) }
                }
            });
        }
        self.ask_checker(&calls, &mut grades)?;
        // A real judge looks only at the output, so a thread's crash counts only where that is wrong.
        for (grade, observation) in grades.iter_mut().zip(seen) {
            if let (Grade::Wrong { verdict, reason, .. }, Some(crash)) =
                (grade, &observation.thread_crash)
                && !verdict.is_limit()
            {
                (*verdict, *reason) = (Verdict::RuntimeError, Some(crash.clone()));
            }
        }
        Ok(grades)
    }

    fn grade_output<'t>(
        &self,
        case: &'t Case,
        packed: &str,
        position: usize,
        calls: &mut Vec<CheckerCall<'t>>,
    ) -> Grade {
        let mut grade = Grade::Unanswered;
        let ill_typed = |reason| Grade::Wrong {
            verdict: Verdict::WrongAnswer,
            against: 0,
            reason: Some(reason),
        };
        if case.answers.is_empty() && !case.is_generated() {
            return read_output(self.problem, case, packed).map_or_else(ill_typed, |_| grade);
        }
        for (against, answer) in case.answers.iter().enumerate() {
            match answer.by.is_some_and(|author| self.own.contains(&author)) {
                true if answer.is_trusted() => grade = Grade::Own,
                true => continue,
                false if answer.is_a_peer_s() => {}
                false => grade = Grade::Right,
            }
            let expected = &answer.packed;
            let is_identical = packed == expected;
            // A library's checker is not on trial, and need not even be built for that.
            if is_identical && self.checker.as_ref().is_none_or(|it| it.source().lent.is_some()) {
                continue;
            }
            let actual = match read_output(self.problem, case, packed) {
                Ok(actual) => actual,
                Err(_) if is_quoted_answer(self.problem, packed, expected) => {
                    return Grade::NeedsChecker;
                }
                Err(reason) => return ill_typed(reason),
            };
            let expected = read_output(self.problem, case, expected).unwrap_or(Value::Null);
            match &self.checker {
                // A checker cannot be given a missing node.
                Some(checker) if !actual.is_null() && !expected.is_null() => {
                    let packed = self.pack_call(checker, case, [actual, expected]);
                    calls.push(CheckerCall { position, case, against, is_identical, packed });
                }
                _ if compare::same(self.problem, &expected, &actual) => {}
                None if self.problem.compare == Compare::Checker => return Grade::NeedsChecker,
                _ => return Grade::differs(case, against, None),
            }
        }
        grade
    }

    fn pack_call(&self, checker: &Runner, case: &Case, answers: [Value; 2]) -> String {
        let [output, expected] = answers.each_ref().map(|it| pack_answer(&self.problem.shape, it));
        match (&self.problem.shape, case.input.strip_suffix(']')) {
            (Shape::Function(_), Some("[")) => format!("[{output},{expected}]"),
            (Shape::Function(_), Some(arguments)) => format!("{arguments},{output},{expected}]"),
            (shape, _) => {
                // A class's calls have no one type, so they go as texts.
                let as_text =
                    matches!(shape, Shape::Class(_)) && checker.source().language.is_typed;
                let values = unpack_input(shape, &case.input).into_iter().chain(answers);
                Value::list(
                    values.map(|value| if as_text { value.to_string().into() } else { value }),
                )
                .to_string()
            }
        }
    }

    fn ask_checker(&mut self, calls: &[CheckerCall], grades: &mut [Grade]) -> Result<(), Refusal> {
        let Some(checker) = self.checker.as_mut().filter(|_| !calls.is_empty()) else {
            return Ok(());
        };
        let (id, time_limit) =
            (&checker.source().id, CHECKER_TIME.max(self.problem.limits.time * 10));
        let requests: Vec<_> = calls
            .iter()
            .map(|asked| Request { input: &asked.packed, time_limit, start: Start::Shared })
            .collect();
        let replies = checker.run(&requests, &Budget::unlimited()).map_err(Refusal::of_a_tool)?;
        for ((call, request), mut reply) in calls.iter().zip(requests).zip(replies) {
            let fault = |cause: Message| {
                let (case, arguments) = (call.case.mention(self.problem), clip(&call.packed, 200));
                Refusal::new(
                    Verdict::ProblemError,
                    say!("checker.fault", id, case, arguments, cause),
                )
            };
            if reply.failure().is_some() {
                checker.locate(request, &mut reply, &Budget::unlimited());
            }
            let reason = match reply.outcome {
                Outcome::Failed(_, why) => return Err(fault(say!("judge.tool-failed", why))),
                Outcome::Answer(packed) => match notation::parse(&packed) {
                    Ok(Value::Bool(true)) => continue,
                    Ok(Value::Bool(false)) => say!("checker.rejects"),
                    Ok(Value::Text(reason)) => Message::phrase(&self.problem.folder, &reason),
                    _ => {
                        return Err(fault(say!("checker.bad-reply", reply = clip(&packed, 40))));
                    }
                },
            };
            if call.is_identical && call.case.answers[call.against].is_trusted() {
                return Err(fault(say!("checker.rejects-expected", reason)));
            }
            grades[call.position] = Grade::differs(call.case, call.against, Some(reason));
        }
        Ok(())
    }
}

/// An output as a value of the answer's type, or why it is not one.
pub fn read_output(problem: &Problem, case: &Case, packed: &str) -> Result<Value, Message> {
    let shape = &problem.shape;
    let mut value =
        unpack_answer(shape, packed).map_err(|cause| say!("judge.unreadable-answer", cause))?;
    if problem.site == Site::Programmers {
        whole_floats_to_integers(&mut value);
    }
    let calls = if matches!(shape, Shape::Class(_)) {
        unpack_input(shape, &case.input)
    } else {
        Vec::new()
    };
    shape.conform_answer(&calls, value)
}

/// Programmers shows some texts of digits without quotes, and an import then takes them for integers.
fn is_quoted_answer(problem: &Problem, packed: &str, expected: &str) -> bool {
    let unpack = |packed| unpack_answer(&problem.shape, packed);
    let is_guessed =
        problem.site == Site::Programmers && problem.folder.starts_with("problems/imported/");
    is_guessed
        && matches!((unpack(packed), unpack(expected)), (Ok(Value::Text(text)), Ok(Value::Int(number))) if text == number.to_string())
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
