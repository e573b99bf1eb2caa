//! What decides all that a style leaves open: chance, or counting through every choice.

use spar_values::rng::Rng;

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
