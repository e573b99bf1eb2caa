//! The `Rng` that a generator is given. It records its choices, and can replay edited ones,
//! which is how a generated input shrinks and still comes from the generator.

use crate::{Decode, Encode, Reader, Reply};

/// An input that takes more choices than this is not shrunk.
const MOST_RECORDED: usize = 20_000;
/// A replay goes on with zeros, and then at random, so that a loop waiting for a new value ends.
const SPARE_ZEROS: usize = 100;

pub struct Rng {
    state: u64,
    replay: Option<Vec<u64>>,
    choices: Vec<u64>,
}

impl Rng {
    /// An integer from `low` to `high`, both included.
    #[track_caller]
    pub fn int<T: Copy + TryInto<i128> + TryFrom<i128>>(&mut self, low: T, high: T) -> T {
        let wide = |number: T| number.try_into().unwrap_or_default();
        T::try_from(self.between(wide(low), wide(high))).unwrap_or(low)
    }

    #[track_caller]
    pub fn choice<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() as i128 - 1) as usize].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, index - self.int(0, index));
        }
    }

    #[track_caller]
    fn between(&mut self, low: i128, high: i128) -> i128 {
        assert!(low <= high, "rng.int({low}, {high}) has nothing to choose from");
        let span = (high - low) as u64;
        let choice = match &self.replay {
            Some(replay) if self.choices.len() < replay.len() + SPARE_ZEROS => {
                replay.get(self.choices.len()).map_or(0, |choice| span.min(*choice))
            }
            _ => ((u128::from(self.next()) * (u128::from(span) + 1)) >> 64) as u64,
        };
        if self.choices.len() <= MOST_RECORDED {
            self.choices.push(choice);
        }
        low + i128::from(choice)
    }

    /// SplitMix64.
    fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
}

/// A seed, then the choices to replay or null.
impl Decode for Rng {
    fn decode(reader: &mut Reader) -> Self {
        let state = u64::decode(reader);
        Rng {
            state,
            replay: (!reader.null()).then(|| u64::decode_list(reader)),
            choices: Vec::new(),
        }
    }
}

impl Encode for Rng {
    fn encode(&self, reply: &mut Reply) {
        if self.choices.len() > MOST_RECORDED {
            ().encode(reply);
        } else {
            self.choices.encode(reply);
        }
    }
}
