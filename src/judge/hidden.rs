//! A problem's generated cases, with the reference's answers.
//!
//! They come in two stages, so that a file that fails on a small input never waits for the rest.

use super::budgets::{self, scaled};
use super::case::{Author, Case, Origin, Rank, Scale};
use super::credible;
use super::given;
use super::open_problem::{Cases, OpenProblem};
use super::pool;
use super::rare;
use super::references::References;
use crate::constraints::Constant;
use crate::language::Duty;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::shape::{Input, Shape};
use crate::run::Budget;
use crate::run::protocol::pack_input;
use std::collections::HashMap;
use std::time::Duration;

/// The cases that hold a file's own constants are numbered from here, clear of all shared ones.
const OWN_NUMBERS: usize = 9000;
/// Each case of an interactive problem takes two processes.
const SMALL_DIALOGUES: usize = 60;
const LARGER_DIALOGUES: usize = 20;

#[derive(Default)]
pub struct Hidden {
    pub cases: Cases,
    /// Small cases that the reference did not answer at once. The late stage asks again.
    pub postponed: Vec<Case>,
    /// How many small inputs were made, invalid ones included.
    pub made: usize,
    /// The time that the late stage cost its generator and its slowest reference.
    pub cost: Duration,
    /// The file that is asked first, unless peers are compared.
    pub reference: Option<Author>,
    /// Why the constraints seem to allow more than the statement does.
    pub refutation: Option<Message>,
}

/// The small cases that the reference answers at once.
pub fn early(open: &OpenProblem, mut references: References) -> Result<Hidden, Refusal> {
    let mut cases = Cases::default();
    let small = thinned(open, small_inputs(open, &mut references, &mut cases)?, SMALL_DIALOGUES);
    let mut hidden = Hidden { cases, made: small.len(), ..Hidden::default() };
    if small.is_empty() {
        return Ok(hidden);
    }
    let time = scaled(&open.problem, budgets::EARLY_ANSWERS);
    let asked = references.ask(numbered(small, 0), &mut |_| Budget::of(time))?;
    if asked.is_empty() && open.grounds().is_none() {
        hidden.cases.warnings.push(say!("coverage.all-invalid", count = hidden.made));
    }
    let first = references.candidates()?.first().copied();
    hidden.reference = first.filter(|author| author.rank != Rank::Peer);
    hidden.refutation = credible::refutation(open, &asked, &references.crashes);
    let (ready, postponed) =
        asked.into_iter().partition(|case| first.is_none() || !case.answers.is_empty());
    (hidden.cases.list, hidden.postponed) = (references.usable(ready)?, postponed);
    references.account(&mut hidden.cases.dependencies, &mut hidden.cases.warnings);
    Ok(hidden)
}

/// The other small cases, then the medium and the large ones.
pub fn late(
    open: &OpenProblem,
    mut references: References,
    early: &Hidden,
) -> Result<Hidden, Refusal> {
    let mut cases = Cases::default();
    let (mut larger, making) = larger_inputs(open, &mut cases)?;
    // Where the bounds are low, the largest inputs are among the smaller ones.
    for at in (0..larger.len()).rev() {
        let mut others = early.cases.list.iter().chain(&early.postponed).chain(&larger[at + 1..]);
        if others.any(|other| other.input == larger[at].input) {
            larger.remove(at);
        }
    }
    let larger = numbered(thinned(open, larger, LARGER_DIALOGUES), early.made);
    let (rare, picking) = match picks_by_answers(open, early) {
        true => rare::cases(open, &mut references, &early.cases.list, early.made + larger.len())?,
        false => Default::default(),
    };
    cases.list = rare;
    // The inputs are packed now, and as values they took many times the room.
    crate::sys::release_memory();
    let (medium, large) = larger.into_iter().partition(|case| case.scale == Scale::Medium);
    let deadlines = budgets::LATE_ANSWERS.map(|time| scaled(&open.problem, time));
    let mut wholes: HashMap<usize, Budget> = HashMap::new();
    for (group, deadline) in [early.postponed.clone(), medium, large].into_iter().zip(deadlines) {
        cases.list.extend(references.answer(group, &mut |author| {
            let whole = wholes
                .entry(author.index)
                .or_insert_with(|| Budget::of(scaled(&open.problem, budgets::ALL_LATE_ANSWERS)));
            whole.working_until(deadline)
        })?);
    }
    references.account(&mut cases.dependencies, &mut cases.warnings);
    let cost = making + picking + wholes.values().map(Budget::spent).max().unwrap_or_default();
    Ok(Hidden { cases, cost, ..Hidden::default() })
}

