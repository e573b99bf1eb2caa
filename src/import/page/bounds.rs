//! Gives a page's problem its layout and constraints.
//!
//! Prose says much that a bound does not. So a sentence about the input is dropped only if it
//! does no more than the layout does, and any other is kept, to be read or to raise doubts.

use super::mentions::{self, GIVES, Mentions, is_drawing, words};
use super::names::{self, Naming};
use crate::draft::{Constraint, Draft, Provenance};
use crate::model::words::{chains, has_words};
use crate::programmers::is_promise;
use crate::prose::{has, sentences, squeeze, unmarked};

const COMPARISONS: [char; 8] = ['<', '>', '≤', '≥', '≠', '≦', '≧', '='];
/// No reader knows it, so that a layout that the statement does not confirm only gives doubts.
const UNCONFIRMED: &str = "The input has the form that `layout` gives it.";
/// How English sentences that lay out the input start.
const LAYING_OUT: &str = "the first line|the second line|the third line|the next|the following|the only line|\
    the single line|the last line|each of the|each line|each test|then |next |the i-th|the description of|\
    description of|the input|input is given|a single line|first line|second line|all input values are integers|\
    all values in|all numbers in|all inputs are integers";
const NARROWING: &str = "distinct|different|unique|pairwise|permutation|sorted|increasing|decreasing|\
    non-decreasing|non-increasing|ascending|descending|tree|connected|acyclic|simple|binary|even|odd|prime|\
    divisible|multiple of|power|palindrome|balanced|regular|valid|correct|guaranteed|always|exactly|at least|\
    at most|no|not|only of|either|or|if|lowercase|uppercase|letters|characters|digits|length n|of length|\
    positive|non-negative|non-empty|between 1|less|greater|exceed|such that|zero|zeros|zeroes|real|same";
const ENGLISH_PROMISES: &str = "guaranteed|distinct|pairwise|permutation|tree|connected|acyclic|sorted|\
    simple|binary|always|assume|no two|even length";
const KOREAN_PROMISES: &str =
    "경우는 없|경우가 없|항상|가정|중복|서로 다르|모두 다르|트리|순열|정렬되어|같지 않|겹치지 않";

pub struct Prose<'t> {
    pub input: &'t str,
    pub limits: &'t str,
    /// The rest of the statement.
    pub body: &'t str,
}

pub fn read(draft: &mut Draft, prose: Prose) {
    let lines = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| !line.starts_with("```") && !line.starts_with("!["));
        let split = |line: &str| match is_drawing(line) {
            true => vec![squeeze(unmarked(line))],
            false => sentences(
                &line.replace('`', "").replace("**", "").replace("... ", "…").replace("...", "…"),
            ),
        };
        lines.flat_map(split).filter(|line| line.contains(char::is_alphanumeric)).collect()
    };
    let input = with_their_brackets(lines(prose.input));
    let mentions = mentions::find(&input, prose.limits);
    let Some(naming) = names::adopt(draft, &mentions, &[prose.input, prose.limits].concat()) else {
        return;
    };
    let mut found: Vec<String> = Vec::new();
    for (at, sentence) in input.iter().enumerate().filter(|(_, it)| !is_drawing(it)) {
        let (rest, formulas) = without_formulas(&with_short_lists(sentence, &mentions));
        found.extend((!lays_out(&rest)).then(|| with_names(rest, at, &naming)));
        found.extend(formulas);
    }
    for limit in lines(prose.limits).iter().filter(|limit| !lays_out(limit)) {
        found.extend(of_a_string(limit).unwrap_or_else(|| formulas_of(limit)));
    }
    for sentence in lines(prose.body) {
        let is_named = |formula: &String| {
            let words = words(formula, &mentions.lists);
            !words.is_empty()
                && words.iter().all(|word| naming.names.iter().any(|it| it == word.base))
        };
        let (rest, formulas) = without_formulas(&sentence);
        found.extend(formulas.into_iter().filter(is_named));
        found.extend(promises(&rest).then_some(rest));
    }
    found.extend((!naming.is_sure).then(|| UNCONFIRMED.to_owned()));
    for text in found {
        if draft.constraints.iter().all(|known| known.text != text) {
            draft.constraints.push(Constraint::new(text, Provenance::Listed));
        }
    }
}

/// A bracket after a full stop belongs to the sentence before it, and a new one may follow.
fn with_their_brackets(sentences: Vec<String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for sentence in sentences {
        let end = closing(&sentence).filter(|_| sentence.starts_with('(') && !joined.is_empty());
        let (bracket, rest) = sentence.split_at(end.unwrap_or(0));
        joined.last_mut().into_iter().for_each(|last| *last += bracket);
        joined.extend(
            Some(rest.trim().to_owned()).filter(|rest| rest.contains(char::is_alphanumeric)),
        );
    }
    joined
}

