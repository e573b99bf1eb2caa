//! Fills a parameter's lists and texts, item by item.

use super::PartialInput;
use super::domain::{leaf_value, letter};
use super::graphs::{binary_tree, parents};
use super::mend::{mend_counts, mend_forms};
use super::numbers::{Need, numbers};
use super::style::{Goal, Pattern, Twist};
use crate::model::fact::{Form, Relation};
use crate::model::path::Step;
use crate::model::plan::PartPlan;
use spar_values::types::Type;
use spar_values::value::Value;

impl PartialInput<'_, '_> {
    pub(super) fn fill_variable(&mut self, node: &PartPlan) -> Option<()> {
        let space = self.space;
        let variable = node.path.variable;
        let own = |at: &usize| space.narrower.slots.all[*at].term.path.variable == variable;
        let sums = || space.narrower.sums.iter().copied().filter(own);
        for sum in sums() {
            let lists = space.narrower.slots.all[sum].within.iter();
            self.tallies[sum] = (0, lists.map(|list| self.ranges[*list].low.max(1)).product());
        }
        self.vary_style();
        self.fill(node, &[])?;
        mend_counts(self, node)?;
        for sum in sums() {
            let total = space.narrower.slots.all[sum].term.total(&self.values)?;
            (self.pin(sum, total)? == total).then_some(())?;
        }
        Some(())
    }

    /// The place of `node` at the present position.
    pub(super) fn place(&mut self, node: &PartPlan) -> &mut Value {
        let mut value = &mut self.values[node.path.variable];
        for position in &self.position[..node.path.steps.len()] {
            let Value::List(items) = value else { break };
            value = &mut items[*position as usize];
        }
        value
    }

    /// Makes a list or a text. `wishes` are for its items, if the list around it has any.
    pub(super) fn fill(&mut self, node: &PartPlan, wishes: &[i128]) -> Option<()> {
        let Some(item) = &node.item else { return None };
        if node.texts.is_some() || node.pool.is_some() || node.original.is_some() {
            *self.place(node) = self.borrow(node)?;
            return Some(());
        }
        if !node.patterns.is_empty() {
            return self.fill_pattern(node);
        }
        let length = self.length(node).filter(|length| *length <= self.allowance)?;
        self.allowance -= length;
        let length = length as usize;
        match item.is_leaf() {
            true if wishes.len() == length => self.fill_numbers(node, wishes)?,
            true => {
                let wishes = self.wishes(node, item, length)?;
                self.fill_numbers(node, &wishes)?;
            }
            false => self.fill_rows(node, item, length)?,
        }
        if matches!(node.ty, Type::TREE)
            && let Value::List(values) = std::mem::replace(self.place(node), Value::Null)
        {
            *self.place(node) = binary_tree(node, values, &self.style, self.dice);
        }
        Some(())
    }

    /// A value that comes from a list of choices or from another parameter.
    pub(super) fn borrow(&mut self, node: &PartPlan) -> Option<Value> {
        if let Some(texts) = &node.texts {
            return Some(Value::Text(texts.get(self.dice.below(texts.len()))?.clone()));
        }
        if let Some(original) = &node.original {
            return Some(super::mend::shuffled(original.get(&self.values, &[0; 8])?, self.dice));
        }
        let pool = node.pool.as_ref()?;
        for _ in 0..if self.style.goal == Goal::Every { 1 } else { 40 } {
            let mut value = &self.values[pool.variable];
            for step in &pool.steps {
                let items = value.items();
                value = items.get(if let Step::At(at) = step {
                    *at
                } else {
                    self.dice.below(items.len())
                })?;
            }
            if !value.is_null() {
                return Some(value.clone());
            }
        }
        None
    }

    fn length(&mut self, node: &PartPlan) -> Option<i128> {
        let mut range = self.ranges[node.slot];
        if range.low == range.high && node.links.is_empty() && node.sum.is_none() {
            return Some(range.low);
        }
        let depth = node.path.steps.len();
        let table = &self.space.plan[node.path.variable];
        if let Some(width) = table.width.filter(|_| depth == 1 && self.position[0] == 0) {
            range = self.ranges[width];
        }
        range = self.share(node, self.linked_range(node, range));
        let wish = match self.style.goal {
            Goal::Every => self.small_length(range, self.style.size.min(2)),
            Goal::Small if self.style.pattern == Pattern::Chain => range.clamp(1),
            Goal::Small => {
                let most = if node.ty == Type::Text {
                    1 + self.style.salt % 6
                } else {
                    1 + self.style.salt % 4
                };
                self.dice.int(
                    range.low,
                    range.clamp(range.low.max(1) + (most as i128).min(self.style.size as i128)),
                )
            }
            _ => self.large_row(node, self.ranges[table.slot].low.max(1)),
        };
        let length = range.clamp(wish);
        self.count_towards_sum(node, length);
        (!range.is_empty()).then_some(length)
    }

