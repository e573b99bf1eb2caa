//! The values that one number or character may take, by rank, and how a style draws from them.

use super::dice::Dice;
use super::notable::{of_few_digits, primes, round};
use super::style::{Spread, Style};
use crate::model::path::FLOAT_UNIT;
use crate::model::plan::PartPlan;
use crate::model::ranges::Range;
use spar_values::seen::mix;
use spar_values::sorting::Sorting;
use spar_values::types::Type;
use spar_values::value::Value;

pub struct Domain {
    pub size: i128,
    low: i128,
    stride: i128,
    /// Every value, where they are not evenly spaced.
    listed: Box<[i128]>,
    holes: Box<[i128]>,
    /// The rank of the value nearest to zero.
    origin: i128,
    pub spread: Spread,
    /// The ranks that a narrow style keeps to: `width` from `start`, or else the palette.
    start: i128,
    pub width: i128,
    palette: Box<[i128]>,
}

impl Domain {
    pub fn new(node: &PartPlan, range: Range, style: &Style) -> Option<Domain> {
        // Quarters add up exactly, so no solution is failed for the order of its additions.
        let stride = match node.ty {
            Type::Float if range.size() > 4 * FLOAT_UNIT => FLOAT_UNIT / 4,
            Type::Float if range.size() > FLOAT_UNIT / 8 => FLOAT_UNIT / 32,
            _ => 1,
        };
        let low = -(-range.low).div_euclid(stride) * stride;
        let inside = |number: &i128| (range.low..=range.high).contains(number);
        let (mut listed, mut holes): (Box<[i128]>, Box<[i128]>) = Default::default();
        let size = match &node.choices {
            Some(choices) => {
                let allowed = choices.iter().copied().filter(inside);
                listed = allowed.filter(|choice| !node.holes.contains(choice)).collect();
                listed.len() as i128
            }
            None => {
                if !node.holes.is_empty() {
                    holes = node.holes.iter().copied().filter(inside).collect();
                }
                (range.high - low).div_euclid(stride) + 1 - holes.len() as i128
            }
        };
        if size <= 0 {
            return None;
        }
        let origin = if listed.is_empty() && low < 0 { (-low / stride).min(size - 1) } else { 0 };
        let (spread, palette) = (style.spread, Box::default());
        let mut domain = Domain {
            size,
            low,
            stride,
            listed,
            holes,
            origin,
            spread,
            start: 0,
            width: size,
            palette,
        };
        match spread {
            Spread::Narrow(width) | Spread::Top(width) | Spread::Bottom(width) => {
                domain.set_width(width)
            }
            Spread::Consecutive => domain.set_width(style.size as i128 + 1),
            _ if spread.is_notable() && matches!(node.ty, Type::Int(_)) => {
                domain.pick_notable(style.salt)
            }
            _ => {}
        }
        if node.ty == Type::Char && matches!(spread, Spread::Narrow(_)) && domain.width < size {
            domain.mix_palette(style.salt);
        }
        Some(domain)
    }

    fn set_width(&mut self, width: i128) {
        (self.start, self.width) = self.window(width);
    }

    /// The first rank and the number of ranks of a window that is `width` wide if it can be.
    pub fn window(&self, width: i128) -> (i128, i128) {
        let width = width.min(self.size);
        match self.spread {
            Spread::Top(_) => (self.size - width, width),
            Spread::Bottom(_) => (0, width),
            Spread::Consecutive => {
                let one = self.origin + i128::from(self.value(self.origin) == 0);
                (one.min(self.size - width), width)
            }
            _ => ((self.origin - (width - 1) / 2).clamp(0, self.size - width), width),
        }
    }

