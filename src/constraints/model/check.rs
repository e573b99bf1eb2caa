//! Whether an input keeps a fact.

use super::expr::{Bindings, Expr, Term};
use super::fact::{Comparison, Fact, Relation, Uniqueness};
use super::forms::has_form;
use super::frame::Variables;
use super::lists::{is_subsequence, text_order};
use super::path::{Path, is_absent, number};
use super::slots::Slots;
use spar_values::seen::{Seen, fingerprint, mix};
use spar_values::value::Value;

pub struct Checker<'a> {
    input: &'a [Value],
    calls: &'a [usize],
    known: Vec<Option<i128>>,
    /// By slot: the least and greatest value, so that both ends of a range cost one pass.
    extents: Vec<Option<(i128, i128)>>,
}

impl<'a> Checker<'a> {
    pub fn new(slots: &Slots, frame: &'a Variables) -> Checker<'a> {
        let input = &*frame.values;
        let known = slots.all.iter().map(|slot| slot.single.then(|| slot.term.total(input))?);
        let extents = vec![None; slots.all.len()];
        Checker { input, calls: &frame.calls, known: known.collect(), extents }
    }

    pub fn holds(&mut self, fact: &Fact) -> bool {
        let input = self.input;
        match fact {
            Fact::Compare(comparison) => self.compares(comparison),
            Fact::OneOf(path, numbers) => is_one_of(path, numbers, input),
            Fact::OneOfTexts(path, texts) => path.all(input, &mut |value, _| {
                texts.iter().any(|text| Some(text.as_str()) == value.as_text())
            }),
            Fact::Distinct(list, key) => list.all(input, &mut |list, _| is_distinct(list, key)),
            Fact::Ordered { list, column, relation } => {
                list.all(input, &mut |list, _| is_ordered(list, *column, *relation))
            }
            Fact::Among { item, pool } | Fact::Apart(item, pool) => {
                let (mut seen, wanted) =
                    (Seen::with_capacity(16), matches!(fact, Fact::Among { .. }));
                pool.all(input, &mut |value, _| {
                    seen.insert(fingerprint(value));
                    true
                });
                item.all(input, &mut |value, _| seen.contains(fingerprint(value)) == wanted)
            }
            Fact::Differ(a, b) => {
                a.all(input, &mut |value, indices| b.get(input, indices) != Some(value))
            }
            Fact::TextOrder(a, relation, b) => a.all(input, &mut |value, indices| {
                let texts = value.as_text().zip(b.get(input, indices).and_then(Value::as_text));
                texts.is_none_or(|(a, b)| relation.holds(text_order(a, b) as i128, 0))
            }),
            Fact::Subsequence(part, whole) => part.all(input, &mut |part, indices| {
                whole.get(input, indices).is_none_or(|whole| is_subsequence(part, whole))
            }),
            Fact::Derived(derived) => derived.holds(input),
            Fact::OverCalls { .. } => true,
            Fact::SameItems(a, b) => bag(a, input) == bag(b, input),
            Fact::Count { cells, number, least, most } => {
                let mut count = 0;
                cells.all_numbers(input, &mut |cell| {
                    count += (cell == *number) as usize;
                    true
                });
                (*least..=*most).contains(&count)
            }
            Fact::Has(path, form) => path.all(input, &mut |value, _| has_form(value, *form)),
            Fact::Matches(path, pattern) => path.all(input, &mut |value, _| {
                value.as_text().is_none_or(|text| pattern.matches(text))
            }),
            Fact::Reaches { edges, first, last } => {
                let last = last.evaluate(&Bindings { input, known: &[], indices: &[0; 8] });
                let names = |node: i128| {
                    let differs = |row: &Value| {
                        row.items().iter().take(2).all(|end| *end != Value::Int(node))
                    };
                    !edges.each().all(input, &mut |row, _| differs(row))
                };
                last.is_none_or(|last| last == *first || (names(*first) && names(last)))
            }
            Fact::Calls { methods, least, most } => {
                let count = self.calls.iter().filter(|method| methods.contains(method)).count();
                (*least..=*most).contains(&count)
            }
            Fact::NotEmpty { methods, adders, removers } => {
                let mut held = 0usize;
                self.calls.iter().all(|method| {
                    let allowed = held > 0 || !methods.contains(method);
                    held += adders.contains(method) as usize;
                    held = held.saturating_sub(removers.contains(method) as usize);
                    allowed
                })
            }
        }
    }

    fn compares(&mut self, comparison: &Comparison) -> bool {
        let (input, known) = (self.input, self.known.as_slice());
        let context = Bindings { input, known, indices: &[0; 8] };
        match comparison.kind() {
            Kind::Single => comparison.holds(&context),
            Kind::Bound(term, relation, bound) => match bound.evaluate(&context) {
                None => true,
                Some(bound) if relation == Relation::Unequal => {
                    term.all(input, &mut |number| number != bound)
                }
                Some(bound) => {
                    let (least, most) =
                        *self.extents[term.slot].get_or_insert_with(|| extent(term, input));
                    least > most || (relation.holds(least, bound) && relation.holds(most, bound))
                }
            },
            Kind::Linked(anchor) => anchor.path.all(input, &mut |_, indices| {
                comparison.holds(&Bindings { input, known, indices })
            }),
        }
    }
}

enum Kind<'a> {
    Single,
    Bound(&'a Term, Relation, &'a Expr),
    Linked(&'a Term),
}

impl Comparison {
    /// The usual shapes are told apart without allocating, since every candidate input asks.
    fn kind(&self) -> Kind<'_> {
        match (&self.left, &self.right) {
            (left, right) if left.is_single() && right.is_single() => Kind::Single,
            _ => match self.as_bound() {
                Some((term, relation, bound)) => Kind::Bound(term, relation, bound),
                None => self.anchor().map_or(Kind::Single, Kind::Linked),
            },
        }
    }
}

