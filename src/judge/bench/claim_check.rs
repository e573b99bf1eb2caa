//! Holds a claimed bound against what was measured.
//!
//! A bound holds if amount / bound stops rising. Caches, branch prediction and lucky inputs all
//! make that ratio rise for a while, so a refutation must be large, lasting and beyond their reach.

use super::fit::{CHEAPEST_PAIR, Precision, is_bent_by_caches};
use super::letters::Read;
use super::series::{Point, Series};
use crate::model::gauge::Gauge;

/// All in bits, since ratios are kept as logarithms. A true bound stays within the first.
const TOLERATED_RISE: f64 = 1.4;
const REFUTING_RISE: f64 = 3.0;
const REFUTING_LEAD: f64 = 1.5;
/// No cache makes one counted step take this many nanoseconds.
const SLOWEST_STEP: f64 = 100.0;
const DOUBLINGS: usize = 7;
/// A loop that ends at the first repeated value lengthens until the input is about this many times
/// as long as its alphabet.
const ALPHABETS_TO_SETTLE: f64 = 6.0;
const LARGEST_ALPHABET: f64 = 256.0;

#[derive(Clone, Debug, PartialEq)]
pub enum ClaimStatus {
    Holds,
    /// It holds only if the memory of the answer is not counted, as is the custom.
    HoldsWithoutAnswer,
    /// With the series that raises the doubt, if one does.
    CannotTell(Option<usize>),
    Refuted(Excess),
}

/// Two points of one series, between which the amount outgrew the bound.
#[derive(Clone, Debug, PartialEq)]
pub struct Excess {
    pub series: usize,
    pub points: [usize; 2],
    /// How many times the bound grew between them.
    pub allowed: f64,
}

pub struct ClaimCheck<'a> {
    pub claim: &'a Read,
    pub gauge: Gauge,
    pub precision: Precision,
    /// The bound is for each call on a class, not for all of them.
    pub per_call: bool,
    /// A program's reading of its input is not held against its claim.
    pub reads_input: bool,
}

struct Ratio {
    point: usize,
    n: f64,
    bits: f64,
    variety: Option<f64>,
    /// Too small to count as evidence.
    is_faint: bool,
}

