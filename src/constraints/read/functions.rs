//! Reads the functions that derive a value from the input: `count(..)`, `distinct(..)`, `a[k]`.

use super::reader::Reader;
use super::scope::Scope;
use crate::model::derived::{Derivation, Derived, Function, anchor};
use crate::model::expr::{Expr, Measure};
use crate::model::fact::{Comparison, Fact, Relation};
use crate::model::path::{Path, Step, Variable, item_type};
use spar_values::sorting::Sorting;
use spar_values::types::{IntType, Type};

const INTEGER: Type = Type::Int(IntType::I64);

const FUNCTIONS: [(&str, Function); 14] = [
    ("list", Function::List),
    ("sum", Function::Sum),
    ("max", Function::Max),
    ("min", Function::Min),
    ("sorted", Function::Sorted),
    ("distinct", Function::Distinct),
    ("counts", Function::Counts),
    ("common", Function::Common),
    ("join", Function::Join),
    ("zip", Function::Zip),
    ("columns", Function::Columns),
    ("words", Function::Words),
    ("digits", Function::Digits),
    ("codes", Function::Codes),
];

pub fn is_function(name: &str) -> bool {
    name == "count" || FUNCTIONS.iter().any(|(known, _)| *known == name)
}

impl Reader<'_> {
    pub fn derived(&mut self, name: &str, arguments: Vec<Expr>) -> Option<Expr> {
        let (_, function) = FUNCTIONS.into_iter().find(|(known, _)| *known == name)?;
        self.derive(function, arguments)
    }

    /// What follows `count(`: comparisons, each perhaps after `not`, joined by `and`.
    pub fn counted(&mut self) -> Option<Expr> {
        let conditions = self.series("and", Self::conditions)?.concat();
        let sides: Vec<&Expr> = conditions.iter().flat_map(|it| [&it.left, &it.right]).collect();
        let bound = conditions[0].as_bound().and_then(|(.., bound)| bound.constant());
        let is_one_bound = conditions.len() == 1 && bound.is_some();
        (self.eat(")") && (is_one_bound || self.can_walk(&sides))).then_some(())?;
        self.derive(Function::Count(conditions), Vec::new())
    }

    fn conditions(&mut self) -> Option<Vec<Comparison>> {
        let (is_denied, first) = (self.eat("not"), self.facts.len());
        self.comparisons()?;
        let facts = self.facts.split_off(first);
        let mut found: Vec<Comparison> =
            facts.iter().map(|fact| fact.comparison().cloned()).collect::<Option<_>>()?;
        if is_denied {
            let [only] = &mut found[..] else { return None };
            only.relation = only.relation.denied();
        }
        (!found.is_empty()).then_some(found)
    }

    /// Whether the expressions can be worked out together at each of their places.
    fn can_walk(&self, exprs: &[&Expr]) -> bool {
        let is_known = |atom: &Expr| match atom {
            Expr::Term(term) => !self.is_in_text(&term.path),
            other => !matches!(other, Expr::Unknown(_)),
        };
        exprs.iter().flat_map(|expr| expr.atoms()).all(is_known)
            && (exprs.iter().all(|expr| expr.is_single()) || anchor(exprs).is_some())
    }

    /// The rest of `grid[row][col]`, whose positions are values of the input.
    pub fn item_by_value(&mut self, list: Expr) -> Option<Expr> {
        let mut arguments = vec![list];
        while self.eat("[") {
            arguments.push(self.expr().filter(|at| self.eat("]") && self.is_integer(at))?);
        }
        arguments.iter().all(Expr::is_single).then(|| self.derive(Function::At, arguments))?
    }

    fn derive(&mut self, function: Function, arguments: Vec<Expr>) -> Option<Expr> {
        if let (Function::List, [items]) = (&function, &arguments[..])
            && let Some((list, Step::Each { .. })) = self.place_of(items).and_then(|it| it.parent())
            && list.is_single()
        {
            return Some(Expr::value(list));
        }
        let is_usable = |argument: &Expr| self.can_walk(&[argument]);
        (arguments.iter().all(is_usable) && arguments.first().and_then(Expr::constant).is_none())
            .then_some(())?;
        let own_type = |argument: &Expr| self.type_of(argument).cloned().unwrap_or(INTEGER);
        let row = match &arguments[..] {
            [only] if !only.is_single() && function != Function::List => {
                let is_mapped =
                    function == Function::Digits || item_type(&own_type(only)).is_some();
                is_mapped.then(|| only.indices())
            }
            _ => None,
        };
        let passed = |argument: &Expr| match argument.is_single() || row.is_some() {
            true => own_type(argument),
            false => Type::list(own_type(argument)),
        };
        let ty = result_type(&function, &Vec::from_iter(arguments.iter().map(passed)))?;
        let derivation = Derivation { function, arguments, is_mapped: row.is_some() };
        Some(Expr::value(match row.as_deref() {
            None => self.scope.add(derivation, ty),
            Some(&[index]) => self.scope.add(derivation, Type::list(ty)).then(Step::each(index)),
            Some(_) => return None,
        }))
    }

    /// What the generator can aim at in place of `side relation ..`: for `max(a) <= k`, each `a[i]`.
    pub fn each_behind(&self, side: &Expr, relation: Relation) -> Option<Expr> {
        let derivation = self.scope.derivation(&self.place_of(side)?)?;
        let ascends = matches!(relation, Relation::Less | Relation::AtMost);
        match derivation.function {
            Function::Max if ascends => {}
            Function::Min if relation.descends() => {}
            _ => return None,
        }
        Some(Expr::value(self.place_of(&derivation.arguments[0])?.leaves(&self.scope.variables)))
    }

    /// The same for `count(a[i] == 0) >= 1`.
    pub fn as_count(&self, side: &Expr, relation: Relation, bound: &Expr) -> Option<Fact> {
        let Function::Count(conditions) = &self.scope.derivation(&self.place_of(side)?)?.function
        else {
            return None;
        };
        let [Comparison { left, relation: Relation::Equal, right }] = &conditions[..] else {
            return None;
        };
        let (cells, bound) = (self.place_of(left)?, usize::try_from(bound.constant()?).ok()?);
        let (least, most) = match relation {
            Relation::AtLeast => (bound, usize::MAX),
            Relation::AtMost => (0, bound),
            Relation::Equal => (bound, bound),
            _ => return None,
        };
        let is_every_cell = cells == Path::whole(cells.variable).leaves(&self.scope.variables);
        (is_every_cell && !cells.is_single() && !self.scope.is_class()).then_some(Fact::Count {
            cells,
            number: right.constant()?,
            least,
            most,
        })
    }

    /// A bound of the input's own on a derived length: a text has no more words than characters.
    pub fn ceiling(&self, length: &Expr) -> Option<Expr> {
        let term = length.term().filter(|it| it.measure == Measure::Length && it.is_single())?;
        let derivation = self.scope.derivation(&term.path).filter(|it| !it.is_mapped)?;
        match derivation.function {
            Function::Digits => Some(Expr::Number(20)),
            Function::Words | Function::Distinct | Function::Common => {
                self.length_of(&derivation.arguments[0]).filter(Expr::is_single)
            }
            _ => None,
        }
    }
}

