//! `spar bench` for a terminal and as JSON, and the words that the write-up shares.

use super::grid::labels;
use super::json;
use super::plot::{Plot, amount};
use super::screen::{Ink, Screen};
use super::terminal::heading;
use super::text::{grouped, name, safe, safe_lines, table, wrap};
use super::{amounts, text_chart};
use crate::bench::Series;
use crate::bench::{
    Benched, ClaimStatus, Estimate, Excess, Measured, Point, RANKING_PATIENCE, Study,
};
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::wording::{Worded, term};

/// A measured solution, with its place in the study and its short name.
pub struct Ranked<'a> {
    pub index: usize,
    pub label: String,
    pub profile: &'a Measured,
}

/// Fastest first.
pub fn ranking(study: &Study) -> Vec<Ranked<'_>> {
    let labels = labels(study.entries.iter().map(|entry| (&*entry.id, entry.role)).collect());
    let entries = study.entries.iter().zip(labels).enumerate();
    let mut ranked: Vec<Ranked> = entries
        .filter_map(|(index, (entry, label))| {
            Some(Ranked { index, label, profile: entry.profile.as_ref().ok()? })
        })
        .collect();
    let time = |ranked: &Ranked| ranked.profile.largest.nanoseconds.unwrap_or(f64::MAX);
    ranked.order_by(|a, b| time(a).total_cmp(&time(b)));
    ranked
}

/// The reading at the largest valid size, and how many times the best one it is.
pub fn at_largest(profile: &Measured, gauge: Gauge, all: &[Ranked]) -> [String; 2] {
    let reading = |profile: &Measured| match gauge {
        Gauge::Time => profile.largest.nanoseconds,
        Gauge::Space => profile.largest.bytes,
    };
    let best = all.iter().filter_map(|ranked| reading(ranked.profile)).fold(f64::MAX, f64::min);
    match (reading(profile), profile.largest.failure.filter(|_| gauge == Gauge::Time)) {
        (Some(own), _) => {
            let times = match own / best {
                _ if best < 1.0 || all.len() < 2 => String::new(),
                times @ ..9.95 => format!("{times:.1}×"),
                times => format!("{}×", grouped(times.round() as u64)),
            };
            [amount(gauge, own), times]
        }
        (None, Some(Verdict::TimeLimit)) => {
            [format!("> {}", amounts::duration(RANKING_PATIENCE)), String::new()]
        }
        (None, failure) => [failure.map_or("-".to_owned(), Verdict::worded), String::new()],
    }
}

pub fn class(finding: &Estimate, letter: &str) -> String {
    match finding.growth {
        Some(growth) if growth.steady => growth.spell(letter),
        Some(growth) => word!("bench.roughly", class = growth.spell(letter)),
        None => word!("bench.cannot-tell"),
    }
}

/// Empty without a claim.
pub fn standing(finding: &Estimate) -> String {
    let Some(claim) = &finding.claim else { return String::new() };

    match claim.standing {
        Ok(ClaimStatus::Holds) if claim.per_call => word!("bench.holds-per-call"),
        Ok(ClaimStatus::Holds) => word!("bench.holds"),
        Ok(ClaimStatus::HoldsWithoutAnswer) => word!("bench.holds-without-answer"),
        Ok(ClaimStatus::CannotTell(_)) => word!("bench.cannot-tell"),
        Ok(ClaimStatus::Refuted(_)) if claim.per_call => word!("bench.refuted-per-call"),
        Ok(ClaimStatus::Refuted(_)) => word!("bench.refuted"),
        Err(_) => word!("bench.unreadable"),
    }
}

/// The input shape and the numbers that refute a claim.
pub fn refutation(profile: &Measured, finding: &Estimate) -> Option<String> {
    let claim = finding.claim.as_ref()?;
    let Ok(ClaimStatus::Refuted(Excess { series, points, allowed })) = claim.standing else {
        return None;
    };
    let (series, gauge) = (&profile.series[series], finding.gauge);
    let [small, large] = points.map(|index| &series.points[index]);
    let reading =
        |point: &Point| point.reading(gauge).map_or(1.0, |reading| reading.amount.max(1.0));
    let describe = |point: &Point| {
        let mut sizes: Vec<String> = point
            .letters
            .iter()
            .map(|(letter, size)| format!("{letter} = {}", grouped(*size as u64)))
            .collect();
        sizes.dedup();
        word!("bench.reading-at", amount = amount(gauge, reading(point)), sizes)
    };
    let times = |factor: f64| grouped(factor.round() as u64);
    Some(
        say!(
            "bench.excess",
            shape = term(&series.shape),
            small = describe(small),
            large = describe(large),
            times = times(reading(large) / reading(small)),
            claim = claim.text,
            allowed = times(allowed)
        )
        .worded(),
    )
}

