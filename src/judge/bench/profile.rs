//! Measures one solution: a short look at every shape, then a long one at the worst.

use super::claim_check::{ClaimCheck, ClaimStatus};
use super::climb::{Climb, Reach, is_repeat};
use super::fit::{self, Growth};
use super::probe::{Probe, precision};
use super::series::Series;
use super::workload::{Sample, Workload};
use super::{Claim, Estimate, Largest, Measured};
use crate::OpenProblem;
use crate::model::gauge::Gauge;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Solution;
use crate::model::verdict::Verdict;
use crate::wording::term;
use std::time::Duration;

const GLANCE: Reach = Reach { values: 1 << 14, call: Duration::from_millis(20) };
const LOOK: Reach = Reach { values: 1 << 17, call: Duration::from_millis(200) };
/// For a claim that is in doubt.
const STARE: Reach = Reach { values: 1 << 18, call: Duration::from_millis(800) };
/// A ranking only needs to know that a solution is slower than this.
pub const RANKING_PATIENCE: Duration = Duration::from_secs(1);

pub struct Profiler<'a, 'e> {
    open: &'e OpenProblem<'e>,
    solution: &'e Solution,
    workload: &'a mut Workload<'e>,
    probe: Probe<'e>,
    climbs: Vec<Climb>,
}

impl<'a, 'e> Profiler<'a, 'e> {
    pub fn new(
        open: &'e OpenProblem<'e>,
        solution: &'e Solution,
        workload: &'a mut Workload<'e>,
    ) -> Result<Self, Refusal> {
        let probe = Probe::new(open, &solution.source)?;
        Ok(Profiler { open, solution, workload, probe, climbs: Vec::new() })
    }

    pub fn profile(
        mut self,
        largest: &[Sample],
        on_step: &dyn Fn(&str),
    ) -> Result<Measured, Refusal> {
        on_step(&word!("doing.largest"));
        let largest = self.at_largest(largest)?;
        for shape in 0..self.workload.shapes.len() {
            if !is_repeat(self.workload, shape)? {
                on_step(&term(&self.workload.shapes[shape]));
                self.climbs.push(Climb::new(shape, &self.workload.shapes[shape]));
                self.extend(self.climbs.len() - 1, Gauge::Time, GLANCE)?;
                self.extend(
                    self.climbs.len() - 1,
                    Gauge::Space,
                    Reach { call: GLANCE.call / 2, ..GLANCE },
                )?;
            }
        }
        on_step(&word!("doing.worst-shapes"));
        for index in self.suspects() {
            self.extend(index, Gauge::Time, LOOK)?;
        }
        if let Some(index) = self.finding(Gauge::Time).worst {
            self.climbs[index].retime(&mut self.probe, LOOK)?;
        }
        if let Estimate { worst: Some(index), growth, .. } = self.finding(Gauge::Space) {
            // Memory that grows slowly may be about to level off.
            let is_plain = growth.is_some_and(|growth| !(0.1..0.85).contains(&growth.exponent));
            self.extend(
                index,
                Gauge::Space,
                Reach { call: LOOK.call / if is_plain { 4 } else { 1 }, ..LOOK },
            )?;
        }
        for gauge in Gauge::BOTH {
            self.settle_doubts(gauge, on_step)?;
        }
        let series = self.series();
        if let Some(ended) = series.first().and_then(|first| first.ended.as_ref())
            && series.iter().all(|series| series.points.is_empty())
        {
            return Err(Refusal::new(Verdict::RuntimeError, say!("bench.fails-at-once", ended)));
        }
        Ok(Measured { findings: Gauge::BOTH.map(|gauge| self.finding(gauge)), series, largest })
    }

    fn extend(&mut self, index: usize, gauge: Gauge, reach: Reach) -> Result<(), Refusal> {
        match gauge {
            Gauge::Time => self.climbs[index].climb(&mut self.probe, self.workload, reach),
            Gauge::Space => self.climbs[index].weigh(&mut self.probe, reach),
        }
    }

