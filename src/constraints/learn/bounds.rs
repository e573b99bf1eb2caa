//! A bound that no sentence gives, guessed to lie a little beyond the examples.

use super::Examples;
use crate::model::expr::{Expr, Measure};
use crate::model::fact::{Fact, Relation};
use crate::model::path::{FLOAT_UNIT, Path, item_type};
use crate::model::space::{Missing, Space};
use spar_values::shape::Shape;
use spar_values::sorting::Sorting;
use spar_values::types::Type;
use spar_values::value::Value;

/// Examples are smaller than real tests, so a length or a value may reach this whatever they show.
const LEAST_REACH: i128 = 12;
const CALLS: usize = 40;
/// So many values that keep to a few are codes, as the cells of a map are.
const MANY: usize = 8;

#[derive(Default)]
pub struct Guess {
    pub facts: Vec<Fact>,
    pub sentences: Vec<String>,
}

/// `None` where no example has such a value.
pub fn guess(missing: &Missing, space: &Space, examples: &Examples) -> Option<Guess> {
    let mut guess = Guess::default();
    let Missing::Bounds { path, low, high } = missing else {
        let Shape::Class(class) = &space.shape else { return None };
        let methods = (0..class.methods.len()).collect();
        guess.facts.push(Fact::Calls { methods, least: 0, most: CALLS });
        guess.sentences.push(format!("At most {CALLS} calls will be made."));
        return Some(guess);
    };
    let ty = path.ty(&space.variables);
    let text =
        if *ty == Type::Char { path.parent().map(|(text, _)| text) } else { Some(path.clone()) };
    let text = text.filter(|text| *text.ty(&space.variables) == Type::Text);
    if let Some(text) = &text
        && let Some((written, fact)) = examples.form(text)
        && space.rules.iter().all(|rule| rule.fact != fact)
    {
        guess.sentences.push(format!("{} matches {}", space.spell(text), Value::from(written)));
        guess.facts.push(fact);
    } else if *ty == Type::Char {
        guess.alphabet(path, &space.spell(text.as_ref().unwrap_or(path)), examples)?;
    } else if *ty == Type::Text && guess.keywords(path, space, examples).is_some() {
    } else if item_type(ty).is_some() {
        guess.length(path, space, examples)?;
    } else {
        let is_any_column = path.steps.last().is_some_and(|step| step.index().is_some());
        let rows = path.parent().filter(|_| is_any_column).map(|(rows, _)| rows);
        let is_fixed = |rows: &Path| {
            let mut nodes = space.plan.iter().flat_map(|node| node.nodes());
            nodes.any(|node| node.path == *rows && space.ranges[node.slot].only().is_some())
        };
        let columns = rows.filter(is_fixed).and_then(|rows| examples.columns(&rows));
        // A column that a rule names has had its turn.
        let is_open = |column: &Path| {
            column == path
                || space.plan.iter().flat_map(|it| it.nodes()).all(|it| it.path != *column)
        };
        for path in columns.unwrap_or_else(|| vec![path.clone()]).into_iter().filter(is_open) {
            guess.values(&path, [*low, *high], space, examples)?;
        }
    }
    Some(guess)
}

impl Guess {
    fn length(&mut self, list: &Path, space: &Space, examples: &Examples) -> Option<()> {
        let longest = examples.numbers(list, Measure::Length).into_iter().max()?;
        // The width of a map is fixed only by chance where a number of the input gives it.
        let is_given = |length: &i128| {
            let mut scalars = (0..space.arguments())
                .map(Path::whole)
                .filter(|it| item_type(it.ty(&space.variables)).is_none());
            scalars
                .any(|it| examples.numbers(&it, Measure::Value).iter().all(|value| value == length))
        };
        let ends = match examples.fixed_length(list).filter(|length| !is_given(length)) {
            Some(length) => [Some(length); 2],
            None => [None, Some(longest.max(LEAST_REACH))],
        };
        self.bound(Expr::length(list.clone()), format!("{}.length", space.spell(list)), ends, 1);
        Some(())
    }

