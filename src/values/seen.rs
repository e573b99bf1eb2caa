//! Fingerprints of values, and a set of them.

use super::value::Value;
use std::collections::HashSet;
use xxhash_rust::xxh3::xxh3_64;

pub fn mix(state: u64, word: u64) -> u64 {
    let mixed = (state.rotate_left(23) ^ word).wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ (mixed >> 32)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (mixed ^ (mixed >> 29)).wrapping_mul(0x94D0_49BB_1331_11EB)
}

pub fn fingerprint(value: &Value) -> u64 {
    match value {
        Value::Int(number) => mix(1, *number as u64),
        Value::Bool(flag) => mix(2, *flag as u64),
        Value::Float(real) => mix(3, real.to_bits()),
        Value::Text(text) => xxh3_64(text.as_bytes()),
        Value::List(items) => fingerprint_all(items),
        Value::Null | Value::Record(_) => 4,
    }
}

pub fn fingerprint_all(items: &[Value]) -> u64 {
    items.iter().map(fingerprint).fold(5, mix)
}

/// A set with no type parameter, so that its code is made in this crate, which is optimised.
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn with_capacity(count: usize) -> Seen {
        Seen(HashSet::with_capacity(count))
    }

    pub fn contains(&self, print: u64) -> bool {
        self.0.contains(&print)
    }

    /// Whether it is new.
    pub fn insert(&mut self, print: u64) -> bool {
        self.0.insert(print)
    }
}
