//! Changes which items a list, a text, a tree or a series of calls has, and their order.

use super::{Editor, Side};
use crate::generate::dice::Dice;
use crate::generate::make;
use crate::generate::style::Style;
use crate::model::frame::{Variables, columns};
use crate::model::plan::PartPlan;
use spar_values::shape::Shape;
use spar_values::tree::{Node, Tree};
use spar_values::types::Type;
use spar_values::value::Value;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// In items or characters.
pub fn length_of(value: &Value) -> usize {
    value.as_text().map_or(value.items().len(), |text| text.chars().count())
}

/// The items or characters at these positions.
pub fn picked(value: &Value, picks: &[usize]) -> Value {
    match value {
        Value::Text(text) if text.is_ascii() => {
            Value::Text(picks.iter().map(|at| text.as_bytes()[*at] as char).collect())
        }
        Value::Text(text) => {
            let letters: Vec<char> = text.chars().collect();
            Value::Text(picks.iter().map(|at| letters[*at]).collect())
        }
        _ => Value::List(picks.iter().map(|at| value.items()[*at].clone()).collect()),
    }
}

impl Editor<'_, '_> {
    /// A variation of a sequence of this length, as the old position of each new item.
    pub(super) fn variation(&mut self, length: usize) -> Option<Vec<usize>> {
        let mut picks: Vec<usize> = (0..length).collect();
        let (one, other) = (self.position(length), self.rng.below(length));
        let (start, end) = (one.min(other), one.max(other) + 1);
        match self.rng.below(if length == 0 { return None } else { 16 }) {
            _ if self.side == Some(Side::First) => picks.truncate(length.div_ceil(2)),
            _ if self.side == Some(Side::Last) => _ = picks.drain(..length / 2),
            0 | 1 => _ = picks.remove(one),
            2 => _ = picks.drain(start..end),
            3 => picks.insert(one, one),
            4 => picks.insert(self.rng.below(length + 1), other),
            5 => _ = picks.splice(end..end, start..end),
            6 => picks.swap(one, other),
            7 => picks[start..end].reverse(),
            8 => picks.reverse(),
            9 => picks.rotate_left(other),
            10 => Dice::Random(self.rng).shuffle(&mut picks),
            11 => picks = picks[start..end].to_vec(),
            12 => picks.retain(|_| self.rng.below(3) > 0),
            13 => (length / 2..length).for_each(|at| picks[at] = length - 1 - at),
            14 => (0..length).for_each(|at| picks[at] = at % (start + 1)),
            _ => picks.truncate(other + 1),
        }
        Some(picks)
    }

    pub(super) fn change_sequence(&mut self) -> Option<()> {
        let variable = self.any_variable()?;
        let depth = usize::from(self.is_column(variable)) + self.rng.below(3) / 2;
        let spot = self.descend(variable, depth).filter(|spot| !spot.node.is_leaf())?;
        let old = self.at(&spot)?.clone();
        if spot.node.ty == Type::TREE {
            *self.at(&spot)? = self.changed_tree(&old)?;
            return Some(());
        }
        let length = length_of(&old);
        if let Some(nested) = self.nested_brackets(spot.node, length) {
            *self.at(&spot)? = nested;
            return Some(());
        }
        let picks = self.variation(length)?;
        // Lists of one length are often the columns of one table, and a grid's rows change alike.
        let alike = picks.len() != length && self.rng.below(4) > 0;
        let is_square = length > 1 && old.items().iter().all(|row| length_of(row) == length);
        if let (true, Value::List(rows)) = (is_square && self.rng.below(3) > 0, self.at(&spot)?) {
            rows.iter_mut().for_each(|row| *row = picked(row, &picks));
        }
        let arguments = self.space.arguments();
        let fellows = match spot.indices.len() {
            0 if alike => &mut self.values[..arguments],
            1 if alike && spot.node.uniform => match &mut self.values[variable.path.variable] {
                Value::List(rows) => &mut rows[..],
                _ => return None,
            },
            _ => std::slice::from_mut(self.at(&spot)?),
        };
        for fellow in fellows.iter_mut().filter(|fellow| length_of(fellow) == length) {
            *fellow = picked(fellow, &picks);
        }
        Some(())
    }

