//! Derives one part of an input from another, so that a search has something to find: a pattern is
//! cut from the text, a target is the sum of some items, a text is spelt by the dictionary's words.

use super::sequences::{length_of, picked};
use super::{Editor, Side};
use crate::generate::dice::Dice;
use crate::generate::domain::letter;
use crate::generate::mend::shuffled;
use crate::model::plan::PartPlan;
use spar_values::seen::{Seen, fingerprint};
use spar_values::tree::Tree;
use spar_values::types::Type;
use spar_values::value::Value;

/// How many values may be gone through for the items of one list.
const EFFORT: usize = 200_000;

impl Editor<'_, '_> {
    pub(super) fn relate(&mut self) -> Option<()> {
        let plan = &self.space.plan;
        // What is sought usually comes after what it is sought in.
        let (one, other) = (self.rng.below(plan.len()), self.rng.below(plan.len().max(1) - 1));
        let other = (one + 1 + other) % plan.len().max(1);
        let (from, to) = match self.rng.below(8) {
            // The first of several is the likeliest to be where a search starts.
            _ if self.side == Some(Side::First) && plan.len() > 1 => (0, 1),
            luck if luck > 2 || self.side.is_some() => (one.min(other), one.max(other)),
            0 => (one, one),
            _ => (one.max(other), one.min(other)),
        };
        let (source, ty, node) = (self.values.get(from)?.clone(), &plan[from].ty, &plan[to]);
        let by_item = from == to || self.is_column(node) || self.rng.below(3) == 0;
        self.values[to] = match &node.ty {
            Type::List(_) if by_item => self.derived_items(&source, ty, node)?,
            Type::Text if from == to => self.nested_brackets(node, length_of(&source))?,
            _ if from == to => return None,
            _ => self.derived(&source, ty, node)?,
        };
        Some(())
    }

    /// The list with about half of its items derived from the source, or from the source's items.
    fn derived_items(&mut self, source: &Value, ty: &Type, list: &PartPlan) -> Option<Value> {
        let mut items = self.values[list.path.variable].items().to_vec();
        let (mut seen, mut effort) = (Seen::with_capacity(items.len()), 0);
        items.iter().for_each(|item| _ = seen.insert(fingerprint(item)));
        for at in (0..items.len()).rev() {
            if effort > EFFORT {
                break;
            } else if at + 1 < items.len() && (self.side.is_some() || self.rng.below(2) == 0) {
                continue;
            }
            let (part, ty) = match ty {
                Type::List(item) => {
                    (source.items().get(self.rng.below(length_of(source)))?, &**item)
                }
                _ => (source, ty),
            };
            effort += part.as_text().map_or(part.items().len(), str::len) + 10;
            let item = self.derived(part, ty, list.item_at(at, items.len()));
            let is_new = |item: &Value| seen.insert(fingerprint(item)) || list.distinct.is_empty();
            if let Some(item) = item.filter(is_new) {
                items[at] = item;
            }
        }
        Some(Value::List(items))
    }

    /// A value for `node` that has to do with the source.
    fn derived(&mut self, source: &Value, ty: &Type, node: &PartPlan) -> Option<Value> {
        let (range, length) = (self.space.ranges[node.slot], length_of(source));
        let item = if let Type::List(item) = ty { Some(&**item) } else { None };
        let has_numbers = matches!((ty, item), (Type::Node(_), _) | (_, Some(Type::Int(_))));
        let value = match (&node.ty, item) {
            (Type::Int(_), _) if has_numbers => Value::Int(self.target(source, ty)?),
            (Type::Int(_), _) if matches!(ty, Type::Int(_)) => source.clone(),
            (own, _) if own == ty && (node.is_leaf() || self.rng.below(6) == 0) => source.clone(),
            (&Type::TREE, _) if *ty == Type::TREE => self.subtree(source)?,
            (own, _) if own == ty && self.side.is_none() && self.rng.below(5) == 0 => {
                shuffled(source, &mut Dice::Random(self.rng))
            }
            (own, _) if own == ty => {
                let mut picks = self.variation(length)?;
                let excess = picks.len().saturating_sub(range.high as usize);
                let start = self.position(excess + 1);
                picks = picks[start..picks.len() - (excess - start)].to_vec();
                self.maybe_misspelt(picked(source, &picks), node)
            }
            (Type::Char, _) if *ty == Type::Text && length > 0 => {
                picked(source, &[self.position(length)])
            }
            (Type::List(word), _) if **word == Type::Text && *ty == Type::Text => {
                self.pieces(source, node)?
            }
            (Type::Text, Some(Type::Text)) if self.rng.below(2) == 0 => {
                let spelt = self.spelt(source.items(), node)?;
                self.maybe_misspelt(spelt, node)
            }
            (Type::Text, Some(Type::List(cell))) if **cell == Type::Char => {
                let walked = self.walk(source.items(), node)?;
                self.maybe_misspelt(walked, node)
            }
            (_, Some(item)) => {
                let part = source.items().get(self.position(length))?;
                return self.derived(part, item, node);
            }
            _ => return None,
        };
        let fits = match &value {
            Value::Int(number) => self.space.admits(node, *number),
            _ => node.is_leaf() || self.space.admits(node, length_of(&value) as i128),
        };
        fits.then_some(value)
    }

