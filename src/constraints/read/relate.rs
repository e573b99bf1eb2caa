//! Turns two operands and a relation into facts, where their types allow it.

use super::reader::Reader;
use crate::model::expr::{Expr, Measure, Operator};
use crate::model::fact::{Comparison, Fact, Relation, Uniqueness};
use crate::model::path::{FLOAT_UNIT, Path, Step};
use spar_values::types::Type;

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Expr(Expr),
    Text(String),
    Real(f64),
    Flag(bool),
    Tuple(Vec<Expr>),
}

impl Reader<'_> {
    pub fn relate(&mut self, left: &Operand, relation: Relation, right: &Operand) -> Option<()> {
        let resolve = |operand: &Operand| match operand {
            Operand::Expr(expr) => Operand::Expr(self.resolved(expr)),
            other => other.clone(),
        };
        let (left, right) = (resolve(left), resolve(right));
        self.attempt(|reader| reader.relate_to(&left, relation, &right))
            .or_else(|| self.relate_to(&right, relation.flipped(), &left))
    }

    pub fn compare(&mut self, left: &Expr, relation: Relation, right: &Expr) -> Option<()> {
        self.relate(&Operand::Expr(left.clone()), relation, &Operand::Expr(right.clone()))
    }

    fn relate_to(&mut self, left: &Operand, relation: Relation, right: &Operand) -> Option<()> {
        let left = match (left, right) {
            (Operand::Tuple(a), Operand::Tuple(b)) if relation == Relation::Unequal => {
                let (list, columns) = self.columns_of(a)?;
                (a != b && self.columns_of(b)? == (list.clone(), columns.clone())).then_some(())?;
                return self.state(Fact::Distinct(list, Uniqueness::Columns(columns)));
            }
            (Operand::Expr(left), _) => left,
            _ => return None,
        };
        if let (Some(path), Some(Type::Text), Relation::Equal, Operand::Text(text)) =
            (self.place_of(left), self.type_of(left), relation, right)
        {
            return self.state(Fact::OneOfTexts(path, vec![text.clone()]));
        }
        if !self.is_integer(left)
            && let Some(code) = self.code(left, right)
        {
            let plain = self.place_of(left)?.is_plain();
            return self
                .state(plain.then(|| Fact::compare(left.clone(), relation, Expr::Number(code)))?);
        }
        let Operand::Expr(right) = right else { return None };
        if let Some(fact) = self.between_items(left, relation, right).filter(|_| !self.in_condition)
        {
            return self.state(fact);
        }
        if !(self.is_integer(left) && self.is_integer(right)) {
            let (a, b) = (self.place_of(left)?, self.place_of(right)?);
            let same_rows =
                a.indices().eq(b.indices()) && !self.is_in_text(&a) && !self.is_in_text(&b);
            let are_texts = [&a, &b].iter().all(|path| *self.scope.ty(path) == Type::Text);
            if are_texts && same_rows && !matches!(relation, Relation::Equal | Relation::Unequal) {
                return self.state(Fact::TextOrder(a, relation, b));
            }
            let comparable = relation == Relation::Unequal
                && self.scope.ty(&a) == self.scope.ty(&b)
                && same_rows;
            return self.state(comparable.then_some(Fact::Differ(a, b))?);
        }
        self.compare_integers(left, relation, right)
    }

    pub fn is_in_text(&self, path: &Path) -> bool {
        path.parent().is_some_and(|(parent, _)| *self.scope.ty(&parent) == Type::Text)
    }

    fn compare_integers(&mut self, left: &Expr, relation: Relation, right: &Expr) -> Option<()> {
        let mut comparison = Comparison { left: left.clone(), relation, right: right.clone() };
        if self.in_condition {
            return self.state(Fact::Compare(comparison));
        }
        // In `0 <= a[i - 1] < a[i] < a[i + 1] <= 9` the outer bounds are on every item.
        for (side, bound, shift) in
            [(&mut comparison.left, right, 1), (&mut comparison.right, left, -1)]
        {
            if let Expr::Term(term) = side
                && let [Step::Each { offset, .. }, ..] = &mut term.path.steps[..]
                && *offset == shift
                && bound.is_single()
            {
                *offset = 0;
            }
        }
        let is_unknown = |atom: &&Expr| matches!(atom, Expr::Unknown(_));
        (!left.atoms().iter().chain(&right.atoms()).any(is_unknown)).then_some(())?;
        for (side, relation, other) in comparison.sides() {
            if let Some(fact) = self.as_count(side, relation, other) {
                return self.state(fact);
            }
            if let Some(each) = self.each_behind(side, relation) {
                return self.compare_integers(&each, relation, other);
            }
            if let Some(ceiling) = self.ceiling(other).filter(|_| relation == Relation::AtMost) {
                self.compare_integers(side, relation, &ceiling)?;
            }
            match (relation, other) {
                (Relation::Less | Relation::AtMost, Expr::Binary(Operator::Min, a, b))
                | (Relation::Greater | Relation::AtLeast, Expr::Binary(Operator::Max, a, b)) => {
                    self.compare_integers(side, relation, a)?;
                    return self.compare_integers(side, relation, b);
                }
                // `1 <= |x|`
                (Relation::AtMost, Expr::Binary(Operator::Max, x, negated))
                    if *side == Expr::Number(1)
                        && **negated
                            == Expr::binary(Operator::Subtract, Expr::Number(0), (**x).clone()) =>
                {
                    return self.compare_integers(x, Relation::Unequal, &Expr::Number(0));
                }
                _ => {}
            }
        }
        match (left.constant(), right.constant()) {
            (Some(a), Some(b)) if relation.holds(a, b) => Some(()),
            _ if left == right && relation == Relation::Equal => Some(()),
            _ if comparison.indices().is_empty() || comparison.anchor().is_some() => {
                self.state(Fact::Compare(comparison))
            }
            _ => None,
        }
    }

    /// The number that stands for a literal at this place: a character's code, or a scaled float.
    pub fn code(&self, place: &Expr, literal: &Operand) -> Option<i128> {
        match (self.type_of(place), literal) {
            (Some(Type::Char), Operand::Text(text)) if text.chars().count() == 1 => {
                text.chars().next().map(|letter| letter as i128)
            }
            (Some(Type::Char), Operand::Expr(Expr::Number(digit @ 0..=9))) => {
                Some('0' as i128 + digit)
            }
            (Some(Type::Float), Operand::Real(real)) => {
                Some((real * FLOAT_UNIT as f64).round().clamp(-1e30, 1e30) as i128)
            }
            (Some(Type::Float), Operand::Expr(Expr::Number(number))) => {
                Operator::Multiply.apply(*number, FLOAT_UNIT)
            }
            (Some(Type::Bool), Operand::Flag(flag)) => Some(*flag as i128),
            (None | Some(Type::Int(_)), Operand::Expr(Expr::Number(number))) => Some(*number),
            _ => None,
        }
    }

    pub fn one_of(&mut self, subject: &Expr, literals: &[Operand]) -> Option<()> {
        let codes: Option<Vec<i128>> =
            literals.iter().map(|literal| self.code(subject, literal)).collect();
        if let Some(mut codes) = codes {
            codes.sort_unstable();
            codes.dedup();
            let (low, high) = (*codes.first()?, *codes.last()?);
            let holes = high - low + 1 - codes.len() as i128;
            // A length has no list of choices, but may leave out a few numbers.
            let is_length = self.place_of(subject).is_none();
            if self.is_integer(subject) && (holes == 0 || (is_length && holes <= 4)) {
                for hole in (low..high).filter(|number| !codes.contains(number)) {
                    self.compare(subject, Relation::Unequal, &Expr::Number(hole))?;
                }
                self.compare(subject, Relation::AtLeast, &Expr::Number(low))?;
                return self.compare(subject, Relation::AtMost, &Expr::Number(high));
            }
            let path = self.place_of(subject).filter(Path::is_plain)?;
            return self.state(Fact::OneOf(path, codes));
        }
        let path = self.place_of(subject).filter(|path| *self.scope.ty(path) == Type::Text)?;
        let text = |literal: &Operand| {
            if let Operand::Text(text) = literal { Some(text.clone()) } else { None }
        };
        self.state(Fact::OneOfTexts(path, literals.iter().map(text).collect::<Option<_>>()?))
    }

    /// The list and the columns that `(ui, vi)` stands for.
    pub fn columns_of(&self, cells: &[Expr]) -> Option<(Path, Vec<usize>)> {
        let split = |cell: &Expr| match self.place_of(cell)?.parent()? {
            (row, Step::At(column)) => {
                Some((row.parent().filter(|(_, step)| step.index().is_some())?.0, column))
            }
            _ => None,
        };
        let (lists, columns): (Vec<Path>, Vec<usize>) =
            cells.iter().map(split).collect::<Option<Vec<_>>>()?.into_iter().unzip();
        lists
            .iter()
            .all(|list| *list == lists[0])
            .then(|| Some((lists.first()?.clone(), columns)))?
    }

    /// `a[i] != a[j]` and `a[i] < a[i + 1]` speak of the list as a whole.
    fn between_items(&self, left: &Expr, relation: Relation, right: &Expr) -> Option<Fact> {
        let (a, b) = (left.term()?, right.term()?);
        let (x, y) = (&a.path.steps, &b.path.steps);
        (a.path.variable == b.path.variable && a.measure == b.measure && x.len() == y.len())
            .then_some(())?;
        let depth =
            (0..x.len()).find(|at| x[*at] != y[*at]).filter(|at| x[at + 1..] == y[at + 1..])?;
        let (
            Step::Each { index: i, offset: before, .. },
            Step::Each { index: j, offset: after, .. },
        ) = (x[depth], y[depth])
        else {
            return None;
        };
        let list = a.path.prefix(depth);
        let column = match x[depth + 1..] {
            [] => None,
            [Step::At(column)] => Some(column),
            _ => return None,
        };
        match (a.measure, relation) {
            (Measure::Length, Relation::Equal) if x.len() == 1 => {
                Some(Fact::compare(left.clone(), relation, Expr::width(list)))
            }
            (Measure::Length | Measure::Width, _) | (_, Relation::Equal) => None,
            (_, Relation::Unequal) if i != j => Some(Fact::Distinct(
                list,
                column.map_or(Uniqueness::Item, |at| Uniqueness::Columns(vec![at])),
            )),
            _ if i == j && (after - before).abs() != 1 => None,
            _ if (i, before) < (j, after) => Some(Fact::Ordered { list, column, relation }),
            _ => Some(Fact::Ordered { list, column, relation: relation.flipped() }),
        }
    }
}
