//! A sentence as syllables, and the words in it that no rule of the grammar reads.
//!
//! Such words may be passed over only if they are plain: none of them can narrow the input.

use super::Korean;
use crate::read::scope::Scope;
use crate::read::tokens::{Token, is_hangul, tokenize};
use crate::read::{MOST_TOKENS, layout};
use std::ops::Range;

/// The letter of a token that is not Hangul.
pub const OTHER: char = '\0';

/// A word that starts so limits the input, or makes a limit depend on something.
const NARROWING: &str = "이상 이하 미만 초과 이내 넘지 서로 중복 정렬 오름차순 내림차순 비내림 비오름 증가 감소 항상 \
    언제나 반드시 보장 적어도 유일 고유한 짝수 홀수 소수 배수 약수 제곱 거듭 양수 음수 양의 음이 음의 자연수 순열 트리 \
    이진 정사각 대칭 회문 팰린드롬 올바 유효 아닌 아니 않 제외 같은 같다 같고 같습 동일 다른 다르 작은 작거 큰 \
    크거 사이의값 범위 소문자 대문자 알파벳 절댓값 절대값 하나뿐 이루어진 이뤄진 구성된";
/// What may follow a noun within its word.
const PARTICLES: &str =
    "의 을 를 이 가 은 는 와 과 에 에는 에서 로 으로 별 별로 도 보다 한 하는 이며 이고 입니다";

pub struct Syllable {
    pub token: Token,
    pub letter: char,
    pub starts_word: bool,
}

pub fn is_one_of(word: &str, known: &str) -> bool {
    known.split(' ').any(|it| it == word)
}

pub fn starts_with_any(word: &str, starts: &str) -> bool {
    starts.split(' ').any(|start| word.starts_with(start))
}

pub fn ends_with_any(word: &str, ends: &str) -> bool {
    ends.split(' ').any(|end| word.ends_with(end))
}

pub fn contains_any(text: &str, parts: &str) -> bool {
    parts.split(' ').any(|part| text.contains(part))
}

pub fn narrows(word: &str) -> bool {
    starts_with_any(word, NARROWING) || word.ends_with(['만', '씩', '뿐']) && word != "하나씩"
}

/// The noun that two words share, whatever their particles.
pub fn shared_noun<'w>(word: &'w str, other: &str) -> Option<&'w str> {
    let is_particle = |rest: &str| {
        let rest = rest.strip_prefix('들').unwrap_or(rest);
        rest.is_empty() || is_one_of(rest, PARTICLES)
    };
    let mut nouns = word.char_indices().rev().map(|(at, it)| word.split_at(at + it.len_utf8()));
    let is_shared = |(noun, rest): &(&str, &str)| {
        // Two words may share their particle too.
        let is_noun = !noun.ends_with(['의', '을', '를', '은', '는', '가', '이'])
            || !rest.is_empty()
            || noun.len() == 3
            || ends_with_any(noun, "길이 높이 넓이 깊이 나이");
        is_noun && other.strip_prefix(noun).is_some_and(is_particle) && is_particle(rest)
    };
    nouns.find(is_shared).map(|(noun, _)| noun)
}

pub fn syllables(text: &str, scope: &Scope) -> Option<Vec<Syllable>> {
    // An example runs to the end of its item.
    let example = ["예를 들어", "예를들어", "예를 들면"].iter().find_map(|it| text.find(it));
    let example = example.filter(|at| *at == 0 || text[..*at].trim_end().ends_with('.'));
    let mut tokens = Vec::new();
    for token in layout::plain(tokenize(&text[..example.unwrap_or(text.len())])?, scope) {
        match token {
            // Quotes around Korean mark a term, not a value.
            Token::Quoted(term) if term.contains(is_hangul) && term.contains(' ') => {
                tokens.extend(tokenize(&term)?)
            }
            token => tokens.push(token),
        }
    }
    (tokens.len() <= MOST_TOKENS).then_some(())?;
    let mut syllables: Vec<Syllable> = Vec::new();
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        let follows_hangul = syllables.last().is_some_and(|last| last.letter != OTHER);
        if let Some(length) = gloss(rest, follows_hangul, scope) {
            rest = &rest[length..];
            continue;
        }
        match token.word().filter(|word| word.starts_with(is_hangul)) {
            Some(word) => syllables.extend(word.chars().enumerate().map(|(at, letter)| Syllable {
                token: Token::Word(letter.to_string()),
                letter,
                starts_word: at == 0,
            })),
            None => {
                syllables.push(Syllable { token: token.clone(), letter: OTHER, starts_word: true })
            }
        }
        rest = after;
    }
    if syllables.is_empty() && example.is_some() {
        syllables.push(Syllable { token: Token::Mark("."), letter: OTHER, starts_word: true });
    }
    Some(syllables)
}

