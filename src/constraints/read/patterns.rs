//! Reads the form of a text: a pattern, a time or a date, or balanced brackets.

use super::counts::class_of;
use super::reader::Reader;
use super::relate::Operand;
use super::subjects::Subject;
use super::tokens::{Token, tokenize};
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Form, Relation};
use crate::model::path::{Path, Step, item_type};
use crate::model::pattern::{ENDLESS, TextPattern, escaped, is_layout};
use spar_values::fault::Fault;
use spar_values::fault::Sentence;
use spar_values::types::Type;
use std::sync::Arc;

/// The first pattern that is not well written.
pub fn bad_pattern(sentences: &[Sentence]) -> Option<Fault> {
    sentences.iter().find_map(|sentence| {
        let tokens = tokenize(&sentence.text).filter(|_| sentence.text.contains(" match"))?;
        let [.., verb, Token::Quoted(pattern)] =
            tokens.strip_suffix(&[Token::Mark(".")]).unwrap_or(&tokens)
        else {
            return None;
        };
        let cause =
            TextPattern::parse(pattern).err().filter(|_| verb.is("matches") || verb.is("match"))?;
        Some(sentence.place.fault(say!("forms.bad-pattern", pattern, cause)))
    })
}

impl Reader<'_> {
    pub fn formed(&mut self, subject: &Subject) -> Option<()> {
        let texts = self.texts(&self.whole(subject)?)?;
        let pattern = match self.eat("matches|match") {
            true => self.quoted()?.to_owned(),
            false => self
                .attempt(Self::calendar)
                .or_else(|| self.attempt(Self::roman))
                .or_else(|| self.attempt(Self::address))
                .or_else(|| self.brackets())?,
        };
        self.state_pattern(&texts, &pattern)
    }

    /// With the alphabet and the lengths that follow from it.
    pub fn state_pattern(&mut self, texts: &Path, pattern: &str) -> Option<()> {
        let pattern = TextPattern::parse(pattern).ok().filter(|_| texts.is_plain())?;
        let (length, root) = (Expr::length(texts.clone()), &pattern.root);
        for (relation, bound) in
            [(Relation::AtLeast, root.shortest), (Relation::AtMost, root.longest)]
        {
            if (1..ENDLESS).contains(&bound) {
                self.state(Fact::compare(length.clone(), relation, Expr::Number(bound as i128)))?;
            }
        }
        if let Some(alphabet) = pattern.alphabet() {
            self.state(Fact::OneOf(
                texts.each(),
                alphabet.into_iter().map(|it| it as i128).collect(),
            ))?;
        }
        self.state(Fact::Matches(texts.clone(), Arc::new(pattern)))
    }

    /// `is in the format "HH:MM"`, `is a date in the form YYYY-MM-DD between the years 1990 and 2030`
    fn calendar(&mut self) -> Option<String> {
        let is_date = self.eat("a? valid? gregorian? calendar? date|dates");
        self.eat("a? valid? time|times|string? given|provided|written?");
        let layout = self.attempt(|reader| {
            reader.expect("in|of|has|follows|follow")?;
            let is_named = reader.eat("format|form of?");
            reader.layout().filter(|_| is_named || reader.eat("format|form"))
        });
        let years = self.attempt(|reader| {
            reader.expect(",? between|from years?")?;
            reader.eat("jan|january 1 st? ,");
            let first = reader.count().filter(|_| reader.eat("and|to"))?;
            reader.eat("dec|december 31 st? ,");
            Some(format!(" {first}..{}", reader.count()?))
        });
        // Statements that give the years leave the usual layout to their examples.
        let layout = layout.or((is_date && years.is_some()).then(|| "YYYY-MM-DD".to_owned()))?;
        Some(format!("<{layout}{}>", years.unwrap_or_default()))
    }

    fn address(&mut self) -> Option<String> {
        self.expect("a|an valid? ipv4 address").map(|()| "<0..255>(.<0..255>){3}".to_owned())
    }

    fn roman(&mut self) -> Option<String> {
        self.expect("a valid? roman numeral")?;
        self.eat("in range [ 1 , 3999 ]");
        let digit =
            |[one, five, ten]: [char; 3]| format!("({one}{ten}|{one}{five}|{five}?{one}{{0,3}})");
        let digits = [['C', 'D', 'M'], ['X', 'L', 'C'], ['I', 'V', 'X']].map(digit);
        Some(format!("M{{0,3}}{}", digits.concat()))
    }

    fn layout(&mut self) -> Option<String> {
        let mut layout = self.attempt(Self::quoted).unwrap_or_default().to_owned();
        while layout.is_empty() || layout.ends_with([':', '-', '/']) {
            layout += self.next()?.word()?;
            layout += self.pick(&[(":", ":"), ("-", "-"), ("/", "/")]).unwrap_or_default();
        }
        is_layout(&layout).then_some(layout)
    }

    /// "is a balanced parentheses string"
    fn brackets(&mut self) -> Option<String> {
        self.expect("a? balanced|valid string|sequence? of?")?;
        let pattern = self.pick(&[
            ("parentheses|parenthesis", "<(...)>*"),
            ("square brackets|bracket", "<[...]>*"),
        ])?;
        self.eat("string|sequence");
        Some(pattern.to_owned())
    }

    /// "starts with a letter", "ends with 0"
    pub fn bordered(&mut self, subject: &Subject) -> Option<()> {
        let Subject::Expr(whole) = subject else { return None };
        let whole = self.place_of(whole)?;
        let sides = [("starts|start|begins|begin", Step::At(0)), ("ends|end", Step::Last)];
        let sides =
            self.series("and", |reader| reader.pick(&sides)).filter(|_| self.eat("with"))?;
        if *self.scope.ty(&whole) != Type::Text {
            let (number, _) = (self.literal()?, item_type(self.scope.ty(&whole))?);
            (*self.scope.ty(&whole) != Type::TREE).then_some(())?;
            return sides.into_iter().try_for_each(|side| {
                self.relate(&Operand::Expr(Expr::value(whole.then(side))), Relation::Equal, &number)
            });
        }
        let word =
            self.attempt(|reader| reader.quoted().filter(|word| word.len() > 1).map(escaped));
        let border = word.or_else(|| Some(format!("[{}]", class_of(&self.alphabet()?))))?;
        sides.into_iter().try_for_each(|side| match side {
            Step::Last => self.state_pattern(&whole, &format!("<any>*{border}")),
            _ => self.state_pattern(&whole, &format!("{border}<any>*")),
        })
    }

    /// "occurs in s" of a character, and "is a subsequence of s"
    pub fn inside_text(&mut self, subject: &Subject) -> Option<()> {
        let Subject::Expr(part) = subject else { return None };
        let part = self.place_of(part).filter(Path::is_single)?;
        self.expect(match self.scope.ty(&part) {
            Type::Char => "occurs|appears|exists|present at? least? once? in",
            Type::Text => "appears? as? a subsequence of|in",
            _ => return None,
        })?;
        let whole =
            self.one_container().filter(|it| it.is_single() && *self.scope.ty(it) == Type::Text)?;
        self.state(Fact::Subsequence(part, whole))
    }

    /// Sentences about the parts of a text that they do not name.
    pub fn of_words(&mut self) -> Option<()> {
        let texts = self.scope.parameters_where(|ty| *ty.leaf() == Type::Text);
        let texts: Vec<Path> = texts.iter().filter_map(|text| self.texts(text)).collect();
        if self.eat("dates|times|date|time is?") {
            let pattern = self.calendar().filter(|_| !texts.is_empty())?;
            return texts.iter().try_for_each(|text| self.state_pattern(text, &pattern));
        }
        if self.eat("parentheses is balanced") || self.eat("parentheses is properly matched") {
            let [text] = &texts[..] else { return None };
            return self.state_pattern(text, "([^()]|<(...)>)*");
        }
        let is_name = self.peek()?.word().is_some_and(|word| self.scope.is_name(word));
        (!is_name).then_some(())?;
        self.expect("two? consecutive|adjacent? word|words|tokens")?;
        let named =
            self.attempt(|reader| reader.expect("in|of").and_then(|()| reader.one_container()));
        let text =
            named.or_else(|| self.only(|ty| *ty == Type::Text).filter(|_| texts.len() == 1))?;
        (*self.scope.ty(&text) == Type::Text).then_some(())?;
        self.expect("is separated by a|exactly? single|one space")?;
        self.state(Fact::Has(text, Form::SingleSpaces))
    }
}