fn extent(term: &Term, input: &[Value]) -> (i128, i128) {
    let (mut least, mut most) = (i128::MAX, i128::MIN);
    term.all(input, &mut |number| {
        least = if number < least { number } else { least };
        most = if number > most { number } else { most };
        true
    });
    (least, most)
}

fn is_one_of(path: &Path, numbers: &[i128], input: &[Value]) -> bool {
    let small = numbers.iter().filter(|number| (0..128).contains(*number));
    let mask = small.fold(0u128, |mask, number| mask | 1 << number);
    path.all_numbers(input, &mut |number| match number {
        0..128 => mask >> number & 1 == 1,
        _ => numbers.contains(&number),
    })
}

/// The fingerprint of the part of `item` that must differ.
pub fn key_of(item: &Value, key: &Uniqueness) -> u64 {
    match (key, item.items()) {
        (Uniqueness::Ends, [a, b, ..]) => {
            let (a, b) = (fingerprint(a), fingerprint(b));
            if a < b { mix(a, b) } else { mix(b, a) }
        }
        (Uniqueness::Columns(columns), cells) => {
            columns.iter().fold(0, |state, at| mix(state, cells.get(*at).map_or(0, fingerprint)))
        }
        _ => fingerprint(item),
    }
}

fn is_distinct(list: &Value, key: &Uniqueness) -> bool {
    let items = list.items();
    let mut seen = Seen::with_capacity(items.len());
    match (list, key) {
        (Value::Text(text), _) => text.chars().all(|letter| seen.insert(mix(0, letter as u64))),
        (_, Uniqueness::Cells) => {
            items.iter().flat_map(Value::items).all(|cell| seen.insert(fingerprint(cell)))
        }
        _ => {
            let first = if let Uniqueness::Columns(columns) = key {
                columns.first().copied()
            } else {
                None
            };
            let is_skipped = |item: &Value| item.is_null() || is_absent(cell(item, first));
            items.iter().all(|item| is_skipped(item) || seen.insert(key_of(item, key)))
        }
    }
}

/// Orders numbers, texts and rows as a dictionary would.
pub fn order(a: &Value, b: &Value) -> std::cmp::Ordering {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => a.cmp(b),
        (Value::Text(a), Value::Text(b)) => a.cmp(b),
        (Value::List(a), Value::List(b)) => {
            let differing = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
            differing.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => number(a).cmp(&number(b)),
    }
}

pub fn cell(item: &Value, column: Option<usize>) -> &Value {
    match column {
        Some(column) => item.items().get(column).unwrap_or(item),
        None => item,
    }
}

fn is_ordered(list: &Value, column: Option<usize>, relation: Relation) -> bool {
    if let Value::Text(text) = list {
        let pairs = text.chars().zip(text.chars().skip(1));
        return pairs.into_iter().all(|(a, b)| relation.holds(a as i128, b as i128));
    }
    let mut before = None;
    for item in list.items() {
        let next = cell(item, column);
        match before {
            _ if is_absent(next) => {}
            Some(before) if !relation.holds(order(before, next) as i128, 0) => return false,
            _ => before = Some(next),
        }
    }
    true
}

/// A fingerprint of a list or text that ignores order.
fn bag(path: &Path, input: &[Value]) -> u64 {
    let mut sum = 0u64;
    path.all(input, &mut |list, _| {
        let letters =
            list.as_text().unwrap_or_default().chars().map(|letter| mix(0, letter as u64));
        let prints = letters.chain(list.items().iter().map(fingerprint));
        sum = prints.fold(sum, |sum, print| sum.wrapping_add(mix(print, 1)));
        true
    });
    sum
}
