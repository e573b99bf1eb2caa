//! The numbers that arithmetic treats apart, and that chance would never draw from a wide range.

use spar_values::rng::Rng;

pub fn round(most: i128) -> Vec<i128> {
    let powers = |base: i128| {
        std::iter::successors(Some(base), move |it| Some(it * base))
            .take_while(|it| *it <= most + 1)
    };
    let near = powers(2).chain(powers(10)).flat_map(|power| [power - 1, power, power + 1]);
    let root = most.max(0).isqrt();
    let rich_in_divisors = [12, 60, 360, 5040, 55_440, 720_720, 735_134_400];
    near.chain(powers(3)).chain([root * root, 25, 36, 49, 121]).chain(rich_in_divisors).collect()
}

/// The few highest. Beyond 2^40 it would take too long to find them.
pub fn primes(most: i128) -> Vec<i128> {
    let is_prime = |number: &u64| {
        let mut divisor = 2;
        while divisor * divisor <= *number && !number.is_multiple_of(divisor) {
            divisor += 1;
        }
        divisor * divisor > *number
    };
    (2..=most.clamp(0, 1 << 40) as u64).rev().filter(is_prime).take(3).map(i128::from).collect()
}

/// Of each length: one digit repeated, and the same with a neighbouring digit here or there.
pub fn of_few_digits(most: i128, salt: u64) -> Vec<i128> {
    let (mut rng, mut numbers) = (Rng::new(salt), Vec::new());
    let usual = rng.int(1, 9);
    let other = (usual + [1, 9][rng.below(2)]) % 10;
    let (mut repeated, mut mixed) = (0, 0);
    while repeated <= most {
        numbers.push(repeated * 10 + other);
        repeated = repeated * 10 + usual;
        mixed = mixed * 10 + [usual, other][rng.below(2)];
        numbers.extend([repeated, mixed]);
    }
    numbers
}
