//! The names that an input section gives to the parts of the input, in their order.

use crate::prose::has;
use std::ops::Range;

/// The verbs with which Korean introduces a part.
pub const GIVES: [&str; 8] =
    ["주어진", "주어지", "주어집", "들어온", "들어오", "입력된", "입력되", "구분되어져"];
const COUNTED: &str = "개|줄|행|명|lines|integers|numbers|space|distinct|positive|non-negative|\
                       characters|rows|queries|strings|pairs|elements|test cases";
/// What follows these tells what a name means, in other names.
const GLOSSES: [&str; 6] = ["—", " - the", "denoting", "where ", "representing", "meaning"];

/// A Latin word, and its subscript: `A_i`, `A[i]`, or `Ai` where a copy has flattened it.
pub struct Word<'t> {
    pub range: Range<usize>,
    pub base: &'t str,
    pub subscript: &'t str,
}

#[derive(Clone, PartialEq)]
pub enum Mention {
    Name(String),
    /// This sentence introduces a line without naming its parts.
    Unnamed(usize),
}

#[derive(Default)]
pub struct Mentions {
    pub all: Vec<Mention>,
    /// The names that take a subscript.
    pub lists: Vec<String>,
    /// The names that say how many there are of something.
    pub counts: Vec<String>,
}

/// `lists` tell a subscript from the end of a name, as in `x1`.
pub fn words<'t>(text: &'t str, lists: &[String]) -> Vec<Word<'t>> {
    let run = |from: usize| {
        text[from..].find(|it: char| !it.is_ascii_alphanumeric()).map_or(text.len(), |at| from + at)
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = text[at..].find(|it: char| it.is_ascii_alphanumeric()).map(|it| at + it)
    {
        at = run(start);
        let (mut base, mut subscript) = (&text[start..at], "");
        let closed = |mark: char| text[at..].find(mark).map_or(text.len(), |end| at + end + 1);
        let end = match text.as_bytes()[at..] {
            [b'_', b'(', ..] => closed(')'),
            [b'[', ..] => closed(']'),
            [b'_', ..] => run(at + 1),
            _ => at,
        };
        let is_list = |name: &str| lists.iter().any(|list| list == name);
        if end > at {
            subscript = text[at..end].trim_matches(|it| "_()[]".contains(it));
            let is_numbered = subscript.parse::<u8>().is_ok() && text[at..].starts_with('_');
            if is_numbered && !is_list(base) {
                (base, subscript) = (&text[start..end], "");
            }
        } else if (2..=3).contains(&base.len()) && is_list(&base[..1]) {
            let follows_dots = text[..start].trim_end_matches([' ', ',']).ends_with(['…', '.']);
            let is_word = base.chars().all(|it| it.is_ascii_lowercase())
                && !matches!(&base[1..], "i" | "j" | "ij");
            if !is_word || follows_dots && base.len() == 2 {
                (base, subscript) = base.split_at(1);
            }
        }
        at = end;
        if base.starts_with(|it: char| it.is_ascii_alphabetic()) {
            found.push(Word { range: start..at, base, subscript });
        }
    }
    found
}

/// The names that the page writes with an index, or numbers up to an ellipsis.
fn lists(page: &str) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for Word { range, base, subscript } in words(page, &[]) {
        let near: String = page[range.end..].chars().take(12).collect();
        let name = match base.strip_suffix(['i', '1']).map(|it| it.trim_end_matches('_')) {
            _ if !subscript.is_empty() => base,
            Some(name) if name.len() == 1 && (base.ends_with('i') || has(&near, "…|...")) => name,
            _ => continue,
        };
        if !found.iter().any(|known| known == name) {
            found.push(name.to_owned());
        }
    }
    found
}

/// A line of a block that draws the input, as AtCoder's do: `A_1 A_2 … A_N`.
pub fn is_drawing(line: &str) -> bool {
    let is_name =
        |word: &Word| word.base.len() <= 3 || !word.subscript.is_empty() || word.base.contains('_');
    line.chars().all(|it| it.is_ascii() || it == '…')
        && !line.contains(['<', '>', '='])
        && words(line, &[]).iter().all(is_name)
}

fn introduces(sentence: &str) -> bool {
    let lower = sentence.to_lowercase();
    GIVES.iter().any(|verb| sentence.contains(verb))
        || has(sentence, "줄은|줄에|로 이루어져")
        || has(&lower, "line|given|contain|consist") && !has(&lower, "guarantee|format:")
}

/// `limits` may show that a name is a list's.
pub fn find(sentences: &[String], limits: &str) -> Mentions {
    let mut found = Mentions {
        lists: lists(&format!("{}\n{limits}", sentences.join("\n"))),
        ..Mentions::default()
    };
    for (at, sentence) in sentences.iter().enumerate() {
        let is_drawn = is_drawing(sentence);
        let gloss = GLOSSES.iter().filter_map(|mark| sentence.find(mark)).min();
        let verb = GIVES.iter().filter_map(|verb| sentence.rfind(verb)).max();
        let end = gloss.or(verb).unwrap_or(sentence.len());
        let (before, mut names_one) = (found.all.len(), false);
        for Word { range, base, subscript } in words(sentence, &found.lists) {
            let after = sentence[range.end..].trim_start_matches([' ', '-', '+', '1', ')']);
            let is_count = COUNTED.split('|').any(|noun| after.starts_with(noun));
            let last = subscript.split(|it: char| !it.is_ascii_alphabetic());
            for count in last.chain(is_count.then_some(base)) {
                let is_known = found.all.contains(&Mention::Name(count.to_owned()));
                if is_known && !found.counts.iter().any(|it| it == count) {
                    found.counts.push(count.to_owned());
                }
            }
            let next = sentence[range.end..].strip_prefix(' ').unwrap_or_default();
            let is_article = matches!(base, "a" | "A" | "I")
                && subscript.is_empty()
                && next.chars().take(3).all(|it| it.is_ascii_lowercase())
                && !(next.is_empty() || next.starts_with("and "));
            let is_short =
                base.trim_end_matches(|it: char| it.is_ascii_digit() || it == '_').len() == 1;
            let is_index = after.starts_with(['번', '의']) || after.starts_with("th");
            let is_name = is_drawn && (is_short || subscript.is_empty() && !base.contains('_'))
                || is_short
                    && !is_article
                    && !is_index
                    && !is_count
                    && range.start < end
                    && introduces(sentence);
            let name = Mention::Name(base.to_owned());
            names_one |= is_name && found.lists.iter().any(|list| list == base);
            if is_name && !matches!(base, "i" | "j") && !found.all.contains(&name) {
                found.all.push(name);
            }
        }
        let is_line = verb.is_some() && (at == 0 || sentence.contains('줄'))
            || has(sentence, "line contains|lines contain");
        if is_line && !names_one && found.all.len() == before {
            found.all.push(Mention::Unnamed(at));
        }
    }
    found
}
