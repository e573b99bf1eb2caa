//! Grows the inputs of one shape for as long as a solution keeps up.

use super::fit::STEEP;
use super::probe::{Probe, Stop};
use super::series::{Point, Series};
use super::workload::{Sample, Workload};
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::verdict::Verdict;
use std::rc::Rc;
use std::time::Duration;

/// Sizes are 2^(rung/8), so that solutions share inputs and an exponential one can take small steps.
const RUNGS_PER_DOUBLING: usize = 8;
/// A lone integer stays within `i32`.
const TOP_RUNG: usize = 30 * RUNGS_PER_DOUBLING;
const MOST_STALLS: usize = 3;
const MOST_ATTEMPTS: u64 = 4;

/// How far to go. It counts work and not the wall clock, so a busy machine measures the same sizes.
#[derive(Clone, Copy)]
pub struct Reach {
    pub values: usize,
    pub call: Duration,
}

pub struct Climb {
    shape: usize,
    pub series: Series,
    /// The rung and input of each point.
    steps: Vec<(usize, Rc<Sample>)>,
    /// The last rung that was tried, and how many in a row gave no larger input.
    rung: usize,
    stalls: usize,
    /// What the last reading of space cost.
    space_cost: Duration,
}

impl Climb {
    pub fn new(shape: usize, name: &str) -> Climb {
        let series = Series { shape: name.to_owned(), ..Series::default() };
        Climb { shape, series, steps: Vec::new(), rung: 0, stalls: 0, space_cost: Duration::ZERO }
    }

    pub fn climb(
        &mut self,
        probe: &mut Probe,
        workload: &mut Workload,
        reach: Reach,
    ) -> Result<(), Refusal> {
        while let Some(rung) = self.next_rung(reach) {
            self.rung = rung;
            let size = size_at(rung);
            let mut slowest: Option<(Point, Rc<Sample>)> = None;
            for attempt in 0..MOST_ATTEMPTS {
                let last = self.series.points.last();
                let sample = workload.sample(self.shape, size, attempt)?;
                let Some(sample) =
                    sample.filter(|sample| last.is_none_or(|last| sample.n > last.n * 1.04))
                else {
                    break;
                };
                let time = match probe.read(Gauge::Time, &sample.packed, time_limit(reach))? {
                    Ok(time) => time,
                    Err(stop) => {
                        self.series.ended =
                            Some(ending(&stop, &workload.letters.axis.letter, sample.n));
                        return Ok(());
                    }
                };
                if slowest.as_ref().is_none_or(|(point, _)| time.amount > point.time.amount) {
                    let Sample { n, calls, variety, .. } = *sample;
                    slowest = Some((
                        Point {
                            n,
                            letters: sample.letters.clone(),
                            calls,
                            variety,
                            time,
                            space: None,
                        },
                        sample,
                    ));
                }
                // Less time on a larger input means an early exit by luck, so another is tried.
                if last.is_none_or(|last| time.amount > last.time.amount * 0.6) {
                    break;
                }
            }
            let Some((point, sample)) = slowest else {
                self.stalls += usize::from(size > 128);
                continue;
            };
            self.stalls = 0;
            self.series.points.push(point);
            self.steps.push((rung, sample));
        }
        Ok(())
    }

    fn next_rung(&self, reach: Reach) -> Option<usize> {
        if self.series.ended.is_some() || self.stalls >= MOST_STALLS || self.rung >= TOP_RUNG {
            return None;
        }
        let ([.., before, last], [.., (rung_before, sample_before), (rung, sample)]) =
            (&self.series.points[..], &self.steps[..])
        else {
            return Some(self.rung + RUNGS_PER_DOUBLING);
        };
        let doublings = (size_at(*rung) as f64 / size_at(*rung_before) as f64).log2().max(0.05);
        let slope =
            ((last.time.amount.max(1.0) / before.time.amount.max(1.0)).log2() / doublings).max(0.0);
        // A jump on a large input is luck or a cache. On a small one it may be the start of an explosion.
        let is_steep = slope > STEEP - 1.0 && sample.values.min(size_at(*rung)) <= 2048;
        let widening =
            (sample.values as f64 / sample_before.values.max(1) as f64).log2() / doublings;
        let strides: &[usize] = match () {
            _ if is_steep && slope > STEEP => &[4, 2, 1],
            _ if is_steep => &[8, 4],
            _ => &[8],
        };
        let fits = |next: &usize| {
            let factor = size_at(*next) as f64 / size_at(*rung) as f64;
            let exponent =
                if is_steep && slope > STEEP { slope * factor } else { slope.min(STEEP) };
            last.time.amount * factor.powf(exponent) <= reach.call.as_nanos() as f64
                && sample.values as f64 * factor.powf(widening.round())
                    <= reach.values as f64 * 1.45
        };
        strides.iter().map(|stride| self.rung + stride).find(fits)
    }

    /// Reads the space of each point that has none, until that gets too slow.
    pub fn weigh(&mut self, probe: &mut Probe, reach: Reach) -> Result<(), Refusal> {
        for (point, (_, sample)) in self.series.points.iter_mut().zip(&self.steps) {
            if point.space.is_some() {
                continue;
            }
            if self.space_cost > reach.call {
                break;
            }
            point.space = probe.read(Gauge::Space, &sample.packed, time_limit(reach))?.ok();
            self.space_cost = if point.space.is_some() { probe.cost } else { Duration::MAX };
        }
        Ok(())
    }

    /// Times the last points again and keeps the lower reading, to undo a burst of other work.
    pub fn retime(&mut self, probe: &mut Probe, reach: Reach) -> Result<(), Refusal> {
        for (point, (_, sample)) in self.series.points.iter_mut().zip(&self.steps).rev().take(7) {
            if let Ok(again) = probe.read(Gauge::Time, &sample.packed, time_limit(reach))? {
                point.time.amount = point.time.amount.min(again.amount);
            }
        }
        Ok(())
    }
}

/// Whether a shape only repeats an earlier one, as all do for a lone integer.
pub fn is_repeat(workload: &mut Workload, shape: usize) -> Result<bool, Refusal> {
    let mut inputs = |shape| -> Result<Vec<Option<String>>, Refusal> {
        let packed =
            |size| Ok(workload.sample(shape, size, 0)?.map(|sample| sample.packed.clone()));
        [16, 256].into_iter().map(packed).collect()
    };
    let own = inputs(shape)?;
    for earlier in 0..shape {
        if inputs(earlier)? == own {
            return Ok(true);
        }
    }
    Ok(false)
}

fn size_at(rung: usize) -> usize {
    (rung as f64 / RUNGS_PER_DOUBLING as f64).exp2().round() as usize
}

fn time_limit(reach: Reach) -> Duration {
    reach.call * 3 + Duration::from_millis(700)
}

fn ending(stop: &Stop, letter: &str, n: f64) -> Message {
    let (cause, n) = (&stop.message, n.to_string());
    match stop.verdict {
        Verdict::WrongAnswer => say!("bench.stopped-at", letter, n, cause),
        verdict if verdict.is_limit() => {
            say!("bench.ended-at", verdict, letter, n)
        }
        verdict => say!("bench.ended-at-with", verdict, letter, n, cause),
    }
}
