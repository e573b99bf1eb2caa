//! Infers a program's `layout` from its samples.
//!
//! A source that has a statement may do better before `infer` is called: it can `adopt` a layout
//! that the statement spells out, or one of the `candidates` with its parts renamed.

mod cost;
mod evidence;
mod pattern;
mod search;
mod slots;
mod spell;

pub use spell::Candidate;

use crate::constraints::Constraints;
use crate::draft::Draft;
use crate::model::sorting::Sorting;
use evidence::Evidence;
use pattern::Sample;

/// The first samples show the pattern, and the rest only have to fit it.
const MOST_SAMPLES: usize = 12;
const MOST_BYTES: usize = 100_000;
/// A rival that costs less than this much more leaves the matter open.
const MARGIN: f64 = 0.04;

/// Gives the draft the one likeliest layout, unless it has one.
pub fn infer(draft: &mut Draft) {
    if !draft.layout.is_empty() {
        return;
    }
    if clear_best(&candidates(draft)).is_some_and(|best| adopt(draft, best.lines())) {
        draft.notes.push(say!("layout.inferred"));
    }
}

/// The likeliest candidate, unless another is nearly as likely.
pub fn clear_best(candidates: &[Candidate]) -> Option<&Candidate> {
    let is_clear = |best: &&Candidate| {
        best.is_borne_out && candidates.get(1).is_none_or(|next| next.cost >= best.cost + MARGIN)
    };
    candidates.first().filter(is_clear)
}

/// Gives the draft this layout, if every sample fits it.
pub fn adopt(draft: &mut Draft, lines: Vec<String>) -> bool {
    let before = std::mem::replace(&mut draft.layout, lines);
    let fits = |read: Constraints| draft.examples.iter().all(|it| read.misfit(&it.input).is_none());
    let fits = !draft.layout.is_empty()
        && Constraints::of_layout(&draft.layout_lines(), &[]).is_ok_and(fits);
    if !fits {
        draft.layout = before;
    }
    fits
}

/// The layouts that the samples allow, the likeliest first.
pub fn candidates(draft: &Draft) -> Vec<Candidate> {
    let texts = draft.examples.iter().filter_map(|example| example.input.first()?.as_text());
    let mut texts: Vec<&str> =
        texts.map(str::trim_end).filter(|it| it.len() <= MOST_BYTES).take(MOST_SAMPLES).collect();
    texts.order();
    texts.dedup();
    let samples: Vec<Sample> = texts
        .iter()
        .map(|text| text.lines().map(|line| line.split_ascii_whitespace().collect()).collect())
        .collect();
    let weigh = |pattern: pattern::Pattern| {
        let (cursors, tests): (Vec<_>, Vec<usize>) =
            samples.iter().map(|it| pattern.read(it)).collect::<Option<_>>()?;
        let slots = slots::slots(&pattern, &cursors);
        let tests = tests.iter().sum();
        Some(Candidate::new(&Evidence {
            pattern: &pattern,
            cursors: &cursors,
            slots: &slots,
            tests,
        }))
    };
    let mut found: Vec<Candidate> =
        search::patterns(&samples).into_iter().filter_map(weigh).collect();
    found.order_by(|a, b| a.cost.total_cmp(&b.cost));
    found
}

#[cfg(test)]
mod tests;
