//! Runs a problem's own generator, and checks what it makes.

use super::budgets::{self, scaled};
use super::cache::Dependencies;
use super::case::{Case, Origin, Scale};
use super::open_problem::OpenProblem;
use crate::language::{Duty, is_standalone};
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::shape::{Input, Shape};
use crate::model::solution::Source;
use crate::model::sorting::Sorting;
use crate::model::value::{Value, clip};
use crate::model::verdict::Verdict;
use crate::model::{arguments, notation};
use crate::run::protocol::pack_input;
use crate::run::{Budget, Outcome, Request, Runner, SEEDS, Start};
use crate::sys::store::Key;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(5);
const SMALL_COUNT: usize = 500;
/// A library's problem may have several generators, and its first verdict waits for them all.
const LENT_COUNT: usize = 200;
const LARGE_SEEDS: u64 = 4;
const MEDIUM_SEEDS: u64 = 2;
const FIRST_MEDIUM_SIZE: usize = 48;
/// No statement allows more, so a generator that passes this has no ceiling of its own.
const MOST_BYTES: usize = 12 << 20;
/// Where only the seed is spar's to choose: the longest input that counts as small, and how much
/// input is drawn in all.
pub const SMALL_BYTES: usize = 4 << 10;
const MOST_DRAWN_BYTES: usize = 32 << 20;
const DRAWN_AT_ONCE_BYTES: usize = 4 << 20;
const SEEDS_FOR_LARGER: usize = 100;
/// A library's generator that gives only small inputs for so many seeds is taken to have no others.
const SEEDS_TO_SHOW_LARGER: usize = 32;

pub struct Generator<'p> {
    open: &'p OpenProblem<'p>,
    runner: Runner<'p>,
    /// Once it is spent, fewer inputs are made than were asked for.
    pub(super) budget: Budget,
    warnings: Vec<Message>,
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub seed: u64,
    pub size: usize,
    /// Choices that `rng` replays in place of random ones.
    pub replay: Option<Vec<u64>>,
}

pub struct Made {
    pub input: Input,
    /// `None` where there were too many to record.
    pub choices: Option<Vec<u64>>,
}

