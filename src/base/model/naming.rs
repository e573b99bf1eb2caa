//! Which problem a name, a path or a link means.

use super::names::fold;
use super::problem::About;

const LEETCODE: &str = "leetcode";

/// Each site's key, the start of its problems' addresses, and the other words for it.
const SITES: [(&str, &str, &[&str]); 4] = [
    (LEETCODE, "leetcode.com/problems/", &["lc", "리트코드"]),
    (LEETCODE, "leetcode.cn/problems/", &[]),
    ("boj", "acmicpc.net/problem/", &["baekjoon", "백준"]),
    ("programmers", "/lessons/", &["프로그래머스"]),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Naming {
    pub site: Option<String>,
    /// Only one that is known to be the site's own. LeetHub's are not.
    pub number: Option<u64>,
    /// Slugs and titles, as `compact` spells them.
    pub names: Vec<String>,
}

/// How well two namings agree, the best last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Number,
    Name,
    SiteAndNumber,
}

/// Letters and digits alone, since people space and punctuate a title in many ways.
pub fn compact(name: &str) -> String {
    fold(name).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

pub fn site_named(word: &str) -> Option<&'static str> {
    let word = fold(word);
    let is_meant =
        |(key, _, others): &&(&str, &str, &[&str])| *key == word || others.contains(&&*word);
    SITES.iter().find(is_meant).map(|(key, ..)| *key)
}

/// The site of the first link to a problem, and the slug or number in it.
pub fn link_in(text: &str) -> Option<(&'static str, &str)> {
    let links = SITES.iter().filter_map(|(site, start, _)| Some((text.find(start)?, start, *site)));
    let (at, start, site) = links.min()?;
    let rest = &text[at + start.len()..];
    let id = rest.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()?;
    let is_whole = site == LEETCODE || id.parse::<u64>().is_ok();
    (is_whole && !id.is_empty()).then_some((site, id))
}

impl Naming {
    /// Of `two-sum`, `0001-two-sum`, `s0001_two_sum`, `49994. 방문 길이`, `boj-1654` or `1654`.
    /// `above` are the folders that it lies in, which may name the site.
    pub fn of_name(name: &str, above: &[&str]) -> Naming {
        let name = name.trim();
        let start = name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len());
        let (prefix, rest) = name.split_at(start);
        let prefix =
            prefix.trim_end_matches(['-', '_', ' ', '.', '[', ']']).trim_start_matches('[');
        let (digits, words) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let site = site_named(prefix).or(above.iter().rev().find_map(|part| site_named(part)));
        let is_apart = !words.starts_with(|letter: char| letter.is_ascii_alphanumeric());
        let is_numbered = !digits.is_empty()
            && is_apart
            && (prefix.chars().count() < 2 || site_named(prefix).is_some());
        let title = compact(words);
        let is_sure = title.is_empty()
            || words.starts_with('.')
            || site.is_some_and(|site| site != LEETCODE)
            || !title.is_ascii();
        // In `3-sum`, the number belongs to the title.
        let names = [is_numbered.then_some(title), Some(compact(name))];
        Naming {
            site: site.map(str::to_owned),
            number: digits.parse().ok().filter(|_| is_numbered && is_sure),
            names: names
                .into_iter()
                .flatten()
                .filter(|it| it.parse::<u64>().is_err() && !it.is_empty())
                .collect(),
        }
    }

    /// Of what a learner types, such as `boj/1654` or a link.
    pub fn of_words(words: &str) -> Naming {
        let parts = Vec::from_iter(words.trim_matches(['/', '\\']).split(['/', '\\']));
        let (name, above) = parts.split_last().unwrap_or((&"", &[]));
        let mut naming = Naming::of_name(name, above);
        naming.names.push(compact(words));
        Naming::of_link(words).unwrap_or(naming)
    }

    pub fn of_link(text: &str) -> Option<Naming> {
        let (site, id) = link_in(text)?;
        let number = id.parse().ok().filter(|_| site != LEETCODE);
        let names = Vec::from_iter(number.is_none().then(|| compact(id)));
        Some(Naming { site: Some(site.to_owned()), number, names })
    }

    /// Of a problem, with the other names that it goes by.
    pub fn of_problem(about: &About, others: impl IntoIterator<Item = String>) -> Naming {
        let mut naming = about.source.as_deref().and_then(Naming::of_link).unwrap_or_default();
        naming.number = naming.number.or(about.number);
        naming.names.extend(others.into_iter().chain(about.title.clone()).map(|it| compact(&it)));
        naming.names.retain(|name| !name.is_empty());
        naming
    }

    pub fn fit(&self, other: &Naming) -> Option<Fit> {
        let sites = self.site.as_ref().zip(other.site.as_ref()).map(|(a, b)| a == b);
        let numbers = self.number.zip(other.number).map(|(a, b)| a == b);
        let shares_name = self.names.iter().any(|name| other.names.contains(name));
        // LeetCode has no Korean titles, and the other sites few English ones.
        let is_korean = |it: &Naming| it.names.iter().any(|name| !name.is_ascii());
        let is_foreign = |it: &Naming, other: &Naming| {
            it.site.is_none() && is_korean(it) && other.site.as_deref() == Some(LEETCODE)
        };
        match (sites, numbers) {
            (Some(false), _) | (_, Some(false)) => None,
            (Some(true), Some(true)) => Some(Fit::SiteAndNumber),
            _ if shares_name => Some(Fit::Name),
            (_, Some(true)) if !is_foreign(self, other) && !is_foreign(other, self) => {
                Some(Fit::Number)
            }
            _ => None,
        }
    }

    /// Those that fit best.
    pub fn best<'n, T>(&self, all: impl IntoIterator<Item = (T, &'n Naming)>) -> Vec<T> {
        let fitting = all.into_iter().filter_map(|(it, naming)| Some((it, self.fit(naming)?)));
        let fitting = Vec::from_iter(fitting);
        let best = fitting.iter().map(|(_, fit)| *fit).max();
        fitting.into_iter().filter(|(_, fit)| Some(*fit) == best).map(|(it, _)| it).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_fits_by_its_title_before_its_number() {
        let problem = |source: &str, number, title: &str| {
            let (source, title) = (Some(source.to_owned()), Some(title.to_owned()));
            Naming::of_problem(
                &About { source, title, number: Some(number), ..About::default() },
                [],
            )
        };
        let lamps = problem("https://leetcode.com/problems/lit-lamps/", 7, "Lit Lamps");
        let korean = problem("https://www.acmicpc.net/problem/7", 7, "등불 세기");
        for (name, fits) in [
            ("0007-lit-lamps", [Some(Fit::Name), None]),
            ("0912-lit-lamps", [Some(Fit::Name), None]),
            ("s0007_lit_lamps", [Some(Fit::Name), None]),
            ("0007-dark-lamps", [None, None]),
            ("7. 등불 세기", [None, Some(Fit::Name)]),
            ("8. 등불 세기", [None, None]),
            ("7", [Some(Fit::Number); 2]),
            ("BOJ_7", [None, Some(Fit::SiteAndNumber)]),
            ("백준/Gold/7", [None, Some(Fit::SiteAndNumber)]),
            ("leetcode/7", [Some(Fit::SiteAndNumber), None]),
            ("https://leetcode.cn/problems/lit-lamps/description/", [Some(Fit::Name), None]),
        ] {
            assert_eq!([&lamps, &korean].map(|it| Naming::of_words(name).fit(it)), fits, "{name}");
        }
    }
}
