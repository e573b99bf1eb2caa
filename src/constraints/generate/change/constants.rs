//! The numbers and texts that a source file names, and inputs that hold them.

use super::sequences::{length_of, picked};
use super::{Editor, changed_input};
use crate::generate::suites::{Collection, sample};
use crate::model::path::FLOAT_UNIT;
use crate::model::plan::PartPlan;
use crate::model::space::Space;
use spar_values::rng::Rng;
use spar_values::shape::Input;
use spar_values::types::Type;
use spar_values::value::Value;

/// A file with more holds a table, and its first few stand for the rest.
const MOST_CONSTANTS: usize = 24;
const INPUTS_EACH: usize = 8;
/// Every set of small inputs holds the numbers below this one.
const LEAST_NUMBER: i128 = 4;
const LONGEST_TEXT: usize = 20;
/// A number up to this may also be a length that the file treats apart.
const LONGEST_LIST: i128 = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Number(i128),
    Text(String),
}

impl Constant {
    /// In order, each once. Literals look much alike in all languages, and a misread one does no harm.
    pub fn all_in(source: &str) -> Vec<Constant> {
        let is_code =
            |line: &&str| line.starts_with("#define") || !line.starts_with(['#', '/', '*']);
        let mut found = Vec::new();
        for mut rest in source.lines().map(str::trim_start).filter(is_code) {
            while !rest.is_empty() && found.len() < 4 * MOST_CONSTANTS {
                let constant;
                (constant, rest) = next_token(rest);
                found.extend(constant.filter(|constant| !found.contains(constant)));
            }
        }
        found
    }
}

fn next_token(code: &str) -> (Option<Constant>, &str) {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut letters = code.chars();
    match letters.next() {
        Some(quote @ ('"' | '\'')) => match letters.as_str().split_once(quote) {
            Some((text, rest)) => {
                let is_useful = (1..=LONGEST_TEXT).contains(&text.len()) && !text.contains('\\');
                (is_useful.then(|| Constant::Text(text.to_owned())), rest)
            }
            None => (None, letters.as_str()),
        },
        Some(first) if is_word(first) => {
            let (word, rest) = code.split_at(code.find(|it| !is_word(it)).unwrap_or(code.len()));
            let number = literal(word).map(|base| raised(base, rest).unwrap_or(base));
            (number.filter(|number| *number >= LEAST_NUMBER).map(Constant::Number), rest)
        }
        _ => (None, letters.as_str()),
    }
}

/// `7_000`, `7000LL`, `7e3` or `0x1b58`.
fn literal(word: &str) -> Option<i128> {
    let word = word.replace('_', "");
    if let Some(digits) = word.strip_prefix("0x") {
        return u64::from_str_radix(digits, 16).ok().map(i128::from);
    }
    let (digits, suffix) =
        word.split_at(word.find(|it: char| !it.is_ascii_digit()).unwrap_or(word.len()));
    let exponent = suffix.strip_prefix('e').and_then(|digits| digits.parse().ok()).unwrap_or(0);
    digits.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(exponent)?).map(i128::from)
}

/// Where `** 9` or `<< 31` follows.
fn raised(base: i128, rest: &str) -> Option<i128> {
    let (operator, rest) = rest.trim_start().split_at_checked(2)?;
    let exponent = rest.trim_start().split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()?;
    let number = match operator {
        "**" => base.checked_pow(exponent)?,
        "<<" => base.checked_mul(2i128.checked_pow(exponent)?)?,
        _ => return None,
    };
    (number <= u64::MAX as i128).then_some(number)
}

/// A few small inputs for each constant that an input can hold.
pub fn inputs(space: &Space, constants: &[Constant]) -> Vec<Input> {
    let (mut found, mut rng) = (Collection::new(), Rng::new(5));
    let usable = constants.iter().filter(|constant| has_place(space, constant));
    for constant in usable.take(if space.fewest_values() < 1000 { MOST_CONSTANTS } else { 0 }) {
        for round in 0..INPUTS_EACH {
            let base = sample(space, &mut rng, 1 + round);
            found.add(base.and_then(|base| {
                changed_input(space, &base, &mut rng, &mut |editor| editor.plant(constant, round))
            }));
        }
    }
    found.inputs
}

pub fn has_place(space: &Space, constant: &Constant) -> bool {
    let holds = |node: &PartPlan| {
        let admits = |number: i128| space.admits(node, number);
        match (constant, &node.ty) {
            (Constant::Text(text), Type::Char) => text.chars().all(|it| admits(it as i128)),
            (Constant::Text(_), _) | (_, Type::Char | Type::Bool) => false,
            (Constant::Number(number), Type::Float) => admits(number * FLOAT_UNIT),
            (Constant::Number(number), Type::Int(_)) => {
                [*number, number - 1, -number].into_iter().any(admits)
            }
            (Constant::Number(length), _) => *length <= LONGEST_LIST && admits(*length),
        }
    };
    space.plan.iter().flat_map(PartPlan::nodes).any(holds)
}

impl<'a> Editor<'a, '_> {
    fn plant(&mut self, constant: &Constant, round: usize) -> Option<()> {
        let variable = self.any_variable()?;
        let number = match constant {
            Constant::Number(number) => *number,
            Constant::Text(text) => return self.plant_text(variable, text),
        };
        let number = number + [0, 0, -1, 1][round % 4];
        if number <= LONGEST_LIST && self.rng.below(6) == 0 {
            return self.stretch(variable, number as usize);
        }
        for _ in 0..1 + round / 3 {
            let leaf = self.leaf_in(variable).filter(|leaf| leaf.node.ty != Type::Char)?;
            let number = number * if leaf.node.ty == Type::Float { FLOAT_UNIT } else { 1 };
            let is_negated = round == 5 && self.space.admits(leaf.node, -number);
            let is_negated = is_negated || !self.space.admits(leaf.node, number);
            self.set(&leaf, if is_negated { -number } else { number })?;
        }
        Some(())
    }

    /// Repeats or cuts a list or a text to this length.
    fn stretch(&mut self, variable: &PartPlan, length: usize) -> Option<()> {
        let is_own = !variable.is_leaf() && !self.is_column(variable) && variable.ty != Type::TREE;
        let value = &mut self.values[variable.path.variable];
        let period = Some(length_of(value)).filter(|period| is_own && *period > 0)?;
        *value = picked(value, &Vec::from_iter((0..length).map(|at| at % period)));
        Some(())
    }

    /// As the whole of a text, or somewhere inside one.
    fn plant_text(&mut self, variable: &'a PartPlan, text: &str) -> Option<()> {
        let spot = self.descend(variable, usize::MAX)?;
        let old = self.at(&spot)?.as_text()?.to_owned();
        let at = self.position(old.len() + 1);
        let (before, after) = old.split_at_checked(at)?;
        let new = match self.rng.below(4) {
            0 => text.to_owned(),
            1 => [before, text, after.get(text.len()..).unwrap_or_default()].concat(),
            _ => [before, text, after].concat(),
        };
        (spot.node.ty == Type::Text || new.chars().count() == 1).then_some(())?;
        *self.at(&spot)? = Value::Text(new);
        Some(())
    }
}
