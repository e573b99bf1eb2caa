//! Reads a pattern's notation.

use super::{ENDLESS, Kind, Letters, Piece, calendar};
use spar_values::message::Message;

/// Real patterns open three or four.
const MOST_GROUPS: usize = 20;
const MOST_REPEATS: usize = 10_000_000;
const USUAL_YEARS: (i128, i128) = (1971, 2099);

struct Parser<'a> {
    rest: &'a str,
    /// The least length of the whole pattern.
    whole: usize,
    depth: usize,
}

pub fn parse(text: &str, whole: usize) -> Result<Piece, Message> {
    let mut parser = Parser { rest: text, whole, depth: 0 };
    let piece = parser.choice()?;
    if parser.rest.is_empty() { Ok(piece) } else { Err(say!("forms.stray", mark = ")")) }
}

impl<'a> Parser<'a> {
    fn eat(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|letter| self.rest = &self.rest[letter.len_utf8()..])
    }

    fn until(&mut self, open: &str, close: char) -> Result<&'a str, Message> {
        let (inside, rest) = self.rest.split_once(close).ok_or_else(|| unclosed(open))?;
        self.rest = rest;
        Ok(inside)
    }

    fn joined(&self, mut pieces: Vec<Piece>, kind: fn(Vec<Piece>) -> Kind) -> Piece {
        if pieces.len() == 1 { pieces.remove(0) } else { Piece::new(kind(pieces), self.whole) }
    }

    fn choice(&mut self) -> Result<Piece, Message> {
        let mut options = vec![self.sequence()?];
        while self.eat('|') {
            options.push(self.sequence()?);
        }
        Ok(self.joined(options, Kind::Choice))
    }

    fn sequence(&mut self) -> Result<Piece, Message> {
        let mut parts = Vec::new();
        while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
            let body = self.atom()?;
            parts.push(match self.counts()? {
                Some((least, most)) => {
                    Piece::new(Kind::Repeat { body: Box::new(body), least, most }, self.whole)
                }
                None => body,
            });
        }
        Ok(self.joined(parts, Kind::Sequence))
    }

    fn counts(&mut self) -> Result<Option<(usize, usize)>, Message> {
        let marks = [('*', (0, ENDLESS)), ('+', (1, ENDLESS)), ('?', (0, 1))];
        if !self.eat('{') {
            return Ok(marks.into_iter().find(|(mark, _)| self.eat(*mark)).map(|(_, it)| it));
        }
        let text = self.until("{", '}')?;
        let count =
            |text: &str| usize::try_from(number(text)?).ok().filter(|it| *it <= MOST_REPEATS);
        let counts = match text.split_once(',').unwrap_or((text, text)) {
            (least, "") => count(least).zip(Some(ENDLESS)),
            (least, most) => count(least).zip(count(most)),
        };
        let counts = counts.filter(|(least, most)| least <= most);
        counts.map(Some).ok_or_else(|| say!("forms.bad-count", text))
    }

    fn atom(&mut self) -> Result<Piece, Message> {
        let letters = match self.next().unwrap_or_default() {
            '(' if self.depth == MOST_GROUPS => return Err(say!("forms.too-deep")),
            '(' => {
                self.depth += 1;
                let group = self.choice()?;
                self.depth -= 1;
                return if self.eat(')') { Ok(group) } else { Err(unclosed("(")) };
            }
            '<' => return self.until("<", '>').and_then(|name| self.named(name)),
            '[' => self.class()?,
            mark @ ('*' | '+' | '?' | '{') => {
                return Err(say!("forms.stray", mark = mark.to_string()));
            }
            letter => Letters::new(self.letter(letter)?, false),
        };
        Ok(Piece::new(Kind::Letter(letters), self.whole))
    }

    fn letter(&mut self, first: char) -> Result<Vec<char>, Message> {
        match (first == '\\').then(|| self.next()) {
            None => Ok(vec![first]),
            Some(Some('d')) => Ok(('0'..='9').collect()),
            Some(Some(mark)) if !mark.is_alphanumeric() => Ok(vec![mark]),
            Some(_) => Err(say!("forms.bad-escape")),
        }
    }

    fn class(&mut self) -> Result<Letters, Message> {
        let (negated, mut listed) = (self.eat('^'), Vec::new());
        // A `]` that comes first is one of the characters.
        while listed.is_empty() || !self.eat(']') {
            let first = self.next().ok_or_else(|| unclosed("["))?;
            if first == '\\' || self.rest.starts_with("-]") || !self.eat('-') {
                listed.extend(self.letter(first)?);
                continue;
            }
            let last = self.next().ok_or_else(|| unclosed("["))?;
            // `[+-*]` lists operators, and `[+-/]` is meant to.
            match first.is_alphanumeric() && last.is_alphanumeric() {
                true if first <= last => listed.extend(first..=last),
                true => return Err(say!("forms.backwards", text = format!("{first}-{last}"))),
                false if last == '\\' => {
                    listed.extend([first, '-'].into_iter().chain(self.letter(last)?))
                }
                false => listed.extend([first, '-', last]),
            }
        }
        Ok(Letters::new(listed, negated))
    }

    fn named(&self, name: &str) -> Result<Piece, Message> {
        let kind = match (name, range(name)) {
            ("any", _) => Kind::Letter(Letters::new(Vec::new(), true)),
            ("word", _) => return parse("[a-z]+", self.whole),
            ("(...)", _) => Kind::Nested('(', ')'),
            ("[...]", _) => Kind::Nested('[', ']'),
            ("{...}", _) => Kind::Nested('{', '}'),
            (_, Some((low, high))) if low > high => {
                return Err(say!("forms.backwards", text = name));
            }
            (_, Some((low, high))) => {
                let first = name.split('.').next().unwrap_or_default().trim();
                Kind::Number {
                    low,
                    high,
                    width: if first.starts_with('0') { first.len() } else { 0 },
                }
            }
            _ => {
                let dated = name.rsplit_once(' ').and_then(|(it, years)| Some((it, range(years)?)));
                let (layout, years) = dated.unwrap_or((name, USUAL_YEARS));
                let spelt = calendar::pattern(layout, years);
                return parse(&spelt.ok_or_else(|| say!("forms.unknown", name))?, self.whole);
            }
        };
        Ok(Piece::new(kind, self.whole))
    }
}

fn unclosed(mark: &str) -> Message {
    say!("forms.unclosed", mark)
}

fn range(text: &str) -> Option<(i128, i128)> {
    let (low, high) = text.split_once("..")?;
    number(low).zip(number(high))
}

/// `250`, `-3*10^4`, `2^31-1`
fn number(text: &str) -> Option<i128> {
    let text = text.replace(' ', "");
    let (sign, text) = text.strip_prefix('-').map_or((1, text.as_str()), |rest| (-1, rest));
    let (product, less) = text.split_once('-').unwrap_or((text, "0"));
    let product = product.split('*').try_fold(sign, |product: i128, factor| {
        let (base, power) = factor.split_once('^').unwrap_or((factor, "1"));
        product.checked_mul(base.parse::<i128>().ok()?.checked_pow(power.parse().ok()?)?)
    })?;
    product.checked_sub(less.parse().ok()?).filter(|number| number.unsigned_abs() < 1 << 100)
}
