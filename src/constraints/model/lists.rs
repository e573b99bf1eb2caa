//! Whether a list or a text has the values that a sentence promises.

use super::path::number;
use spar_values::value::Value;

/// Both ends are included.
pub type Times = (usize, usize);

/// Every value occurs the `usual` number of times, but for so many `exceptions`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Repeats {
    pub usual: Times,
    pub exceptions: usize,
    pub unusual: Times,
}

/// A text's are its characters' codes.
pub fn numbers(list: &Value) -> Vec<i128> {
    match list {
        Value::Text(text) => text.chars().map(|letter| letter as i128).collect(),
        _ => list.items().iter().filter_map(number).collect(),
    }
}

/// How often each value occurs.
pub fn frequencies(list: &Value) -> Vec<usize> {
    let mut numbers = numbers(list);
    numbers.sort_unstable();
    numbers.chunk_by(|a, b| a == b).map(<[i128]>::len).collect()
}

impl Repeats {
    pub fn describes(self, list: &Value) -> bool {
        let is_within = |count: usize, (least, most): Times| least <= count && count <= most;
        let mut others = frequencies(list);
        others.retain(|count| !is_within(*count, self.usual));
        others.len() == self.exceptions && others.iter().all(|it| is_within(*it, self.unusual))
    }
}

pub fn is_mountain(numbers: &[i128]) -> bool {
    let peak = numbers.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    peak > 0 && peak + 1 < numbers.len() && numbers[peak..].is_sorted_by(|a, b| a > b)
}

/// Miller and Rabin's test, with bases that make it exact below 2^64.
pub fn is_prime(number: i128) -> bool {
    const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let Ok(number @ 2..) = u64::try_from(number).map(u128::from) else { return false };
    if let Some(factor) = BASES.iter().find(|base| number % **base == 0) {
        return *factor == number;
    }
    let twos = (number - 1).trailing_zeros();
    let passes = |base: &u128| {
        let (mut power, mut square, mut exponent) = (1, *base, (number - 1) >> twos);
        while exponent > 0 {
            power = if exponent % 2 == 1 { power * square % number } else { power };
            (square, exponent) = (square * square % number, exponent / 2);
        }
        let mut squares = std::iter::successors(Some(power), |it| Some(it * it % number));
        power == 1 || squares.by_ref().take(twos as usize).any(|it| it == number - 1)
    };
    number < 41 * 41 || BASES[..if number < 1 << 31 { 4 } else { 12 }].iter().all(passes)
}

pub fn is_subsequence(part: &Value, whole: &Value) -> bool {
    let mut rest = numbers(whole).into_iter();
    numbers(part).into_iter().all(|wanted| rest.any(|number| number == wanted))
}

/// Texts of digits are in the order of their numbers, and others in a dictionary's.
pub fn text_order(a: &str, b: &str) -> std::cmp::Ordering {
    let are_numbers = a.bytes().chain(b.bytes()).all(|byte| byte.is_ascii_digit());
    if are_numbers { (a.len(), a).cmp(&(b.len(), b)) } else { a.cmp(b) }
}