pub fn warnings(study: &Study, entry: &Benched) -> Vec<Message> {
    let (Ok(profile), file, problem) = (&entry.profile, &entry.id, &study.problem_name) else {
        return Vec::new();
    };
    let unreadable = profile.findings.iter().filter_map(|finding| {
        let claim = finding.claim.as_ref()?;
        let cause = claim.standing.as_ref().err()?;
        Some(say!(
            "bench.claim-unchecked",
            file,
            tag = finding.gauge.name(),
            claim = claim.text,
            cause
        ))
    });
    let worst = profile.worst(Gauge::Time);
    let (fast, ended) =
        (worst.and_then(Series::outrunning_letter), worst.and_then(|series| series.ended.as_ref()));
    let no_trend = match (&study.gap, profile.findings[0].growth) {
        (Some(gap), _) => Some(say!("bench.cannot-grow", problem, gap)),
        (_, Some(_)) => None,
        _ if fast.is_some() => Some(say!("bench.outrun", file, fast, axis = study.axis.letter)),
        _ if ended.is_some() => Some(say!("bench.too-few-sizes", file, ended)),
        _ => Some(say!("bench.no-trend", problem)),
    };
    let no_space = Language::of_file(file).and_then(|it| it.backend().why_no_space_reading());
    unreadable.chain(no_trend).chain(no_space).collect()
}

