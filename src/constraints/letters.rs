//! What the letters of a complexity claim are worth for an input.

use super::Constraints;
use super::layout::Layout;
use super::model::expr::{Bindings, Expr, Term};
use super::model::fact::{Fact, Relation};
use super::model::frame::{Variables, restate};
use super::model::path::Variable;
use super::read::read_expression;
use spar_values::fault::Fault;
use spar_values::fault::Sentence;
use spar_values::message::Message;
use spar_values::names::nearest_hint;
use spar_values::shape::Shape;
use spar_values::value::Value;

pub struct Size {
    shape: Shape,
    layout: Option<Layout>,
    /// `None` is the number of calls.
    letters: Vec<(String, Option<Expr>)>,
}

impl Size {
    pub fn read(
        letters: &[(String, Sentence)],
        shape: &Shape,
        constraints: &Constraints,
    ) -> Result<Size, Fault> {
        let scope = &constraints.scope;
        let read = |(letter, sentence): &(String, Sentence)| {
            let fault = |why: Message| {
                sentence.place.fault(say!("size.unreadable", text = sentence.text, why))
            };
            if scope.is_class()
                && sentence.text.trim().trim_start_matches("the ").trim_start_matches("number of ")
                    == "calls"
            {
                return Ok((letter.clone(), None));
            }
            let expr = read_expression(&sentence.text, scope).map_err(|unknown| {
                let known: Vec<&str> =
                    scope.variables[..scope.parameters].iter().flat_map(Variable::names).collect();
                fault(match unknown {
                    Some(name) => {
                        say!("size.not-a-parameter", name, hint = nearest_hint(&name, &known))
                    }
                    None => {
                        say!("size.form")
                    }
                })
            })?;
            let mut facts = vec![Fact::compare(expr, Relation::AtLeast, Expr::Number(0))];
            if let Shape::Class(class) = shape {
                facts = restate(&facts[0], class, &scope.variables);
            }
            let expr = facts.first().and_then(Fact::comparison).map(|found| found.left.clone());
            Ok((letter.clone(), Some(expr.ok_or_else(|| fault(say!("size.mixed-methods")))?)))
        };
        Ok(Size {
            shape: shape.clone(),
            layout: constraints.stdin.as_ref().map(|stdin| stdin.layout.clone()),
            letters: letters.iter().map(read).collect::<Result<_, Fault>>()?,
        })
    }

    /// A letter is summed over a program's tests.
    pub fn measure(&self, input: &[Value]) -> Vec<(String, f64)> {
        let text = input.first().and_then(Value::as_text);
        let tests = self.layout.as_ref().and_then(|layout| layout.read(text?).ok());
        let add = |mut sums: Vec<(String, f64)>, more: Vec<(String, f64)>| {
            sums.iter_mut().zip(more).for_each(|(sum, more)| sum.1 += more.1);
            sums
        };
        let sums = tests.iter().flatten().map(|test| self.measure_one(test)).reduce(add);
        sums.unwrap_or_else(|| self.measure_one(input))
    }

    fn measure_one(&self, input: &[Value]) -> Vec<(String, f64)> {
        if self.letters.is_empty() {
            return vec![("n".to_owned(), self.values_in(input))];
        }
        let frame = Variables::of(&self.shape, input);
        let worth = |expr: &Option<Expr>| match expr {
            Some(expr) => greatest(expr, &frame.values).unwrap_or(0) as f64,
            None => frame.calls.len() as f64,
        };
        self.letters.iter().map(|(letter, expr)| (letter.clone(), worth(expr))).collect()
    }

    fn values_in(&self, input: &[Value]) -> f64 {
        fn count(value: &Value) -> usize {
            match value {
                Value::Null => 0,
                Value::List(items) => items.iter().map(count).sum::<usize>().max(1),
                _ => value.weight(),
            }
        }
        match (&self.shape, input) {
            (Shape::Class(_), [_, arguments]) => count(arguments) as f64,
            // Several integers alone grow together, so the largest stands for them.
            _ if input.iter().any(|value| value.as_int().is_some())
                && input.iter().all(|value| value.as_float().is_some()) =>
            {
                input.iter().filter_map(Value::as_int).map(i128::abs).max().unwrap_or(0) as f64
            }
            _ => input.iter().map(count).sum::<usize>() as f64,
        }
    }
}

/// A term with many places, such as `words[i].length`, counts as its greatest value.
fn greatest(expr: &Expr, input: &[Value]) -> Option<i128> {
    let most = |term: &Term| {
        let mut most = None;
        term.all(input, &mut |number| {
            most = most.max(Some(number));
            true
        });
        most
    };
    match expr {
        Expr::Term(term) if term.summed => term.total(input),
        Expr::Term(term) => most(term),
        Expr::Binary(operator, left, right) => {
            operator.apply(greatest(left, input)?, greatest(right, input)?)
        }
        _ => expr.evaluate(&Bindings { input, known: &[], indices: &[0; 8] }),
    }
}
