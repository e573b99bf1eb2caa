//! The styles of the medium and large inputs: shapes crossed with extremes.

use super::style::{End, Goal, Pattern, Spread, Style, Twist};
use crate::model::expr::{Measure, Term};
use crate::model::fact::{Comparison, Form, Rule};
use crate::model::plan::PartPlan;
use crate::model::space::Space;
use spar_values::rng::Rng;
use spar_values::sorting::Sorting;
use spar_values::types::Type;

type Worst = (Pattern, Spread, End, Twist);

/// The likeliest worst cases of lists and texts come first. `End` is for the integer parameters.
const OF_LISTS: [Worst; 14] = [
    (Pattern::Random, Spread::Uniform, End::Any, Twist::None),
    (Pattern::AllEqual, Spread::Bottom(1), End::Dearest, Twist::None),
    (Pattern::Sorted, Spread::Consecutive, End::Dearest, Twist::PlantedLast),
    (Pattern::Reversed, Spread::Uniform, End::Dearest, Twist::None),
    (Pattern::AllEqual, Spread::Top(1), End::High, Twist::None),
    (Pattern::Random, Spread::Narrow(2), End::Middle, Twist::None),
    (Pattern::Periodic, Spread::Narrow(2), End::Dearest, Twist::None),
    (Pattern::AllEqual, Spread::Narrow(1), End::Dearest, Twist::OddLast(0)),
    (Pattern::Random, Spread::Consecutive, End::Low, Twist::None),
    (Pattern::Sorted, Spread::Uniform, End::High, Twist::None),
    (Pattern::AllEqual, Spread::Narrow(1), End::Dearest, Twist::OddLast(1)),
    (Pattern::Mountain, Spread::Consecutive, End::Middle, Twist::None),
    (Pattern::Runs, Spread::Narrow(2), End::Any, Twist::Related),
    (Pattern::Random, Spread::Primes, End::Any, Twist::None),
];

/// These take turns with the others, from a place that depends on the input's form.
const OF_GRAPHS: [Worst; 5] = [
    (Pattern::Chain, Spread::Uniform, End::Dearest, Twist::None),
    (Pattern::Star, Spread::Uniform, End::Any, Twist::PlantedFirst),
    (Pattern::Random, Spread::Uniform, End::Dense, Twist::None),
    (Pattern::Zigzag, Spread::Bottom(1), End::Any, Twist::None),
    (Pattern::Runs, Spread::Uniform, End::Low, Twist::None),
];

/// Without end: the likeliest worst cases, and then shapes and extremes that are crossed at random.
pub fn styles(space: &Space, goal: Goal, size: usize) -> impl Iterator<Item = Style> + use<> {
    let mut likeliest = OF_LISTS.to_vec();
    if space.plan.first().is_some_and(|node| node.ty == Type::Text) {
        // One letter is much like another, so how high the letters are matters least.
        likeliest.order_by_key(|(pattern, spread, ..)| {
            *pattern == Pattern::Reversed || matches!(spread, Spread::Top(_))
        });
    }
    let first = first_place_of_graphs(space);
    for (at, worst) in OF_GRAPHS.into_iter().enumerate() {
        likeliest.insert((first + 2 * at).min(likeliest.len()), worst);
    }
    let likeliest = likeliest.into_iter().map(move |(pattern, spread, end, twist)| Style {
        ends: [end; 8],
        twist,
        ..Style::new(goal, size, pattern, spread)
    });
    let mut rng = Rng::new(size as u64);
    likeliest.chain(std::iter::repeat_with(move || crossed(goal, size, &mut rng)))
}

/// Any shape, with each integer parameter at an end of its own.
fn crossed(goal: Goal, size: usize, rng: &mut Rng) -> Style {
    let ends = [End::Any, End::Low, End::Middle, End::High, End::High, End::Dense, End::Short];
    let mixed = Style::mixed(rng, size);
    Style {
        goal,
        pattern: Pattern::EVERY[rng.below(Pattern::EVERY.len())],
        ends: std::array::from_fn(|_| ends[rng.below(ends.len())]),
        costly: true,
        ..mixed
    }
}

/// Early where items name each other. In other tables and in calls, a chain and a star matter less,
/// and in plain lists least.
fn first_place_of_graphs(space: &Space) -> usize {
    let (arguments, columns) = space.plan.split_at(space.arguments());
    let rows = || {
        let items = arguments.iter().filter_map(|node| node.item.as_deref());
        items.filter(|item| matches!(item.ty, Type::List(_)))
    };
    let is_ragged = |row: &PartPlan| !row.uniform && space.ranges[row.slot].only().is_none();
    let names_nodes = |rule: &Rule| {
        let terms = rule.fact.comparison().map_or(Vec::new(), Comparison::terms);
        let is_cell = |term: &&Term| term.measure == Measure::Value && term.path.steps.len() == 2;
        terms.iter().any(is_cell) && terms.iter().any(|term| term.path.steps.is_empty())
    };
    let is_tree = |node: &PartPlan| node.has(Form::ParentTree) || node.ty == Type::TREE;
    if arguments.iter().any(is_tree) || rows().any(is_ragged) || space.rules.iter().any(names_nodes)
    {
        1
    } else if rows().next().is_some() || !columns.is_empty() {
        4
    } else {
        OF_LISTS.len()
    }
}
