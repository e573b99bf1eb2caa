//! A problem's inputs at every size, made once and shared by its solutions.

use super::letters::Letters;
use crate::constraints::{Constraints, Pattern};
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::rng::Rng;
use crate::model::shape::{Input, Shape};
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use crate::model::value::weight;
use crate::model::verdict::Verdict;
use crate::run::protocol::{pack_input, unpack_input};
use crate::{Generator, OpenProblem, Recipe};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// A generator usually picks its style with its first choices, so each seed is a shape.
const GENERATOR_SHAPES: usize = 5;
const WRITTEN_CASES_RANKED: usize = 3;
/// In a longer input, a factor the size of an alphabet has stopped growing.
const SMALL_INPUT: usize = 2048;

pub struct Sample {
    pub packed: String,
    pub n: f64,
    pub letters: Vec<(String, f64)>,
    pub calls: f64,
    pub variety: Option<f64>,
    /// How many values it holds, which is what it costs to make and send.
    pub values: usize,
}

pub struct Workload<'e> {
    open: &'e OpenProblem<'e>,
    constraints: &'e Constraints,
    generator: Option<Generator<'e>>,
    pub letters: Letters,
    pub shapes: Vec<String>,
    /// Why there are no shapes.
    pub gap: Option<Message>,
    samples: HashMap<(usize, usize, u64), Option<Rc<Sample>>>,
}

impl<'e> Workload<'e> {
    pub fn new(open: &'e OpenProblem<'e>, claims: &[&str]) -> Result<Workload<'e>, Refusal> {
        let (constraints, generator) = (open.constraints()?, Generator::of(open));
        let gap = match !open.problem.describes_inputs() {
            _ if generator.as_ref().is_some_and(|it| !it.takes_size()) => {
                Some(say!("bench.generator-without-size"))
            }
            _ if generator.is_some() => None,
            true => Some(say!("bench.no-constraints")),
            false => constraints.gap(),
        };
        let shapes = match generator {
            _ if gap.is_some() => Vec::new(),
            Some(_) => {
                (0..GENERATOR_SHAPES).map(|seed| format!("generator, seed {seed}")).collect()
            }
            None => Pattern::BASIC.iter().map(|pattern| pattern.name().to_owned()).collect(),
        };
        let letters = Letters::read(&open.problem, constraints, claims)?;
        let mut workload = Workload {
            open,
            constraints,
            generator,
            letters,
            shapes,
            gap,
            samples: HashMap::new(),
        };
        if open.problem.size.len() > 1
            && !workload.shapes.is_empty()
            && let Some((small, large)) = workload.input(0, 8, 0)?.zip(workload.input(0, 4096, 0)?)
        {
            workload.letters.choose_axis(&open.problem, &small, &large);
        }
        Ok(workload)
    }

    /// Each `attempt` gives another input of the same shape and size.
    pub fn sample(
        &mut self,
        shape: usize,
        size: usize,
        attempt: u64,
    ) -> Result<Option<Rc<Sample>>, Refusal> {
        if let Some(known) = self.samples.get(&(shape, size, attempt)) {
            return Ok(known.clone());
        }
        let input = self.input(shape, size, attempt)?;
        let sample = input.map(|input| Rc::new(self.describe(&input)));
        self.samples.insert((shape, size, attempt), sample.clone());
        Ok(sample)
    }

    fn input(&mut self, shape: usize, size: usize, attempt: u64) -> Result<Option<Input>, Refusal> {
        let seed = shape as u64 + attempt * 100;
        Ok(match &mut self.generator {
            None => self.constraints.grow(size, Pattern::BASIC[shape], &mut Rng::new(seed)),
            Some(generator) => match generator.make(&[Recipe { seed, size, replay: None }]) {
                Ok(mut made) => made.pop().map(|made| made.input),
                // A generator need not work beyond the sizes that the judge asks for.
                Err(refusal) if refusal.verdict == Verdict::ProblemError && size > 32 => None,
                Err(refusal) => return Err(refusal),
            },
        })
    }

    /// Inputs of the largest valid size, or else the largest written cases.
    pub fn largest(&mut self) -> Result<Vec<Sample>, Refusal> {
        let mut cases = match &mut self.generator {
            Some(generator) if generator.takes_size() => generator.large()?,
            _ => Vec::new(),
        };
        let mut inputs =
            if self.generator.is_none() { self.constraints.large_inputs() } else { Vec::new() };
        if inputs.is_empty() && cases.is_empty() {
            cases = self.open.examples()?.list.clone();
            cases.order_by_key(|case| usize::MAX - case.input.len());
            cases.truncate(WRITTEN_CASES_RANKED);
        }
        inputs.extend(cases.iter().map(|case| unpack_input(&self.open.problem.shape, &case.input)));
        Ok(inputs.iter().map(|input| self.describe(input)).collect())
    }

    fn describe(&self, input: &Input) -> Sample {
        let shape = &self.open.problem.shape;
        let (n, letters) = self.letters.measure(input);
        let packed = pack_input(shape, input);
        let (calls, values) = match shape {
            Shape::Class(_) => (input[0].items().len(), input[1].weight()),
            Shape::Function(_) => (1, weight(input)),
            // A number takes several characters.
            Shape::Program => (1, packed.len() / 4),
        };
        let variety = (values <= SMALL_INPUT).then(|| {
            let mut leaves = HashSet::new();
            input.iter().for_each(|value| gather_leaves(value, &mut leaves));
            leaves.len() as f64
        });
        Sample { packed, n, letters, calls: calls as f64, variety, values }
    }
}

fn gather_leaves(value: &Value, leaves: &mut HashSet<i128>) {
    leaves.extend(value.as_int());
    leaves.extend(value.as_text().into_iter().flat_map(str::chars).map(|letter| letter as i128));
    value.items().iter().for_each(|item| gather_leaves(item, leaves));
}
