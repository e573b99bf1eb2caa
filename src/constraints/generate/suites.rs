//! The sets of inputs that the judge, `stress` and `bench` ask for.

use super::change::constants::{self, Constant};
use super::dice::{Dice, Odometer};
use super::scalars::STEP_COUNTS;
use super::style::{Goal, Pattern, Spread, Style};
use super::{change, make, worst};
use crate::model::cost::cost;
use crate::model::fact::Fact;
use crate::model::plan::PartPlan;
use crate::model::space::{Space, Stage};
use spar_values::rng::Rng;
use spar_values::seen::{Seen, fingerprint_all};
use spar_values::shape::Input;
use spar_values::sorting::Sorting;
use spar_values::value::{Value, weight};
use std::ops::RangeInclusive;

const SMALL_INPUTS: usize = 520;
/// How many of them may come from trying every tiny input.
const EXHAUSTIVE_INPUTS: usize = 220;
/// The most values in all of them. Only high lower bounds bring them near it.
const SMALL_VALUES: usize = 2_000_000;
/// The most values in a large input, unless lower bounds force more.
pub const LARGE_VALUES: usize = 250_000;
/// How many large inputs may hold that many. The others get two fifths.
const FULLEST_INPUTS: usize = 3;
/// How many large inputs there are: the most where they hold few values in all.
pub const LARGE_INPUTS: RangeInclusive<usize> = 7..=10;
const LIGHT_VALUES: usize = 200_000;
/// In place of those that the rules leave no room for.
const SPARE_STYLES: usize = 6;
/// Before the size is lowered for a rule on a derived value, such as a majority.
const FULL_SIZE_TRIES: usize = 3;
const CHANGED_EXAMPLES: usize = 120;
const LONGEST_EXAMPLE: usize = 300;

pub struct Collection {
    pub inputs: Vec<Input>,
    seen: Seen,
}

impl Collection {
    pub fn new() -> Collection {
        Collection { inputs: Vec::new(), seen: Seen::with_capacity(SMALL_INPUTS) }
    }

    pub fn add(&mut self, input: Option<Input>) -> bool {
        let new = input.filter(|input| self.seen.insert(fingerprint_all(input)));
        new.map(|input| self.inputs.push(input)).is_some()
    }
}

pub fn small(space: &Space, examples: &[Input], constants: &[Constant]) -> Vec<Input> {
    let mut found = Collection::new();
    let fewest = space.fewest_values();
    if fewest < 100 {
        every_tiny_input(space, &mut found);
    }
    let mut rng = Rng::new(1);
    // A try that gives nothing new makes the next ones bolder, in case the small ones are used up.
    let (mut misses, mut values) = (0, 0);
    while found.inputs.len() < SMALL_INPUTS && misses < 2500 && values < SMALL_VALUES {
        let size = match rng.below(20) {
            0 => 13 + rng.below(28),
            1..=5 => 7 + rng.below(6),
            _ => 2 + rng.below(5),
        };
        let mut style = Style::mixed(&mut rng, size);
        if style.pattern == Pattern::Runs {
            // A run shows nothing until it is long enough to reach a wall or fill a window.
            style.size = size.max(10 + rng.below(10));
        }
        if rng.below(1000) < misses {
            (style.spread, style.pattern) = (Spread::Uniform, Pattern::Random);
            style.size += rng.below(1 + misses / 100);
            style.costly |= misses > 1500;
        }
        let input = make(space, style, &mut Dice::Random(&mut rng));
        values += weight(input.iter().flatten()).max(fewest);
        misses += !found.add(input) as usize;
    }
    let at_hand = [changed_examples(space, examples), constants::inputs(space, constants)];
    at_hand.into_iter().flatten().for_each(|input| _ = found.add(Some(input)));
    // An `n` of a million is one value, but may take as long as a million of them.
    let is_costly =
        |input: &Input| input.iter().any(|value| value.as_int().is_some_and(|n| n.abs() > 10_000));
    found.inputs.order_by_key(|input| (is_costly(input), cost(input)));
    found.inputs
}

