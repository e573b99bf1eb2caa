//! Fingerprints of values, and a set of them that is quick in an unoptimised build.

use crate::model::value::Value;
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
    let (mut state, mut at) = (5, 0);
    while at < items.len() {
        state = mix(state, fingerprint(&items[at]));
        at += 1;
    }
    state
}

/// Open addressing, with 0 for a free place.
pub struct Seen {
    table: Box<[u64]>,
    count: usize,
}

impl Seen {
    pub fn with_capacity(count: usize) -> Seen {
        Seen { table: vec![0; (count * 2 + 2).next_power_of_two()].into(), count: 0 }
    }

    fn place(&self, print: u64) -> usize {
        let mask = self.table.len() - 1;
        let mut at = (print >> 24) as usize & mask;
        while self.table[at] != 0 && self.table[at] != print {
            at = (at + 1) & mask;
        }
        at
    }

    pub fn contains(&self, print: u64) -> bool {
        self.table[self.place(print | 1)] != 0
    }

    /// Whether it is new.
    pub fn insert(&mut self, print: u64) -> bool {
        if self.count * 2 >= self.table.len() {
            let old = std::mem::replace(self, Seen::with_capacity(self.count * 2));
            for print in old.table.iter().filter(|print| **print != 0) {
                self.insert(*print);
            }
        }
        let at = self.place(print | 1);
        if self.table[at] != 0 {
            return false;
        }
        self.table[at] = print | 1;
        self.count += 1;
        true
    }
}