    /// Keeps to the numbers that arithmetic treats apart, if the range has any.
    fn pick_notable(&mut self, salt: u64) {
        if !self.listed.is_empty() || !self.holes.is_empty() {
            return;
        }
        let (low, high) = (self.low, self.low + self.size - 1);
        let notable = match self.spread {
            Spread::Primes => primes(high),
            Spread::FewDigits => of_few_digits(high, salt),
            _ => round(high),
        };
        let inside = notable.into_iter().filter(|number| (low..=high).contains(number));
        self.palette = inside.map(|number| number - low).collect();
        if !self.palette.is_empty() {
            self.palette.sort_unstable();
            self.width = self.palette.len() as i128;
        }
    }

    /// A few letters of each kind, so that a space or a digit is as common as `a`.
    fn mix_palette(&mut self, salt: u64) {
        let listed = &self.listed;
        let starts_kind = |at: usize| {
            let kind = |code: i128| match code {
                48..=57 => 1,
                65..=90 => 2,
                97..=122 => 3,
                _ => code,
            };
            at == 0 || kind(listed[at]) != kind(listed[at - 1])
        };
        let mut ranked: Vec<(usize, u64, i128)> = Vec::new();
        let mut depth = 0;
        for (at, code) in listed.iter().enumerate() {
            depth = if starts_kind(at) { 0 } else { depth + 1 };
            let is_rare =
                !(*code as u8).is_ascii_alphanumeric() && *code != 32 && listed.len() > 70;
            let luck = mix(salt, *code as u64);
            let tier = if is_rare { 1 + (luck % 24) as usize } else { depth / 2 };
            ranked.push((tier, luck, at as i128));
        }
        ranked.order();
        self.palette = ranked.iter().take(self.width as usize).map(|(.., rank)| *rank).collect();
        self.palette.sort_unstable();
    }

    pub fn value(&self, rank: i128) -> i128 {
        if !self.listed.is_empty() {
            return self.listed[rank as usize];
        }
        let mut value = self.low + rank * self.stride;
        for hole in &self.holes {
            if *hole <= value {
                value += self.stride;
            }
        }
        value
    }

    pub fn contains(&self, value: i128) -> bool {
        match self.listed.is_empty() {
            true => {
                value >= self.low
                    && value <= self.value(self.size - 1)
                    && (self.holes.is_empty() || !self.holes.contains(&value))
            }
            false => self.listed.contains(&value),
        }
    }

    /// The value at `place` among the `width` that the style keeps to.
    pub fn nth(&self, place: i128) -> i128 {
        match self.palette.is_empty() {
            true => self.value(self.start + place),
            false => self.value(self.palette[place as usize]),
        }
    }

    pub fn draw(&self, dice: &mut Dice) -> i128 {
        match self.spread {
            Spread::Extreme | Spread::Magnitudes => self.value(self.draw_rank(dice)),
            _ => self.nth(dice.int(0, self.width - 1)),
        }
    }

    /// Leaves a palette of letters aside.
    pub fn draw_rank(&self, dice: &mut Dice) -> i128 {
        let last = self.size - 1;
        let rank = match self.spread {
            Spread::Extreme => match dice.below(10) {
                0..=2 => 0,
                3..=5 => last,
                6 => 1,
                7 => last - 1,
                _ => self.origin + dice.int(-1, 1),
            },
            Spread::Magnitudes => {
                let reach = 1 << dice.int(1, 128 - last.leading_zeros() as i128);
                dice.int((self.origin - reach).max(0), (self.origin + reach).min(last))
            }
            spread if spread.is_notable() && !self.palette.is_empty() => {
                self.palette[dice.below(self.palette.len())]
            }
            _ => self.start + dice.int(0, self.width - 1),
        };
        Range { low: 0, high: last }.clamp(rank)
    }
}

pub fn leaf_value(ty: &Type, number: i128) -> Value {
    match ty {
        Type::Bool => Value::Bool(number != 0),
        Type::Char => Value::Text(letter(number).to_string()),
        Type::Float => Value::Float(number as f64 / FLOAT_UNIT as f64),
        _ => Value::Int(number),
    }
}

pub fn letter(code: i128) -> char {
    char::from_u32(code as u32).unwrap_or('?')
}