    fn large_row(&mut self, node: &PartPlan, rows: i128) -> i128 {
        let mut even = if node.path.steps.len() > 1 { 3 } else { (self.budget / rows).max(1) };
        if let Some(sum) = node.sum {
            let (spent, left) = self.tallies[sum];
            even = even.min((self.ranges[sum].high - spent) / left.max(1));
        }
        let even = self.ranges[node.slot].clamp(even);
        match self.style.pattern {
            Pattern::Star if self.position[0] == 0 => even * rows / 2,
            Pattern::Star => even / 2,
            Pattern::Random | Pattern::Runs => self.dice.int((even + 1) / 2, even + even / 2),
            // Texts of one letter can differ only in their lengths.
            Pattern::AllEqual if matches!(self.style.twist, Twist::OddLast(_)) => {
                1 + self.position[0] as i128 % (2 * even).min(self.ranges[node.slot].high).max(1)
            }
            _ => even,
        }
    }

    fn wishes(&mut self, list: &PartPlan, item: &PartPlan, length: usize) -> Option<Vec<i128>> {
        let need = Need {
            distinct: !list.distinct.is_empty(),
            order: if list.has(Form::SearchTree) || list.has(Form::Rotated) {
                Some(Relation::AtMost)
            } else {
                list.order.map(|(_, relation)| relation)
            },
        };
        if list.has(Form::ParentTree) {
            return Some(parents(length, !item.links.is_empty(), &self.style, self.dice));
        }
        let mut wishes = match &item.pool {
            _ if length == 0 => Vec::new(),
            Some(pool) => self.borrow_many(pool, length, need)?,
            None => {
                let domain = self.domain(item)?;
                let nested = !list.path.steps.is_empty();
                let pattern = match self.style.pattern {
                    _ if list.has(Form::Palindrome) => Pattern::Mirrored,
                    Pattern::Chain | Pattern::Star if nested => Pattern::Random,
                    Pattern::AllEqual => Pattern::AllEqual,
                    _ if nested && self.style.is_large() && length < 100 => Pattern::Random,
                    pattern => pattern,
                };
                numbers(&domain, length, need, pattern, self.dice)?
            }
        };
        self.link_to_next_row(list, item, &mut wishes);
        if !list.forms.is_empty() && item.pool.is_none() && length > 0 {
            mend_forms(list, &mut wishes, &*self.domain(item)?, self.dice);
        }
        Some(wishes)
    }

    /// Where rows name other rows, as the keys in a room do, a chain leads through all of them.
    fn link_to_next_row(&mut self, row: &PartPlan, item: &PartPlan, wishes: &mut [i128]) {
        if row.path.steps.len() != 1 || self.style.pattern != Pattern::Chain || row.order.is_some()
        {
            return;
        }
        let (rows, named) =
            (self.ranges[self.space.plan[row.path.variable].slot].low, self.ranges[item.slot]);
        let next = named.low + (self.position[0] as i128 + 1) % rows.max(1);
        if named.size() == rows && !wishes.is_empty() && !wishes.contains(&next) {
            wishes[0] = next;
        }
    }

    fn fill_numbers(&mut self, list: &PartPlan, wishes: &[i128]) -> Option<()> {
        let (length, depth) = (wishes.len(), list.path.steps.len());
        let item = list.item.as_deref()?;
        let plain = list.special.is_empty()
            && item.links.is_empty()
            && item.sum.is_none()
            && list.order.is_none_or(|(_, relation)| relation != Relation::Unequal)
            && (depth == 0 || self.space.plan[list.path.variable].special.is_empty());
        if matches!(list.ty, Type::Text) {
            let mut text = String::with_capacity(length);
            let mut before = -1;
            for (at, &wish) in wishes.iter().enumerate() {
                before = if plain { wish } else { self.settle(list, at, length, wish, before)? };
                text.push(letter(before));
            }
            *self.place(list) = Value::Text(text);
        } else if plain {
            let items = wishes.iter().map(|wish| leaf_value(&item.ty, *wish)).collect();
            *self.place(list) = Value::List(items);
        } else {
            *self.place(list) = Value::List(Vec::with_capacity(length));
            let mut before = i128::MIN;
            for (at, &wish) in wishes.iter().enumerate() {
                self.position[depth] = at as i64;
                before = self.settle(list, at, length, wish, before)?;
                if let Value::List(items) = self.place(list) {
                    items.push(leaf_value(&item.ty, before));
                }
            }
        }
        Some(())
    }
}
