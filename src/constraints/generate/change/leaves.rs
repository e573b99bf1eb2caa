//! Changes one number or character.

use super::{Editor, Spot};
use crate::generate::dice::Dice;
use crate::generate::domain::{Domain, leaf_value, letter};
use crate::generate::style::Style;
use crate::model::fact::Relation;
use crate::model::path::{FLOAT_UNIT, number};
use crate::model::plan::PartPlan;
use spar_values::types::Type;
use spar_values::value::Value;

/// A number, or a character of a text.
pub(super) struct Leaf<'a> {
    spot: Spot<'a>,
    /// For a text: where the character starts.
    offset: Option<usize>,
    pub node: &'a PartPlan,
    pub number: i128,
}

impl<'a> Editor<'a, '_> {
    pub(super) fn leaf_in(&mut self, variable: &'a PartPlan) -> Option<Leaf<'a>> {
        let spot = self.descend(variable, usize::MAX)?;
        if spot.node.ty != Type::Text {
            let number = number(self.at(&spot)?)?;
            return Some(Leaf { node: spot.node, spot, offset: None, number });
        }
        let length = self.at(&spot)?.as_text()?.len();
        let offset = self.position(length);
        let number = self.at(&spot)?.as_text()?.get(offset..)?.chars().next()? as i128;
        Some(Leaf { node: spot.node.item_at(offset, length), spot, offset: Some(offset), number })
    }

    pub(super) fn set(&mut self, leaf: &Leaf, number: i128) -> Option<()> {
        self.space.admits(leaf.node, number).then_some(())?;
        match (self.at(&leaf.spot)?, leaf.offset) {
            (Value::Text(text), Some(offset)) => {
                let old = offset..offset + letter(leaf.number).len_utf8();
                text.replace_range(old, letter(number).encode_utf8(&mut [0; 4]));
            }
            (value, _) => *value = leaf_value(&leaf.node.ty, number),
        }
        Some(())
    }

    pub(super) fn change_leaf(&mut self) -> Option<()> {
        let variable = self.any_variable()?;
        let leaf = self.leaf_in(variable)?;
        if let Some(texts) = &leaf.spot.node.texts {
            *self.at(&leaf.spot)? = texts.get(self.rng.below(texts.len()))?.as_str().into();
            return Some(());
        }
        let unit = if leaf.node.ty == Type::Float { FLOAT_UNIT } else { 1 };
        let step = [-unit, unit][self.rng.below(2)];
        let wish = match self.rng.below(12) {
            0..3 => leaf.number + step,
            3..6 => self.leaf_in(variable)?.number,
            6 => self.leaf_in(variable)?.number + step,
            7 => [-leaf.number, leaf.number * 2, leaf.number / unit / 2 * unit][self.rng.below(3)],
            _ => leaf.number,
        };
        let is_useful = wish != leaf.number && self.space.admits(leaf.node, wish);
        let number = if is_useful { wish } else { self.draw(leaf.node)? };
        self.set(&leaf, number)?;
        // In a symmetric table, the cell across the diagonal changes with it.
        let has_twin = leaf.node.links.iter().any(|it| it.comparison.relation == Relation::Equal);
        if let (true, &[row, column]) = (has_twin, &leaf.spot.indices[..]) {
            let twin = Spot { node: leaf.node, indices: vec![column, row] };
            *self.at(&twin)? = leaf_value(&leaf.node.ty, number);
        }
        Some(())
    }

    fn draw(&mut self, node: &PartPlan) -> Option<i128> {
        let style = Style::mixed(self.rng, 8);
        let domain = Domain::new(node, self.space.ranges[node.slot], &style)?;
        Some(domain.draw(&mut Dice::Random(self.rng)))
    }

    /// Makes the first or the last value of one of the lists differ from what it was.
    pub(super) fn make_odd(&mut self, list: usize) -> Option<()> {
        let lists: Vec<&PartPlan> = self.space.plan.iter().filter(|node| !node.is_leaf()).collect();
        let variable = lists.get(list % lists.len().max(1))?;
        let leaf = self.leaf_in(variable)?;
        let near = [leaf.number + 1, leaf.number - 1].map(Some);
        let mut others = near.into_iter().chain([self.draw(leaf.node)]).flatten();
        let other = others.find(|other| self.space.admits(leaf.node, *other))?;
        self.set(&leaf, other)
    }
}
