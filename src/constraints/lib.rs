//! A problem's constraints: read from its sentences, they validate, generate and shrink inputs.
//!
//! `read` turns sentences into rules, and adds what they assume. `generate` and `shrink` propose
//! inputs, and the `model` has the last word on every one.

#[macro_use]
extern crate spar_values;

mod assumed;
mod at_hand;
mod generate;
mod layout;
mod learn;
mod letters;
mod model;
mod read;
mod shrink;

#[cfg(test)]
mod tests;

pub use generate::Pattern;
pub use generate::change::constants::Constant;
pub use letters::Size;

use generate::{every, ladder, suites, unbounded};
use layout::{Layout, Stdin};
use model::check::Checker;
use model::fact::Rule;
use model::frame::{self, Variables};
use model::path::{self, Variable};
use model::slots::Slots;
use model::space::Space;
use read::{Guess, Reading, Scope, Unread};
use spar_values::fault::{Fault, Grounds, Sentence};
use spar_values::message::Message;
use spar_values::names::{nearest, nearest_hint, same_identifier};
use spar_values::rng::Rng;
use spar_values::shape::{Input, Shape};
use spar_values::types::Type;
use spar_values::value::Value;
use std::borrow::Cow;
use std::sync::OnceLock;

pub struct Constraints {
    sentences: Vec<Sentence>,
    unread: Vec<Unread>,
    scope: Scope,
    guesses: Vec<Guess>,
    space: Space,
    /// The same without upper bounds on sizes.
    unbounded: OnceLock<Space>,
    result_rules: Vec<Rule>,
    result_slots: Slots,
    /// Set where inputs are made although there is a gap.
    grounds: Option<Grounds>,
    /// For a program with a layout. The space is then that of one of its tests.
    stdin: Option<Stdin>,
    /// The written inputs that are worth changing a little.
    examples: Vec<Input>,
}

impl Constraints {
    /// `layout` is empty unless it is a program's.
    pub fn of_problem(
        shape: &Shape,
        layout: &[Sentence],
        sentences: &[Sentence],
    ) -> Result<Constraints, Fault> {
        match layout.is_empty() {
            true => Constraints::read(sentences, shape),
            false => Constraints::of_layout(layout, sentences),
        }
    }

    /// Of a program whose stdin has these lines.
    pub fn of_layout(lines: &[Sentence], sentences: &[Sentence]) -> Result<Constraints, Fault> {
        let layout = Layout::parse(lines)?;
        let (sentences, shape) = ([sentences, &layout.sentences()].concat(), layout.shape(true));
        Constraints::read_with(&sentences, &shape, Some(layout))
    }

    /// Fails on a plain contradiction, and on a comparison with an unknown parameter.
    pub fn read(sentences: &[Sentence], shape: &Shape) -> Result<Constraints, Fault> {
        Constraints::read_with(sentences, shape, None)
    }

    fn read_with(
        sentences: &[Sentence],
        shape: &Shape,
        layout: Option<Layout>,
    ) -> Result<Constraints, Fault> {
        let reading = read::read(sentences, shape, layout.is_none());
        let misnamed = reading.unread.iter().find_map(|unread| {
            unknown_parameter(unread, &sentences[unread.sentence], &reading.scope)
        });
        match read::bad_pattern(sentences)
            .or(misnamed)
            .or_else(|| read::contradiction(&reading.rules, sentences))
        {
            Some(fault) => Err(fault),
            None => Ok(Constraints::of(reading, sentences, layout)),
        }
    }

    fn of(mut reading: Reading, sentences: &[Sentence], layout: Option<Layout>) -> Constraints {
        let shape = &layout.as_ref().map_or(reading.scope.shape.clone(), |it| it.shape(false));
        let stdin = layout.map(|layout| Stdin::new(layout, &mut reading, sentences));
        let Reading { rules, unread, scope, guesses } = reading;
        let names_result =
            |rule: &Rule| scope.result().is_some_and(|result| rule.fact.names(result.variable));
        let (mut result_rules, mut rules): (Vec<Rule>, Vec<Rule>) =
            rules.into_iter().partition(names_result);
        rules.extend(read::assumptions(&rules, &frame::variables(shape), shape));
        if let Shape::Class(class) = shape {
            rules.extend(frame::column_rules(class));
        }
        Constraints {
            sentences: sentences.to_vec(),
            unread,
            scope,
            guesses,
            space: Space::new(shape, rules),
            unbounded: OnceLock::new(),
            result_slots: Slots::of(&mut result_rules),
            result_rules,
            grounds: None,
            examples: Vec::new(),
            stdin,
        }
    }

