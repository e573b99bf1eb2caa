//! A case, packed for the drivers, with the answers that an output is held against.

use crate::model::message::Message;
use crate::model::problem::{self, Problem};
use crate::model::solution::{Language, Role, Solution};
use crate::run::protocol::{pack_answer, pack_input};
use crate::run::{Request, Start};
use std::time::Duration;

/// Inputs and answers stay packed, so that a right output costs one comparison of bytes.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: Option<String>,
    /// From 1, among the written cases or among the generated ones.
    pub number: usize,
    pub origin: Origin,
    pub scale: Scale,
    pub input: String,
    /// None, one, or one for each opinion where peers are compared.
    pub answers: Vec<Answer>,
    /// The time that the reference's own time calls for, and the time factor of its language.
    pub room: (Duration, u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Written,
    Constraints,
    Generator { seed: u64, size: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Small,
    Medium,
    /// It gets a process of its own, so that a limit needs no second run to confirm it.
    Large,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub packed: String,
    /// `None` for an answer that is written down.
    pub by: Option<Author>,
    /// A second solution of a library gave it too, or the library's validator passed the input.
    pub is_seconded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Author {
    /// Among the problem's files.
    pub index: usize,
    pub rank: Rank,
}

/// How far a file's answers are trusted. A rank is asked only if no file of a higher one can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    #[default]
    Variant,
    /// A library's solution, which is trusted once it is seconded.
    Lent,
    /// A learner's `@reference`, which may be the wrong one.
    Tagged,
    Peer,
}

impl Scale {
    pub const ALL: [Scale; 3] = [Scale::Small, Scale::Medium, Scale::Large];
}

impl Rank {
    pub const ALL: [Rank; 4] = [Rank::Variant, Rank::Lent, Rank::Tagged, Rank::Peer];

    /// `None` for a file that gives no answers.
    pub fn of(solution: &Solution) -> Option<Rank> {
        match solution.role {
            _ if solution.tags.expect.is_some() => None,
            Role::Variant if solution.source.lent.is_some() => Some(Rank::Lent),
            Role::Variant => Some(Rank::Variant),
            _ if solution.tags.reference => Some(Rank::Tagged),
            _ => Some(Rank::Peer),
        }
    }
}

impl Answer {
    pub fn new(packed: String, by: Option<Author>) -> Answer {
        Answer { packed, by, is_seconded: false }
    }

    /// An interactor decides by itself, and leaves an empty output where it accepts.
    pub fn of_dialogue(problem: &Problem) -> Option<Answer> {
        problem.interactor.as_ref().map(|_| Answer::new(String::new(), None))
    }

    pub fn is_lent(&self) -> bool {
        self.by.is_some_and(|author| author.rank == Rank::Lent)
    }

    pub fn is_trusted(&self) -> bool {
        self.is_seconded || self.by.is_none_or(|author| author.rank == Rank::Variant)
    }

    pub fn is_a_peer_s(&self) -> bool {
        self.by.is_some_and(|author| author.rank == Rank::Peer)
    }
}

impl Case {
    pub fn new(origin: Origin, number: usize, input: String) -> Case {
        let (answers, room) = (Vec::new(), (Duration::ZERO, 1));
        Case { name: None, number, origin, scale: Scale::Small, input, answers, room }
    }

    pub fn written(problem: &Problem, number: usize, case: problem::WrittenCase) -> Case {
        let answer = |expected| Answer::new(pack_answer(&problem.shape, expected), None);
        Case {
            answers: Vec::from_iter(
                Answer::of_dialogue(problem).or(case.expected.as_ref().map(answer)),
            ),
            name: case.name,
            ..Case::new(Origin::Written, number, pack_input(&problem.shape, &case.input))
        }
    }

    pub fn is_generated(&self) -> bool {
        !matches!(self.origin, Origin::Written)
    }

    pub fn label(&self) -> String {
        let kind = if self.is_generated() { "generated " } else { "" };
        self.name.clone().unwrap_or_else(|| format!("{kind}#{}", self.number))
    }

    /// Its label, as a message holds it.
    pub fn mention(&self, problem: &Problem) -> Message {
        Message::phrase(&problem.folder, &self.label())
    }

    pub fn request(&self, problem: &Problem, language: Language) -> Request<'_> {
        let (factor, (room, reference_factor)) = (language.time_factor, self.room);
        let mut time_limit = problem.limits.time * factor;
        // Nobody chose a generated case with the limit in mind, so it gets room beside the
        // reference. A slower language's time says nothing about a faster one's.
        if room > problem.limits.time && self.is_generated() && reference_factor <= factor {
            time_limit = time_limit.max(room * factor / reference_factor);
        }
        let start = if self.scale == Scale::Large { Start::Clean } else { Start::Shared };
        Request { input: &self.input, time_limit, start }
    }
}
