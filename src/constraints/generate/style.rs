//! What kind of input is wanted.

use spar_values::rng::Rng;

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
    /// A few values, over and over.
    Periodic,
    /// Rising and then falling.
    Mountain,
    Valley,
    /// Low and high by turns. A graph has layers.
    Zigzag,
    /// Two values in three are the same.
    Mostly,
}

impl Pattern {
    /// Those that `bench` grows.
    pub const BASIC: [Pattern; 8] = [
        Pattern::Random,
        Pattern::Sorted,
        Pattern::Reversed,
        Pattern::AllEqual,
        Pattern::Runs,
        Pattern::Chain,
        Pattern::Star,
        Pattern::Mirrored,
    ];

    pub const EVERY: [Pattern; 13] = {
        let [a, b, c, d, e, f, g, h] = Pattern::BASIC;
        use Pattern::{Mostly, Mountain, Periodic, Valley, Zigzag};
        [a, b, c, d, e, f, g, h, Periodic, Mountain, Valley, Zigzag, Mostly]
    };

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
            Pattern::Periodic => "periodic",
            Pattern::Mountain => "mountain",
            Pattern::Valley => "valley",
            Pattern::Zigzag => "zigzag",
            Pattern::Mostly => "mostly equal",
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
    /// This many of the lowest.
    Bottom(i128),
    /// As many as the list is long, from 1 up: in any order they are a permutation.
    Consecutive,
    /// Powers, squares and their neighbours.
    Round,
    /// Numbers that are written with the same two digits, so that one starts or ends like another.
    FewDigits,
    /// The highest primes, which take longest to factor.
    Primes,
    /// Both ends and the values next to them, with a few around zero.
    Extreme,
    /// As many of two digits as of nine.
    Magnitudes,
    Uniform,
}

impl Spread {
    pub fn is_notable(self) -> bool {
        matches!(self, Spread::Round | Spread::FewDigits | Spread::Primes)
    }
}

/// Where a parameter of a medium or large input lies in its range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Any,
    Low,
    Middle,
    High,
    /// So far from the highest, or from the lowest.
    BelowHigh(i128),
    AboveLow(i128),
    /// The middle for a window of a list, and otherwise the highest. A text that is sought in
    /// another is half as long.
    Dearest,
    /// Few nodes for the edges.
    Dense,
    /// A list is far shorter than it may be, and a grid is thin.
    Short,
}

/// What is done to an input once it is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    None,
    /// One parameter is derived from another.
    Related,
    /// The same from the other's start or end, where a search finds it at once or at last.
    PlantedFirst,
    PlantedLast,
    /// One value of the list with this number differs, so that a match fails at once or at last.
    OddFirst(usize),
    OddLast(usize),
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
    /// By variable, starting over after the last.
    pub ends: [End; 8],
    pub twist: Twist,
    /// Each list and each column draws a pattern and a spread of its own.
    pub is_varied: bool,
}

impl Style {
    pub fn new(goal: Goal, size: usize, pattern: Pattern, spread: Spread) -> Style {
        let (ends, twist, costly) = ([End::Any; 8], Twist::None, goal != Goal::Every);
        Style { goal, size, pattern, spread, costly, salt: 0, ends, twist, is_varied: false }
    }

    pub fn mixed(rng: &mut Rng, size: usize) -> Style {
        let spread = match rng.below(25) {
            0..=6 => Spread::Narrow(rng.int(2, 4)),
            7..=10 => Spread::Narrow(rng.int(5, 12)),
            11..=12 => Spread::Narrow(rng.int(13, 120)),
            13..=14 => Spread::Extreme,
            15 => Spread::Top(rng.int(2, 6)),
            16..=17 => Spread::Magnitudes,
            18 => Spread::Bottom(rng.int(1, 4)),
            19..=20 => Spread::Consecutive,
            21 => Spread::Round,
            22 => Spread::FewDigits,
            _ => Spread::Uniform,
        };
        let pattern = match rng.below(32) {
            at @ 0..13 => Pattern::EVERY[at],
            13..17 => Pattern::Runs,
            _ => Pattern::Random,
        };
        let twist = match rng.below(24) {
            0..7 => Twist::Related,
            7 => Twist::PlantedLast,
            8 => Twist::OddFirst(rng.below(6)),
            9 => Twist::OddLast(rng.below(6)),
            10 => Twist::PlantedFirst,
            _ => Twist::None,
        };
        Style {
            costly: rng.below(20) == 0,
            salt: rng.next_u64(),
            twist,
            is_varied: rng.below(5) == 0,
            ..Style::new(Goal::Small, size, pattern, spread)
        }
    }

    pub fn end(&self, variable: usize) -> End {
        self.ends[variable % self.ends.len()]
    }

    pub fn is_large(&self) -> bool {
        !matches!(self.goal, Goal::Every | Goal::Small)
    }
}