impl ClaimCheck<'_> {
    pub fn apply(&self, all: &[Series]) -> ClaimStatus {
        match (self.standing(all, false), self.standing(all, true)) {
            (ClaimStatus::Holds, _) => ClaimStatus::Holds,
            (_, ClaimStatus::Holds) if self.gauge == Gauge::Space => {
                ClaimStatus::HoldsWithoutAnswer
            }
            (ClaimStatus::Refuted(evidence), ClaimStatus::Refuted(_)) => {
                ClaimStatus::Refuted(evidence)
            }
            (ClaimStatus::Refuted(evidence), _) => ClaimStatus::CannotTell(Some(evidence.series)),
            (doubt, _) => doubt,
        }
    }

    fn standing(&self, all: &[Series], excusing: bool) -> ClaimStatus {
        let ratios: Vec<Vec<Ratio>> =
            all.iter().map(|series| self.ratios(series, excusing)).collect();
        let (mut has_grown, mut doubt) = (false, None::<(f64, usize)>);
        for (index, own) in ratios.iter().enumerate() {
            let (Some(first), Some(last)) = (own.first(), own.last()) else { continue };
            if own.len() < 4 || last.n < first.n * 4.0 {
                continue;
            }
            has_grown = true;
            // What any shape cost at a much smaller size shows which constant the bound may have.
            let earlier = (last.n / 64.0)..=(last.n / 12.0).max(first.n);
            let known = ratios.iter().flatten().filter(|ratio| earlier.contains(&ratio.n));
            let lead = last.bits - known.map(|ratio| ratio.bits).fold(f64::MIN, f64::max);
            let per_step: Vec<_> = own.iter().map(|ratio| (ratio.n, ratio.bits.exp2())).collect();
            let is_bent =
                |pair_cost| self.gauge == Gauge::Time && is_bent_by_caches(&per_step, pair_cost);
            if last.is_faint || lead < TOLERATED_RISE || is_bent(CHEAPEST_PAIR) {
                continue;
            }
            // A busy machine bends a curve further, so a refutation leaves it more room.
            let is_beyond_doubt = lead > REFUTING_LEAD && !is_bent(CHEAPEST_PAIR * 1.6);
            if let Some(from) = self.lasting_rise(own).filter(|_| is_beyond_doubt) {
                let points = [from, last.point];
                let [small, large] = points.map(|point| self.log2(&all[index].points[point]));
                return ClaimStatus::Refuted(Excess {
                    series: index,
                    points,
                    allowed: (large - small).exp2(),
                });
            }
            if doubt.is_none_or(|(most, _)| lead > most) {
                doubt = Some((lead, index));
            }
        }
        match doubt {
            None if has_grown => ClaimStatus::Holds,
            _ => ClaimStatus::CannotTell(doubt.map(|(_, series)| series)),
        }
    }

    /// The point from which the ratio rose too far, if it is still rising at the end.
    fn lasting_rise(&self, ratios: &[Ratio]) -> Option<usize> {
        // One point for each doubling, largest first.
        let mut rungs = vec![ratios.last()?];
        for ratio in ratios.iter().rev() {
            if ratio.n * 1.7 <= rungs[rungs.len() - 1].n && rungs.len() <= DOUBLINGS {
                rungs.push(ratio);
            }
        }
        let rate = |late: usize, early: usize| {
            let (late, early) = (rungs[late], rungs.get(early));
            early.map_or(0.0, |early| (late.bits - early.bits) / (late.n / early.n).log2())
        };
        let each_above = |count: usize, least: f64| {
            (0..count.min(rungs.len())).all(|at| rate(at, at + 1) > least)
        };
        let is_lasting = match self.gauge {
            // A table may grow fourfold at every second doubling.
            Gauge::Space => rate(0, 2) > 0.4 && rate(0, 4) > 0.45,
            Gauge::Time => {
                // A whole degree over five doublings is no cache either. Noise may spoil one of them.
                let is_whole_degree = rate(0, 5) > 0.75
                    && rate(0, 2) > 0.45
                    && (0..5).filter(|at| rate(*at, at + 1) > 0.75).count() >= 4;
                let is_slow = rungs[0].bits > SLOWEST_STEP.log2();
                let is_steady =
                    is_whole_degree || is_slow && each_above(3, 0.35) && rate(0, 3) > 0.45;
                let explodes = (is_slow || is_whole_degree) && each_above(2, 1.5);
                explodes || is_steady && !may_level_off(&rungs)
            }
        };
        // Of two neighbours the higher counts, so that one lucky input proves nothing.
        let bases = rungs
            .windows(2)
            .skip(1)
            .map(|pair| if pair[0].bits > pair[1].bits { pair[0] } else { pair[1] });
        let base = bases.min_by(|a, b| a.bits.total_cmp(&b.bits))?;
        (is_lasting && rungs[0].bits - base.bits > REFUTING_RISE).then_some(base.point)
    }

    fn ratios(&self, series: &Series, excusing: bool) -> Vec<Ratio> {
        let ratio = |(index, point): (usize, &Point)| {
            let reading = point.reading(self.gauge)?;
            let excused = match self.gauge {
                _ if !excusing => 0.0,
                // Freeing is slower between other work than on its own.
                Gauge::Time => reading.excused * 4.0,
                Gauge::Space => reading.excused * 1.02,
            };
            let amount = (reading.amount - excused).max(1.0);
            let bits = amount.log2() - self.log2(point);
            Some(Ratio {
                point: index,
                n: point.n,
                bits,
                variety: point.variety,
                is_faint: amount < self.precision.floor,
            })
        };
        series.points.iter().enumerate().filter_map(ratio).collect()
    }

    fn log2(&self, point: &Point) -> f64 {
        let size_of = |letter: &str| {
            let mut meanings = point.letters.iter().filter(|(name, _)| name == letter);
            let meaning =
                if self.claim.prefers_inferred { meanings.next_back() } else { meanings.next() };
            meaning.map_or(1.0, |(_, size)| *size)
        };
        let bound =
            self.claim.bound.log2(&size_of) + if self.per_call { point.calls.log2() } else { 0.0 };
        if self.reads_input { bound.max(point.n.log2()) } else { bound }
    }
}

/// Whether the rise may be a constant that is still filling up, as the 95 of `O(95 n^2)` is while
/// a text is short. The largest size comes first.
fn may_level_off(rungs: &[&Ratio]) -> bool {
    let [last, before, ..] = rungs else { return false };
    last.variety.zip(before.variety).is_some_and(|(variety, earlier)| {
        let is_used_up = variety <= LARGEST_ALPHABET && variety < earlier * 1.5;
        is_used_up && last.n < variety * ALPHABETS_TO_SETTLE
    })
}