impl<'p> Generator<'p> {
    pub fn of(open: &'p OpenProblem<'p>) -> Option<Generator<'p>> {
        Some(Generator::new(open, open.problem.generator.as_ref()?))
    }

    pub(super) fn new(open: &'p OpenProblem<'p>, source: &'p Source) -> Generator<'p> {
        let runner = open.runner(source, Duty::Generate);
        Generator { open, runner, budget: Budget::unlimited(), warnings: Vec::new() }
    }

    /// An ordinary program gets only a seed, and decides for itself how large its input is.
    pub fn takes_size(&self) -> bool {
        !is_standalone(self.runner.source(), Duty::Generate)
    }

    fn is_ours(&self) -> bool {
        self.runner.source().lent.is_none()
    }

    /// Adds what the inputs so far rest on, and why there are fewer than usual.
    pub(super) fn account(&self, dependencies: &mut Dependencies, warnings: &mut Vec<Message>) {
        dependencies.add_runner(&self.runner);
        // A learner cannot mend a library's generator.
        warnings.extend(self.warnings.iter().filter(|_| self.is_ours()).cloned());
    }

    /// Well-typed inputs, not yet held against the constraints. Any failure is a `problem-error`.
    pub fn make(&mut self, recipes: &[Recipe]) -> Result<Vec<Made>, Refusal> {
        let pack = |Recipe { seed, size, replay }: &Recipe| {
            format!("[{seed},{},{size}]", Value::from(replay.clone().map(Value::list)))
        };
        let packed: Vec<String> = recipes.iter().map(pack).collect();
        let requests: Vec<_> = packed
            .iter()
            .map(|input| Request { input, time_limit: TIME_LIMIT, start: Start::Shared })
            .collect();
        let replies = self.runner.run(&requests, &self.budget).map_err(Refusal::of_a_tool)?;
        let mut made = Vec::with_capacity(replies.len());
        for ((recipe, request), mut reply) in recipes.iter().zip(requests).zip(replies) {
            if reply.failure().is_some() && recipe.replay.is_none() {
                self.runner.locate(request, &mut reply, &self.budget.finishing());
            }
            made.push(match reply.outcome {
                Outcome::Answer(packed) => self
                    .read(&packed)
                    .map_err(|cause| self.fault(recipe, say!("generator.bad-input", cause)))?,
                Outcome::Failed(_, why) => {
                    return Err(self.fault(recipe, say!("judge.tool-failed", why)));
                }
            });
        }
        Ok(made)
    }

    /// The same, where breaking a constraint is a `problem-error` too.
    pub fn make_valid(&mut self, recipes: &[Recipe]) -> Result<Vec<Made>, Refusal> {
        let made = self.make(recipes)?;
        // A library's generator knows its problem better than an import does.
        for (recipe, Made { input, .. }) in recipes.iter().zip(&made).filter(|_| self.is_ours()) {
            if let Some(sentence) = self.open.constraints()?.broken_by(input) {
                let misfit = self.open.constraints()?.misfit(input);
                let input = clip(&Value::List(input.clone()).to_string(), 200);
                let (text, place) = (&sentence.text, &sentence.place);
                let cause = match misfit {
                    Some(cause) => say!("layout.generated-misfit", input, place, cause),
                    None => say!("generator.breaks-constraint", input, text, place),
                };
                return Err(self.fault(recipe, cause));
            }
        }
        Ok(made)
    }

    /// An unanswered case for each seed and size.
    pub fn cases(
        &mut self,
        plans: impl Iterator<Item = (u64, usize)>,
    ) -> Result<Vec<Case>, Refusal> {
        let recipes: Vec<Recipe> =
            plans.map(|(seed, size)| Recipe { seed, size, replay: None }).collect();
        let made = self.make_valid(&recipes)?;
        let case = |(Recipe { seed, size, .. }, made): (Recipe, Made)| {
            Case::new(
                Origin::Generator { seed, size },
                0,
                pack_input(&self.open.problem.shape, &made.input),
            )
        };
        Ok(recipes.into_iter().zip(made).map(case).collect())
    }

    /// Distinct inputs of small sizes, shortest first.
    pub(super) fn small(&mut self) -> Result<Vec<Case>, Refusal> {
        self.start(budgets::SMALL_INPUTS);
        if !self.takes_size() {
            let count = if self.is_ours() { SMALL_COUNT } else { LENT_COUNT };
            return self.draw(1..=count, |scale| scale == Scale::Small);
        }
        let (mut cases, mut known) = (Vec::new(), HashSet::new());
        for round in 0..4 {
            let plans =
                (0..600).map(|at| (round * 600 + at, 1 + (at * at / 18_000 + at / 60) as usize));
            cases.extend(
                self.cases(plans)?.into_iter().filter(|case| known.insert(case.input.clone())),
            );
            if cases.len() >= SMALL_COUNT {
                break;
            }
        }
        if self.budget.is_spent() && cases.len() < SMALL_COUNT {
            self.warnings.push(say!("generator.slow", file = &self.runner.source().id));
        }
        cases.order_by_key(|case| case.input.len());
        Ok(cases)
    }

    /// Inputs of growing sizes, and then a few of the largest.
    pub(super) fn larger(&mut self) -> Result<Vec<Case>, Refusal> {
        self.start(budgets::LARGER_INPUTS);
        if !self.takes_size() {
            return self.draw(SMALL_COUNT + 1..=SMALL_COUNT + SEEDS_FOR_LARGER, |scale| {
                scale != Scale::Small
            });
        }
        let large = self.large()?;
        let longest = large.iter().map(|case| case.input.len()).max().unwrap_or(0);
        let (mut cases, mut size): (Vec<Case>, _) = (Vec::new(), FIRST_MEDIUM_SIZE);
        // The next size gives about three times as much, so this stays well below the largest.
        while large
            .iter()
            .any(|case| matches!(case.origin, Origin::Generator { size: most, .. } if size < most))
            && cases.last().is_none_or(|last| last.input.len() * 9 < longest.max(1 << 13))
        {
            for seed in LARGE_SEEDS..LARGE_SEEDS + MEDIUM_SEEDS {
                let made = self.attempt(seed + size as u64, size)?.ok();
                let made = made.filter(|case| {
                    cases.iter().chain(&large).all(|other| other.input != case.input)
                });
                cases.extend(made.map(|case| Case { scale: Scale::Medium, ..case }));
            }
            size *= 3;
        }
        let id = &self.runner.source().id;
        match self.budget.is_spent() {
            true => self.warnings.push(say!("generator.slow", file = id)),
            false => self.warnings.extend(large.is_empty().then(|| say!("generator.no-ceiling"))),
        }
        cases.extend(large);
        Ok(cases)
    }

    /// A few inputs of the largest size. There are none where nothing says what that size is: an
    /// input beyond the statement's bounds could give a right solution a false time limit.
    pub fn large(&mut self) -> Result<Vec<Case>, Refusal> {
        let Some((size, first)) = self.largest_size()? else { return Ok(Vec::new()) };
        let mut cases = Vec::from_iter(first);
        for seed in cases.len() as u64..LARGE_SEEDS {
            let made = self.attempt(seed, size)?.ok();
            cases.extend(made.filter(|case| cases.iter().all(|other| other.input != case.input)));
        }
        Ok(cases.into_iter().map(|case| Case { scale: Scale::Large, ..case }).collect())
    }

    /// Distinct inputs of one seed after another, shortest first, of the scales that are wanted.
    fn draw(
        &mut self,
        seeds: RangeInclusive<usize>,
        is_wanted: fn(Scale) -> bool,
    ) -> Result<Vec<Case>, Refusal> {
        let (mut cases, mut known, mut bytes) = (Vec::new(), HashSet::new(), 0);
        let (mut seeds, mut drawn) = (seeds.map(|seed| (seed as u64, 0)), 0);
        while bytes <= MOST_DRAWN_BYTES {
            let is_small = |case: &Case| case.input.len() <= SMALL_BYTES;
            let may_end = !self.is_ours() && !is_wanted(Scale::Small);
            if may_end && drawn >= SEEDS_TO_SHOW_LARGER && cases.iter().all(is_small) {
                break;
            }
            // Few at a time until their size is known, and while it is large.
            let fitting = (DRAWN_AT_ONCE_BYTES * drawn / bytes.max(1)).clamp(1, drawn.max(1));
            let some = Vec::from_iter(seeds.by_ref().take(fitting));
            if some.is_empty() {
                break;
            }
            let made = self.cases(some.iter().copied())?;
            let is_short = made.len() < some.len();
            drawn += some.len();
            bytes += made.iter().map(|case| case.input.len()).sum::<usize>();
            cases.extend(made.into_iter().filter(|it| known.insert(Key::new(&it.input).number())));
            if is_short {
                self.warnings.push(say!("generator.slow-program", file = &self.runner.source().id));
                break;
            }
        }
        cases.order_by_key(|case| case.input.len());
        let first_large = cases.len().saturating_sub(LARGE_SEEDS as usize);
        for (at, case) in
            cases.iter_mut().enumerate().filter(|(_, it)| it.input.len() > SMALL_BYTES)
        {
            case.scale = if at < first_large { Scale::Medium } else { Scale::Large };
        }
        cases.retain(|case| is_wanted(case.scale));
        Ok(cases)
    }

    fn start(&mut self, time: Duration) {
        self.budget = Budget::unlimited().starting_within(scaled(&self.open.problem, time));
    }

    /// Raises the size until the generator stops growing or breaks a constraint. Gives the first
    /// seed's input too, where that is at hand.
    fn largest_size(&mut self) -> Result<Option<(usize, Option<Case>)>, Refusal> {
        let (mut size, mut last): (usize, Option<Case>) = (32, None);
        while let Some(next) = size.checked_mul(4).filter(|next| *next as u64 <= 1 << 35) {
            match self.attempt(0, next)? {
                Ok(case) if last.as_ref().is_some_and(|last| last.input == case.input) => {
                    return Ok(Some((next, Some(case))));
                }
                Ok(case) if case.input.len() <= MOST_BYTES => (size, last) = (next, Some(case)),
                Err(Miss::BreaksConstraint) => return Ok(Some((self.bisect(size, next)?, None))),
                _ => break,
            }
        }
        Ok(None)
    }

    fn bisect(&mut self, mut valid: usize, mut invalid: usize) -> Result<usize, Refusal> {
        for _ in 0..5 {
            let middle = valid.midpoint(invalid);
            *(if self.attempt(0, middle)?.is_ok() { &mut valid } else { &mut invalid }) = middle;
        }
        Ok(valid)
    }

    fn attempt(&mut self, seed: u64, size: usize) -> Result<Result<Case, Miss>, Refusal> {
        let input =
            match self.make(&[Recipe { seed, size, replay: None }]).map(|mut made| made.pop()) {
                Ok(Some(made)) => made.input,
                Err(refusal) if refusal.verdict != Verdict::ProblemError => return Err(refusal),
                _ => return Ok(Err(Miss::Fails)),
            };
        Ok(match self.open.constraints()?.broken_by(&input) {
            Some(_) => Err(Miss::BreaksConstraint),
            None => Ok(Case::new(
                Origin::Generator { seed, size },
                0,
                pack_input(&self.open.problem.shape, &input),
            )),
        })
    }

    fn read(&self, packed: &str) -> Result<Made, Message> {
        let Value::List(mut reply) = notation::parse(packed)? else {
            return Err(say!("generator.not-a-list"));
        };
        let choices = reply.pop().filter(|choices| !choices.is_null());
        let choices = choices.map(|list| {
            list.items().iter().filter_map(|choice| Some(choice.as_int()? as u64)).collect()
        });
        let Some(Value::List(values)) = reply.pop() else {
            return Err(say!("generator.not-a-list"));
        };
        let shape = &self.open.problem.shape;
        let input = match (shape, &values[..]) {
            // In a typed language a class's calls have no one type, so they come as the texts that
            // a case would hold.
            (Shape::Class(_), [Value::Text(_), ..]) => arguments::read_input(
                shape,
                &values.iter().filter_map(Value::as_text).collect::<Vec<_>>().join("\n"),
            ),
            _ => shape.conform_input(values),
        };
        Ok(Made { input: input?, choices })
    }

    fn fault(&self, recipe: &Recipe, cause: Message) -> Refusal {
        let id = &self.runner.source().id;
        let message = match self.takes_size() {
            true => say!("generator.fault", id, size = recipe.size, cause),
            false => say!("generator.fault-with-seed", id, seed = recipe.seed % SEEDS, cause),
        };
        Refusal::new(Verdict::ProblemError, message)
    }
}

enum Miss {
    Fails,
    BreaksConstraint,
}
