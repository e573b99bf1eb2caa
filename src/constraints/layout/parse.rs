//! Reads the lines of a `layout`.

use super::clauses::{ending, last_times, literal, mark, several_tests};
use super::count::Count;
use super::tokens::{Token, eat, tokenize, unexpected};
use super::{Amount, Field, Item, Layout, Line, Mark, Name, Repeat};
use crate::model::expr::Expr;
use crate::model::path::Path;
use spar_values::fault::Fault;
use spar_values::fault::Sentence;
use spar_values::message::Message;
use spar_values::names::{nearest_hint, same_identifier};

/// The letters that stand for the number of a row, from the outermost repeat inwards.
pub const ROW_LETTERS: [&str; 2] = ["i", "j"];
const MOST_NAMES: usize = 100;

struct Parser<'a> {
    /// Each with its place among the lines as written.
    rest: &'a [(usize, Vec<Token>)],
    line: usize,
    names: Vec<Name>,
    /// The names that a count may use here.
    visible: Vec<usize>,
    within: Vec<Count>,
}

impl Layout {
    pub fn parse(lines: &[Sentence]) -> Result<Layout, Fault> {
        let fault = |line: usize, cause: Message| {
            lines[line].place.fault(say!("layout.bad-line", text = lines[line].text.trim(), cause))
        };
        let mut joined: Vec<(usize, Vec<Token>)> = Vec::new();
        for (line, Sentence { text, .. }) in lines.iter().enumerate() {
            let tokens = tokenize(text).map_err(|cause| fault(line, cause))?;
            match (joined.last_mut(), tokens.first()) {
                (Some((_, last)), Some(Token::Mark('|'))) => last.extend(tokens),
                _ => joined.push((line, tokens)),
            }
        }
        let (tests, rest) = match several_tests(&joined) {
            Some((tests, rest)) => (Some(tests), rest),
            None => (None, &joined[..]),
        };
        let mut parser =
            Parser { rest, line: 0, names: Vec::new(), visible: Vec::new(), within: Vec::new() };
        let body = parser.items().map_err(|cause| fault(parser.line, cause))?;
        if let Some((line, tokens)) = parser.rest.first() {
            return Err(fault(*line, unexpected(tokens)));
        }
        let is_taken =
            |name: &&Name| tests.iter().any(|tests| same_identifier(&tests.name, &name.text));
        if let Some(name) = parser.names.iter().find(is_taken) {
            return Err(fault(name.line, say!("layout.name-taken", name = name.text)));
        } else if parser.names.is_empty() {
            return Err(fault(0, say!("layout.no-names")));
        }
        Ok(Layout::of(lines.to_vec(), parser.names, body, tests))
    }
}

impl<'a> Parser<'a> {
    /// Up to the end of the block.
    fn items(&mut self) -> Result<Vec<Item>, Message> {
        let mut items = Vec::new();
        while let [(line, tokens), rest @ ..] = self.rest
            && tokens.first() != Some(&Token::Mark('}'))
        {
            (self.line, self.rest) = (*line, rest);
            items.push(match last_times(tokens) {
                Some(at) => Item::Repeat(self.repeat(&tokens[..at], &tokens[at + 1..])?),
                None if ending(tokens)?.1.is_some() => return Err(say!("layout.bad-until")),
                None => self.line(tokens)?,
            });
        }
        Ok(items)
    }

    fn repeat(&mut self, count: &[Token], repeated: &[Token]) -> Result<Repeat, Message> {
        let (line, is_block) = (self.line, repeated == [Token::Mark('{')]);
        if self.within.len() == ROW_LETTERS.len() {
            return Err(say!("layout.too-deep"));
        }
        let (repeated, end) = ending(if is_block { self.closing()? } else { repeated })?;
        let count = match (&end, count) {
            (None, _) => self.count(count)?,
            (Some(_), [Token::Word(name)]) => {
                Count::of_name(self.declare(name, Mark::Integer, Amount::One)?)
            }
            (Some(_), _) => return Err(say!("layout.bad-until")),
        };
        let (first, visible) = (self.names.len(), self.visible.len());
        self.within.push(count.clone());
        let body = match repeated {
            [Token::Mark('}')] if is_block => {
                let body = self.items()?;
                self.rest.split_off_first();
                body
            }
            _ if is_block => return Err(unexpected(&repeated[1..])),
            _ => vec![self.line(repeated)?],
        };
        self.within.pop();
        self.visible.truncate(visible);
        if self.names.len() == first {
            self.line = line;
            return Err(say!("layout.no-names"));
        }
        Ok(Repeat { count, end, body, names: first..self.names.len(), line })
    }

