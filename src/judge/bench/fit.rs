//! Names the growth of a curve: pairs of a size and an amount, by rising size.

use crate::model::sorting::Sorting;
use std::ops::RangeInclusive;

/// The fit uses the four largest doublings, since fixed costs flatten the small sizes.
const WINDOW: f64 = 16.0;
/// Above this exponent few sizes can be reached, and few are needed.
pub const STEEP: f64 = 3.5;

/// A sudden rise at a larger size than this is a cliff in the machine.
const LARGEST_EXPONENTIAL: f64 = 300.0;
/// Up to this size, a power with a fixed cost and an exponential look alike.
const FEW: f64 = 20.0;
/// The first frames of a stack are too near the meter's own to be counted.
const UNSEEN_BYTES: f64 = 256.0;
/// At these sizes fixed costs have faded, and the data still fits the processor's caches.
const CACHED_SIZES: RangeInclusive<f64> = 200.0..=9000.0;
/// The cheapest quadratic there is moves bytes, and takes more nanoseconds for each pair than this.
pub const CHEAPEST_PAIR: f64 = 0.0025;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Order {
    Constant,
    Logarithmic,
    Root,
    Linear,
    Linearithmic,
    Power(u8),
    Exponential,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub exponent: f64,
    /// The same class twice, or two that the data cannot tell apart.
    pub classes: [Order; 2],
    /// Whether the points lie near a line. Luck with early exits scatters them.
    pub steady: bool,
}

/// How far a curve's amounts can be trusted.
#[derive(Clone, Copy, Debug)]
pub struct Precision {
    /// On a large input, an amount below this is mostly the cost of cold caches.
    pub floor: f64,
    /// Memory is counted exactly, but grows in steps.
    pub exact: bool,
}

impl Order {
    pub fn spell(self, letter: &str) -> String {
        match self {
            Order::Constant => "O(1)".to_owned(),
            Order::Logarithmic => format!("O(log {letter})"),
            Order::Root => format!("O(sqrt {letter})"),
            Order::Linear => format!("O({letter})"),
            Order::Linearithmic => format!("O({letter} log {letter})"),
            Order::Power(degree) => format!("O({letter}^{degree})"),
            Order::Exponential => "exponential".to_owned(),
        }
    }
}

impl Growth {
    /// `None` where the sizes span too little.
    pub fn fit(curve: &[(f64, f64)], precision: Precision) -> Option<Growth> {
        let span = curve.last()?.0 / curve.first()?.0;
        let least_span = if slope(top(curve, 2.0)) > STEEP - 1.0 { 3.0 } else { WINDOW * 0.75 };
        (curve.len() >= 4 && span >= least_span).then(|| match precision.exact {
            true => Growth::of_space(curve, precision),
            false => Growth::of_time(curve, precision),
        })
    }

    fn of_time(curve: &[(f64, f64)], precision: Precision) -> Growth {
        let growth = Growth::over(curve, WINDOW, precision);
        let per_value: Vec<_> = curve.iter().map(|(size, amount)| (*size, amount / size)).collect();
        if growth.exponent > 1.1 && is_bent_by_caches(&per_value, CHEAPEST_PAIR) {
            let exponent =
                slope(&curve[curve.partition_point(|(size, _)| size < CACHED_SIZES.start())..]);
            return Growth {
                exponent,
                classes: with_or_without_log(curve, 1.0, precision),
                ..growth
            };
        }
        // A hidden quadratic takes over from the linear work around it only late.
        match growth.exponent {
            1.3..1.65 if slope(top(curve, 4.0)) > 1.75 => {
                Growth { classes: [Order::Power(2); 2], ..growth }
            }
            _ => growth,
        }
    }

