//! The form of a text: a regular expression with numbers, dates and nested brackets.

mod calendar;
mod matching;
mod parse;

pub use calendar::is_layout;

use spar_values::message::Message;

/// Stands for "no limit" in lengths and counts. Sums of it stay far from overflow.
pub const ENDLESS: usize = 1 << 30;

#[derive(Debug, PartialEq)]
pub struct TextPattern {
    pub root: Piece,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub shortest: usize,
    pub longest: usize,
    /// Whether it holds a `Nested`.
    pub nests: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Letter(Letters),
    /// In decimal, with zeros in front only to fill `width`.
    Number {
        low: i128,
        high: i128,
        width: usize,
    },
    Sequence(Vec<Piece>),
    Choice(Vec<Piece>),
    Repeat {
        body: Box<Piece>,
        least: usize,
        most: usize,
    },
    /// The whole pattern again, between these brackets.
    Nested(char, char),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Letters {
    /// Ascending.
    pub listed: Box<[char]>,
    /// It stands for every character but those.
    pub negated: bool,
    ascii: u128,
}

impl Letters {
    fn new(mut listed: Vec<char>, negated: bool) -> Letters {
        listed.sort_unstable();
        listed.dedup();
        let ascii = listed.iter().filter(|letter| letter.is_ascii());
        let ascii = ascii.fold(0, |mask, letter| mask | 1 << *letter as u32);
        Letters { listed: listed.into(), negated, ascii }
    }

    pub fn has(&self, letter: char) -> bool {
        self.negated
            != match letter as u32 {
                code @ 0..128 => self.ascii >> code & 1 == 1,
                _ => self.listed.contains(&letter),
            }
    }
}

impl Piece {
    /// `whole` is the least length of the whole pattern.
    fn new(kind: Kind, whole: usize) -> Piece {
        let (shortest, longest) = match &kind {
            Kind::Letter(_) => (1, 1),
            Kind::Number { low, high, width } => {
                let length = |number: i128| number.to_string().len().max(*width);
                (length(0.clamp(*low, *high)), length(*low).max(length(*high)))
            }
            Kind::Sequence(parts) => {
                parts.iter().fold((0, 0), |(a, b), part| (a + part.shortest, b + part.longest))
            }
            Kind::Choice(options) => options.iter().fold((ENDLESS, 0), |(a, b), option| {
                (a.min(option.shortest), b.max(option.longest))
            }),
            Kind::Repeat { body, least, most } => {
                (body.shortest.saturating_mul(*least), body.longest.saturating_mul(*most))
            }
            Kind::Nested(..) => (whole + 2, ENDLESS),
        };
        let (shortest, longest) = (shortest.min(ENDLESS), longest.min(ENDLESS));
        let mut piece = Piece { kind, shortest, longest, nests: false };
        piece.nests =
            matches!(piece.kind, Kind::Nested(..)) || piece.parts().iter().any(|part| part.nests);
        piece
    }

    fn parts(&self) -> &[Piece] {
        match &self.kind {
            Kind::Sequence(parts) | Kind::Choice(parts) => parts,
            Kind::Repeat { body, .. } => std::slice::from_ref(body),
            _ => &[],
        }
    }

    /// Itself and every piece inside it.
    fn pieces(&self) -> Vec<&Piece> {
        [self].into_iter().chain(self.parts().iter().flat_map(Piece::pieces)).collect()
    }
}

impl TextPattern {
    pub fn parse(text: &str) -> Result<TextPattern, Message> {
        // The shortest text has no nested part, and gives the least length of those that do.
        match parse::parse(text, ENDLESS)?.shortest {
            ENDLESS => Err(say!("forms.endless")),
            shortest => Ok(TextPattern { root: parse::parse(text, shortest)? }),
        }
    }

    /// Every character that it allows, ascending, unless it allows any.
    pub fn alphabet(&self) -> Option<Vec<char>> {
        let mut alphabet = Vec::new();
        for piece in self.root.pieces() {
            match &piece.kind {
                Kind::Letter(letters) if letters.negated => return None,
                Kind::Letter(letters) => alphabet.extend(&letters.listed),
                Kind::Number { low, .. } => {
                    alphabet.extend(('0'..='9').chain((*low < 0).then_some('-')))
                }
                Kind::Nested(open, close) => alphabet.extend([open, close]),
                _ => {}
            }
        }
        Some(Letters::new(alphabet, false).listed.into())
    }
}

/// A pattern for exactly this text.
pub fn escaped(text: &str) -> String {
    let escape = |letter: char| r"\()[]{}<>|*+?^-".contains(letter).then_some('\\').into_iter();
    text.chars().flat_map(|letter| escape(letter).chain([letter])).collect()
}
