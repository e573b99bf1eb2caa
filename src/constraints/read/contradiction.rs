//! Finds sentences that cannot hold together.

use crate::model::fact::Rule;
use crate::model::ranges::Narrower;
use crate::model::slots::Slots;
use spar_values::fault::Fault;
use spar_values::fault::Sentence;

/// It is placed at the last of the sentences that are needed for it, and quotes the others.
pub fn contradiction(rules: &[Rule], sentences: &[Sentence]) -> Option<Fault> {
    let mut needed: Vec<usize> = rules.iter().filter_map(|rule| rule.sentence).collect();
    needed.dedup();
    if !conflict(rules, &needed) {
        return None;
    }
    for sentence in needed.clone().into_iter().rev().take(200) {
        let others: Vec<usize> =
            needed.iter().copied().filter(|other| *other != sentence).collect();
        if conflict(rules, &others) {
            needed = others;
        }
    }
    let last = &sentences[needed.pop()?];
    let others: Vec<&String> = needed.iter().map(|other| &sentences[*other].text).collect();
    Some(last.place.fault(match others.is_empty() {
        true => say!("constraints.impossible", text = last.text),
        false => say!("constraints.contradiction", text = last.text, others),
    }))
}

fn conflict(rules: &[Rule], sentences: &[usize]) -> bool {
    let chosen =
        rules.iter().filter(|rule| rule.sentence.is_some_and(|own| sentences.contains(&own)));
    let mut rules: Vec<Rule> = chosen.cloned().collect();
    let slots = Slots::of(&mut rules);
    let mut narrower = Narrower::new(&rules, slots);
    // Statements write `0 <= parent[i]` beside `parent[0] == -1` and mean an exception.
    narrower.inheritance.clear();
    let mut ranges = narrower.start.clone();
    ranges.iter().any(|range| range.is_empty()) || !narrower.narrow(&mut ranges)
}