    /// A number that some of these make up, or one that just misses it.
    fn target(&mut self, source: &Value, ty: &Type) -> Option<i128> {
        let numbers: Vec<i128> = source.items().iter().filter_map(Value::as_int).collect();
        let (count, total) = (numbers.len(), numbers.iter().sum::<i128>());
        let one = self.position(count);
        let other = if self.side.is_some() {
            one.abs_diff(1) % count.max(1)
        } else {
            self.rng.below(count)
        };
        let (first, second) = (*numbers.get(one)?, numbers[other]);
        let target = match self.rng.below(if self.side.is_some() { 4 } else { 12 }) {
            0 | 1 => first,
            _ if self.side == Some(Side::First) => first,
            2 | 3 => first + second,
            4..8 if *ty == Type::TREE => self.path_sum(source)?,
            4 | 5 => numbers[one.min(other)..=one.max(other)].iter().sum(),
            6 | 7 => numbers.iter().filter(|_| self.rng.below(2) == 0).sum(),
            8 => numbers.iter().map(|number| number * (self.rng.int(0, 1) * 2 - 1)).sum(),
            9 => total / self.rng.int(1, 3),
            10 => (first - second).abs(),
            _ => first * self.rng.int(1, 4) + second * self.rng.int(0, 3),
        };
        let misses = self.side.is_none() && self.rng.below(5) == 0;
        Some(target + if misses { self.rng.int(-1, 1) } else { 0 })
    }

    fn path_sum(&mut self, source: &Value) -> Option<i128> {
        let tree = Tree::from_level_order(source.items()).ok()?;
        let path = std::iter::successors(tree.nodes.first(), |node| {
            let side = self.rng.below(2);
            let goes_on = self.rng.below(4) > 0;
            let other = node.children[1 - side].filter(|_| goes_on);
            Some(&tree.nodes[node.children[side].or(other)?])
        });
        path.map(|node| node.value.as_int()).sum()
    }

    fn subtree(&mut self, source: &Value) -> Option<Value> {
        let mut tree = Tree::from_level_order(source.items()).ok()?;
        let root = self.position(tree.nodes.len());
        tree.nodes[0] = tree.nodes.get(root)?.clone();
        Some(Value::List(tree.to_level_order()))
    }

    /// Now and then with one other character of the alphabet, which may be a wildcard.
    fn maybe_misspelt(&mut self, value: Value, node: &PartPlan) -> Value {
        let alphabet = node.item.as_ref().and_then(|item| item.choices.as_ref());
        let (Value::Text(text), Some(alphabet @ [_, ..])) = (&value, alphabet.map(Vec::as_slice))
        else {
            return value;
        };
        if self.side.is_some() || self.rng.below(3) > 0 {
            return value;
        }
        let mut letters: Vec<char> = text.chars().collect();
        let (at, other) = (self.position(letters.len()), self.position(alphabet.len()));
        let end = (at + self.rng.below(4).min(1)).min(letters.len());
        letters.splice(at..end, [letter(alphabet[other])]);
        Value::Text(letters.into_iter().collect())
    }

    /// Words that spell the text, for as far as the list has room.
    fn pieces(&mut self, text: &Value, list: &PartPlan) -> Option<Value> {
        let letters: Vec<char> = text.as_text()?.chars().collect();
        let (most, width) = (self.space.ranges[list.slot].high, list.item.as_ref()?.slot);
        let (width, mut rest) = (self.space.ranges[width], &letters[..]);
        let (mut words, mut seen) = (Vec::new(), Seen::with_capacity(16));
        let (usual, is_even) = (self.rng.int(1, 4), self.rng.below(3) == 0);
        while !rest.is_empty() && (words.len() as i128) < most {
            let length = width.clamp(if is_even { usual } else { self.rng.int(1, usual + 1) });
            let Some((word, after)) = rest.split_at_checked(length.max(1) as usize) else { break };
            let word = Value::Text(word.iter().collect());
            if seen.insert(fingerprint(&word)) || list.distinct.is_empty() {
                words.insert(words.len() - self.rng.below(words.len().min(8) + 1), word);
            }
            rest = after;
        }
        Some(Value::List(words))
    }

    /// Some of the words in a row, about as long as the text is now.
    fn spelt(&mut self, words: &[Value], node: &PartPlan) -> Option<Value> {
        let range = self.space.ranges[node.slot];
        let wanted = self.values[node.path.variable].as_text().map_or(6, str::len);
        let is_spaced = self.space.admits(node.item.as_deref()?, ' ' as i128);
        let mut text = String::new();
        for _ in 0..wanted.max(2) {
            let word = words.get(self.rng.below(words.len()))?.as_text()?;
            let gap = if is_spaced && !text.is_empty() { " " } else { "" };
            if text.len() > wanted || (text.len() + gap.len() + word.len()) as i128 > range.high {
                break;
            }
            text.extend([gap, word]);
        }
        Some(Value::Text(text))
    }

    /// The letters along a path from cell to cell, which may come back to one.
    fn walk(&mut self, rows: &[Value], node: &PartPlan) -> Option<Value> {
        let mut row = self.rng.below(rows.len());
        let mut column = self.rng.below(rows.get(row)?.items().len());
        let cell = |row: usize, column: usize| rows.get(row)?.items().get(column)?.as_text();
        let steps = self.rng.int(1, self.space.ranges[node.slot].high.min(12)) as usize;
        let (mut text, mut visited) = (cell(row, column)?.to_owned(), vec![(row, column)]);
        for _ in 0..4 * steps {
            let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][self.rng.below(4)];
            let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let is_open = !visited.contains(&next) || self.rng.below(8) == 0;
            if let Some(letter) = cell(next.0, next.1).filter(|_| is_open && visited.len() < steps)
            {
                text.push_str(letter);
                visited.push(next);
                (row, column) = next;
            }
        }
        Some(Value::Text(text))
    }
}
