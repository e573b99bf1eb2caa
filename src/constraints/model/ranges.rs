//! Narrows each slot's range by the rules, so that a choice made early leaves room for later ones.

use super::expr::{Expr, HUGE, Measure, Operator};
use super::fact::{Comparison, Fact, Relation, Rule};
use super::slots::{Slot, Slots};

/// Both ends are included. It is empty where `low > high`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub const ANY: Range = Range { low: -HUGE, high: HUGE };

    pub fn point(number: i128) -> Range {
        Range { low: number, high: number }
    }

    pub fn only(self) -> Option<i128> {
        if self.low == self.high { Some(self.low) } else { None }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn size(self) -> i128 {
        if self.is_empty() { 0 } else { self.high - self.low + 1 }
    }

    pub fn hull(self, other: Range) -> Range {
        Range { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn clamp(self, number: i128) -> i128 {
        match number {
            _ if number < self.low => self.low,
            _ if number > self.high => self.high,
            _ => number,
        }
    }

    /// Whether that changed it.
    pub fn restrict(&mut self, low: i128, high: i128) -> bool {
        let changed = low > self.low || high < self.high;
        self.low = if low > self.low { low } else { self.low };
        self.high = if high < self.high { high } else { self.high };
        changed
    }

    /// Keeps the numbers that stand in `relation` to `bound`.
    pub fn keep(&mut self, relation: Relation, bound: i128) {
        match relation {
            Relation::Less => self.restrict(-HUGE, bound - 1),
            Relation::AtMost => self.restrict(-HUGE, bound),
            Relation::Equal => self.restrict(bound, bound),
            Relation::AtLeast => self.restrict(bound, HUGE),
            Relation::Greater => self.restrict(bound + 1, HUGE),
            Relation::Unequal => self.restrict(
                self.low + (self.low == bound) as i128,
                self.high - (self.high == bound) as i128,
            ),
        };
    }
}

/// A comparison between slots.
struct Tie {
    comparison: Comparison,
    /// Its slots that lie inside lists.
    inner: Vec<usize>,
}

/// A list of distinct items is no longer than the number of items there are.
pub struct Capacity {
    pub length: usize,
    /// The slots that make up an item.
    pub parts: Vec<usize>,
    /// The item is a pair of different numbers in either order.
    pub pairs: bool,
}

pub struct Narrower {
    pub slots: Slots,
    /// After the bounds that are constants.
    pub start: Vec<Range>,
    pub inheritance: Vec<(usize, usize)>,
    pub capacities: Vec<Capacity>,
    ties: Vec<Tie>,
    pub sums: Vec<usize>,
}

impl Narrower {
    /// The rules' terms have their slots.
    pub fn new(rules: &[Rule], slots: Slots) -> Narrower {
        let natural = |slot: &Slot| match slot.term.measure {
            Measure::Value => Range::ANY,
            _ => Range { low: 0, high: HUGE },
        };
        let mut start: Vec<Range> = slots.all.iter().map(natural).collect();
        let mut ties = Vec::new();
        for rule in rules {
            if let Fact::OneOf(path, numbers) = &rule.fact
                && let (Some(low), Some(high)) = (numbers.first(), numbers.last())
            {
                let covered = slots.all.iter().map(|slot| &slot.term).filter(|term| {
                    term.measure == Measure::Value && !term.summed && path.covers(&term.path)
                });
                covered.for_each(|term| _ = start[term.slot].restrict(*low, *high));
            }
            let Some(comparison) = rule.fact.comparison() else { continue };
            let terms = comparison.terms();
            let constant = comparison.sides().into_iter().find_map(|(side, relation, bound)| {
                Some((side.term()?.slot, relation, bound.constant()?))
            });
            match constant {
                _ if terms.iter().any(|term| !term.path.is_plain()) => {}
                Some((slot, relation, bound)) if relation != Relation::Unequal => {
                    start[slot].keep(relation, bound);
                }
                _ => {
                    let inner = terms.iter().map(|term| term.slot);
                    let inner = inner.filter(|slot| !slots.all[*slot].single).collect();
                    ties.push(Tie { comparison: comparison.clone(), inner });
                }
            }
        }
        let sums = (0..slots.all.len()).filter(|slot| slots.all[*slot].part.is_some()).collect();
        let inheritance = slots.inheritance();
        Narrower { slots, start, inheritance, capacities: Vec::new(), ties, sums }
    }

    /// False where no input fits. True proves nothing: every input is checked once it is made.
    pub fn narrow(&self, ranges: &mut [Range]) -> bool {
        // Rules such as `a < b < a` creep towards each other one step a round.
        const ROUNDS: usize = 8;
        for _ in 0..ROUNDS {
            let mut pass = Pass { ranges, slots: &self.slots, changed: false, spare_single: false };
            for &(narrow, wide) in &self.inheritance {
                pass.changed |=
                    pass.ranges[narrow].restrict(pass.ranges[wide].low, pass.ranges[wide].high);
            }
            if !self.ties.iter().all(|tie| pass.tie(tie)) {
                return false;
            }
            self.sums.iter().for_each(|sum| pass.sum(*sum));
            self.capacities.iter().for_each(|capacity| pass.capacity(capacity));
            for (at, slot) in self.slots.all.iter().enumerate() {
                match slot.within.last() {
                    _ if !pass.ranges[at].is_empty() => {}
                    Some(list) if !slot.single => pass.changed |= pass.ranges[*list].restrict(0, 0),
                    _ => return false,
                }
            }
            if !pass.changed {
                break;
            }
        }
        true
    }
}

struct Pass<'a> {
    ranges: &'a mut [Range],
    slots: &'a Slots,
    changed: bool,
    /// A rule about the items of a list that may be empty says nothing about `n`.
    spare_single: bool,
}

impl Pass<'_> {
    fn tie(&mut self, tie: &Tie) -> bool {
        self.spare_single = false;
        for &slot in &tie.inner {
            if self.ranges[slot].is_empty() {
                return true;
            }
            for &list in &self.slots.all[slot].within {
                self.spare_single |= self.ranges[list].low == 0;
            }
        }
        let Comparison { left, relation, right } = &tie.comparison;
        let (a, b) = (self.range(left), self.range(right));
        let (mut wanted_a, mut wanted_b) = (Range::ANY, Range::ANY);
        match relation {
            Relation::Unequal => return !tie.inner.is_empty() || a.only().is_none() || a != b,
            Relation::Equal => (wanted_a, wanted_b) = (b, a),
            _ => {
                let (bound_a, bound_b) =
                    if relation.descends() { (b.low, a.high) } else { (b.high, a.low) };
                wanted_a.keep(*relation, bound_a);
                wanted_b.keep(relation.flipped(), bound_b);
            }
        }
        self.require(left, wanted_a);
        self.require(right, wanted_b);
        self.spare_single || (a.low <= wanted_a.high && a.high >= wanted_a.low)
    }

    fn range(&self, expr: &Expr) -> Range {
        let (operator, a, b) = match expr {
            Expr::Number(number) => return Range::point(*number),
            Expr::Term(term) => return self.ranges[term.slot],
            Expr::Index(_) => return Range { low: 0, high: 1 << 30 },
            Expr::Unknown(_) => return Range::ANY,
            Expr::Binary(operator, a, b) => (*operator, self.range(a), self.range(b)),
        };
        let exact = a.low == a.high && b.low == b.high;
        match operator {
            Operator::Add => {
                return Range {
                    low: (a.low + b.low).max(-HUGE),
                    high: (a.high + b.high).min(HUGE),
                };
            }
            Operator::Remainder if !exact => return Range { low: 0, high: HUGE },
            Operator::Divide if b.low <= 0 => return Range::ANY,
            Operator::Power if !exact && (a.low < 0 || b.low < 0) => return Range::ANY,
            _ => {}
        }
        let mut range = Range { low: HUGE, high: -HUGE };
        for (x, y) in [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)] {
            let Some(corner) = operator.apply(x, y) else { return Range::ANY };
            range = Range { low: range.low.min(corner), high: range.high.max(corner) };
        }
        range
    }

    fn require(&mut self, expr: &Expr, Range { low, high }: Range) {
        let (operator, left, right) = match expr {
            Expr::Term(term) if !(self.spare_single && self.slots.all[term.slot].single) => {
                return self.changed |= self.ranges[term.slot].restrict(low, high);
            }
            Expr::Binary(operator, left, right) => (operator, &**left, &**right),
            _ => return,
        };
        let (a, b) = (self.range(left), self.range(right));
        let range = |low: i128, high: i128| Range { low, high };
        let factor = |other: Range| match other {
            _ if other.low > 0 && other.low == other.high => {
                range(divide_up(low, other.low), high.div_euclid(other.low))
            }
            _ if a.low < 0 || b.low < 0 || other.high <= 0 => Range::ANY,
            _ if other.low == 0 || high > HUGE / 2 => range(divide_up(low, other.high), HUGE),
            _ => range(divide_up(low, other.high), high.div_euclid(other.low)),
        };
        let (for_left, for_right) = match operator {
            Operator::Add => (range(low - b.high, high - b.low), range(low - a.high, high - a.low)),
            Operator::Subtract => {
                (range(low + b.low, high + b.high), range(a.low - high, a.high - low))
            }
            Operator::Multiply => (factor(b), factor(a)),
            Operator::Divide if b.low > 0 && b.low == b.high => {
                let times = |number: i128| Operator::Multiply.apply(number, b.low).unwrap_or(0);
                (range(times(low), times(high + 1) - 1), Range::ANY)
            }
            Operator::Min => (range(low, HUGE), range(low, HUGE)),
            Operator::Max => (range(-HUGE, high), range(-HUGE, high)),
            _ => return,
        };
        self.require(left, for_left);
        self.require(right, for_right);
    }

    fn sum(&mut self, sum: usize) {
        let slot = &self.slots.all[sum];
        let Some(part) = slot.part else { return };
        let (total, item) = (self.ranges[sum], self.ranges[part]);
        if item.is_empty() {
            return;
        }
        let times = |a: i128, b: i128| Operator::Multiply.apply(a, b).unwrap_or(0);
        let (fewest, most) = slot.within.iter().fold((1, 1), |(fewest, most), list| {
            (times(fewest, self.ranges[*list].low), times(most, self.ranges[*list].high))
        });
        self.changed |= self.ranges[sum].restrict(
            times(item.low, if item.low < 0 { most } else { fewest }),
            times(item.high, if item.high < 0 { fewest } else { most }),
        );
        if item.low >= 0 {
            self.changed |= self.ranges[part].restrict(0, total.high);
        }
        if let [list] = slot.within[..] {
            let fewest = if item.high > 0 { divide_up(total.low, item.high) } else { 0 };
            let most = if item.low > 0 { total.high.div_euclid(item.low) } else { HUGE };
            self.changed |= self.ranges[list].restrict(fewest, most);
        }
    }

    fn capacity(&mut self, capacity: &Capacity) {
        let parts = capacity.parts.iter().map(|part| self.ranges[*part]);
        let most = match capacity.pairs {
            true => parts
                .reduce(Range::hull)
                .map_or(0, |all| all.size().saturating_mul(all.size() - 1) / 2),
            false => parts.map(Range::size).fold(1, i128::saturating_mul),
        };
        self.changed |= self.ranges[capacity.length].restrict(0, most);
    }
}

fn divide_up(number: i128, by: i128) -> i128 {
    -(-number).div_euclid(by)
}
