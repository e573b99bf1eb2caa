//! Trees and graphs: lists of edges, lists of parents, and binary trees.

use super::dice::Dice;
use super::style::{Goal, Pattern, Style};
use crate::model::fact::Form;
use crate::model::forms::in_order;
use crate::model::plan::PartPlan;
use spar_values::seen::{Seen, mix};
use spar_values::sorting::Sorting;
use spar_values::tree::{self, Tree};
use spar_values::value::Value;

/// A parent with a lower number, for a node from 1 on.
fn parent(node: usize, pattern: Pattern, dice: &mut Dice) -> usize {
    match pattern {
        Pattern::Chain | Pattern::Reversed => node - 1,
        Pattern::Star => 0,
        Pattern::Sorted | Pattern::Periodic => (node - 1) / 2,
        Pattern::Runs => node - 1 - dice.below(node.min(3)),
        Pattern::Mirrored | Pattern::Valley => node.saturating_sub(2),
        // A path with a leaf at each step.
        Pattern::Zigzag => (node - 1) / 2 * 2,
        Pattern::Mostly if !dice.one_in(3) => 0,
        _ => dice.below(node),
    }
}

/// New numbers for the nodes, so that a parent's is not always the lower. `kept` stay as they are.
fn labels(count: usize, kept: usize, style: &Style, dice: &mut Dice) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..count).collect();
    if shuffles(style) && count > kept {
        dice.shuffle(&mut labels[kept..]);
    }
    labels
}

fn shuffles(style: &Style) -> bool {
    style.goal != Goal::Every
        && !matches!(style.pattern, Pattern::Sorted | Pattern::Chain | Pattern::Star)
}

pub fn parents(count: usize, ascending: bool, style: &Style, dice: &mut Dice) -> Vec<i128> {
    let labels = labels(count, if ascending { count } else { 1 }, style, dice);
    let mut parents = vec![-1; count];
    for node in 1..count {
        parents[labels[node]] = labels[parent(node, style.pattern, dice)] as i128;
    }
    parents
}

/// `count` edges between `nodes` nodes numbered from 0, in the forms that `list` must have.
/// With `ascending` each edge names its lower node first.
pub fn edges(
    list: &PartPlan,
    nodes: usize,
    count: usize,
    ascending: bool,
    style: &Style,
    dice: &mut Dice,
) -> Option<Vec<(usize, usize)>> {
    let spanning = list.has(Form::EdgeTree) || list.has(Form::Connected);
    let directed = list.has(Form::Acyclic) || list.has(Form::RootedEdges);
    if (spanning && count + 1 < nodes) || count > nodes * nodes.saturating_sub(1) / 2 {
        return None;
    }
    let mut edges = Vec::with_capacity(count);
    if style.pattern == Pattern::Zigzag && !list.has(Form::EdgeTree) {
        edges = layers(nodes, count, spanning);
    } else if spanning || style.pattern != Pattern::Random {
        let in_tree = 1..nodes.min(count + 1);
        edges.extend(in_tree.map(|node| (parent(node, style.pattern, dice), node)));
    }
    if edges.len() < count {
        let mut seen = Seen::with_capacity(count);
        edges.iter().for_each(|(a, b)| _ = seen.insert(mix(mix(0, *a as u64), *b as u64)));
        while edges.len() < count {
            let mut to = 1 + dice.below(nodes - 1);
            let mut from = dice.below(to);
            while !seen.insert(mix(mix(0, from as u64), to as u64)) {
                (from, to) = if from + 1 < to { (from + 1, to) } else { (0, to % (nodes - 1) + 1) };
            }
            edges.push((from, to));
        }
    }
    let kept = if directed && ascending { nodes } else { list.has(Form::RootedEdges) as usize };
    let labels = labels(nodes, kept, style, dice);
    for edge in &mut edges {
        let (a, b) = (labels[edge.0], labels[edge.1]);
        let flip = if ascending { a > b } else { !directed && shuffles(style) && dice.one_in(2) };
        *edge = if flip { (b, a) } else { (a, b) };
    }
    if shuffles(style) {
        dice.shuffle(&mut edges);
    }
    Some(edges)
}

/// Up to `count` edges, each node's to all of the layer before. The shortest paths double with every
/// layer, which is the end of a search that marks a node too late or remembers nothing.
fn layers(nodes: usize, count: usize, spanning: bool) -> Vec<(usize, usize)> {
    let width = count.div_ceil(nodes.max(1)).max(2);
    let before = |node: usize| match (node - 1) / width {
        0 => 0..1,
        layer => 1 + (layer - 1) * width..1 + layer * width,
    };
    let mut edges: Vec<_> =
        (1..nodes).flat_map(|node| before(node).map(move |from| (from, node))).collect();
    edges.order_by_key(|&(from, node)| spanning && from != before(node).start);
    edges.truncate(count);
    edges
}

/// Hangs the values on a binary tree, in level order. A search tree's come sorted.
pub fn binary_tree(
    node: &PartPlan,
    mut values: Vec<Value>,
    style: &Style,
    dice: &mut Dice,
) -> Value {
    let count = values.len();
    let mut tree =
        Tree { nodes: vec![tree::Node { value: Value::Null, children: [None, None] }; count] };
    let pattern = if node.has(Form::CompleteTree) { Pattern::Star } else { style.pattern };
    let (pairs, mirrored) = (node.has(Form::FullTree), pattern == Pattern::Mirrored);
    // The places where a child could still go. Mirrored trees grow on one side and copy it.
    let mut free: Vec<(usize, usize)> =
        if pairs || mirrored { vec![(0, 0)] } else { vec![(0, 0), (0, 1)] };
    let mut child = 1;
    while child < count {
        let chosen = match pattern {
            Pattern::Star => None,
            Pattern::Sorted => Some(free.len() - 1),
            Pattern::Reversed => Some(free.len().saturating_sub(2)),
            Pattern::Chain => Some(free.len().saturating_sub(1 + child % 2)),
            Pattern::Runs => Some(free.len() - 1 - dice.below(free.len().min(4))),
            _ => Some(dice.below(free.len())),
        };
        let (parent, side) =
            chosen.map_or(((child - 1) / 2, (child - 1) % 2), |at| free.swap_remove(at));
        tree.nodes[parent].children[side] = Some(child);
        free.extend(if pairs { [(child, 0), (child + 1, 0)] } else { [(child, 0), (child, 1)] });
        if chosen.is_some() && (pairs || mirrored) && child + 1 < count {
            child += 1;
            let twin_parent = if pairs || parent == 0 { parent } else { parent + 1 };
            tree.nodes[twin_parent].children[1 - side] = Some(child);
        }

        child += 1;
    }
    // Chance seldom makes a search tree, where one is only allowed.
    let is_searchable = pattern == Pattern::Random && dice.one_in(5);
    if is_searchable {
        values.order_by_key(Value::as_int);
    }
    let by_sides = is_searchable
        || node.has(Form::SearchTree)
        || matches!(pattern, Pattern::Mirrored | Pattern::Sorted);
    let order = if by_sides { in_order(&tree) } else { (0..count).collect() };
    for (place, value) in order.into_iter().zip(values) {
        tree.nodes[place].value = value;
    }
    Value::List(tree.to_level_order())
}
