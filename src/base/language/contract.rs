//! What a file must offer: a solution's entry point, a checker's or a generator's.

use crate::model::adapter::Adapter;
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::names::same_identifier;
use crate::model::problem::{MEGABYTE, Problem, Site};
use crate::model::shape::{AnswerPart, Function, Param, Passing, Shape};
use crate::model::solution::Source;
use crate::model::types::Type;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    Solve,
    Check,
    /// The function's parameters are the values to make, not the ones it takes.
    Generate,
    /// A solution again, which replies with a reading and not with its answer.
    Measure(Gauge),
    /// A solution again, which replies with the branches that it took.
    Trace,
    /// A library's program that is only run: a validator, or one that prints a fixed input.
    Run,
}

#[derive(Clone, Debug)]
pub struct Contract {
    pub duty: Duty,
    pub shape: Shape,
    pub site: Site,
    pub memory_bytes: u64,
    /// The driver loads the file anew for each case, so that its globals start afresh.
    pub reloads: bool,
    /// The problem's solutions read stdin.
    pub serves_program: bool,
    /// Where there are any, `shape` is what the judge calls in them.
    pub adapters: Vec<Adapter>,
    pub interactor: Option<Source>,
}

impl Contract {
    pub fn new(problem: &Problem, duty: Duty) -> Contract {
        let param = |name: &str, ty| Param {
            name: name.to_owned(),
            ty,
            passing: Passing::Owned,
            node_in: None,
            parts: Default::default(),
        };
        let mut passed = problem.shape.clone();
        if let (Shape::Function(function), [_, ..]) = (&mut passed, &problem.adapters[..]) {
            function.name = Adapter::ENTRY.to_owned();
            function.params.iter_mut().for_each(|param| param.ty = param.ty.as_passed());
            function.returns = function.returns.as_ref().map(Type::as_passed);
        }
        let (mut params, answer) = match &passed {
            Shape::Function(function) => (function.params.clone(), function.answer_type().cloned()),
            Shape::Class(_) => {
                (vec![param("methods", Type::Text), param("arguments", Type::Text)], None)
            }
            Shape::Program => (vec![param("input", Type::Text)], None),
        };
        params.iter_mut().for_each(|param| param.passing = Passing::Owned);
        let function = |name: &str, params| {
            Shape::Function(Function {
                name: name.to_owned(),
                params,
                returns: None,
                answer: AnswerPart::Returned,
            })
        };
        let shape = match duty {
            Duty::Solve | Duty::Measure(_) | Duty::Trace | Duty::Run => passed,
            Duty::Generate => function(
                "generate",
                params.iter().map(|made| param(&made.name, made.case_type().clone())).collect(),
            ),
            Duty::Check => {
                let answer = answer.unwrap_or(Type::Text);
                params.extend([param("output", answer.clone()), param("expected", answer)]);
                function("check", params)
            }
        };
        // Inputs beyond the statement's bounds, and the tracing of memory, both need room.
        let room = if matches!(duty, Duty::Measure(_)) { 512 << 20 } else { 0 };
        let memory_bytes = problem.limits.memory_bytes.max(room);
        let solves = !matches!(duty, Duty::Check | Duty::Generate | Duty::Run);
        Contract {
            duty,
            shape,
            site: problem.site,
            memory_bytes,
            reloads: false,
            serves_program: problem.shape == Shape::Program,
            adapters: if solves { problem.adapters.clone() } else { Vec::new() },
            interactor: problem.interactor.clone().filter(|_| solves),
        }
    }

    /// For an ordinary program that serves the judge.
    pub fn of_program(duty: Duty) -> Contract {
        Contract {
            duty,
            shape: Shape::Program,
            site: Site::Other,
            memory_bytes: 1 << 30,
            reloads: false,
            serves_program: true,
            adapters: Vec::new(),
            interactor: None,
        }
    }

    pub(super) fn adapter(&self, source: &Source) -> Option<&Adapter> {
        self.adapters.iter().find(|adapter| adapter.source.language == source.language)
    }

    /// Whether `name` may be one of the functions that the judge calls.
    pub(super) fn names_entry_point(shape: &Shape, name: &str) -> bool {
        name == "solution"
            || shape.functions().iter().any(|entry| same_identifier(&entry.name, name))
    }

    /// The names of the values that a generator makes.
    pub(super) fn made(&self) -> String {
        let params = self.shape.functions().into_iter().flat_map(|function| &function.params);
        params.map(|param| param.name.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// Ends the message about a file that has no entry point.
    pub(super) fn if_a_helper(&self) -> Option<Message> {
        (self.duty == Duty::Solve).then(|| say!("language.if-a-helper"))
    }

    /// Endless recursion must overflow the stack before it meets the memory limit.
    pub(super) fn stack_bytes(&self) -> u64 {
        (self.memory_bytes / 4 * 3 / MEGABYTE).clamp(1, 256) * MEGABYTE
    }

    pub fn gauge(&self) -> Option<Gauge> {
        if let Duty::Measure(gauge) = self.duty { Some(gauge) } else { None }
    }
}
