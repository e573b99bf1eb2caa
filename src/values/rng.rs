//! Random numbers that are the same on every machine and in every release.

/// SplitMix64. It is written out because a crate may change its stream between versions.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(seed)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// Includes both ends, which may be up to 2^64 - 1 apart.
    pub fn int(&mut self, low: i128, high: i128) -> i128 {
        let span = if high > low { (high - low) as u64 } else { 0 };
        low + ((self.next_u64() as u128 * (span as u128 + 1)) >> 64) as i128
    }

    /// An index below `length`.
    pub fn below(&mut self, length: usize) -> usize {
        ((self.next_u64() as u128 * length as u128) >> 64) as usize
    }
}
