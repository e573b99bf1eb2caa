//! Finds the layout that both the samples and the statement describe, and gives it the
//! statement's names.

use super::mentions::{Mention, Mentions, words};
use crate::draft::Draft;
use crate::program::layout::{self, Candidate};

/// The samples hardly speak for a layout further down their list.
const MOST_CANDIDATES: usize = 12;
const MOST_MENTIONS: usize = 24;

pub struct Naming {
    /// Those of the statement that the layout has.
    pub names: Vec<String>,
    /// For a sentence that names nothing, the names of the line that it introduces.
    pub unnamed: Vec<(usize, Vec<String>)>,
    /// Whether the statement accounts for every part and every count.
    pub is_sure: bool,
}

/// A candidate, held against the statement.
struct Match<'m> {
    candidate: Candidate,
    outline: Outline,
    /// By part: the statement's name for it.
    stated: Vec<Option<&'m str>>,
    /// By mention: how many parts it takes.
    taken: Vec<usize>,
    is_sure: bool,
}

struct Part {
    line: usize,
    is_many: bool,
}

/// A candidate's parts in the order of the input, the number of tests first.
struct Outline {
    parts: Vec<Part>,
    has_tests: bool,
    has_text: bool,
    /// Places among `parts`, in the order in which they first count something.
    counts: Vec<usize>,
}

impl Outline {
    fn of(candidate: &mut Candidate) -> Outline {
        let names: Vec<String> = candidate.parts.iter().map(|part| part.name.clone()).collect();
        let lines = candidate.lines();
        let has_tests = lines.first() == Some(&candidate.count_name);
        let names = [&[candidate.count_name.clone()][..usize::from(has_tests)], &names].concat();
        let has_text = lines.iter().any(|line| line.contains(": text") || line.contains(": line"));
        let mut outline = Outline { parts: Vec::new(), has_tests, has_text, counts: Vec::new() };
        for (line, text) in lines.iter().enumerate() {
            let is_repeated = text.contains(" * ") || text.starts_with("  ");
            let bare = text.replace(['[', ']'], " ");
            for word in words(&bare, &[]) {
                match names.iter().position(|name| name == word.base) {
                    Some(at) if at == outline.parts.len() => {
                        let is_many = is_repeated || text[word.range.end..].starts_with(['[', ':']);
                        outline.parts.push(Part { line, is_many });
                    }
                    Some(at) if at < outline.parts.len() && !outline.counts.contains(&at) => {
                        outline.counts.push(at)
                    }
                    _ => {}
                }
            }
        }
        outline
    }

    /// For each mention from the first, how many parts it takes. Where they cannot all be placed,
    /// as many as can.
    fn align(&self, mentions: &[Mention], lists: &[String], at: usize) -> (Vec<usize>, bool) {
        let Some((mention, rest)) = mentions.split_first() else {
            return (Vec::new(), at == self.parts.len());
        };
        let next = self.parts.get(at);
        let choices = match mention {
            Mention::Name(name) => {
                Vec::from_iter(next.filter(|it| it.is_many || !lists.contains(name)).map(|_| 1))
            }
            Mention::Unnamed(_) => {
                let in_line = |part: &&Part| next.is_some_and(|next| next.line == part.line);
                let starts_line = at == 0 || !in_line(&&self.parts[at - 1]);
                let line = self.parts[at..].iter().take_while(in_line).count();
                [line].into_iter().filter(|line| starts_line && *line > 0).chain([0]).collect()
            }
        };
        for taken in &choices {
            let (more, is_whole) = self.align(rest, lists, at + taken);
            if is_whole || matches!(mention, Mention::Name(_)) {
                return ([vec![*taken], more].concat(), is_whole);
            }
        }
        (Vec::new(), false)
    }

