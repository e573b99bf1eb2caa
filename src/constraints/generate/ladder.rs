//! The inputs between the small ones and the largest, in steps of size.

use super::dice::Dice;
use super::make;
use super::scalars::STEP_COUNTS;
use super::style::{End, Goal, Pattern, Spread, Style};
use super::suites::{Collection, LARGE_INPUTS, LARGE_VALUES};
use super::worst;
use crate::model::fact::Fact;
use crate::model::plan::PartPlan;
use crate::model::ranges::Range;
use crate::model::space::Space;
use spar_values::rng::Rng;
use spar_values::shape::Input;
use spar_values::sorting::Sorting;
use spar_values::types::Type;
use spar_values::value::weight;

/// Just above the small inputs.
const FIRST_RUNG: i128 = 45;
/// The values in an input whose integer parameters climb on after its lists have stopped.
const SHORT_LISTS: usize = 12;

/// Sizes, and how many styles are made in each.
const CROSSINGS: [(usize, usize); 3] = [(24, 40), (130, 36), (1100, 18)];
const AT_THE_BOUNDS: usize = 12;
const VALUES_AT_THE_BOUNDS: usize = 60_000;
/// The lengths of the valleys and mountains of high values, and how many values they take.
const HIGH_SLOPES: [usize; 2] = [1100, 8000];
const HIGH_BAND: i128 = 40;
/// How many inputs lie in a row beside an end of a wide range, and how many at doubling distances.
const BESIDE_AN_END: (i128, u32) = (20, 12);

/// Each rung takes the next style of each row. The highest values come first, since they are what
/// overflows a sum, and the upper rungs use only the first rows.
const STYLES: [&[(Pattern, Spread)]; 3] = [
    &[(Pattern::Random, Spread::Top(3)), (Pattern::AllEqual, Spread::Top(1))],
    &[(Pattern::Random, Spread::Uniform), (Pattern::Random, Spread::Narrow(12))],
    &[
        (Pattern::Random, Spread::Extreme),
        (Pattern::Sorted, Spread::Uniform),
        (Pattern::Runs, Spread::Extreme),
        (Pattern::Chain, Spread::Uniform),
        (Pattern::Reversed, Spread::Uniform),
    ],
];

pub fn medium(space: &Space) -> Vec<Input> {
    let (fewest, most) = (space.fewest_values() as i128, most_values(space));
    // Where even the shortest lists are long, a rung for an integer's sake costs too much.
    let top = if fewest > 100 { most } else { most.max(widest_integer(space)) };
    let rungs = std::iter::successors(Some(FIRST_RUNG), |rung| Some(rung * 27 / 10));
    let rungs = rungs.take_while(|rung| rung * 2 <= top).filter(|rung| *rung >= fewest);
    let (mut found, mut rng) = (Collection::new(), Rng::new(3));
    for (step, rung) in rungs.enumerate() {
        let lists_grow = rung * 2 <= most;
        let count = match rung {
            20_000.. => 1,
            _ if !lists_grow && most > 0 => 1,
            _ if rung > 2000 || (rung > 200 && rung * 4 > top) => 2,
            _ => 3,
        };
        let (goal, size) = match lists_grow {
            true => (Goal::Medium, rung as usize),
            false => (Goal::Counted(rung), SHORT_LISTS),
        };
        for row in &STYLES[..count] {
            let plain = (Pattern::Random, Spread::Uniform);
            [row[step % row.len()], plain, plain].into_iter().any(|(pattern, spread)| {
                let style = Style::new(goal, size, pattern, spread);
                found.add(make(space, style, &mut Dice::Random(&mut rng)))
            });
        }
    }
    add_crossings(space, most as usize, &mut found, &mut rng);
    add_high_slopes(space, most as usize, &mut found, &mut rng);
    if most == 0 {
        add_near_ends(space, &mut found, &mut rng);
    }
    found.inputs.order_by_key(weight_class);
    found.inputs
}

/// A worst case of moderate size shows most wrong answers, for a small part of a large one's price.
fn add_crossings(space: &Space, top: usize, found: &mut Collection, rng: &mut Rng) {
    let fewest = space.fewest_values();
    for (size, count) in CROSSINGS.into_iter().filter(|(size, _)| *size >= fewest) {
        // Near the bounds a right solution may be slow, so only a few are made there.
        let count = match top / size {
            0..2 => 0,
            2..4 => count / 2,
            _ => count,
        };
        for style in worst::styles(space, Goal::Medium, size).take(count) {
            found.add(make(space, style, &mut Dice::Random(rng)));
        }
    }
    // Where the bounds are low, the styles that the large inputs had no room for.
    let styles = worst::styles(space, Goal::Largest, LARGE_VALUES).skip(*LARGE_INPUTS.end());
    for style in styles.take(AT_THE_BOUNDS.min(VALUES_AT_THE_BOUNDS / top.max(1))) {
        found.add(make(space, style, &mut Dice::Random(rng)));
    }
}