/// Everything that kept a file or a claim from being measured, each text once.
pub fn shortfalls(study: &Study) -> Vec<Message> {
    let mut texts = Vec::new();
    for entry in &study.entries {
        let refusal =
            entry.profile.as_ref().err().map(|refusal| {
                say!("bench.not-measured", file = entry.id, cause = refusal.message)
            });
        for text in warnings(study, entry).into_iter().chain(refusal) {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
    }
    texts
}

pub fn render(study: &Study, screen: Screen) -> String {
    let (ranked, letter) = (ranking(study), safe(&study.axis.letter));
    let mut text = heading(&name(&study.problem_name), screen);
    let prose = |text: &str| wrap(text, screen.width.max(40)).join("\n") + "\n";
    if !ranked.is_empty() {
        let at = study.largest_size.map(|size| say!("bench.ranked-at", letter, size = size as u64));
        text +=
            &prose(&word!("bench.axis", letter, meaning = safe(&term(&study.axis.meaning)), at));
        for gauge in Gauge::BOTH {
            text += &format!("\n{}", gauge_table(&ranked, gauge, &letter, screen));
        }
    }
    if let Some(plot) = Plot::of(study, Gauge::Time) {
        let title = screen.paint(Ink::Bold, &word!("bench.chart"));
        text += &format!("\n{title}\n{}", text_chart::render(&plot, &letter, screen));
    }
    let mut notes: Vec<String> = Vec::new();
    for entry in &study.entries {
        let id = name(&entry.id);
        let paragraph =
            |ink, label: &str, rest: &str| format!("\n{} {rest}\n", screen.paint(ink, label));
        for warning in warnings(study, entry) {
            notes.push(paragraph(
                Ink::Warning,
                &word!("label.warning"),
                &safe_lines(&warning.worded()),
            ));
        }
        match &entry.profile {
            Err(refusal) => {
                let ink = if refusal.verdict == Verdict::Skipped { Ink::Warning } else { Ink::Bad };
                let rest = format!("{id}\n{}", safe_lines(&refusal.message.worded()));
                notes.push(paragraph(ink, &format!("{}:", refusal.verdict.worded()), &rest));
            }
            Ok(profile) => notes.extend(profile.findings.iter().filter_map(|finding| {
                let evidence = prose(&safe(&refutation(profile, finding)?));
                let claim = safe(&finding.claim.as_ref()?.text);
                let rest = word!("bench.claim-in", tag = finding.gauge.name(), claim, id)
                    + "\n"
                    + evidence.trim_end();
                Some(paragraph(Ink::Bad, &(word!("bench.refuted") + ":"), &rest))
            })),
        }
    }
    let is_first = |(at, note): &(usize, &String)| !notes[..*at].contains(note);
    text.extend(notes.iter().enumerate().filter(is_first).map(|(_, note)| note.as_str()));
    text
}

fn gauge_table(ranked: &[Ranked], gauge: Gauge, letter: &str, screen: Screen) -> String {
    let mut order: Vec<&Ranked> = ranked.iter().collect();
    if gauge == Gauge::Space {
        order.order_by_key(|ranked| {
            ranked.profile.largest.bytes.map_or(u64::MAX, |bytes| bytes as u64)
        });
    }
    let title = if gauge == Gauge::Time { word!("sheet.time") } else { word!("sheet.memory") };
    let header = [
        "",
        &title,
        "",
        &word!("bench.measured"),
        &word!("bench.worst-shape"),
        &word!("bench.claim"),
    ]
    .map(|title| screen.paint(Ink::Bold, title));
    let rows = order.iter().map(|Ranked { index, label, profile }| {
        let finding = &profile.findings[gauge as usize];
        let [reading, times] = at_largest(profile, gauge, ranked);
        let ink =
            finding.holds().map_or(Ink::Warning, |holds| if holds { Ink::Good } else { Ink::Bad });
        let claim = finding.claim.as_ref().map(|claim| super::text::fit(&safe(&claim.text), 24));
        vec![
            format!("{} {label}", text_chart::letter(*index, screen)),
            reading,
            screen.paint(Ink::Dim, &times),
            class(finding, letter),
            profile.worst(gauge).map_or(String::new(), |series| term(&series.shape)),
            claim.map_or(String::new(), |claim| {
                format!("{claim} {}", screen.paint(ink, &standing(finding)))
            }),
        ]
    });
    table(&[header.to_vec()].into_iter().chain(rows).collect::<Vec<_>>(), &[1, 2])
}

pub fn record(study: &Study, entry: &Benched) -> Value {
    let profile = entry.profile.as_ref().ok();
    let points = |gauge| {
        let points = profile
            .and_then(|profile| profile.worst(gauge))
            .map_or(&[][..], |series| &series.points);
        Value::list(points.iter().map(|point| {
            let bytes = point.space.map(|space| space.amount as u64);
            Value::record([
                ("n", (point.n as u64).into()),
                ("ns", (point.time.amount as u64).into()),
                ("bytes", bytes.into()),
            ])
        }))
    };
    let [time, space] = Gauge::BOTH.map(|gauge| {
        let finding = profile.map(|profile| &profile.findings[gauge as usize]);
        let growth = finding.and_then(|finding| finding.growth);
        let series = profile.and_then(|profile| profile.worst(gauge));
        let fields = [
            ("exponent", growth.map(|growth| (growth.exponent * 100.0).round() / 100.0).into()),
            ("class", growth.map(|growth| growth.spell("n")).into()),
            (
                "claim",
                finding.and_then(|finding| Some(finding.claim.as_ref()?.text.as_str())).into(),
            ),
            ("claim_holds", finding.and_then(Estimate::holds).into()),
            ("shape", series.map(|series| series.shape.as_str()).into()),
            ("ended", series.and_then(|series| series.ended.as_ref().map(Message::worded)).into()),
            (
                "evidence",
                profile
                    .zip(finding)
                    .and_then(|(profile, finding)| refutation(profile, finding))
                    .into(),
            ),
        ];
        Value::record(
            fields.into_iter().chain((gauge == Gauge::Space).then(|| ("points", points(gauge)))),
        )
    });
    let largest = profile.zip(study.largest_size).map(|(profile, size)| {
        let [ns, bytes] = [profile.largest.nanoseconds, profile.largest.bytes]
            .map(|amount| amount.map(|amount| amount as u64).into());
        Value::record([("n", (size as u64).into()), ("ns", ns), ("bytes", bytes)])
    });
    Value::record([
        ("type", "bench".into()),
        ("id", entry.id.as_str().into()),
        ("time", time),
        ("space", space),
        ("points", points(Gauge::Time)),
        ("largest", largest.into()),
        ("status", entry.status().name().into()),
        ("message", entry.profile.as_ref().err().map(|refusal| refusal.message.worded()).into()),
        ("warnings", json::worded(&warnings(study, entry))),
    ])
}