    /// What the space holds of the written inputs: themselves, or a program's tests.
    fn tests_in<'e>(
        &mut self,
        examples: impl IntoIterator<Item = &'e Input>,
    ) -> Vec<Cow<'e, Input>> {
        let examples = examples.into_iter();
        match &mut self.stdin {
            Some(stdin) => examples.flat_map(|it| stdin.learn_from(it)).map(Cow::Owned).collect(),
            None => examples.map(Cow::Borrowed).collect(),
        }
    }

    /// The other way, for generated ones.
    fn inputs_of(&self, tests: Vec<Input>) -> Vec<Input> {
        match &self.stdin {
            Some(stdin) => stdin.inputs(&tests, &self.space),
            None => tests,
        }
    }

    /// Gives up each assumption that one of the problem's written inputs breaks.
    pub fn with_examples<'e>(
        mut self,
        examples: impl IntoIterator<Item = &'e Input>,
    ) -> Constraints {
        let tests = self.tests_in(examples);
        let examples: Vec<&Input> = tests.iter().map(AsRef::as_ref).collect();
        let is_guessed = |rule: &Rule| {
            let needs =
                |guess: &Guess| rule.sentence.is_some_and(|at| guess.sentences.contains(&at));
            self.guesses.iter().any(needs)
        };
        let shape = self.space.shape.clone();
        if !self.space.broken_by_any(&examples, is_guessed).is_empty() {
            self =
                Constraints::of(read::read(&self.sentences, &shape, false), &self.sentences, None);
        }
        let broken = self.space.broken_by_any(&examples, |rule| rule.sentence.is_none());
        if !broken.is_empty() {
            let rules = self.space.rules.iter().enumerate().filter(|(at, _)| !broken.contains(at));
            self.space = Space::new(&shape, rules.map(|(_, rule)| rule.clone()).collect());
            self.unbounded = OnceLock::new();
        }
        self.examples = suites::worth_changing(&examples);
        self
    }

    /// Makes inputs although there is a gap, by what the examples suggest.
    pub fn with_guesses<'e>(
        mut self,
        examples: impl IntoIterator<Item = &'e Input>,
    ) -> Constraints {
        let Some(gap) = self.gap().filter(|_| self.written_misfit().is_none()) else { return self };
        let tests = self.tests_in(examples);
        let examples: Vec<&Input> = tests.iter().map(AsRef::as_ref).collect();
        let unread: Vec<String> = self.unread().iter().map(|it| it.text.clone()).collect();
        let suspects = unread.iter().flat_map(|text| named_in(text, &self.space.variables));
        if let Some((space, guessed)) =
            learn::complete(&self.space, &examples, &Vec::from_iter(suspects))
        {
            (self.space, self.grounds) = (space, Some(Grounds { gap, unread, guessed }));
        }
        self
    }

    /// Why the generated inputs may not be allowed.
    pub fn grounds(&self) -> Option<&Grounds> {
        self.grounds.as_ref()
    }

    /// What generated inputs keep although no sentence says so. It makes inputs to find out
    /// which rules matter, so ask only when the answer is to be shown.
    pub fn assumed(&self) -> Vec<Message> {
        if self.gap().is_some() {
            return Vec::new();
        }
        let guesses = self.guesses.iter().map(|guess| assumed::guess_in_words(guess, &self.space));
        guesses.chain(assumed::assumptions_in_words(&self.space)).collect()
    }

    pub fn unread(&self) -> Vec<&Sentence> {
        self.unread.iter().map(|unread| &self.sentences[unread.sentence]).collect()
    }

    /// Why the sentences alone do not give inputs.
    pub fn gap(&self) -> Option<Message> {
        if let Some(gap) = self.written_misfit().or(self.grounds.as_ref().map(|it| &it.gap)) {
            return Some(gap.clone());
        }
        let Some(Unread { sentence, unknown }) = self.unread.first() else {
            return self.space.gap.clone();
        };
        let example = read::likely_definition(unknown, &self.scope)
            .map(|definition| say!("constraints.define-it", definition));
        let why = unknown.first().map(|name| say!("constraints.undefined", name, example));
        let more = (self.unread.len() > 1)
            .then(|| say!("constraints.more-unread", count = self.unread.len() - 1));
        Some(say!("constraints.unread", text = self.sentences[*sentence].text, why, more))
    }

    fn written_misfit(&self) -> Option<&Message> {
        self.stdin.as_ref()?.misfit.as_ref()
    }

    /// The first sentence that was read and that the input breaks, or the line of the layout.
    pub fn broken_by(&self, input: &[Value]) -> Option<&Sentence> {
        let broken = |input: &[Value]| {
            let frame = Variables::of(&self.space.shape, input);
            self.space.broken(&frame, |rule| rule.sentence.is_some())
        };
        let Some(stdin) = &self.stdin else { return self.sentence_of(broken(input)?) };
        match stdin.tests(input) {
            Ok(tests) => {
                let alone = tests.iter().find_map(|test| broken(test));
                self.sentence_of(alone.or_else(|| stdin.broken_together(&tests))?)
            }
            Err(misfit) => Some(stdin.line_of(&misfit)),
        }
    }

    /// Why a program's input does not have its layout.
    pub fn misfit(&self, input: &[Value]) -> Option<Message> {
        self.stdin.as_ref()?.tests(input).err().map(|misfit| misfit.cause)
    }

    pub fn names_result(&self) -> bool {
        !self.result_rules.is_empty()
    }

    pub fn broken_by_result(&self, input: &[Value], result: &Value) -> Option<&Sentence> {
        let is_named =
            |variable: usize| self.result_rules.iter().any(|rule| rule.fact.names(variable));
        let needed = input
            .iter()
            .enumerate()
            .map(|(at, value)| if is_named(at) { value.clone() } else { Value::Null });
        let values: Vec<Value> =
            self.names_result().then(|| needed.chain([result.clone()]).collect())?;
        let frame = Variables { values: values.into(), calls: Vec::new() };
        let mut checker = Checker::new(&self.result_slots, &frame);
        self.sentence_of(self.result_rules.iter().find(|rule| !checker.holds(&rule.fact))?)
    }

    fn sentence_of(&self, rule: &Rule) -> Option<&Sentence> {
        self.sentences.get(rule.sentence?)
    }

    pub fn can_generate(&self) -> bool {
        self.grounds.is_some() || self.gap().is_none()
    }

    /// Over 500 distinct inputs where there are so many, smallest first. There are none where
    /// there is a gap.
    pub fn small_inputs(&self) -> Result<Vec<Input>, Fault> {
        self.small_inputs_with(&[])
    }

    /// The same, with some that hold these constants.
    pub fn small_inputs_with(&self, constants: &[Constant]) -> Result<Vec<Input>, Fault> {
        let first = self.sentences.first().or(self.stdin.as_ref().map(Stdin::first_line));
        let Some(first) = first.filter(|_| self.can_generate()) else { return Ok(Vec::new()) };
        let inputs = self.inputs_of(suites::small(&self.space, &self.examples, constants));
        match inputs.is_empty() && self.grounds.is_none() {
            true => Err(first.place.fault(say!("constraints.no-input-found"))),
            false => Ok(inputs),
        }
    }

    /// Inputs between the small and the large ones, each step about 2.7 times the last.
    pub fn medium_inputs(&self) -> Vec<Input> {
        if self.can_generate() { self.inputs_of(ladder::medium(&self.space)) } else { Vec::new() }
    }

    /// All the valid inputs, where they are certainly all and no more than `most`.
    pub fn every_input(&self, most: usize) -> Option<Vec<Input>> {
        let is_one_test = !self.stdin.as_ref().is_some_and(Stdin::has_several_tests);
        (self.gap().is_none() && self.guesses.is_empty() && is_one_test)
            .then(|| Some(self.inputs_of(every::every_input(&self.space, most)?)))?
    }

    /// A few inputs of the largest valid size, in different patterns.
    pub fn large_inputs(&self) -> Vec<Input> {
        self.large_inputs_as(|input| input)
    }

    /// The same, where `pack` puts each away before the next is made.
    pub fn large_inputs_as<T>(&self, pack: impl Fn(Input) -> T) -> Vec<T> {
        let tests = || suites::large(&self.space);
        match &self.stdin {
            _ if !self.can_generate() => Vec::new(),
            Some(stdin) => {
                let inputs = stdin.large_inputs(&Vec::from_iter(tests()), &self.space);
                inputs.into_iter().map(pack).collect()
            }
            None => tests().map(pack).collect(),
        }
    }

    /// A valid input in a random style, with lengths up to about `size`.
    pub fn sample(&self, rng: &mut Rng, size: usize) -> Option<Input> {
        let test = self.can_generate().then(|| suites::sample(&self.space, rng, size))??;
        let Some(stdin) = &self.stdin else { return Some(test) };
        stdin.among_others(&test, &self.space, rng)
    }

    /// An input of about `size` values, which may pass the upper bounds on sizes but keeps every
    /// other constraint. A lone integer is `size` itself.
    pub fn grow(&self, size: usize, pattern: Pattern, rng: &mut Rng) -> Option<Input> {
        let unbounded = self
            .can_generate()
            .then(|| self.unbounded.get_or_init(|| unbounded::space(&self.space)))?;
        let test = suites::grown(unbounded, size, pattern, rng)?;
        let Some(stdin) = &self.stdin else { return Some(test) };
        stdin.grown(&test)
    }

    /// A smallest input that still fails. Only well-typed inputs that keep what was read are
    /// offered, and `None` from `still_fails` says that time is up.
    pub fn shrink(
        &self,
        input: Input,
        still_fails: &mut dyn FnMut(&[Value]) -> Option<bool>,
    ) -> Input {
        match &self.stdin {
            Some(stdin) => stdin.shrink(&self.space, input, still_fails),
            None => shrink::shrink(&self.space, input, still_fails),
        }
    }
}

