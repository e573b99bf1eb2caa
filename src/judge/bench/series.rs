//! What was measured: one solution on inputs of one shape, as they grow.

use super::fit::{slope, top};
use crate::model::gauge::Gauge;
use crate::model::message::Message;

/// Nobody leaves a factor of this size out of a bound as a constant.
const NO_CONSTANT: f64 = 4000.0;

#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Such as `sorted` or `chain`.
    pub shape: String,
    /// By rising `n`.
    pub points: Vec<Point>,
    /// The crash or limit that stopped it.
    pub ended: Option<Message>,
}

#[derive(Clone, Debug, Default)]
pub struct Point {
    /// The size that growth is told against.
    pub n: f64,
    /// The value of each letter that a claim may use.
    pub letters: Vec<(String, f64)>,
    /// The calls made on a class, and 1 for a function.
    pub calls: f64,
    /// How many different numbers and characters the input holds, if it is a small one.
    pub variety: Option<f64>,
    pub time: Measurement,
    /// Tracing can be slow, so the largest inputs may have none.
    pub space: Option<Measurement>,
}

/// In nanoseconds or bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measurement {
    pub amount: f64,
    /// The part that a claim need not count: the time to free the input, or the answer's memory.
    pub excused: f64,
}

impl Point {
    pub fn reading(&self, gauge: Gauge) -> Option<Measurement> {
        match gauge {
            Gauge::Time => Some(self.time),
            Gauge::Space => self.space,
        }
    }
}

impl Series {
    /// A letter that grew so much faster than `n` that it, and not `n`, may explain a steep curve.
    pub fn outrunning_letter(&self) -> Option<&str> {
        let (first, last) = self.points.first().zip(self.points.last())?;
        let mut pairs = first.letters.iter().zip(&last.letters);
        let (letter, _) = pairs
            .find(|(small, large)| large.1 / small.1.max(1.0) > (last.n / first.n).powf(2.2))?;
        Some(&letter.0)
    }

    /// The part that tells how time grows. Lengths pass their bounds and values do not, so a scan
    /// of the values seen so far is quadratic only until they are used up. The rest is left out.
    pub fn until_it_levels_off(mut self) -> Series {
        let curve = self.curve(Gauge::Time);
        let is_knee = |at: &usize| {
            let (before, after) = (&curve[..=*at], &curve[*at..]);
            after[0].0 >= NO_CONSTANT
                && // A curve that only the caches bend starts out linear.
 slope(top(before, after[0].0 / 256.0)) > 1.75
                && slope(top(before, 2.0)) > 1.65
                && slope(after) < 1.65
        };
        if let Some(knee) = (0..curve.len().saturating_sub(1)).rfind(is_knee) {
            self.points.truncate(knee + 1);
        }
        self
    }

    /// Each size with its amount, which is at least 1 so that it has a logarithm.
    pub fn curve(&self, gauge: Gauge) -> Vec<(f64, f64)> {
        let pair = |point: &Point| Some((point.n, point.reading(gauge)?.amount.max(1.0)));
        self.points.iter().filter_map(pair).collect()
    }
}