/// The length of a footnote's mark, or of a bracket that only names a thing again: `행(row)`.
fn gloss(tokens: &[Token], follows_hangul: bool, scope: &Scope) -> Option<usize> {
    if let [Token::Mark("^"), Token::Number(_), ..] = tokens {
        return follows_hangul.then_some(2);
    }
    let close = tokens[0].is("(").then(|| tokens.iter().position(|it| it.is(")")))??;
    let is_plain = |token: &Token| match token.word() {
        Some(word) if word.starts_with(is_hangul) => !narrows(word) && !word.contains(['없', '단']),
        Some(word) => follows_hangul && word.len() > 2 && !scope.is_name(word),
        None => token.is(","),
    };
    (close > 1 && tokens[1..close].iter().all(is_plain)).then_some(close + 1)
}

impl Korean<'_> {
    /// Where the word at this place ends.
    pub(super) fn word_end(&self, at: usize) -> usize {
        (at + 1..self.end).find(|at| self.syllables[*at].starts_word).unwrap_or(self.end)
    }

    /// The Hangul from this place to the end of its word.
    pub(super) fn word_at(&self, at: usize) -> Option<String> {
        self.syllables[..self.end].get(at).filter(|it| it.letter != OTHER)?;
        Some(self.syllables[at..self.word_end(at)].iter().map(|it| it.letter).collect())
    }

    /// The places at which words start.
    pub(super) fn starts(&self, range: Range<usize>) -> Vec<usize> {
        let first = range.start;
        range.filter(|at| *at == first || self.syllables[*at].starts_word).collect()
    }

    pub(super) fn words(&self, range: Range<usize>) -> Vec<String> {
        self.starts(range).into_iter().filter_map(|at| self.word_at(at)).collect()
    }

    /// Without spaces, numbers or marks.
    pub(super) fn text(&self, range: Range<usize>) -> String {
        self.syllables[range].iter().filter_map(|it| it.token.word()).collect()
    }

    pub(super) fn holds(&self, range: Range<usize>, wanted: impl Fn(&Token) -> bool) -> bool {
        self.syllables[range].iter().any(|it| wanted(&it.token))
    }

    pub(super) fn names_parameter(&self, range: Range<usize>) -> bool {
        self.holds(range, |token| token.word().is_some_and(|word| self.parameter(word).is_some()))
    }

    /// Whether it holds a value. A number that says which or how many of a thing is none.
    pub(super) fn has_literal(&self, range: Range<usize>) -> bool {
        range.into_iter().any(|at| match self.syllables[at].token {
            Token::Number(_) => {
                let next = self.word_at(at + 1).unwrap_or_default();
                let is_index = self.syllables.get(at + 1).is_some_and(|it| it.token.is("]"));
                !is_index && !starts_with_any(&next, "번 행 열 차원 개 줄 일")
            }
            Token::Quoted(ref text) => !text.contains(is_hangul),
            Token::Real(_) => true,
            _ => false,
        })
    }

    /// No formula, and no word that narrows.
    pub(super) fn is_plain(&self, range: Range<usize>) -> bool {
        let compares =
            |it: &Token| matches!(it, Token::Mark("<" | "<=" | ">" | ">=" | "==" | "!=" | "~"));
        let is_bound = |at: usize| {
            let is_number = matches!(self.syllables[at].token, Token::Number(_));
            let before = self.text(at.saturating_sub(2)..at);
            let after = self.word_at(at + 1).unwrap_or_default();
            is_number
                && (is_one_of(&before, "최대 최소")
                    || starts_with_any(&after, "부터 까지 보다 에서"))
        };
        !self.holds(range.clone(), compares)
            && !range.clone().any(is_bound)
            && !self.words(range).iter().any(|word| narrows(word))
    }

    /// Where the clause that starts here ends: after a joining ending, or before a full stop.
    pub(super) fn clause_end(&self) -> usize {
        let joins = |at: usize| {
            let (word, next) = (self.word_at(at)?, self.word_at(self.word_end(at)));
            let is_auxiliary = next.is_some_and(|next| next.starts_with(['있', '싶']));
            let joins =
                ends_with_any(&word, "며 므로 으니 지만 이고 있고 없고 하고 되고 지고 않고 같고");
            (joins && !is_auxiliary).then(|| self.word_end(at))
        };
        let stop = self.sentence_end();
        self.starts(self.at..stop).into_iter().find_map(joins).unwrap_or(stop)
    }

    pub(super) fn sentence_end(&self) -> usize {
        (self.at..self.end).find(|at| self.syllables[*at].token.is(".")).unwrap_or(self.end)
    }

    /// Moves past a noun that is not just the start of a longer one.
    pub(super) fn eat_noun(&mut self, nouns: &str) -> bool {
        let whole = |korean: &mut Self| {
            korean.expect(nouns)?;
            korean.eat("들");
            let next = korean.syllables[..korean.end].get(korean.at).filter(|it| !it.starts_word);
            next.is_none_or(|next| "이가은는의에을를와과보만로으입인중미형".contains(next.letter))
                .then_some(())
        };
        self.attempt(whole).is_some()
    }
}
