//! Arithmetic on the lengths and values of an input.

use super::path::{Indices, Path, Step, number};
use spar_values::value::Value;

/// Stands for "no bound". Sums of such numbers stay far from overflow.
pub const HUGE: i128 = 1 << 110;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Value,
    /// Of a text or a list. A tree's is its number of nodes.
    Length,
    /// The length of the first row.
    Width,
}

#[derive(Clone, Debug)]
pub struct Term {
    pub path: Path,
    pub measure: Measure,
    /// The sum over every place of the path.
    pub summed: bool,
    /// Given by `Slots::register`.
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Term(Term),
    Index(usize),
    /// A name that no sentence has defined yet. No fact holds one.
    Unknown(String),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

/// What an expression is evaluated in.
pub struct Bindings<'a> {
    pub input: &'a [Value],
    /// By slot: the terms whose one value is already worked out.
    pub known: &'a [Option<i128>],
    pub indices: &'a Indices,
}

impl PartialEq for Term {
    fn eq(&self, other: &Term) -> bool {
        self.path == other.path && self.measure == other.measure && self.summed == other.summed
    }
}

impl Term {
    pub fn new(path: Path, measure: Measure) -> Term {
        Term { path, measure, summed: false, slot: usize::MAX }
    }

    /// Whether an input gives it one value.
    pub fn is_single(&self) -> bool {
        self.summed || self.path.is_single()
    }

    /// Whether `test` holds at every place of the path.
    pub fn all(&self, input: &[Value], test: &mut dyn FnMut(i128) -> bool) -> bool {
        match self.measure {
            Measure::Value => self.path.all_numbers(input, test),
            _ => {
                self.path.all(input, &mut |value, _| self.measure.of(value).is_none_or(&mut *test))
            }
        }
    }

    /// The value of a single term, or the sum of any other.
    pub fn total(&self, input: &[Value]) -> Option<i128> {
        let mut total = self.summed.then_some(0);
        self.all(input, &mut |number| {
            total = Some(number.saturating_add(total.unwrap_or(0)));
            true
        });
        total.map(bounded).filter(|_| input.get(self.path.variable).is_some_and(|v| !v.is_null()))
    }
}

impl Measure {
    pub fn of(self, value: &Value) -> Option<i128> {
        match self {
            Measure::Value => number(value),
            Measure::Width => Measure::Length.of(value.items().first()?),
            Measure::Length => Some(value.length()? as i128),
        }
    }
}

fn bounded(number: i128) -> i128 {
    match number {
        _ if number > HUGE => HUGE,
        _ if number < -HUGE => -HUGE,
        _ => number,
    }
}

impl Operator {
    /// Division rounds down.
    pub fn apply(self, a: i128, b: i128) -> Option<i128> {
        Some(bounded(match self {
            Operator::Add => a.saturating_add(b),
            Operator::Subtract => a.saturating_sub(b),
            Operator::Multiply => a.saturating_mul(b),
            Operator::Divide => a.checked_div_euclid(b)?,
            Operator::Remainder => a.checked_rem_euclid(b)?,
            Operator::Power if b < 0 => return None,
            Operator::Power => a.saturating_pow(b.min(200 + b % 2) as u32),
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
        }))
    }
}

impl Expr {
    pub fn value(path: Path) -> Expr {
        Expr::Term(Term::new(path, Measure::Value))
    }

    pub fn length(path: Path) -> Expr {
        Expr::Term(Term::new(path, Measure::Length))
    }

    pub fn width(path: Path) -> Expr {
        Expr::Term(Term::new(path, Measure::Width))
    }

