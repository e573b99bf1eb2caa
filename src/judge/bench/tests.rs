//! The fit and the test of a claim, on recorded series.

use super::claim::Bound;
use super::claim_check::{ClaimCheck, ClaimStatus};
use super::fit::{Growth, Order, Precision};
use super::letters::Read;
use super::probe::precision;
use super::series::{Measurement, Point, Series};
use crate::model::gauge::Gauge;
use crate::model::rng::Rng;
use crate::model::solution::Language;

struct Recording {
    name: String,
    gauge: Gauge,
    precision: Precision,
    /// `None` is exponential.
    degree: Option<u8>,
    curve: Vec<(f64, f64)>,
    /// How many different values an input can hold.
    alphabet: f64,
}

fn read(line: &str) -> Recording {
    let words: Vec<&str> = line.split(' ').collect();
    let gauge = if words[1] == "time" { Gauge::Time } else { Gauge::Space };
    let language = Language::of_file(words[0]).unwrap();
    let point = |word: &&str| {
        word.split_once(':')
            .map(|(n, amount)| (n.parse().unwrap(), amount.parse::<f64>().unwrap().max(1.0)))
    };
    let curve = words.iter().filter_map(point).collect();
    Recording {
        name: words[..2].join(" "),
        gauge,
        precision: precision(gauge, language),
        degree: words[2].parse().ok(),
        curve,
        alphabet: f64::MAX,
    }
}

fn recordings() -> Vec<Recording> {
    include_str!("recorded.txt").lines().filter(|line| !line.starts_with('#')).map(read).collect()
}

impl Recording {
    fn of_times(curve: Vec<(f64, f64)>) -> Recording {
        Recording { curve, ..read("invented.rs time ?") }
    }

    fn series(&self) -> Series {
        let point = |&(n, amount): &(f64, f64)| {
            let reading = Measurement { amount, excused: 0.0 };
            Point {
                n,
                letters: vec![("n".to_owned(), n)],
                calls: n,
                variety: Some(n.min(self.alphabet)),
                time: reading,
                space: Some(reading),
            }
        };
        let series = Series { points: self.curve.iter().map(point).collect(), ..Series::default() };
        if self.gauge == Gauge::Time { series.until_it_levels_off() } else { series }
    }

    fn growth(&self) -> Option<Growth> {
        Growth::fit(&self.series().curve(self.gauge), self.precision)
    }

    fn standing(&self, claim: &str) -> ClaimStatus {
        self.standing_of(claim, false)
    }

    fn standing_of(&self, claim: &str, per_call: bool) -> ClaimStatus {
        let claim = &Read { bound: Bound::read(claim, &["n"]).unwrap(), prefers_inferred: false };
        let Recording { gauge, precision, .. } = *self;
        ClaimCheck { claim, gauge, precision, per_call, reads_input: false }.apply(&[self.series()])
    }

    fn true_claim(&self) -> String {
        self.degree.map_or("O(2^n)".to_owned(), |degree| format!("O(n^{degree})"))
    }
}

fn degree(class: Order) -> Option<u8> {
    match class {
        Order::Constant | Order::Logarithmic => Some(0),
        Order::Linear | Order::Linearithmic => Some(1),
        Order::Power(degree) => Some(degree),
        Order::Root => Some(u8::MAX),
        Order::Exponential => None,
    }
}

#[test]
fn each_recording_gets_its_degree() {
    for recording in recordings() {
        let growth = recording.growth().expect(&recording.name);
        assert_eq!(
            growth.classes.map(degree),
            [recording.degree; 2],
            "{}: {growth:?}",
            recording.name
        );
    }
}

#[test]
fn a_claim_one_degree_too_low_is_refuted() {
    for recording in recordings()
        .iter()
        .filter(|recording| recording.gauge == Gauge::Time && recording.degree > Some(1))
    {
        let standing = recording.standing(&format!("O(n^{})", recording.degree.unwrap() - 1));
        assert!(matches!(standing, ClaimStatus::Refuted(_)), "{}: {standing:?}", recording.name);
    }
}

#[test]
fn no_noise_refutes_a_true_claim() {
    let mut rng = Rng::new(3);
    for mut recording in recordings() {
        let quiet = recording.curve.clone();
        for round in 0..if recording.gauge == Gauge::Time { 100 } else { 1 } {
            let noise = |rng: &mut Rng| 1.0 + rng.below(round + 1) as f64 / 125.0;
            recording.curve =
                quiet.iter().map(|(n, amount)| (*n, amount * noise(&mut rng))).collect();
            let standing = recording.standing(&recording.true_claim());
            assert!(
                !matches!(standing, ClaimStatus::Refuted(_)),
                "{}: {:?}",
                recording.name,
                recording.curve
            );
        }
    }
}

#[test]
fn one_disturbed_reading_does_not_save_a_claim() {
    for disturbed in 9..=13 {
        let time = |power: i32| 4f64.powi(power) / if power == disturbed { 12.0 } else { 20.0 };
        let recording = Recording::of_times(
            (1..=14).map(|power| (2f64.powi(power), 50.0 + time(power))).collect(),
        );
        assert!(matches!(recording.standing("O(n)"), ClaimStatus::Refuted(_)), "{disturbed}");
    }
}

#[test]
fn a_factor_that_an_alphabet_bounds_refutes_nothing() {
    // Every stretch of a text is read up to its first repeated character.
    let steps = |n: u32, alphabet: u32| {
        (1..=n).map(|length| (n + 1 - length) * length.min(alphabet)).sum::<u32>()
    };
    for top in 7..=10 {
        let standing = |alphabet: u32| {
            let point = |n: u32| (f64::from(n), f64::from(steps(n, alphabet)) * 60.0);
            let curve = (1..=top).map(|power| point(1 << power)).collect();
            Recording { alphabet: f64::from(alphabet), ..Recording::of_times(curve) }
                .standing("O(n^2)")
        };
        for alphabet in [26, 62, 95] {
            assert!(
                !matches!(standing(alphabet), ClaimStatus::Refuted(_)),
                "{alphabet} to 2^{top}"
            );
        }
        assert!(matches!(standing(u32::MAX), ClaimStatus::Refuted(_)), "to 2^{top}");
    }
}

#[test]
fn a_claim_on_a_class_is_for_each_call() {
    let linear = Recording::of_times(
        (4..14).map(|power| f64::from(1 << power)).map(|n| (n, n * 200.0)).collect(),
    );
    assert_eq!(linear.standing_of("O(1)", true), ClaimStatus::Holds);
    assert!(matches!(linear.standing_of("O(1)", false), ClaimStatus::Refuted(_)));
}

#[test]
fn one_cliff_or_too_few_sizes_prove_nothing() {
    let sizes = (1..15).map(|power| f64::from(1 << power));
    let cliff =
        Recording::of_times(sizes.map(|n| (n, n * if n > 5000.0 { 900.0 } else { 3.0 })).collect());
    assert_eq!(cliff.standing("O(n)"), ClaimStatus::CannotTell(Some(0)));
    let short = Recording::of_times(vec![(81.0, 1e4), (90.0, 1e6)]);
    assert_eq!(short.standing("O(1)"), ClaimStatus::CannotTell(None));
    assert_eq!(short.growth(), None);
}