/// A value times the spans on both its sides overflows only where the turning point is high too.
fn add_high_slopes(space: &Space, top: usize, found: &mut Collection, rng: &mut Rng) {
    let is_number = |item: &PartPlan| matches!(item.ty, Type::Int(_));
    if !space.plan[..space.arguments()].iter().any(|it| it.item.as_deref().is_some_and(is_number)) {
        return;
    }
    let fits = |size: &usize| (space.fewest_values()..=top / 2).contains(size);
    for size in HIGH_SLOPES.into_iter().filter(fits) {
        for pattern in [Pattern::Valley, Pattern::Mountain] {
            let style = Style::new(Goal::Medium, size, pattern, Spread::Top(HIGH_BAND));
            found.add(make(space, style, &mut Dice::Random(rng)));
        }
    }
}

/// An overflow near an end spoils only some answers, and those at the very end may not be among them.
/// A narrower range is left alone, since a solution may take as many steps as its numbers say.
fn add_near_ends(space: &Space, found: &mut Collection, rng: &mut Rng) {
    let numbers = space.plan.iter().filter(|node| matches!(node.ty, Type::Int(_)));
    let ranges = Vec::from_iter(numbers.map(|node| space.ranges[node.slot]));
    let mut ends: Vec<fn(i128) -> End> = Vec::new();
    if ranges.iter().any(|range| range.high > STEP_COUNTS) {
        ends.push(End::BelowHigh);
    }
    if ranges.iter().any(|range| range.low < -STEP_COUNTS) {
        ends.push(End::AboveLow);
    }
    let (in_a_row, doublings) = BESIDE_AN_END;
    for end in ends {
        for distance in (1..=in_a_row).chain((1..=doublings).map(|times| in_a_row << times)) {
            let plain = Style::new(Goal::Largest, SHORT_LISTS, Pattern::Random, Spread::Uniform);
            let mut near = || end(rng.int(distance.min(in_a_row).max(distance / 2), distance));
            // Parameters differ, since equal ones are a special case of most problems.
            let ends = std::array::from_fn(|at| if at == 0 { near() } else { end(at as i128) });
            found.add(make(space, Style { ends, ..plain }, &mut Dice::Random(rng)));
        }
    }
}

/// Inputs of about one size keep their order, in which the integer parameters climb.
fn weight_class(input: &Input) -> u32 {
    weight(input).max(SHORT_LISTS * 4).ilog2()
}

/// About how many values the lists and calls of a large input hold.
fn most_values(space: &Space) -> i128 {
    let lists = space.plan[..space.arguments()].iter().filter(|node| !node.is_leaf());
    let calls = space.rules.iter().filter_map(|rule| match rule.fact {
        Fact::Calls { most, .. } if most < usize::MAX => Some(3 * most as i128),
        _ => None,
    });
    // `m * n <= 10^4` shortens the rows only once their number is fixed.
    let at_longest = |list: &PartPlan| {
        let mut ranges = space.ranges.clone();
        ranges[list.slot].low = ranges[list.slot].high;
        let fits = space.narrower.narrow(&mut ranges);
        most_in(list, if fits { &ranges } else { &space.ranges })
    };
    let all = lists.map(at_longest).chain(calls.max());
    all.fold(0, i128::saturating_add).min(LARGE_VALUES as i128)
}

fn most_in(node: &PartPlan, ranges: &[Range]) -> i128 {
    let Some(item) = node.item.as_deref().filter(|_| node.texts.is_none()) else { return 1 };
    let length = ranges[node.slot].high;
    let by_sum = item.sum.filter(|_| !item.is_leaf()).map(|sum| ranges[sum].high.max(length));
    // The rows of a triangle have no bound of their own.
    let each = if item.follows_neighbour() { length / 2 } else { most_in(item, ranges) };
    length.saturating_mul(each).min(by_sum.unwrap_or(i128::MAX))
}

/// The furthest that an integer parameter gets from its value nearest to zero.
fn widest_integer(space: &Space) -> i128 {
    let is_free = |node: &&PartPlan| {
        matches!(node.ty, Type::Int(_)) && node.pool.is_none() && node.choices.is_none()
    };
    let ranges = space.plan.iter().filter(is_free).map(|node| space.ranges[node.slot]);
    let reach = ranges.map(|range| (range.high - range.clamp(0)).max(range.clamp(0) - range.low));
    reach.max().unwrap_or(0)
}
