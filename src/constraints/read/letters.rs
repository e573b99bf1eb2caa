//! Takes an equation such as `n == nums.length` for the definition of its letter.

use super::reader::Reader;
use super::relate::Operand;
use crate::model::expr::{Expr, Measure, Operator};
use crate::model::fact::{Fact, Relation};
use crate::model::path::Step;

impl Reader<'_> {
    pub fn define_letters(&mut self, groups: &mut [Vec<Operand>], relations: &[Relation]) {
        for at in (0..relations.len()).chain((0..relations.len()).rev()) {
            if let ([Operand::Expr(left)], Relation::Equal, [Operand::Expr(right)]) =
                (&groups[at][..], relations[at], &groups[at + 1][..])
            {
                let (left, right) = (self.resolved(left), self.resolved(right));
                self.define_letter(&left, &right).or_else(|| self.define_letter(&right, &left));
            }
        }
    }

    /// Takes `side == other` as the definition of the one unknown name in `side`.
    pub fn define_letter(&mut self, side: &Expr, other: &Expr) -> Option<()> {
        let unknown = |expr: &'_ Expr| {
            expr.atoms()
                .into_iter()
                .filter(|atom| matches!(atom, Expr::Unknown(_)))
                .cloned()
                .collect::<Vec<_>>()
        };
        let ([letter @ Expr::Unknown(name)], []) = (&unknown(side)[..], &unknown(other)[..]) else {
            return None;
        };
        (self.scope.solves || side == letter).then_some(())?;
        let measures_size =
            |expr: &Expr| expr.terms().iter().any(|term| term.measure != Measure::Value);
        let other = match other.term() {
            Some(rows)
                if rows.measure == Measure::Length
                    && matches!(rows.path.steps[..], [Step::Each { .. }]) =>
            {
                Expr::width(rows.path.prefix(0))
            }
            _ => other.clone(),
        };
        // A long unknown name is more likely a misspelt parameter than a new letter.
        (other.is_single()
            && self.is_integer(&other)
            && (name.len() <= 2 || measures_size(&other)))
        .then_some(())?;
        let meaning = match side {
            Expr::Binary(Operator::Multiply, factor, scaled)
                if **scaled == *letter && factor.constant()? > 0 =>
            {
                let remainder =
                    Expr::binary(Operator::Remainder, other.clone(), (**factor).clone());
                self.facts.push(Fact::compare(remainder, Relation::Equal, Expr::Number(0)));
                Expr::binary(Operator::Divide, other, (**factor).clone())
            }
            _ => side.isolate(letter, other)?.0,
        };
        self.define(name, meaning);
        Some(())
    }

    /// With the letters that this very sentence has defined.
    pub fn resolved(&self, expr: &Expr) -> Expr {
        match expr {
            Expr::Unknown(name) => self.scope.meaning(name, self.sentence).unwrap_or(expr.clone()),
            Expr::Binary(operator, left, right) => {
                Expr::binary(*operator, self.resolved(left), self.resolved(right))
            }
            _ => expr.clone(),
        }
    }
}
