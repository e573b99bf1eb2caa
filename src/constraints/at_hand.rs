//! Inputs that are made from what is at hand: other inputs, and the constants of a source file.

use super::generate::change::{self, constants};
use super::generate::suites;
use super::{Constant, Constraints};
use spar_values::rng::Rng;
use spar_values::shape::Input;
use spar_values::value::Value;

impl Constraints {
    /// Whether some input could hold the constant.
    pub fn has_place_for(&self, constant: &Constant) -> bool {
        self.can_generate() && constants::has_place(&self.space, constant)
    }

    /// A few small inputs for each constant.
    pub fn inputs_with(&self, constants: &[Constant]) -> Vec<Input> {
        let tests = self.can_generate().then(|| constants::inputs(&self.space, constants));
        self.inputs_of(tests.unwrap_or_default())
    }

    /// One more small input of a function or a class that is quick to answer: a neighbour of
    /// `parent`, or else any.
    pub fn small_candidate(&self, parent: Option<&[Value]>, rng: &mut Rng) -> Option<Input> {
        (self.can_generate() && self.stdin.is_none())
            .then(|| suites::candidate(&self.space, parent, rng))?
    }

    /// A valid input that differs a little from this one, which may be of any size.
    pub fn mutate(&self, input: &[Value], rng: &mut Rng) -> Option<Input> {
        self.can_generate().then_some(())?;
        let Some(stdin) = &self.stdin else { return change::neighbour(&self.space, input, rng) };
        let mut tests = stdin.tests(input).ok()?;
        let chosen = rng.below(tests.len());
        tests[chosen] = change::neighbour(&self.space, tests.get(chosen)?, rng)?;
        stdin.input(&Vec::from_iter(tests.iter().map(Vec::as_slice)))
    }
}