/// Where the bracket that the text starts with ends.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 0;
    let closes = |letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    };
    text.find(closes).map(|at| at + 1).filter(|_| text.starts_with('('))
}

/// `A_1, A_2, …, A_N` becomes `A`.
fn with_short_lists(sentence: &str, mentions: &Mentions) -> String {
    let all = words(sentence, &mentions.lists);
    let is_run = |a: &mentions::Word, b: &mentions::Word| {
        a.base == b.base
            && sentence[a.range.end..b.range.start].chars().all(|it| " ,…".contains(it))
    };
    let mut short = sentence.to_owned();
    for run in all.chunk_by(is_run).rev() {
        let range = run[0].range.start..run[run.len() - 1].range.end;
        if sentence[range.clone()].contains('…') {
            short.replace_range(range, run[0].base);
        }
    }
    short
}

/// The sentence without its bracketed comparisons, and those.
fn without_formulas(sentence: &str) -> (String, Vec<String>) {
    let (mut left, mut formulas, mut rest) = (String::new(), Vec::new(), sentence);
    while let Some(start) = rest.find('(') {
        let Some(length) = closing(&rest[start..]) else { break };
        let inside = &rest[start + 1..start + length - 1];
        match inside.contains(COMPARISONS) {
            true => {
                left += rest[..start].trim_end();
                formulas.extend(formulas_of(inside));
            }
            false => left += &rest[..start + length],
        }
        rest = &rest[start + length..];
    }
    (squeeze(&(left + rest)), formulas)
}

/// Each comparison by itself, without a guard that only says which indices there are.
fn formulas_of(text: &str) -> Vec<String> {
    let is_guard = |formula: &str| {
        let formula = formula.replace(' ', "");
        ["1≤i≤", "1≤j≤", "1≤i,j≤"]
            .iter()
            .any(|start| formula.strip_prefix(start).is_some_and(|end| !end.contains(COMPARISONS)))
    };
    let guard = text.trim_end_matches('.').strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let text = guard
        .filter(|(_, guard)| chains(guard).iter().all(|it| is_guard(it)))
        .map_or(text, |it| it.0);
    let is_prose =
        words(text, &[]).iter().any(|word| word.base.len() > 3) || text.contains(['면', '때']);
    let all = if is_prose { vec![text.trim().to_owned()] } else { chains(text) };
    all.into_iter().filter(|formula| !is_guard(formula)).collect()
}

/// `S is a string of length N consisting of digits.` says two things.
fn of_a_string(sentence: &str) -> Option<Vec<String>> {
    let (name, rest) = sentence.split_once(" is a string of length ")?;
    let (length, letters) = rest.split_once(" consisting of ")?;
    let length = length.trim_end_matches(',');
    // The page's type for single letters is lost.
    let quoted = |word: &str| {
        let letter = word.strip_suffix([',', '.']).filter(|it| !it.is_empty()).unwrap_or(word);
        if letter.len() == 1 { format!("'{letter}'{}", &word[1..]) } else { word.to_owned() }
    };
    let letters = letters.split(' ').map(quoted).collect::<Vec<_>>().join(" ");
    Some(vec![
        format!("The length of {name} is {length}."),
        format!("{name} consists of {letters}"),
    ])
}

/// Whether an English sentence only says what stands where.
fn lays_out(sentence: &str) -> bool {
    let lower =
        sentence.to_lowercase().replace("multiple test", "test").replace("the only", "the single");
    let has_value = lower
        .split(|it: char| !it.is_ascii_alphanumeric() && !"_-".contains(it))
        .any(|word| word.parse::<u64>().is_ok_and(|it| it != 1));
    LAYING_OUT.split('|').any(|start| lower.starts_with(start))
        && !has_words(&lower, NARROWING)
        && !lower.contains(COMPARISONS)
        && !lower.contains(['"', '\''])
        && !has_value
}

/// `둘째 줄에 수가 주어진다` gets the name that the layout has for those numbers.
fn with_names(mut sentence: String, at: usize, naming: &Naming) -> String {
    let names = naming.unnamed.iter().find(|(own, _)| *own == at);
    let verb = GIVES.iter().filter_map(|verb| sentence.find(verb)).min().unwrap_or(0);
    let is_particle = |at: &usize| !sentence[..*at].ends_with(['사', '같', '없']);
    let particles = ["가 ", "이 "]
        .iter()
        .filter_map(|it| sentence[..verb].rmatch_indices(it).map(|it| it.0).find(is_particle));
    if let Some(((_, names), particle)) = names.zip(particles.max()) {
        sentence.insert_str(particle, &format!(" {}", names.join(", ")));
    }
    sentence
}

fn promises(sentence: &str) -> bool {
    let lower = sentence.to_lowercase();
    let is_task = has(sentence, "프로그램을|출력|예를 들");
    is_promise(sentence)
        || has(sentence, KOREAN_PROMISES) && !is_task
        || has_words(&lower, ENGLISH_PROMISES)
}