    /// Constants are folded, and so is `x + 1 - 1`.
    pub fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
        match (operator, left, right) {
            (_, Expr::Number(a), Expr::Number(b)) if operator.apply(a, b).is_some() => {
                Expr::Number(operator.apply(a, b).unwrap_or(0))
            }
            (Operator::Add, left, Expr::Number(b)) => left.plus(b),
            (Operator::Subtract, left, Expr::Number(b)) => left.plus(-b),
            (_, left, right) => Expr::Binary(operator, Box::new(left), Box::new(right)),
        }
    }

    pub fn plus(self, amount: i128) -> Expr {
        match self {
            Expr::Number(number) => Expr::Number(bounded(number + amount)),
            Expr::Binary(Operator::Add, left, right) if right.constant().is_some() => {
                left.plus(bounded(right.constant().unwrap_or(0) + amount))
            }
            _ if amount == 0 => self,
            _ => Expr::Binary(Operator::Add, Box::new(self), Box::new(Expr::Number(amount))),
        }
    }

    pub fn constant(&self) -> Option<i128> {
        if let Expr::Number(number) = self { Some(*number) } else { None }
    }

    pub fn term(&self) -> Option<&Term> {
        if let Expr::Term(term) = self { Some(term) } else { None }
    }

    /// Everything that is not an operation, from left to right.
    pub fn atoms(&self) -> Vec<&Expr> {
        match self {
            Expr::Binary(_, left, right) => [left.atoms(), right.atoms()].concat(),
            atom => vec![atom],
        }
    }

    pub fn terms(&self) -> Vec<&Term> {
        self.atoms().into_iter().filter_map(Expr::term).collect()
    }

    pub fn terms_mut(&mut self) -> Vec<&mut Term> {
        match self {
            Expr::Binary(_, left, right) => {
                left.terms_mut().into_iter().chain(right.terms_mut()).collect()
            }
            Expr::Term(term) => vec![term],
            _ => Vec::new(),
        }
    }

    /// Whether an input gives it one value.
    pub fn is_single(&self) -> bool {
        match self {
            Expr::Binary(_, left, right) => left.is_single() && right.is_single(),
            Expr::Term(term) => term.is_single(),
            Expr::Index(_) => false,
            Expr::Number(_) | Expr::Unknown(_) => true,
        }
    }

    /// The index letters that it depends on.
    pub fn indices(&self) -> Vec<usize> {
        let of = |atom: &Expr| match atom {
            Expr::Index(index) => vec![*index],
            Expr::Term(term) if !term.summed => term.path.indices().collect(),
            _ => Vec::new(),
        };
        self.atoms().into_iter().flat_map(of).collect()
    }

    /// Whether it looks at a neighbour, as `a[i + 1]` does.
    pub fn has_offset(&self) -> bool {
        let shifted = |step: &Step| matches!(step, Step::Each { offset, .. } if *offset != 0);
        self.terms().iter().any(|term| term.path.steps.iter().any(shifted))
    }

    /// Moves what is added to `atom` over to `other`, keeping the direction of a comparison.
    /// The flag says that the direction flips.
    pub fn isolate(&self, atom: &Expr, other: Expr) -> Option<(Expr, bool)> {
        let Expr::Binary(operator, left, right) = self else {
            return (self == atom && !other.atoms().contains(&atom)).then_some((other, false));
        };
        let (left, right) = (&**left, &**right);
        match (operator, left.atoms().contains(&atom)) {
            (Operator::Add, true) => {
                left.isolate(atom, Expr::binary(Operator::Subtract, other, right.clone()))
            }
            (Operator::Add, false) => {
                right.isolate(atom, Expr::binary(Operator::Subtract, other, left.clone()))
            }
            (Operator::Subtract, true) => {
                left.isolate(atom, Expr::binary(Operator::Add, other, right.clone()))
            }
            (Operator::Subtract, false) => right
                .isolate(atom, Expr::binary(Operator::Subtract, left.clone(), other))
                .map(|(bound, flipped)| (bound, !flipped)),
            _ => None,
        }
    }

    /// `None` where a place does not exist, or is not filled in yet.
    pub fn evaluate(&self, context: &Bindings) -> Option<i128> {
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Index(index) => Some(context.indices[*index] as i128),
            Expr::Unknown(_) => None,
            Expr::Term(term) => {
                if term.slot < context.known.len()
                    && let Some(number) = context.known[term.slot]
                {
                    return Some(number);
                }
                if term.summed {
                    return term.total(context.input);
                }
                match term.path.get(context.input, context.indices) {
                    Some(Value::Int(number)) => Some(*number),
                    Some(Value::List(items)) if term.measure == Measure::Length => {
                        Some(items.len() as i128)
                    }
                    Some(value) => term.measure.of(value),
                    None => None,
                }
            }
            Expr::Binary(operator, left, right) => {
                operator.apply(left.evaluate(context)?, right.evaluate(context)?)
            }
        }
    }
}
