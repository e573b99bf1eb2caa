//! What the examples suggest where the sentences fall short. None of it is certain, so a failure on
//! an input that rests on it is only a doubt.

mod bounds;
mod common;
mod form;

use super::generate::suites;
use super::model::expr::{Measure, Term};
use super::model::fact::{Fact, Rule};
use super::model::frame::Variables;
use super::model::path::{Path, Step, Variable};
use super::model::pattern::TextPattern;
use super::model::space::Space;
use spar_values::rng::Rng;
use spar_values::shape::Input;

/// More examples than this teach nothing new.
const MOST_EXAMPLES: usize = 20;
const MOST_GUESSES: usize = 60;
/// Rows up to this long, where all are equally long, are records whose columns differ in meaning.
const WIDEST_RECORD: i128 = 5;

struct Examples<'e> {
    inputs: &'e [&'e Input],
    frames: Vec<Variables<'e>>,
    variables: &'e [Variable],
}

/// The space with every missing bound guessed, and the guesses as constraints would state them.
/// `suspects` are the variables that an unread sentence may speak of.
pub fn complete(
    stated: &Space,
    inputs: &[&Input],
    suspects: &[usize],
) -> Option<(Space, Vec<String>)> {
    let inputs = &inputs[..inputs.len().min(MOST_EXAMPLES)];
    let frames = inputs.iter().map(|input| Variables::of(&stated.shape, input)).collect();
    let examples = Examples { inputs, frames, variables: &stated.variables };
    let (mut space, mut guessed, mut unbounded) = (with(stated, []), Vec::new(), Vec::new());
    while let Some(missing) = space.missing.clone().filter(|_| guessed.len() < MOST_GUESSES) {
        let guess = bounds::guess(&missing, &space, &examples)?;
        unbounded.extend(guess.facts.iter().flat_map(Fact::paths));
        guessed.extend(guess.sentences);
        space = with(&space, guess.facts);
    }
    if space.gap.is_some() {
        return None;
    }
    for fact in common::candidates(&space, &examples, suspects, &unbounded) {
        if common::is_settled(&space, &fact) {
            continue;
        }
        let narrower = with(&space, [fact]);
        let is_new = |rule: &Rule| std::ptr::eq(rule, &narrower.rules[space.rules.len()]);
        if narrower.broken_by_any(examples.inputs, is_new).is_empty() && has_inputs(&narrower) {
            space = narrower;
        }
    }
    Some((space, guessed))
}

fn with(space: &Space, facts: impl IntoIterator<Item = Fact>) -> Space {
    let added = facts.into_iter().map(|fact| Rule { fact, sentence: None });
    Space::new(&space.shape, space.rules.iter().cloned().chain(added).collect())
}

/// The examples show that there are some, but the generator may not find them.
fn has_inputs(space: &Space) -> bool {
    let mut rng = Rng::new(5);
    space.gap.is_none()
        && [3, 5, 8].iter().all(|size| suites::sample(space, &mut rng, *size).is_some())
}

impl Examples<'_> {
    fn numbers(&self, path: &Path, measure: Measure) -> Vec<i128> {
        let (term, mut numbers) = (Term::new(path.clone(), measure), Vec::new());
        for frame in &self.frames {
            term.all(&frame.values, &mut |number| {
                numbers.push(number);
                true
            });
        }
        numbers
    }

    fn texts(&self, path: &Path) -> Vec<String> {
        let mut texts = Vec::new();
        for frame in &self.frames {
            path.all(&frame.values, &mut |text, _| {
                texts.extend(text.as_text().map(str::to_owned));
                true
            });
        }
        texts
    }

    /// The pattern of these texts, as it is written and as a fact.
    fn form(&self, texts: &Path) -> Option<(String, Fact)> {
        let written = form::shared_by(&self.texts(texts))?;
        let pattern = TextPattern::parse(&written).ok()?;
        Some((written, Fact::Matches(texts.clone(), pattern.into())))
    }

    /// The length of these lists or texts, where there are several and all have one.
    fn fixed_length(&self, lists: &Path) -> Option<i128> {
        let lengths = self.numbers(lists, Measure::Length);
        let enough = if lists.is_single() { 3 } else { 2 };
        (lengths.len() >= enough && lengths.iter().all(|it| *it == lengths[0])).then(|| lengths[0])
    }

    /// The columns of these rows, where they are records.
    fn columns(&self, rows: &Path) -> Option<Vec<Path>> {
        let column = |at: i128| rows.then(Step::At(at as usize));
        let named = self.variables[rows.variable].parts.columns.len() as i128;
        if named > 0 {
            return Some((0..named).map(column).collect());
        }
        let width = self.fixed_length(rows).filter(|_| !rows.is_single())?;
        (1..=WIDEST_RECORD).contains(&width).then(|| (0..width).map(column).collect())
    }
}