fn result_type(function: &Function, arguments: &[Type]) -> Option<Type> {
    let items = |list: &Type| item_type(list).cloned();
    let has_integers = |list: &Type| match list {
        Type::Node(_) => true,
        _ => list.depth() > 0 && matches!(list.leaf(), Type::Int(_)),
    };
    Some(match (function, arguments) {
        (Function::Count(_), []) => INTEGER,
        (Function::Sum | Function::Max | Function::Min, [list]) if has_integers(list) => INTEGER,
        (Function::List | Function::Sorted | Function::Distinct, [list])
        | (Function::Common, [list, _])
        | (Function::Join, [list, _, ..]) => Type::list(items(list)?),
        (Function::Join, [rows]) => Type::list(items(&items(rows)?)?),
        (Function::Columns, [rows]) => Type::list(Type::list(items(&items(rows)?)?)),
        (Function::Zip, [list, _, ..]) => Type::list(Type::list(items(list)?)),
        (Function::Counts, [list]) => items(list).map(|_| Type::list(INTEGER))?,
        (Function::Digits, [Type::Int(_)]) | (Function::Codes, [Type::Text]) => Type::list(INTEGER),
        (Function::Words, [Type::Text]) => Type::list(Type::Text),
        (Function::At, [list, positions @ ..]) if *list != Type::TREE => {
            positions.iter().try_fold(list.clone(), |list, _| items(&list))?
        }
        _ => return None,
    })
}

impl Scope {
    fn first_derived(&self) -> usize {
        self.variables.len() - self.derivations.len()
    }

    fn add(&mut self, derivation: Derivation, ty: Type) -> Path {
        let known = self.derivations.iter().position(|known| *known == derivation);
        let at = self.first_derived() + known.unwrap_or(self.derivations.len());
        if known.is_none() {
            self.derivations.push(derivation);
            self.variables.push(Variable { name: String::new(), ty, parts: Default::default() });
        }
        Path::whole(at)
    }

    pub fn derivation(&self, path: &Path) -> Option<&Derivation> {
        self.derivations.get(path.variable.checked_sub(self.first_derived())?)
    }

    /// With the derivations that it needs. A class's facts can have none.
    pub fn self_contained(&self, fact: Fact) -> Option<Fact> {
        let (mut values, mut waiting) = (Vec::new(), fact.paths());
        while let Some(path) = waiting.pop() {
            if let Some(mut derivation) = self.derivation(&path).cloned() {
                waiting.extend(derivation.paths_mut().into_iter().map(|path| path.clone()));
                values.push((path.variable, derivation));
            }
        }
        values.order_by_key(|(variable, _)| *variable);
        values.dedup();
        match values.is_empty() {
            true => Some(fact),
            false => (!self.is_class()).then(|| Fact::Derived(Box::new(Derived { values, fact }))),
        }
    }
}