/// The variables that a sentence names, or all of them where it names none.
fn named_in(sentence: &str, variables: &[Variable]) -> Vec<usize> {
    let words = sentence.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let is_named = |at: &usize| {
        let is_meant = |name: &str| {
            words.clone().any(|word| same_identifier(word.trim_end_matches("_i"), name))
        };
        variables[*at].names().any(is_meant)
    };
    let named: Vec<usize> = (0..variables.len()).filter(is_named).collect();
    if named.is_empty() { (0..variables.len()).collect() } else { named }
}

/// Statements define `n` and `ui` in their bodies, so those only leave a sentence unread.
fn unknown_parameter(unread: &Unread, sentence: &Sentence, scope: &Scope) -> Option<Fault> {
    let parameters = &scope.variables[..scope.parameters];
    let known: Vec<&str> = parameters.iter().flat_map(Variable::names).collect();
    let has = |wanted: fn(&Type) -> bool| parameters.iter().any(|variable| wanted(&variable.ty));
    let has_rows = has(|ty| matches!(ty, Type::List(row) if matches!(**row, Type::List(_))));
    let is_mistake = |name: &&String| {
        let is_list = sentence.text.contains(&format!("{name}.length"))
            || sentence.text.contains(&format!("{name}["));
        let is_typo = is_list && nearest(name, known.iter().copied()).is_some();
        let may_be_length =
            ["n", "m"].contains(&&*name.to_lowercase()) && has(|ty| path::item_type(ty).is_some());
        let is_other =
            sentence.text.contains(&format!("{name}(")) || name.eq_ignore_ascii_case("node");
        if layout::is_layout(&scope.shape) {
            // A statement has letters for what its input only implies.
            return is_typo;
        }
        is_typo
            || !(has_rows || may_be_length || is_other || (name.len() > 1 && name.ends_with('i')))
    };
    let name = unread.unknown.iter().find(is_mistake)?;
    let hint = nearest_hint(name, &known);
    Some(sentence.place.fault(say!(
        "constraints.unknown-parameter",
        text = sentence.text,
        name,
        hint
    )))
}
