//! The sets of inputs that the judge, `stress` and `bench` ask for.

use super::make;
use super::style::{Dice, Goal, Odometer, Pattern, Spread, Style};
use crate::constraints::model::cost::cost;
use crate::constraints::model::fact::Form;
use crate::constraints::model::seen::{Seen, fingerprint_all};
use crate::constraints::model::space::{Space, Stage};
use crate::model::rng::Rng;
use crate::model::shape::Input;
use crate::model::types::Type;
use crate::model::value::weight;

const SMALL_INPUTS: usize = 520;
/// How many of them may come from trying every tiny input.
const EXHAUSTIVE_INPUTS: usize = 220;
/// The most values in all of them. Only high lower bounds bring them near it.
const SMALL_VALUES: usize = 2_000_000;
/// The most values in a large input, unless lower bounds force more.
pub const LARGE_VALUES: usize = 250_000;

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

pub fn small(space: &Space) -> Vec<Input> {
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
    // An `n` of a million is one value, but may take as long as a million of them.
    let is_costly =
        |input: &Input| input.iter().any(|value| value.as_int().is_some_and(|n| n.abs() > 10_000));
    found.inputs.sort_by_cached_key(|input| (is_costly(input), cost(input)));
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

pub fn large(space: &Space) -> Vec<Input> {
    let links_items = space.plan.iter().take(space.arguments()).any(|node| {
        node.has(Form::ParentTree)
            || matches!(&node.ty, Type::List(row) if matches!(**row, Type::List(_)))
    });
    let has_distinct_rows = links_items && space.plan.iter().any(|node| !node.distinct.is_empty());
    let styles = [
        (Pattern::Random, Spread::Uniform),
        (Pattern::Sorted, Spread::Uniform),
        (if links_items { Pattern::Chain } else { Pattern::Reversed }, Spread::Uniform),
        if has_distinct_rows {
            (Pattern::Reversed, Spread::Uniform)
        } else {
            (Pattern::AllEqual, Spread::Top(1))
        },
        if links_items {
            (Pattern::Star, Spread::Uniform)
        } else {
            (Pattern::Runs, Spread::Narrow(2))
        },
    ];
    let (mut found, mut rng) = (Collection::new(), Rng::new(2));
    let mut size = LARGE_VALUES;
    for (pattern, spread) in styles {
        for attempt in 0..6 {
            let (pattern, spread) =
                if attempt == 0 { (pattern, spread) } else { (Pattern::Random, Spread::Uniform) };
            let style = Style::new(Goal::Largest, size, pattern, spread);
            let input = make(space, style, &mut Dice::Random(&mut rng));
            if input.is_some() {
                found.add(input);
                break;
            }
            if attempt > 0 {
                size = (size / 4).max(16);
            }
        }
    }
    found.inputs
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