    /// Whether the layout counts by the names that the statement counts by.
    fn counts_as_stated(&self, names: &[Option<&str>], stated: &[String]) -> bool {
        let own = self.counts.iter().filter(|at| !(self.has_tests && **at == 0));
        let is_stated =
            |at: &&usize| names[**at].is_some_and(|name| stated.iter().any(|it| it == name));
        let singles = |end: usize| {
            self.parts[usize::from(self.has_tests)..end]
                .iter()
                .filter(|it| it.line == self.parts[end - 1].line)
                .count()
        };
        let has_no_rival = |at: &usize| {
            singles(at + 1) == 1
                && self.parts.get(at + 1).is_none_or(|next| next.line != self.parts[*at].line)
        };
        let used: Vec<&str> = own.clone().filter(is_stated).filter_map(|at| names[*at]).collect();
        let is_used = |name: &&String| used.contains(&name.as_str());
        let is_tests = |name: &String| self.has_tests && names[0] == Some(name);
        own.clone().all(|at| is_stated(&at) || has_no_rival(at))
            && stated.iter().filter(is_used).eq(&used)
            && (self.has_text || stated.iter().all(|name| is_used(&name) || is_tests(name)))
    }
}

/// `page` holds every letter that a sentence may use. `None` leaves the draft without a layout.
pub fn adopt(draft: &mut Draft, mentions: &Mentions, page: &str) -> Option<Naming> {
    (mentions.all.len() <= MOST_MENTIONS).then_some(())?;
    let weigh = |mut candidate: Candidate| {
        let outline = Outline::of(&mut candidate);
        let (taken, is_whole) = outline.align(&mentions.all, &mentions.lists, 0);
        let mut names: Vec<Option<&str>> = Vec::new();
        for (mention, taken) in mentions.all.iter().zip(&taken) {
            let name = if let Mention::Name(name) = mention { Some(name.as_str()) } else { None };
            names.extend(std::iter::repeat_n(name, *taken));
        }
        names.resize(outline.parts.len(), None);
        let is_sure = is_whole && outline.counts_as_stated(&names, &mentions.counts);
        Match { is_sure, candidate, outline, stated: names, taken }
    };
    let candidates = layout::candidates(draft);
    let is_clear = layout::clear_best(&candidates).is_some();
    let mut all: Vec<_> = candidates.into_iter().take(MOST_CANDIDATES).map(weigh).collect();
    let best = all.iter().position(|it| it.is_sure).or(is_clear.then_some(0))?;
    let Match { is_sure, mut candidate, outline, stated, taken } = all.swap_remove(best);
    // With 3 in the sample, `n * a[n]` may well be `n * x y z`.
    let has_table = candidate.lines().iter().any(|line| line.contains(" * ") && line.contains('['));
    let is_rival = |other: &Match| {
        let is_as_rich = other.outline.counts.len() >= outline.counts.len()
            && other.outline.has_text <= outline.has_text;
        other.is_sure && is_as_rich && (has_table || other.candidate.cost <= candidate.cost)
    };
    let (is_sure, has_tests) = (is_sure && !all.iter().any(is_rival), outline.has_tests);

    let mut used: Vec<String> =
        words(page, &mentions.lists).iter().map(|it| it.base.to_lowercase()).collect();
    let tests = std::iter::once(&mut candidate.count_name);
    let slots = tests.chain(candidate.parts.iter_mut().map(|part| &mut part.name));
    let given = (!has_tests).then_some(None).into_iter().chain(stated.iter().copied());
    let mut names = Vec::new();
    for (slot, given) in slots.zip(given) {
        let spare = "xyzabcdefghuvwpqr".chars().map(String::from);
        let mut free = [slot.clone()].into_iter().chain(spare).filter(|it| !used.contains(it));
        *slot = given.map(str::to_owned).or_else(|| free.next())?;
        used.push(slot.to_lowercase());
        names.push(slot.clone());
    }
    layout::adopt(draft, candidate.lines()).then_some(())?;
    let mut rest = &names[usize::from(!has_tests)..];
    let mut unnamed = Vec::new();
    for (mention, taken) in mentions.all.iter().zip(taken) {
        let own = rest.split_off(..taken)?;
        if let (Mention::Unnamed(sentence), 1..) = (mention, taken) {
            unnamed.push((*sentence, own.to_vec()));
        }
    }
    Some(Naming {
        names: stated.into_iter().flatten().map(str::to_owned).collect(),
        unnamed,
        is_sure,
    })
}
