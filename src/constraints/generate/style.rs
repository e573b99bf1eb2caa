//! What kind of input is wanted, and the dice that decide the rest.

use crate::model::rng::Rng;

/// How the values of an input are laid out. Each is applied where the constraints leave room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Random,
    /// Trees lean right.
    Sorted,
    /// Trees lean left.
    Reversed,
    AllEqual,
    Runs,
    /// Each item leads to the next: consecutive numbers, a path, a zigzag tree.
    Chain,
    /// One item leads to all others: one long row, a star, a complete tree.
    Star,
    Mirrored,
}

impl Pattern {
    pub const ALL: [Pattern; 8] = [
        Pattern::Random,
        Pattern::Sorted,
        Pattern::Reversed,
        Pattern::AllEqual,
        Pattern::Runs,
        Pattern::Chain,
        Pattern::Star,
        Pattern::Mirrored,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Pattern::Random => "random",
            Pattern::Sorted => "sorted",
            Pattern::Reversed => "reversed",
            Pattern::AllEqual => "all equal",
            Pattern::Runs => "long runs",
            Pattern::Chain => "chain",
            Pattern::Star => "star",
            Pattern::Mirrored => "mirrored",
        }
    }
}

/// Which part of its range a value comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    /// This many values nearest to zero, so that ties are common.
    Narrow(i128),
    /// This many of the highest.
    Top(i128),
    /// Both ends and the values next to them, with a few around zero.
    Extreme,
    /// As many of two digits as of nine.
    Magnitudes,
    Uniform,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Lengths up to `size`, with no choice that does not change the input.
    Every,
    /// Lengths up to `size`.
    Small,
    /// About `size` values, within the upper bounds, and integer parameters to match.
    Medium,
    /// The same with integer parameters near this number, which may count a solution's steps.
    Counted(i128),
    /// The upper bounds, within `size` values.
    Largest,
    /// About `size` values.
    Grown,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub goal: Goal,
    pub size: usize,
    pub pattern: Pattern,
    pub spread: Spread,
    /// Whether a number that may count a solution's steps may be large.
    pub costly: bool,
    /// Picks the letters of a narrow alphabet, so that all texts of an input share them.
    pub salt: u64,
}

impl Style {
    pub fn new(goal: Goal, size: usize, pattern: Pattern, spread: Spread) -> Style {
        Style { goal, size, pattern, spread, costly: goal != Goal::Every, salt: 0 }
    }

    pub fn mixed(rng: &mut Rng, size: usize) -> Style {
        let spread = match rng.below(20) {
            0..=6 => Spread::Narrow(rng.int(2, 4)),
            7..=10 => Spread::Narrow(rng.int(5, 12)),
            11..=12 => Spread::Narrow(rng.int(13, 120)),
            13..=14 => Spread::Extreme,
            15 => Spread::Top(rng.int(2, 6)),
            16..=17 => Spread::Magnitudes,
            _ => Spread::Uniform,
        };
        let pattern = match rng.below(24) {
            at @ 0..8 => Pattern::ALL[at],
            8..11 => Pattern::Runs,
            _ => Pattern::Random,
        };
        Style {
            goal: Goal::Small,
            size,
            pattern,
            spread,
            costly: rng.below(20) == 0,
            salt: rng.next_u64(),
        }
    }

    pub fn is_large(&self) -> bool {
        !matches!(self.goal, Goal::Every | Goal::Small)
    }
}

pub enum Dice<'a> {
    Random(&'a mut Rng),
    /// Goes through every sequence of throws in turn.
    Counting(&'a mut Odometer),
}

#[derive(Default)]
pub struct Odometer {
    /// Each throw so far, and the highest it could have been.
    throws: Vec<(i128, i128)>,
    next: usize,
}

impl Odometer {
    /// Moves to the next sequence, if there is one.
    pub fn advance(&mut self) -> bool {
        self.throws.truncate(std::mem::take(&mut self.next));
        while self.throws.pop_if(|(throw, highest)| throw >= highest).is_some() {}
        self.throws.last_mut().map(|(throw, _)| *throw += 1).is_some()
    }
}

impl Dice<'_> {
    /// Includes both ends.
    pub fn int(&mut self, low: i128, high: i128) -> i128 {
        match self {
            _ if high <= low => low,
            Dice::Random(rng) => rng.int(low, high),
            Dice::Counting(odometer) => {
                if odometer.next == odometer.throws.len() {
                    odometer.throws.push((0, high - low));
                }
                odometer.next += 1;
                low + odometer.throws[odometer.next - 1].0
            }
        }
    }

    pub fn below(&mut self, count: usize) -> usize {
        match self {
            Dice::Random(rng) => rng.below(count),
            Dice::Counting(_) => self.int(0, count as i128 - 1) as usize,
        }
    }

    /// For variety only: counting dice always say no.
    pub fn one_in(&mut self, count: usize) -> bool {
        if let Dice::Random(rng) = self { rng.below(count) == 0 } else { false }
    }

    pub fn shuffle<T: Copy>(&mut self, items: &mut [T]) {
        let mut left = items.len();
        while left > 1 {
            let other = self.below(left);
            left -= 1;
            (items[left], items[other]) = (items[other], items[left]);
        }
    }
}