    /// The slowest shape, and the one whose end is steepest: a hidden quadratic starts out small.
    fn suspects(&self) -> Vec<usize> {
        let late_slope = |index: &usize| {
            let curve = self.climbs[*index].series.curve(Gauge::Time);
            let growth = Growth::fit(&curve, precision(Gauge::Time, self.solution.source.language));
            if growth.is_some_and(|growth| growth.steady) {
                fit::slope(fit::top(&curve, 4.0))
            } else {
                0.0
            }
        };
        let steepest =
            (0..self.climbs.len()).max_by(|a, b| late_slope(a).total_cmp(&late_slope(b)));
        self.finding(Gauge::Time).worst.into_iter().chain(steepest).collect()
    }

    /// No claim is refuted or doubted before its series has been taken further and timed again.
    fn settle_doubts(&mut self, gauge: Gauge, on_step: &dyn Fn(&str)) -> Result<(), Refusal> {
        let mut settled = Vec::new();
        loop {
            let Estimate { claim, growth, worst, .. } = self.finding(gauge);
            let is_between_degrees =
                growth.is_some_and(|growth| (1.3..1.7).contains(&growth.exponent));
            let doubted = match claim.and_then(|claim| claim.standing.ok()) {
                Some(ClaimStatus::Refuted(evidence)) => Some(evidence.series),
                Some(ClaimStatus::CannotTell(Some(series))) if settled.len() < 2 => Some(series),
                _ => worst.filter(|_| is_between_degrees && settled.len() < 2),
            };
            let Some(index) = doubted.filter(|index| !settled.contains(index)) else {
                return Ok(());
            };
            on_step(&match gauge {
                Gauge::Time => word!("doing.closer-at-time"),
                Gauge::Space => word!("doing.closer-at-space"),
            });
            settled.push(index);
            self.extend(index, Gauge::Time, if gauge == Gauge::Time { STARE } else { LOOK })?;
            match gauge {
                Gauge::Time => self.climbs[index].retime(&mut self.probe, STARE)?,
                Gauge::Space => self.extend(index, gauge, LOOK)?,
            }
        }
    }

    fn series(&self) -> Vec<Series> {
        self.climbs.iter().map(|climb| climb.series.clone()).collect()
    }

    fn finding(&self, gauge: Gauge) -> Estimate {
        let (mut series, shape) = (self.series(), &self.open.problem.shape);
        if gauge == Gauge::Time {
            series = series.into_iter().map(Series::until_it_levels_off).collect();
        }
        let precision = precision(gauge, self.solution.source.language);
        let curves: Vec<_> = series.iter().map(|series| series.curve(gauge)).collect();
        let (worst, growth) = fit::worst(&curves, precision).unzip();
        let claim = super::claim_of(self.solution, gauge).map(|text| {
            let per_call =
                matches!(shape, Shape::Class(_)) && gauge == Gauge::Time && !text.contains("total");
            let standing = self.workload.letters.claim(text).map(|claim| {
                let reads_input = *shape == Shape::Program;
                ClaimCheck { claim: &claim, gauge, precision, per_call, reads_input }.apply(&series)
            });
            Claim { text: text.to_owned(), per_call, standing }
        });
        let is_outrun = worst.is_some_and(|worst| series[worst].outrunning_letter().is_some());
        let growth = growth.flatten().filter(|growth| !is_outrun || growth.exponent < 2.5);
        Estimate { gauge, worst, growth, claim }
    }

    /// The worst of each reading over the inputs.
    fn at_largest(&mut self, samples: &[Sample]) -> Result<Largest, Refusal> {
        let mut largest = Largest::default();
        let mut spent = Duration::ZERO;
        for sample in samples {
            match self.probe.read(Gauge::Time, &sample.packed, RANKING_PATIENCE)? {
                Ok(time) => {
                    largest.nanoseconds = Some(time.amount.max(largest.nanoseconds.unwrap_or(0.0)))
                }
                Err(stop) => {
                    return Ok(Largest { failure: Some(stop.verdict), ..Largest::default() });
                }
            }
        }
        for sample in samples {
            let Ok(space) = self.probe.read(Gauge::Space, &sample.packed, RANKING_PATIENCE)? else {
                return Ok(Largest { bytes: None, ..largest });
            };
            largest.bytes = Some(space.amount.max(largest.bytes.unwrap_or(0.0)));
            spent += self.probe.cost;
            if spent > RANKING_PATIENCE {
                break;
            }
        }
        Ok(largest)
    }
}
