//! All the valid inputs of a problem that has only a few.
//!
//! The generator aims at variety and may pass over an input, so this counts through every value
//! in each range instead, and lets the rules sort them out.

use super::domain::leaf_value;
use crate::model::fact::Rule;
use crate::model::frame::Variables;
use crate::model::plan::PartPlan;
use crate::model::space::Space;
use spar_values::node::NodeKind;
use spar_values::shape::{Input, Shape};
use spar_values::types::Type;
use spar_values::value::Value;

const MOST_CANDIDATES: usize = 2000;

pub fn every_input(space: &Space, most: usize) -> Option<Vec<Input>> {
    let Shape::Function(_) = space.shape else { return None };
    let is_stated = |rule: &&Rule| rule.sentence.is_some();
    let stated = Space::new(&space.shape, space.rules.iter().filter(is_stated).cloned().collect());
    let mut inputs = combinations(stated.plan.iter().map(|node| candidates(node, &stated)))?;
    let keeps = |space: &Space, input: &Input| {
        space.broken(&Variables::of(&space.shape, input), |_| true).is_none()
    };
    inputs.retain(|input| keeps(&stated, input));
    // An input that only an assumption rules out may be valid or not.
    let is_certain = inputs.iter().all(|input| keeps(space, input));
    (is_certain && (1..=most).contains(&inputs.len())).then_some(inputs)
}

/// At least every value that the node may have.
fn candidates(node: &PartPlan, space: &Space) -> Option<Vec<Value>> {
    if let Some(texts) = &node.texts {
        let is_first = |(at, text): &(usize, &String)| !texts[..*at].contains(text);
        let texts = texts.iter().enumerate().filter(is_first);
        return Some(texts.map(|(_, text)| Value::Text(text.clone())).collect());
    }
    let range = space.ranges[node.slot];
    let numbers: Vec<i128> = match &node.choices {
        Some(choices) => choices.clone(),
        None if range.size() > MOST_CANDIDATES as i128 => return None,
        None => (range.low..=range.high).collect(),
    };
    match &node.ty {
        Type::Int(_) | Type::Bool | Type::Char => {
            Some(numbers.into_iter().map(|number| leaf_value(&node.ty, number)).collect())
        }
        Type::Text | Type::Node(NodeKind::List) | Type::List(_)
            if range.high <= 12 && node.path.steps.is_empty() =>
        {
            let mut lists = Vec::new();
            for length in numbers.into_iter().map(|length| length as usize) {
                let items = (0..length).map(|at| candidates(node.item_at(at, length), space));
                lists.extend(combinations(items)?.into_iter().map(|items| match node.ty {
                    Type::Text => Value::Text(items.iter().filter_map(Value::as_text).collect()),
                    _ => Value::List(items),
                }));
            }
            Some(lists)
        }
        _ => None,
    }
}

/// Every way to take one value for each place.
fn combinations(mut places: impl Iterator<Item = Option<Vec<Value>>>) -> Option<Vec<Vec<Value>>> {
    places.try_fold(vec![Vec::new()], |starts, values| {
        let values = values.filter(|values| starts.len() * values.len() <= MOST_CANDIDATES)?;
        let longer = starts.iter().flat_map(|start| {
            values.iter().map(move |value| [start, std::slice::from_ref(value)].concat())
        });
        Some(longer.collect())
    })
}
