//! The charts and tables of a write-up's measurements.

use super::{Block, Chart, TableCell, chart};
use crate::bench::{ClaimStatus, Order, Study};
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::report::bench::{self, Ranked};
use crate::report::plot::{Plot, amount};
use crate::wording::{Worded, term};

/// A line that ends so many times higher than it has been is seen to climb.
const CLIMB: f64 = 1.5;

pub fn describe(study: &Study) -> Vec<Block> {
    let (ranked, letter) = (bench::ranking(study), &study.axis.letter);
    if ranked.is_empty() {
        return Vec::new();
    }
    let chart = |gauge: Gauge| {
        let title = word!("post.chart", gauge = title_of(gauge));
        let svg = chart::render(&Plot::of(study, gauge)?, &title, letter);
        Some(Chart { name: gauge.name(), title, svg })
    };
    let charts = Vec::from_iter(Gauge::BOTH.into_iter().filter_map(chart));
    let mut blocks =
        vec![Block::Paragraph(word!("post.measured", letter, meaning = term(&study.axis.meaning)))];
    blocks.extend((!charts.is_empty()).then_some(Block::Charts(charts)));
    for gauge in Gauge::BOTH {
        // Some languages have no readings of memory.
        let is_read = |it: &Ranked| it.profile.largest.bytes.is_some();
        if gauge == Gauge::Time || ranked.iter().any(is_read) || Plot::of(study, gauge).is_some() {
            blocks.push(table(study, &ranked, gauge));
            let remarks = ranked.iter().filter_map(|entry| remark(entry, gauge));
            blocks.extend(remarks.map(|remark| Block::Paragraph(remark.worded())));
        }
    }
    blocks
}

fn table(study: &Study, ranked: &[Ranked], gauge: Gauge) -> Block {
    let (letter, title) = (&study.axis.letter, title_of(gauge));
    let reading = match study.largest_size {
        Some(size) => word!("post.gauge-at", gauge = title, letter, size = size as u64),
        None => title,
    };
    let header = [
        word!("post.file"),
        reading,
        word!("post.class"),
        word!("post.claim"),
        word!("post.standing"),
    ];
    let rows = ranked.iter().map(|entry| {
        let finding = &entry.profile.findings[gauge as usize];
        let [reading, _] = bench::at_largest(entry.profile, gauge, ranked);
        vec![
            entry.label.clone().into(),
            reading.into(),
            bench::class(finding, letter).replace("^2", "²").replace("^3", "³").into(),
            finding.claim.as_ref().map_or(String::new(), |claim| claim.text.clone()).into(),
            TableCell { text: bench::standing(finding), is_good: finding.holds() },
        ]
    });
    Block::table(header, rows)
}

/// What refutes a claim, or why a line climbs where the table says O(1).
fn remark(Ranked { label: file, profile, .. }: &Ranked, gauge: Gauge) -> Option<Message> {
    let finding = &profile.findings[gauge as usize];
    if let Some(evidence) = bench::refutation(profile, finding) {
        return Some(say!("post.refuted", file, evidence));
    }
    let curve = profile.worst(gauge)?.curve(gauge);
    let (low, high) = (curve.iter().map(|it| it.1).reduce(f64::min)?, curve.last()?.1);
    let [from, to] = [low, high].map(|value| amount(gauge, value));
    let is_level = finding.growth.is_some_and(|growth| growth.classes[0] == Order::Constant);
    let claim = finding.claim.as_ref().filter(|_| finding.holds() == Some(true));
    match claim {
        _ if high < low * CLIMB => None,
        _ if is_level && gauge == Gauge::Time => Some(say!("post.time-climbs", file, from, to)),
        _ if is_level => Some(say!("post.memory-climbs", file, from, to)),
        Some(claim) if claim.per_call => Some(say!("post.calls-climb", file, claim = claim.text)),
        Some(claim) if matches!(claim.standing, Ok(ClaimStatus::HoldsWithoutAnswer)) => {
            Some(say!("post.answer-climbs", file, claim = claim.text))
        }
        _ => None,
    }
}

fn title_of(gauge: Gauge) -> String {
    if gauge == Gauge::Time { word!("post.time") } else { word!("post.memory") }
}
