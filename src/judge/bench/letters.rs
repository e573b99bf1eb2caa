//! The letters that a problem's claims may use, and the size that growth is told against.

use super::claim::Bound;
use crate::constraints::{Constraints, Size};
use crate::model::fault::{Fault, Place, Sentence};
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::value::Value;

pub struct Letters {
    /// The `size` key's letters, or else `n`.
    declared: (Size, Vec<String>),
    /// Parameters and the constraints' own letters, which a claim may use without a `size` key.
    inferred: (Size, Vec<String>),
    /// With several letters, growth is told against the number of values.
    whole: Option<Size>,
    /// Otherwise, against this declared letter.
    axis_index: usize,
    has_size_key: bool,
    pub axis: Axis,
}

#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub letter: String,
    pub meaning: String,
}

/// A claim that can be tested.
pub struct Read {
    pub bound: Bound,
    /// Beside the `m` of a statement, `n` is the statement's too.
    pub prefers_inferred: bool,
}

impl Letters {
    pub fn read(
        problem: &Problem,
        constraints: &Constraints,
        claims: &[&str],
    ) -> Result<Letters, Fault> {
        let size =
            |letters: &[(String, Sentence)]| Size::read(letters, &problem.shape, constraints);
        let mut declared: Vec<String> =
            problem.size.iter().map(|(letter, _)| letter.clone()).collect();
        if declared.is_empty() {
            declared.push("n".to_owned());
        }
        let known: Vec<&str> = declared.iter().map(String::as_str).collect();
        let mut inferred: Vec<(String, Sentence)> = Vec::new();
        for bound in claims.iter().filter_map(|claim| Bound::read(claim, &known).ok()) {
            for letter in bound.letters() {
                let meanings = [letter.to_owned(), letter.to_lowercase()]
                    .map(|text| [(letter.to_owned(), Sentence { text, place: Place::default() })]);
                if inferred.iter().all(|(name, _)| name != letter) {
                    inferred.extend(
                        meanings
                            .into_iter()
                            .find(|meaning| size(meaning).is_ok())
                            .into_iter()
                            .flatten(),
                    );
                }
            }
        }
        let axis = match &problem.size[..] {
            [(letter, meaning)] => Axis { letter: letter.clone(), meaning: meaning.text.clone() },
            several => Axis {
                letter: if several.iter().any(|(name, _)| name.eq_ignore_ascii_case("n")) {
                    "s"
                } else {
                    "n"
                }
                .to_owned(),
                meaning: "the size of the whole input".to_owned(),
            },
        };
        Ok(Letters {
            declared: (size(&problem.size)?, declared),
            inferred: (size(&inferred)?, inferred.into_iter().map(|(letter, _)| letter).collect()),
            whole: (problem.size.len() > 1).then(|| size(&[])).transpose()?,
            axis_index: 0,
            has_size_key: !problem.size.is_empty(),
            axis,
        })
    }

    /// Where the whole input hardly grows between two inputs, as with a few coins and a large
    /// amount, growth is told against the letter that grows most.
    pub fn choose_axis(&mut self, problem: &Problem, small: &[Value], large: &[Value]) {
        let ((n_before, before), (n_after, after)) = (self.measure(small), self.measure(large));
        let growth = |at: &usize| after[*at].1 / before[*at].1.max(1.0);
        let fastest = (0..problem.size.len()).max_by(|a, b| growth(a).total_cmp(&growth(b)));
        if let Some(at) = fastest.filter(|at| n_after < n_before * 8.0 && growth(at) > 8.0) {
            let (letter, meaning) = &problem.size[at];
            self.axis = Axis { letter: letter.clone(), meaning: meaning.text.clone() };
            (self.whole, self.axis_index) = (None, at);
        }
    }

    /// The size on the axis, and every letter's value: the declared ones first.
    pub fn measure(&self, input: &[Value]) -> (f64, Vec<(String, f64)>) {
        let mut letters = self.declared.0.measure(input);
        let n = self
            .whole
            .as_ref()
            .map_or(letters[self.axis_index].1, |whole| whole.measure(input)[0].1);
        if !self.inferred.1.is_empty() {
            letters.extend(self.inferred.0.measure(input));
        }
        (n.max(1.0), letters)
    }

    pub fn claim(&self, text: &str) -> Result<Read, Message> {
        let known: Vec<&str> = self.declared.1.iter().map(String::as_str).collect();
        let bound = Bound::read(text, &known)?;
        let mut others = bound.letters();
        others.retain(|letter| !known.contains(letter));
        if let Some(unknown) =
            others.iter().find(|letter| !self.inferred.1.iter().any(|name| name == *letter))
        {
            return Err(say!("bench.unknown-letter", unknown, known));
        }
        let prefers_inferred = !others.is_empty() && !self.has_size_key;
        Ok(Read { bound, prefers_inferred })
    }
}