    fn values(
        &mut self,
        path: &Path,
        is_open: [bool; 2],
        space: &Space,
        examples: &Examples,
    ) -> Option<()> {
        let unit = if *path.ty(&space.variables) == Type::Float { FLOAT_UNIT } else { 1 };
        let seen = examples.numbers(path, Measure::Value);
        let (least, most) = (*seen.iter().min()?, *seen.iter().max()?);
        let reach = most.max(-least).max(LEAST_REACH * unit);
        let (low, high) = match least {
            _ if seen.len() >= MANY && most - least <= 2 * unit => (least, most),
            // A lone -1 is more likely a mark than the start of a range.
            0 | -1 => (least, reach),
            ..0 => (-reach, reach),
            _ => (least.min(unit), reach),
        };
        let ends = [is_open[0].then_some(low), is_open[1].then_some(high)];
        self.bound(Expr::value(path.clone()), space.spell(path), ends, unit);
        Some(())
    }

    fn bound(&mut self, part: Expr, name: String, [low, high]: [Option<i128>; 2], unit: i128) {
        for (relation, end) in [(Relation::AtLeast, low), (Relation::AtMost, high)] {
            self.facts
                .extend(end.map(|end| Fact::compare(part.clone(), relation, Expr::Number(end))));
        }
        let spell = |end: i128| match unit {
            1 => end.to_string(),
            _ => (end as f64 / unit as f64).to_string(),
        };
        self.sentences.push(match (low.map(spell), high.map(spell)) {
            (Some(low), Some(high)) if low == high => format!("{name} == {low}"),
            (low, high) => {
                [low, Some(name), high].into_iter().flatten().collect::<Vec<_>>().join(" <= ")
            }
        });
    }

    /// Texts that repeat a few whole words are commands or names of kinds.
    fn keywords(&mut self, path: &Path, space: &Space, examples: &Examples) -> Option<()> {
        let mut texts = examples.texts(path);
        let count = texts.len();
        texts.order();
        texts.dedup();
        let is_word = |text: &String| text.chars().all(char::is_alphabetic);
        (count >= 4 && texts.len() * 2 <= count && texts.iter().all(is_word)).then_some(())?;
        let quoted: Vec<String> =
            texts.iter().map(|it| Value::from(it.as_str()).to_string()).collect();
        self.sentences.push(format!("{} is {}.", space.spell(path), quoted.join(" or ")));
        self.facts.push(Fact::OneOfTexts(path.clone(), texts));
        Some(())
    }

    fn alphabet(&mut self, path: &Path, name: &str, examples: &Examples) -> Option<()> {
        let codes = examples.alphabet(path);
        let (mut names, mut rest) = (Vec::new(), codes.clone());
        for (name, class) in CLASSES {
            if class.clone().all(|code| codes.contains(&code)) {
                names.push(name.to_owned());
                rest.retain(|code| !class.contains(code));
            }
        }
        names.extend(
            rest.iter().filter_map(|code| Some(format!("'{}'", char::from_u32(*code as u32)?))),
        );
        let (last, others) = names.split_last()?;
        let listed = if others.is_empty() {
            last.clone()
        } else {
            format!("{} and {last}", others.join(", "))
        };
        self.sentences.push(format!("{name} consists of {listed}."));
        self.facts.push(Fact::OneOf(path.clone(), codes));
        Some(())
    }
}

const CLASSES: [(&str, std::ops::RangeInclusive<i128>); 3] =
    [("digits", 48..=57), ("uppercase letters", 65..=90), ("lowercase letters", 97..=122)];

impl Examples<'_> {
    /// The characters that occur, and the rest of each class that they use freely.
    pub(super) fn alphabet(&self, characters: &Path) -> Vec<i128> {
        let mut codes = self.numbers(characters, Measure::Value);
        codes.sort_unstable();
        codes.dedup();
        for (_, class) in CLASSES {
            if codes.iter().filter(|code| class.contains(code)).count() >= 7 {
                codes.extend(class);
            }
        }
        codes.sort_unstable();
        codes.dedup();
        codes
    }
}