    fn of_space(curve: &[(f64, f64)], precision: Precision) -> Growth {
        let above = |base: f64| -> Vec<_> {
            curve.iter().map(|(size, bytes)| (*size, bytes - base + UNSEEN_BYTES)).collect()
        };
        let (last_size, last_bytes) = curve[curve.len() - 1];
        // Memory grows in steps, which average out only over more doublings.
        let window = if last_size / curve[0].0 > 1000.0 { WINDOW * 4.0 } else { WINDOW };
        let growth = Growth::over(&above(0.0), window, precision);
        let is_level = |factor, most| spread(top(curve, factor), |_| 1.0) < most;
        if last_size >= 256.0
            && is_level(2.0, 1.02)
            && is_level(4.0, 1.15)
            && last_bytes - curve[curve.len() - 2].1 < precision.floor
        {
            return Growth { classes: [Order::Constant; 2], ..growth };
        }
        // A table of fixed size can hide whatever grows beside it.
        let fixed = curve.iter().map(|(_, bytes)| *bytes).fold(f64::MAX, f64::min);
        let beside = Growth::over(&above(fixed), 4.0, precision);
        let is_hidden = growth.exponent < 0.75
            && beside.exponent > 0.75
            && last_bytes - fixed > precision.floor;
        match beside.exponent {
            _ if !is_hidden => growth,
            // What has only just risen above an earlier peak looks steeper than it is.
            1.4.. => Growth { classes: [Order::Linear, Order::Power(2)], steady: false, ..beside },
            _ => beside,
        }
    }

    /// By the slope over the last sizes that span a factor of `span`.
    fn over(curve: &[(f64, f64)], span: f64, precision: Precision) -> Growth {
        use Order::*;
        let (last_size, last_amount) = curve[curve.len() - 1];
        let (window, last_doubling) = (top(curve, span), top(curve, 2.0));
        let (exponent, late, tail) =
            (slope(window).max(0.0), slope(top(curve, 4.0)), slope(last_doubling));
        let before_tail = slope(top(&curve[..=curve.len() - last_doubling.len()], 2.0));
        if tail > 4.5 && tail > 1.3 * before_tail && last_size <= LARGEST_EXPONENTIAL {
            return Growth { exponent: tail, classes: [Exponential; 2], steady: true };
        }
        if tail > 1.6 && last_size <= FEW && !(precision.exact && last_amount < precision.floor) {
            return Growth {
                exponent: tail,
                classes: [Power(tail.round() as u8), Exponential],
                steady: true,
            };
        }
        let floor = if exponent > 0.75 { precision.floor / 3.0 } else { precision.floor };
        let is_faint = last_amount < floor && last_size >= 8192.0;
        let classes = match exponent {
            _ if exponent < 0.3 || is_faint => with_or_without_log(curve, 0.0, precision),
            ..0.4 => [Logarithmic, Root],
            // A fixed cost flattens a line too, but less and less.
            ..0.75 if late > 0.8 => [Linear; 2],
            ..0.6 if last_size >= 4096.0 => [Root; 2],
            ..0.75 => [Root, Linear],
            ..1.4 => with_or_without_log(curve, 1.0, precision),
            // A quadratic would be getting steeper.
            ..1.5 if late < 1.5 => with_or_without_log(curve, 1.0, precision),
            ..1.65 => [Linearithmic, Power(2)],
            _ => {
                // One cliff, where memory runs out of a cache, must not add a degree.
                let degree = median(top(curve, span * 2.0).windows(2).map(slope).collect());
                let degree = if degree > 2.5 { degree.max(exponent) } else { degree.min(exponent) };
                [degree + 0.35, degree + 0.5].map(|bound| Power((bound as u8).max(2)))
            }
        };
        Growth { exponent, classes, steady: spread(window, |size| size.powf(exponent)) < 4.0 }
    }

    /// `O(n)`, or `O(n) or O(n log n)`.
    pub fn spell(&self, letter: &str) -> String {
        match self.classes.map(|class| class.spell(letter)) {
            [low, high] if low == high => low,
            [low, high] => word!("bench.either", low, high),
        }
    }
}

