//! Reads sets of characters: "lowercase English letters, digits and '.'".

use super::reader::Reader;
use super::tokens::Token;

/// What statements call a character that they go on to quote.
const NAMES: [&str; 4] = [
    "plus|minus|dollar|hash|equals|at sign|signs?",
    "exclamation mark|marks|point",
    "operator|operators|star|asterisk|hyphen|dash",
    "open|opening|close|closing|left|right bracket|brackets|parenthesis|parentheses",
];

const CLASSES: &[(&str, &str)] = &[
    ("lowercase alphabet|alphabetic|latin? letters|letter|characters|character|alphabets?", "az"),
    ("uppercase alphabet|alphabetic|latin? letters|letter|characters|character|alphabets?", "AZ"),
    ("letters of alphabet in? uppercase|lowercase and uppercase|lowercase", "AZaz"),
    ("letters|letter|alphabets", "AZaz"),
    ("alphanumeric characters|character?", "09AZaz"),
    ("decimal|numeric|numerical? digits|digit characters?", "09"),
    ("white|empty|blank? spaces|space characters|character?", "  "),
    ("printable ascii characters|character", " ~"),
    ("any? valid? ascii characters|character", "\0\x7f"),
    ("dots|dot|periods|period", ".."),
    ("commas|comma", ",,"),
    ("hyphens|dashes", "--"),
    ("underscores|underscore", "__"),
    ("stars|asterisks", "**"),
    ("question marks|mark", "??"),
    ("vertical bars", "||"),
    ("symbols|symbol", "!/:@[`{~"),
    ("parentheses", "()"),
    ("round brackets", "()"),
    ("square brackets", "[[]]"),
    ("slash|slashes", "//"),
];

/// Each pair of characters is a range.
fn ranges(ends: &str) -> Vec<char> {
    ends.as_bytes().chunks(2).flat_map(|range| range[0]..=range[1]).map(char::from).collect()
}

impl Reader<'_> {
    /// The characters' codes, ascending.
    pub fn alphabet(&mut self) -> Option<Vec<i128>> {
        let mut codes: Vec<i128> =
            self.letters()?.into_iter().map(|letter| letter as i128).collect();
        codes.sort_unstable();
        codes.dedup();
        Some(codes)
    }

    /// One named class, such as "digits".
    pub fn letter_class(&mut self) -> Option<Vec<i128>> {
        Some(ranges(self.pick(CLASSES)?).into_iter().map(|letter| letter as i128).collect())
    }

    fn letters(&mut self) -> Option<Vec<char>> {
        Some(self.series("and|or", Self::letter_group)?.concat())
    }

    fn letter_group(&mut self) -> Option<Vec<char>> {
        if let Some(letters) = self.attempt(Self::bare_letters) {
            return Some(letters);
        }
        self.eat("a|an?");
        // These words say nothing that the characters after them do not.
        let announces = |reader: &mut Self| {
            if !reader.eat_any(&NAMES) {
                reader.expect("one? of? following|special? characters|character|symbols|symbol|values|parentheses|brackets? in|from|:? string|set?")?;
            }
            reader.quoted_ahead().then_some(())
        };
        self.attempt(announces);
        let class = self.pick(CLASSES).map(ranges);
        self.attempt(|reader| reader.expect("from|in set?").filter(|()| reader.sees("{")));
        // What follows a class spells it out: "digits 0-9", "letters (upper-case and lower-case)".
        let bracketed = |reader: &mut Self| {
            reader.expect("(|[|{")?;
            reader.depth += 1;
            let letters = (reader.depth < 4).then(|| reader.letters());
            reader.depth -= 1;
            letters?.filter(|_| reader.eat(")|]|}"))
        };
        let spelt = self
            .attempt(Self::letter_range)
            .or_else(|| self.attempt(bracketed))
            .or_else(|| self.attempt(Self::quoted_letters));
        self.eat("characters|character?");
        match (class, spelt) {
            (Some(class), Some(spelt)) => {
                spelt.iter().all(|letter| class.contains(letter)).then_some(spelt)
            }
            (class, spelt) => class.or(spelt),
        }
    }

    /// "x, y or z characters"
    fn bare_letters(&mut self) -> Option<Vec<char>> {
        let letter = |reader: &mut Self| reader.next()?.word()?.parse().ok();
        self.series("and|or", letter).filter(|letters| letters.len() > 1 && self.eat("characters"))
    }

    fn quoted_ahead(&self) -> bool {
        matches!(
            self.peek(),
            Some(
                Token::Quoted(_)
                    | Token::Number(_)
                    | Token::Mark("(" | "[" | "{" | "*" | "#" | "%" | "@" | "$" | "&")
            )
        )
    }

    fn letter_range(&mut self) -> Option<Vec<char>> {
        let end = |reader: &mut Self| match reader.next()? {
            Token::Word(text) | Token::Quoted(text) if text.len() == 1 => text.chars().next(),
            Token::Number(digit @ 0..=9) => char::from_digit(*digit as u32, 10),
            _ => None,
        };
        let join =
            self.pick(&[("between", "and"), ("in range [", ","), ("from?", "to|-|~|through")])?;
        let (first, last) = (end(self).filter(|_| self.eat(join))?, end(self)?);
        (first < last && (join != "," || self.eat("]"))).then(|| (first..=last).collect())
    }

    fn quoted_letters(&mut self) -> Option<Vec<char>> {
        match self.next()? {
            Token::Quoted(text) if text.chars().count() == 1 => Some(text.chars().collect()),
            // `'()[]{}'` lists its characters, but "ab" may be a word.
            Token::Quoted(text) if !text.is_empty() && !text.contains(char::is_alphanumeric) => {
                Some(text.chars().collect())
            }
            Token::Mark(mark @ ("*" | "#" | "%" | "@" | "$" | "&")) => Some(mark.chars().collect()),
            Token::Number(digit @ 0..=9) => Some(vec![char::from_digit(*digit as u32, 10)?]),
            _ => None,
        }
        .inspect(|_| _ = self.eat("'? s"))
    }
}
