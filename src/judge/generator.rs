//! Runs a problem's own generator, and checks what it makes.

use super::marker::blame_the_problem;
use super::{Exam, Origin, Trial};
use crate::language::{Duty, Refusal};
use crate::model::shape::{Input, Shape};
use crate::model::value::{Value, clip};
use crate::model::verdict::Verdict;
use crate::model::{arguments, notation};
use crate::run::protocol::pack_input;
use crate::run::{Outcome, Request, Runner};
use std::collections::HashSet;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(5);
const SMALL_COUNT: usize = 500;
const LARGE_SEEDS: u64 = 4;
/// No statement allows more, so a generator that passes this has no ceiling of its own.
const MOST_BYTES: usize = 12 << 20;

pub struct Generator<'e> {
    exam: &'e Exam<'e>,
    runner: Runner<'e>,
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

impl<'e> Generator<'e> {
    pub fn of(exam: &'e Exam<'e>) -> Option<Generator<'e>> {
        Some(Generator {
            exam,
            runner: exam.assistant(exam.problem.generator.as_ref()?, Duty::Generate),
        })
    }

    /// Well-typed inputs, not yet held against the constraints. Any failure is a `problem-error`.
    pub fn make(&mut self, recipes: &[Recipe]) -> Result<Vec<Made>, Refusal> {
        let pack = |Recipe { seed, size, replay }: &Recipe| {
            format!("[{seed},{},{size}]", Value::from(replay.clone().map(Value::list)))
        };
        let packed: Vec<String> = recipes.iter().map(pack).collect();
        let requests: Vec<_> = packed
            .iter()
            .map(|input| Request { input, time_limit: TIME_LIMIT, alone: false })
            .collect();
        let replies = self
            .runner
            .run(&requests, &crate::run::Budget::unlimited())
            .map_err(blame_the_problem)?;
        let mut made = Vec::with_capacity(replies.len());
        for ((recipe, request), mut reply) in recipes.iter().zip(requests).zip(replies) {
            if reply.failure().is_some() && recipe.replay.is_none() {
                self.runner.locate(request, &mut reply, &crate::run::Budget::unlimited());
            }
            made.push(match reply.outcome {
                Outcome::Answer(packed) => self
                    .read(&packed)
                    .map_err(|cause| self.fault(recipe, &format!("made a bad input: {cause}")))?,
                Outcome::Failed(_, why) => {
                    return Err(self.fault(recipe, &format!("failed: {why}")));
                }
            });
        }
        Ok(made)
    }

    /// The same, where breaking a constraint is a `problem-error` too.
    pub fn make_valid(&mut self, recipes: &[Recipe]) -> Result<Vec<Made>, Refusal> {
        let made = self.make(recipes)?;
        for (recipe, Made { input, .. }) in recipes.iter().zip(&made) {
            if let Some(sentence) = self.exam.constraints()?.broken_by(input) {
                let input = clip(&Value::List(input.clone()).to_string(), 200);
                let cause =
                    format!("made {input}, which breaks `{}` ({})", sentence.text, sentence.place);
                return Err(self.fault(recipe, &cause));
            }
        }
        Ok(made)
    }

    /// An unanswered trial for each seed and size.
    pub fn trials(
        &mut self,
        plans: impl Iterator<Item = (u64, usize)>,
    ) -> Result<Vec<Trial>, Refusal> {
        let recipes: Vec<Recipe> =
            plans.map(|(seed, size)| Recipe { seed, size, replay: None }).collect();
        let made = self.make_valid(&recipes)?;
        let trial = |(Recipe { seed, size, .. }, made): (Recipe, Made)| {
            Trial::new(
                Origin::Generator { seed, size },
                0,
                pack_input(&self.exam.problem.shape, &made.input),
            )
        };
        Ok(recipes.into_iter().zip(made).map(trial).collect())
    }

    /// Distinct inputs of small sizes, shortest first.
    pub fn small(&mut self) -> Result<Vec<Trial>, Refusal> {
        let (mut trials, mut known) = (Vec::new(), HashSet::new());
        for round in 0..4 {
            let plans =
                (0..600).map(|at| (round * 600 + at, 1 + (at * at / 18_000 + at / 60) as usize));
            trials.extend(
                self.trials(plans)?.into_iter().filter(|trial| known.insert(trial.input.clone())),
            );
            if trials.len() >= SMALL_COUNT {
                break;
            }
        }
        trials.sort_by_key(|trial| trial.input.len());
        Ok(trials)
    }

    /// A few inputs of the largest size. `None` where nothing says what that size is: an input
    /// beyond the statement's bounds could give a right solution a false time limit.
    pub fn large(&mut self) -> Result<Option<Vec<Trial>>, Refusal> {
        let Some(size) = self.largest_size()? else { return Ok(None) };
        let mut trials: Vec<Trial> = Vec::new();
        for seed in 0..LARGE_SEEDS {
            let made = self.attempt(seed, size)?.ok();
            trials
                .extend(made.filter(|trial| trials.iter().all(|other| other.input != trial.input)));
        }
        Ok(Some(trials))
    }

    /// Raises the size until the generator stops growing or breaks a constraint.
    fn largest_size(&mut self) -> Result<Option<usize>, Refusal> {
        let (mut size, mut last) = (32_usize, None);
        while let Some(next) = size.checked_mul(4).filter(|next| *next as u64 <= 1 << 35) {
            match self.attempt(0, next)? {
                Ok(trial) if last.as_ref() == Some(&trial.input) => return Ok(Some(next)),
                Ok(trial) if trial.input.len() <= MOST_BYTES => {
                    (size, last) = (next, Some(trial.input))
                }
                Err(Miss::BreaksConstraint) => return self.bisect(size, next).map(Some),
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

    fn attempt(&mut self, seed: u64, size: usize) -> Result<Result<Trial, Miss>, Refusal> {
        let input =
            match self.make(&[Recipe { seed, size, replay: None }]).map(|mut made| made.pop()) {
                Ok(Some(made)) => made.input,
                Err(refusal) if refusal.verdict != Verdict::ProblemError => return Err(refusal),
                _ => return Ok(Err(Miss::Fails)),
            };
        Ok(match self.exam.constraints()?.broken_by(&input) {
            Some(_) => Err(Miss::BreaksConstraint),
            None => Ok(Trial::new(
                Origin::Generator { seed, size },
                0,
                pack_input(&self.exam.problem.shape, &input),
            )),
        })
    }

    fn read(&self, packed: &str) -> Result<Made, String> {
        let Value::List(mut reply) = notation::parse(packed)? else {
            return Err("it is not a list".to_owned());
        };
        let choices = reply.pop().filter(|choices| !choices.is_null());
        let choices = choices.map(|list| {
            list.items().iter().filter_map(|choice| Some(choice.as_int()? as u64)).collect()
        });
        let Some(Value::List(values)) = reply.pop() else {
            return Err("it is not a list".to_owned());
        };
        let shape = &self.exam.problem.shape;
        let input = match (shape, &values[..]) {
            // In Rust a class's calls have no one type, so they come as the texts that a case would hold.
            (Shape::Class(_), [Value::Text(_), ..]) => arguments::read_input(
                shape,
                &values.iter().filter_map(Value::as_text).collect::<Vec<_>>().join("\n"),
            ),
            _ => shape.conform_input(values),
        };
        Ok(Made { input: input?, choices })
    }

    fn fault(&self, recipe: &Recipe, cause: &str) -> Refusal {
        let message =
            format!("{}: at size {}, the generator {cause}", self.runner.source().id, recipe.size);
        Refusal::new(Verdict::ProblemError, message)
    }
}

enum Miss {
    Fails,
    BreaksConstraint,
}