    /// Where a text may hold brackets, they now and then match, which chance seldom brings about.
    pub(super) fn nested_brackets(&mut self, text: &PartPlan, length: usize) -> Option<Value> {
        let letter = text.item.as_deref().filter(|_| text.ty == Type::Text)?;
        let has = |bracket: char| letter.choices.iter().flatten().any(|c| *c == bracket as i128);
        let pairs = Vec::from_iter(BRACKETS.into_iter().filter(|(a, b)| has(*a) && has(*b)));
        if pairs.is_empty() || letter.choices.as_ref()?.len() > 40 || self.rng.below(2) == 0 {
            return None;
        }
        let (mut nested, mut open, length) = (String::new(), Vec::new(), length / 2 * 2);
        while nested.len() < length {
            let may_open = nested.len() + open.len() < length;
            if may_open && (open.is_empty() || self.side.is_some() || self.rng.below(2) == 0) {
                let (opening, closing) = pairs[self.rng.below(pairs.len())];
                nested.push(opening);
                open.push(closing);
            } else {
                nested.extend(open.pop());
            }
        }
        Some(Value::Text(nested))
    }

    fn changed_tree(&mut self, old: &Value) -> Option<Value> {
        let mut tree = Tree::from_level_order(old.items()).ok()?;
        let count = tree.nodes.len();
        let (node, other, side) = (self.rng.below(count), self.rng.below(count), self.rng.below(2));
        let value = tree.nodes.get(other)?.value.clone();
        match self.rng.below(5) {
            0 => tree.nodes[node].children[side] = None,
            1 => tree.nodes[node].children.reverse(),
            2 => tree.nodes[other].value = std::mem::replace(&mut tree.nodes[node].value, value),
            _ => {
                let mut children = [None, None];
                children[self.rng.below(2)] = tree.nodes[node].children[side].replace(count);
                let value = Value::Int(value.as_int()? + self.rng.int(-1, 1));
                tree.nodes.push(Node { value, children });
            }
        }
        Some(Value::List(tree.to_level_order()))
    }

    /// Adds the calls or one list's items from a new input, which even an empty list can grow by.
    pub(super) fn add_fresh(&mut self) -> Option<()> {
        let size = 1 + self.rng.below(3);
        let fresh = make(self.space, Style::mixed(self.rng, size), &mut Dice::Random(self.rng))?;
        let fresh = Variables::of(&self.space.shape, &fresh);
        let variable = self.any_variable().map_or(0, |node| node.path.variable);
        let changed = match fresh.calls.is_empty() {
            true => variable..variable + 1,
            false => self.space.arguments()..self.values.len(),
        };
        self.calls.extend(&fresh.calls);
        for at in changed {
            match (self.values.get_mut(at)?, &fresh.values[at]) {
                (Value::Text(text), Value::Text(more)) if self.space.plan[at].ty == Type::Text => {
                    text.push_str(more)
                }
                (Value::List(items), more) if self.space.plan[at].ty != Type::TREE => {
                    items.extend_from_slice(more.items())
                }
                (value, other) => *value = other.clone(),
            }
        }
        Some(())
    }

    pub(super) fn change_calls(&mut self) -> Option<()> {
        let Shape::Class(class) = &self.space.shape else { return None };
        let picks = self.variation(self.calls.len())?;
        let mut counts = vec![0; class.methods.len()];
        let mut count = |method: &usize| {
            counts[*method] += 1;
            counts[*method] - 1
        };
        let rows: Vec<usize> = self.calls.iter().map(&mut count).collect();
        for (method, columns) in columns(class).into_iter().enumerate() {
            let own = picks.iter().filter(|call| self.calls[**call] == method);
            let own: Vec<usize> = own.map(|call| rows[*call]).collect();
            self.values[columns].iter_mut().for_each(|column| *column = picked(column, &own));
        }
        self.calls = picks.iter().map(|call| self.calls[*call]).collect();
        Some(())
    }
}