/// It takes a quick reference, and a program would need a process for each input that is not kept.
fn picks_by_answers(open: &OpenProblem, early: &Hidden) -> bool {
    let is_quick = early.reference.is_some() && early.postponed.is_empty();
    is_quick && !open.problem.is_given_inputs() && open.problem.shape != Shape::Program
}

/// The constants of one file that an input can hold, and that the reference does not name.
pub fn own_constants(open: &OpenProblem, early: &Hidden, file: usize) -> Vec<Constant> {
    let reference = early.reference.filter(|_| !open.problem.is_given_inputs());
    let (Some(reference), Ok(constraints)) = (reference, open.constraints()) else {
        return Vec::new();
    };
    let (shared, mut own) = (constants_of(open, reference.index), constants_of(open, file));
    own.retain(|constant| !shared.contains(constant) && constraints.has_place_for(constant));
    own
}

/// Small cases that hold those constants, for that file alone.
pub fn own(
    open: &OpenProblem,
    mut references: References,
    constants: &[Constant],
) -> Result<Hidden, Refusal> {
    let small = packed(open, open.constraints()?.inputs_with(constants), Scale::Small);
    let budget = Budget::of(scaled(&open.problem, budgets::OWN_ANSWERS));
    let mut list = references.answer(numbered(small, OWN_NUMBERS), &mut |_| budget.clone())?;
    list.retain(|case| !case.answers.is_empty());
    let mut cases = Cases { list, ..Cases::default() };
    references.account(&mut cases.dependencies, &mut cases.warnings);
    Ok(Hidden { cases, ..Hidden::default() })
}

fn constants_of(open: &OpenProblem, file: usize) -> Vec<Constant> {
    open.solutions[file].iter().flat_map(|file| Constant::all_in(&file.source.text)).collect()
}

/// For an interactive problem: at most so many, evenly spread, and all the large ones.
fn thinned(open: &OpenProblem, cases: Vec<Case>, most: usize) -> Vec<Case> {
    let step = if open.problem.interactor.is_some() { cases.len().div_ceil(most) } else { 1 };
    let kept = cases.into_iter().enumerate();
    kept.filter(|(at, case)| at % step == 0 || case.scale == Scale::Large).map(|it| it.1).collect()
}

/// Numbers count the dropped inputs too, so that they do not depend on how far a reference got.
fn numbered(mut cases: Vec<Case>, after: usize) -> Vec<Case> {
    cases.iter_mut().zip(after + 1..).for_each(|(case, number)| case.number = number);
    cases
}

/// The generator's inputs where there is one, else those that the constraints describe.
fn small_inputs(
    open: &OpenProblem,
    references: &mut References,
    stage: &mut Cases,
) -> Result<Vec<Case>, Refusal> {
    if open.problem.is_given_inputs() {
        let mut inputs = || Ok(given::inputs(open, stage, true)?.0);
        if !open.is_lent() {
            return inputs();
        }
        let checker = open.problem.checker.iter();
        let build_checker = || checker.for_each(|it| _ = open.runner(it, Duty::Check).prepare());
        let with_tools = || pool::beside(inputs, build_checker).0;
        // Whatever goes wrong with the reference or the checker is met again where they are asked.
        return pool::beside(|| drop(references.candidates()), with_tools).1;
    }
    let constraints = open.constraints()?;
    stage.warnings.extend(
        constraints
            .gap()
            .filter(|_| !constraints.can_generate())
            .map(|gap| say!("coverage.no-inputs", gap, problem = open.problem.name)),
    );
    let first = if constraints.can_generate() { references.candidates()? } else { Vec::new() };
    let reference = first.first().filter(|author| author.rank != Rank::Peer);
    let constants = reference.map_or(Vec::new(), |author| constants_of(open, author.index));
    Ok(packed(open, constraints.small_inputs_with(&constants)?, Scale::Small))
}

/// With the time that a generator took.
fn larger_inputs(open: &OpenProblem, stage: &mut Cases) -> Result<(Vec<Case>, Duration), Refusal> {
    if open.problem.is_given_inputs() {
        return given::inputs(open, stage, false);
    }
    let constraints = open.constraints()?;
    let mut cases = packed(open, constraints.medium_inputs(), Scale::Medium);
    cases.extend(constraints.large_inputs_as(|input| case_of(open, &input, Scale::Large)));
    Ok((cases, Duration::ZERO))
}

fn packed(open: &OpenProblem, inputs: Vec<Input>, scale: Scale) -> Vec<Case> {
    inputs.into_iter().map(|input| case_of(open, &input, scale)).collect()
}

fn case_of(open: &OpenProblem, input: &Input, scale: Scale) -> Case {
    Case { scale, ..Case::new(Origin::Constraints, 0, pack_input(&open.problem.shape, input)) }
}