    fn line(&mut self, tokens: &[Token]) -> Result<Item, Message> {
        let kinds: Vec<&[Token]> = tokens.split(|token| *token == Token::Mark('|')).collect();
        let (first, visible) = (self.names.len(), self.visible.len());
        let mut forms = Vec::new();
        for kind in &kinds {
            forms.push(self.fields(kind, first)?);
            if kinds.len() > 1 {
                self.visible.truncate(visible);
            }
        }
        let selector = (kinds.len() > 1).then(|| {
            self.names.push(self.name(
                &format!("kindOfLine{}", self.line + 1),
                Mark::Integer,
                Amount::One,
            ));
            self.names.len() - 1
        });
        Ok(Item::Line(Line { forms, selector, line: self.line }))
    }

    /// The kinds of one line may share its names, which start at `first`.
    fn fields(&mut self, mut tokens: &[Token], first: usize) -> Result<Vec<Field>, Message> {
        let mut fields = Vec::new();
        let mut open_ended: Option<(String, Mark)> = None;
        if tokens.is_empty() {
            return Err(unexpected(tokens));
        }
        while !tokens.is_empty() {
            if let Some((name, _)) = open_ended
                .as_ref()
                .filter(|(_, mark)| *mark == Mark::Line || matches!(tokens[0], Token::Word(_)))
            {
                return Err(say!("layout.not-last", name));
            }
            if let Some(text) = literal(&mut tokens) {
                fields.extend(text.split_whitespace().map(|word| Field::Literal(word.to_owned())));
                continue;
            }
            let Token::Word(text) = &tokens[0] else { return Err(unexpected(tokens)) };
            tokens = &tokens[1..];
            let amount = self.amount(&mut tokens)?;
            let mark = mark(&mut tokens)?;
            if mark == Mark::Line && amount != Amount::One {
                return Err(say!("layout.lines-in-a-line", name = text));
            } else if mark == Mark::Line || amount == Amount::Rest {
                open_ended = Some((text.clone(), mark));
            }
            let shared = (first..self.names.len()).find(|at| {
                let name = &self.names[*at];
                (&name.text, name.mark, &name.amount) == (text, mark, &amount)
                    && !fields.contains(&Field::Name(*at))
            });
            self.visible.extend(shared);
            fields.push(Field::Name(shared.map_or_else(|| self.declare(text, mark, amount), Ok)?));
        }
        Ok(fields)
    }

    fn amount(&self, tokens: &mut &[Token]) -> Result<Amount, Message> {
        if !eat(tokens, '[') {
            return Ok(Amount::One);
        }
        let close = tokens.iter().position(|token| *token == Token::Mark(']'));
        let (inside, rest) = tokens.split_at(close.ok_or(unexpected(&[]))?);
        *tokens = &rest[1..];
        match inside {
            _ if eat(tokens, '[') => Err(say!("layout.two-brackets")),
            [] => Ok(Amount::Rest),
            _ => self.count(inside).map(Amount::Counted),
        }
    }

    fn count(&self, tokens: &[Token]) -> Result<Count, Message> {
        Count::parse(tokens, &|word| {
            let is_integer = |at: &&usize| {
                self.names[**at].mark == Mark::Integer && self.names[**at].amount == Amount::One
            };
            let mut usable = self.visible.iter().filter(is_integer);
            let known: Vec<&str> = usable.clone().map(|at| &*self.names[*at].text).collect();
            let named = usable.find(|at| same_identifier(&self.names[**at].text, word));
            let row = ROW_LETTERS[..self.within.len()].iter().position(|letter| *letter == word);
            (named.map(|at| Expr::value(Path::whole(*at))).or(row.map(Expr::Index))).ok_or_else(
                || say!("layout.not-a-count", name = word, hint = nearest_hint(word, &known)),
            )
        })
    }

    fn name(&self, text: &str, mark: Mark, amount: Amount) -> Name {
        Name { text: text.to_owned(), mark, amount, within: self.within.clone(), line: self.line }
    }

    fn declare(&mut self, text: &str, mark: Mark, amount: Amount) -> Result<usize, Message> {
        if self.names.iter().any(|name| same_identifier(&name.text, text)) {
            return Err(say!("layout.name-taken", name = text));
        } else if self.names.len() >= MOST_NAMES {
            return Err(say!("layout.too-long"));
        }
        self.visible.push(self.names.len());
        self.names.push(self.name(text, mark, amount));
        Ok(self.names.len() - 1)
    }

    /// The line that closes the block which has just been opened.
    fn closing(&self) -> Result<&'a [Token], Message> {
        let mut depth = 1;
        let closes = |tokens: &&[Token]| {
            depth -= i32::from(tokens.first() == Some(&Token::Mark('}')));
            let closes = depth == 0;
            depth += i32::from(tokens.last() == Some(&Token::Mark('{')));
            closes
        };
        self.rest
            .iter()
            .map(|(_, tokens)| &tokens[..])
            .find(closes)
            .ok_or(say!("layout.open-block"))
    }
}
