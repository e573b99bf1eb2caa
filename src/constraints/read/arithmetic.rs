//! Reads expressions: `2 * 10^4`, `grid[i].length`, `min(n, m)`, `sum(nums)`.

use super::reader::Reader;
use super::tokens::Token;
use crate::model::expr::{Expr, Measure, Operator, Term};
use crate::model::path::{CALL_INDEX, Path, Step, item_type};
use spar_values::types::Type;

/// Real sentences open three or four.
const MOST_BRACKETS: usize = 24;

impl Reader<'_> {
    pub fn expr(&mut self) -> Option<Expr> {
        let mut sum = self.product()?;
        let operators = [("+", Operator::Add), ("-", Operator::Subtract)];
        while let Some((operator, right)) =
            self.attempt(|reader| Some((reader.pick(&operators)?, reader.product()?)))
        {
            sum = self.combine(operator, sum, right)?;
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expr> {
        let mut product = self.power()?;
        let operators = [
            ("*|x", Operator::Multiply),
            ("/ /?", Operator::Divide),
            ("%|mod", Operator::Remainder),
        ];
        while let Some((operator, right)) = self.attempt(|reader| {
            // `2n`
            let implied =
                matches!(reader.tokens[reader.at - 1], Token::Number(_)) && reader.sees("n|m|k");
            Some((
                reader.pick(&operators).or(implied.then_some(Operator::Multiply))?,
                reader.power()?,
            ))
        }) {
            product = self.combine(operator, product, right)?;
        }
        Some(product)
    }

    fn power(&mut self) -> Option<Expr> {
        self.depth += 1;
        let power = (self.depth < MOST_BRACKETS).then(|| self.signed_power());
        self.depth -= 1;
        power?
    }

    fn signed_power(&mut self) -> Option<Expr> {
        if self.eat("-") {
            let negated = self.power()?;
            return self.combine(Operator::Subtract, Expr::Number(0), negated);
        }
        let base = self.atom()?;
        if !self.eat("^") {
            return Some(base);
        }
        let exponent =
            self.power().filter(|exponent| exponent.constant().is_none_or(|number| number >= 0))?;
        self.combine(Operator::Power, base, exponent)
    }

    fn combine(&self, operator: Operator, left: Expr, right: Expr) -> Option<Expr> {
        let by_zero =
            matches!(operator, Operator::Divide | Operator::Remainder) && right == Expr::Number(0);
        (self.is_integer(&left) && self.is_integer(&right) && !by_zero)
            .then(|| Expr::binary(operator, left, right))
    }

    /// The type of a bare place. Anything else is an integer.
    pub fn type_of(&self, expr: &Expr) -> Option<&Type> {
        self.place_of(expr).map(|path| self.scope.ty(&path))
    }

    pub fn place_of(&self, expr: &Expr) -> Option<Path> {
        expr.term()
            .filter(|term| term.measure == Measure::Value && !term.summed)
            .map(|term| term.path.clone())
    }

    pub fn is_integer(&self, expr: &Expr) -> bool {
        matches!(self.type_of(expr), None | Some(Type::Int(_)))
    }

    fn atom(&mut self) -> Option<Expr> {
        match self.next()? {
            Token::Number(number) => Some(Expr::Number(*number)),
            Token::Mark("(" | "{") => self.expr().filter(|_| self.eat(")|}")),
            Token::Mark("|") => {
                let inside = self.expr().filter(|_| self.eat("|"))?;
                self.magnitude(inside)
            }
            Token::Word(name) if self.sees("(") && is_function(&name.to_lowercase()) => {
                let called = self.attempt(|reader| reader.call(&name.to_lowercase()));
                match called {
                    Some(value) => self.parts_of(value, false),
                    None => self.scope.parameter(name).and_then(|_| self.named(name)),
                }
            }
            Token::Word(name) => self.named(name),
            _ => None,
        }
    }

    fn magnitude(&self, inside: Expr) -> Option<Expr> {
        if !self.is_integer(&inside) {
            return self.length_of(&inside);
        }
        let negated = Expr::binary(Operator::Subtract, Expr::Number(0), inside.clone());
        Some(Expr::binary(Operator::Max, inside, negated))
    }

    fn call(&mut self, function: &str) -> Option<Expr> {
        self.expect("(")?;
        if function == "count" {
            return self.counted();
        }
        let all = self.series(",", Self::expr).filter(|_| self.eat(")"))?;
        let mut arguments = all.clone().into_iter();
        let first = arguments.next()?;
        match (function, arguments.len()) {
            ("min" | "max", 1..) => {
                let operator = if function == "min" { Operator::Min } else { Operator::Max };
                arguments.try_fold(first, |left, right| self.combine(operator, left, right))
            }
            ("floor", 0) => self.is_integer(&first).then_some(first),
            ("abs", 0) => self.magnitude(first),
            ("len", 0) => self.length_of(&first),
            ("sum", 0) => self.sum_of(&first).or_else(|| self.derived(function, all)),
            _ => self.derived(function, all),
        }
    }

    pub fn length_of(&self, list: &Expr) -> Option<Expr> {
        let path = self.place_of(list)?;
        if *self.scope.ty(&path) == Type::Char {
            return Some(Expr::Number(1));
        }
        item_type(self.scope.ty(&path))?;
        Some(match path.steps[..] {
            [Step::At(0)] => Expr::width(path.prefix(0)),
            _ => Expr::length(path),
        })
    }

    pub fn sum_of(&self, parts: &Expr) -> Option<Expr> {
        let term = parts.term().filter(|term| !term.summed && term.path.is_plain())?;
        let path = match term.measure {
            Measure::Value => {
                let leaves = term.path.leaves(&self.scope.variables);
                // `sum(a[i])` of a table may be meant for each row.
                let by_row = !term.path.is_single() && leaves != term.path;
                (matches!(self.scope.ty(&leaves), Type::Int(_)) && !by_row).then_some(leaves)?
            }
            _ => term.path.clone(),
        };
        (!path.is_single())
            .then(|| Expr::Term(Term { summed: true, ..Term::new(path, term.measure) }))
    }

    fn named(&mut self, name: &str) -> Option<Expr> {
        if name.eq_ignore_ascii_case("node") && self.eat(". val|value") {
            let nodes = self.scope.parameters_where(|ty| matches!(ty, Type::Node(_)));
            return Some(Expr::value(nodes.get(self.scope.node_owner)?.each()));
        }
        // In `a[i]` the letter is an index even where a part of the input has its name.
        let is_index = matches!(name, "i" | "j") && self.at > 1 && self.tokens[self.at - 2].is("[");
        let Some(expr) = self.scope.meaning(name, self.sentence).filter(|_| !is_index) else {
            if let Some(index) = self.indices.iter().position(|known| known == name) {
                return Some(Expr::Index(index));
            }
            if !self.unknown.iter().any(|known| known == name) {
                self.unknown.push(name.to_owned());
            }
            return (!self.sees("[") && !self.sees(". length|size|val"))
                .then(|| Expr::Unknown(name.to_owned()));
        };
        self.parts_of(expr, self.scope.parameter(name).is_none())
    }

    /// Follows `.length` and `[i]`. After a column's name, `[j]` picks its row.
    fn parts_of(&mut self, mut expr: Expr, may_be_column: bool) -> Option<Expr> {
        loop {
            expr = if self.eat(". length|size|len") {
                self.eat("( )");
                self.length_of(&expr)?
            } else if self.eat(". val") {
                let path = self.place_of(&expr)?;
                match self.scope.ty(&path) {
                    Type::Int(_) => expr,
                    // `root.val` would be the root's alone, but statements mean every node's.
                    Type::Node(_) => Expr::value(path.each()),
                    _ => return None,
                }
            } else if self.sees("[") && may_be_column && self.is_integer(&expr) {
                self.in_row(expr)?
            } else if self.sees("[") && !self.is_integer(&expr) {
                let path = self.place_of(&expr)?;
                item_type(self.scope.ty(&path)).filter(|_| *self.scope.ty(&path) != Type::TREE)?;
                match self.attempt(Self::step) {
                    Some(step) => Expr::value(path.then(step)),
                    None => self.item_by_value(expr)?,
                }
            } else {
                return Some(expr);
            };
        }
    }

    /// `x[j]` or `x[i + 1]`, where `x` names a column.
    fn in_row(&mut self, mut column: Expr) -> Option<Expr> {
        let row = self.step().filter(|step| step.index().is_some())?;
        if let Expr::Term(Term { path, .. }) = &mut column
            && let [first @ Step::Each { .. }, ..] = &mut path.steps[..]
        {
            *first = row;
        }
        Some(column)
    }

    fn step(&mut self) -> Option<Step> {
        self.expect("[")?;
        if let Some(letter) = self
            .peek()?
            .word()
            .filter(|word| word.len() == 1 || ["index", "row", "col"].contains(word))
            && self.scope.meaning(letter, self.sentence).is_none()
            && !self.indices.iter().any(|known| known == letter)
            && !matches!(letter, "n" | "m")
            && self.indices.len() < CALL_INDEX - 2
        {
            self.indices.push(letter.to_owned());
        }
        // In `a[i][j][k]` the letter is an index even where a parameter has its name.
        if self.tokens[..self.at].ends_with(&[
            Token::Word("j".to_owned()),
            Token::Mark("]"),
            Token::Mark("["),
        ]) && self.eat("k ]")
        {
            return Some(Step::each(CALL_INDEX - 2));
        }
        let position = self.expr().filter(|_| self.eat("]"))?;
        let (base, offset) = match &position {
            Expr::Binary(Operator::Add, base, offset) => (&**base, offset.constant()?),
            base => (base, 0),
        };
        let is_count = |term: &Term| match term.measure {
            Measure::Value => {
                matches!(&*self.scope.variables[term.path.variable].name, "n" | "m" | "N" | "M")
            }
            _ => term.is_single() && !term.summed,
        };
        match (base, offset) {
            (Expr::Index(index), -8..=8) => {
                Some(Step::Each { index: *index, offset: offset as i64, from: 0, kind: None })
            }
            (Expr::Number(at @ 0..=64), _) => Some(Step::At(*at as usize)),
            (Expr::Term(term), -1) if is_count(term) => Some(Step::Last),
            _ => None,
        }
    }
}

fn is_function(name: &str) -> bool {
    ["floor", "abs", "len"].contains(&name) || super::functions::is_function(name)
}