/// A logarithm adds only 0.1 to an exponent, and caches add as much. So it is named alone only
/// where it explains the whole curve, and ruled out only where the curve has no room for it.
fn with_or_without_log(curve: &[(f64, f64)], degree: f64, precision: Precision) -> [Order; 2] {
    let [plain, logged] = match degree {
        0.0 => [Order::Constant, Order::Logarithmic],
        _ => [Order::Linear, Order::Linearithmic],
    };
    let long = &curve[curve.partition_point(|(size, _)| *size < 30.0)..];
    let without = spread(long, |size| size.powf(degree));
    let with = spread(long, |size| size.powf(degree) * size.log2());
    let cached = cached(curve).filter(|_| !precision.exact && degree > 0.0);
    let excess = slope(cached.unwrap_or(top(curve, WINDOW * 4.0))) - degree;
    match () {
        _ if long.len() >= 8 && without > 1.8 && with < 1.3 => [logged; 2],
        // A quick call's few steps are lost in the clock's own cost.
        _ if degree == 0.0 && !precision.exact && without > 1.1 => [plain, logged],
        _ if excess < if precision.exact && degree > 0.0 { 0.15 } else { 0.03 + 0.03 * degree } => {
            [plain; 2]
        }
        _ => [plain, logged],
    }
}

/// Whether a cost for each step, in nanoseconds, rises only as its data leaves the caches. That can
/// make it ten times as high, but it starts level and ends far below one more pass over the input.
pub fn is_bent_by_caches(per_step: &[(f64, f64)], pair_cost: f64) -> bool {
    let starts_level = cached(per_step).is_some_and(|cached| slope(cached) < 0.3);
    starts_level && per_step.last().is_some_and(|(size, cost)| *cost < size * pair_cost)
}

fn cached(curve: &[(f64, f64)]) -> Option<&[(f64, f64)]> {
    let start = curve.partition_point(|(size, _)| size < CACHED_SIZES.start());
    let end = curve.partition_point(|(size, _)| size <= CACHED_SIZES.end());
    (end - start >= 4).then(|| &curve[start..end])
}

/// The last points, over which the size grows by about `factor`.
pub fn top(curve: &[(f64, f64)], factor: f64) -> &[(f64, f64)] {
    let least = curve.last().map_or(0.0, |(size, _)| size / factor * 1.1);
    &curve[curve.partition_point(|(size, _)| *size <= least).saturating_sub(1)..]
}

/// On log-log axes: the median slope between any two points, which one outlier cannot move.
pub fn slope(curve: &[(f64, f64)]) -> f64 {
    let mut slopes = Vec::new();
    for (index, (size, amount)) in curve.iter().enumerate() {
        let to = |later: &(f64, f64)| (later.1 / amount).ln() / (later.0 / size).ln();
        slopes.extend(curve[index + 1..].iter().map(to));
    }
    median(slopes)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.order_by(f64::total_cmp);
    match values.len() {
        0 => 0.0,
        count => values[(count - 1) / 2].midpoint(values[count / 2]),
    }
}

/// How many times the largest ratio of amount to model is the smallest.
fn spread(curve: &[(f64, f64)], model: impl Fn(f64) -> f64) -> f64 {
    let ratios = || curve.iter().map(|(size, amount)| amount / model(*size));
    ratios().fold(0.0, f64::max) / ratios().fold(f64::MAX, f64::min)
}

/// The index of the curve that is highest once all are carried on to the same size, and its growth.
/// A scattered curve gives way to a steady one that is nearly as high.
pub fn worst(curves: &[Vec<(f64, f64)>], precision: Precision) -> Option<(usize, Option<Growth>)> {
    let largest = curves.iter().filter_map(|curve| Some(curve.last()?.0)).fold(0.0, f64::max);
    let rate = |(index, curve): (usize, &Vec<(f64, f64)>)| {
        let (&(size, amount), growth) = (curve.last()?, Growth::fit(curve, precision));
        let height = growth.map_or(f64::MIN, |growth| {
            // Looking further ahead favours the steeper curve, but only where the gap is no noise.
            let ahead = if growth.exponent > 1.45 { 16.0 } else { 1.0 };
            let doubt = if growth.steady { 1.0 } else { 8.0 };
            (amount / doubt).ln() + growth.exponent * (ahead * largest / size).ln() - ahead.ln()
        });
        Some((height, size, index, growth))
    };
    let rated = curves.iter().enumerate().filter_map(rate);
    let highest = rated.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
    Some((highest.2, highest.3))
}