/// Every input of each size over a few values, for as long as they are few.
fn every_tiny_input(space: &Space, found: &mut Collection) {
    let levels: Vec<(usize, i128)> = match space.roles.contains(&Stage::Container) {
        true => vec![
            (0, 2),
            (1, 2),
            (1, 4),
            (2, 2),
            (2, 3),
            (2, 4),
            (3, 2),
            (3, 3),
            (4, 2),
            (3, 4),
            (5, 2),
            (4, 3),
            (6, 2),
        ],
        false => [2, 3, 4, 6, 14, 40, 200].map(|width| (3, width)).to_vec(),
    };
    let mut too_many: Vec<(usize, i128)> = Vec::new();
    for (size, width) in levels {
        if too_many.iter().any(|failed| size >= failed.0 && width >= failed.1) {
            continue;
        }
        let style = Style::new(Goal::Every, size, Pattern::Random, Spread::Narrow(width));
        let (mut odometer, mut level, mut tries) = (Odometer::default(), Vec::new(), 0);
        let complete = loop {
            let input = make(space, style, &mut Dice::Counting(&mut odometer));
            level.extend(input.filter(|input| !found.seen.contains(fingerprint_all(input))));
            tries += 1;
            if !odometer.advance() {
                break true;
            } else if tries > 2 * EXHAUSTIVE_INPUTS
                || found.inputs.len() + level.len() > EXHAUSTIVE_INPUTS
            {
                break false;
            }
        };
        match complete {
            true => level.into_iter().for_each(|input| _ = found.add(Some(input))),
            false => too_many.push((size, width)),
        }
    }
}

/// The likeliest worst cases at the upper bounds. They come one by one, since each takes much room.
pub fn large(space: &Space) -> impl Iterator<Item = Input> {
    let (mut seen, mut rng) = (Seen::with_capacity(*LARGE_INPUTS.end()), Rng::new(2));
    let (mut size, mut values, mut count) = (LARGE_VALUES, 0, 0);
    let styles = worst::styles(space, Goal::Largest, size);
    let has_derived = space.rules.iter().any(|rule| matches!(rule.fact, Fact::Derived(_)));
    let hopeful = if has_derived { FULL_SIZE_TRIES } else { 0 };
    let tries = styles.take(hopeful + LARGE_INPUTS.end() + SPARE_STYLES).enumerate();
    tries.filter_map(move |(tried, style)| {
        if count >= *if values < LIGHT_VALUES { LARGE_INPUTS.end() } else { LARGE_INPUTS.start() } {
            return None;
        } else if count == FULLEST_INPUTS {
            size = size.min(LARGE_VALUES * 2 / 5);
        }
        let mut attempt = |size| make(space, Style { size, ..style }, &mut Dice::Random(&mut rng));
        let mut input = attempt(size);
        // Rules that are met only by luck need a smaller input, unless some style keeps them.
        while input.is_none() && count == 0 && tried >= hopeful && size > 16 {
            size /= 3;
            input = attempt(size);
        }
        values += weight(input.iter().flatten());
        input.filter(|input| seen.insert(fingerprint_all(input))).inspect(|_| count += 1)
    })
}

pub fn worth_changing(examples: &[&Input]) -> Vec<Input> {
    let short = examples.iter().filter(|example| weight(**example) <= LONGEST_EXAMPLE);
    short.take(CHANGED_EXAMPLES / 4).map(|example| example.to_vec()).collect()
}

/// Examples that are changed a little keep much of what the statement means but does not say.
fn changed_examples(space: &Space, examples: &[Input]) -> Vec<Input> {
    let (parents, mut rng) = (examples.iter().cycle().take(CHANGED_EXAMPLES), Rng::new(6));
    parents.filter_map(|example| candidate(space, Some(example), &mut rng)).collect()
}

pub fn candidate(space: &Space, parent: Option<&[Value]>, rng: &mut Rng) -> Option<Input> {
    let input = match parent {
        Some(parent) => change::neighbour(space, parent, rng),
        None if space.fewest_values() > LONGEST_EXAMPLE => None,
        None => {
            let size = 3 + rng.below(10);
            make(space, Style::mixed(rng, size), &mut Dice::Random(rng))
        }
    };
    input.filter(|input| !may_be_slow(space, input))
}

/// Whether an integer parameter is high, and may count a solution's steps.
fn may_be_slow(space: &Space, input: &[Value]) -> bool {
    let counts_steps = |(node, value): (&PartPlan, &Value)| {
        value.as_int().is_some_and(|n| n > 1000) && space.ranges[node.slot].high < STEP_COUNTS
    };
    space.plan.iter().zip(input).any(counts_steps)
}

pub fn sample(space: &Space, rng: &mut Rng, size: usize) -> Option<Input> {
    let attempts = (SMALL_VALUES / space.fewest_values().max(1)).clamp(1, 60);
    (0..attempts).find_map(|attempt| {
        let style = Style::mixed(rng, size.max(1) >> (attempt / 20));
        make(space, style, &mut Dice::Random(rng))
    })
}

pub fn grown(space: &Space, size: usize, pattern: Pattern, rng: &mut Rng) -> Option<Input> {
    let spread = if pattern == Pattern::AllEqual { Spread::Top(1) } else { Spread::Uniform };
    let style = Style::new(Goal::Grown, size.max(1), pattern, spread);
    (0..4).find_map(|_| make(space, style, &mut Dice::Random(rng)))
}
