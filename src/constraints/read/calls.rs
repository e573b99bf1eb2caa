//! Reads what a class's statement says about its calls.
//!
//! These sentences come in countless word orders, so each reading lists the words that may occur
//! beside the methods' names, and any other word leaves the sentence unread.

use super::names::starts_with_word;
use super::reader::Reader;
use super::relate::Operand;
use super::tokens::Token;
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Relation};
use spar_values::names::same_identifier;
use spar_values::shape::{Class, Function, Shape};
use spar_values::types::Type;

const FILLERS: &str = ",|.|:|(|)|and|or|to|of|is|for|in|on|a|any|method|methods|function|functions|operation|operations|call|calls|called|made";

impl Reader<'_> {
    pub fn calls(&mut self) -> Option<()> {
        let Shape::Class(class) = self.scope.shape.clone() else { return None };
        (self.attempt(|reader| reader.call_limit(&class)))
            .or_else(|| self.attempt(|reader| reader.not_when_empty(&class)))
            .or_else(|| self.attempt(|reader| reader.only_after(&class)))
            .or_else(|| self.arguments_in_order(&class))
    }

    fn method(&mut self, class: &Class) -> Option<usize> {
        let name = self.peek()?.word()?;
        class
            .methods
            .iter()
            .position(|method| same_identifier(&method.name, name))
            .inspect(|_| self.at += 1)
    }

    /// The methods that the rest of the sentence names, where `other` takes all else but fillers.
    fn methods_among(
        &mut self,
        class: &Class,
        mut other: impl FnMut(&mut Self) -> bool,
    ) -> Option<Vec<usize>> {
        let mut methods = Vec::new();
        while !self.is_done() {
            if other(self) {
                continue;
            }
            match self.method(class) {
                Some(method) => methods.push(method),
                None if self
                    .peek()?
                    .word()
                    .is_some_and(|word| same_identifier(word, &class.name)) =>
                {
                    self.at += 1
                }
                None => self.expect(FILLERS)?,
            }
        }
        Some(methods)
    }

    fn call_limit(&mut self, class: &Class) -> Option<()> {
        let speaks_of_calls = |token: &Token| {
            ["call", "calls", "called", "operations", "queries"].iter().any(|word| token.is(word))
        };
        self.tokens.iter().any(speaks_of_calls).then_some(())?;
        let (mut least, mut limits) = (0, Vec::new());
        let number = |reader: &mut Self| {
            reader.expr()?.constant().and_then(|count| usize::try_from(count).ok())
        };
        let methods = self.methods_among(class, |reader| {
            let limit = reader.attempt(|reader| {
                reader
                    .eat_any(&[
                        "at most",
                        "no|not more than",
                        "up to",
                        "<=",
                        "less than or equal to",
                    ])
                    .then(|| number(reader))?
            });
            let limit = limit.or_else(|| {
                reader.attempt(|reader| match reader.range()? {
                    (Operand::Expr(Expr::Number(0 | 1)), Operand::Expr(most)) => most.constant()?.try_into().ok(),
                    _ => None,
                })
            });
            limits.extend(limit);
            let floor = reader.attempt(|reader| number(reader).filter(|_| reader.eat("<=")));
            let floor = floor.or_else(|| reader.eat("at least one").then_some(1));
            least = floor.unwrap_or(least);
            limit.is_some()
                || floor.is_some()
                || reader
                    .eat("total|altogether|combined|overall|number|times|there|together|separately|queries|considering")
        })?;
        let most = match limits[..] {
            [most] => most,
            [] if least > 0 => usize::MAX,
            _ => return None,
        };
        let methods = if methods.is_empty() { (0..class.methods.len()).collect() } else { methods };
        self.state(Fact::Calls { methods, least, most })
    }

    /// "pop and top are always called on non-empty stacks"
    fn not_when_empty(&mut self, class: &Class) -> Option<()> {
        let mut promised = false;
        let methods = self.methods_among(class, |reader| {
            let promise = reader.eat_any(&[
                "nonempty",
                "there is at least one element|number|value",
                "valid",
            ]);
            promised |= promise;
            promise
                || reader
                    .eat_any(&["data structure", "stack|stacks|queue|queues|when|before|calling"])
        })?;
        let named = |verbs: &[&str]| -> Vec<usize> {
            let has_verb = |at: &usize| starts_with_word(&class.methods[*at].name, verbs);
            (0..class.methods.len()).filter(has_verb).collect()
        };
        let (adders, removers) = (named(&["push", "add", "enqueue"]), named(&["pop", "dequeue"]));
        // Counting only tells the size where each call adds one, takes one, or just looks.
        let is_counted = |(at, method): (usize, &Function)| match adders.contains(&at) {
            true => method.returns.is_none(),
            false => {
                method.params.is_empty() && (removers.contains(&at) || method.returns.is_some())
            }
        };
        let starts_empty = class.constructor.params.is_empty() && !adders.is_empty();
        let usable = promised
            && starts_empty
            && !methods.is_empty()
            && class.methods.iter().enumerate().all(is_counted);
        self.state(
            (usable && !methods.iter().any(|method| adders.contains(method)))
                .then_some(Fact::NotEmpty { methods, adders, removers })?,
        )
    }

    /// "median is called only after add"
    fn only_after(&mut self, class: &Class) -> Option<()> {
        let methods = self.series("and", |reader| reader.method(class))?;
        if self.eat("is called exactly? once before") {
            let (adders, later) =
                (methods.clone(), self.series("and", |reader| reader.method(class))?);
            self.state(Fact::Calls { methods, least: 0, most: 1 })?;
            let fact =
                Fact::NotEmpty { methods: later, adders: adders.clone(), removers: Vec::new() };
            return (self.is_done() && adders.len() == 1).then(|| self.state(fact))?;
        }
        self.expect("is called after")?;
        let adders = self.series("or", |reader| reader.method(class))?;
        self.eat("has|is been? called at? least? once?");
        let fact = Fact::NotEmpty { methods, adders, removers: Vec::new() };
        self.is_done().then(|| self.state(fact))?
    }

    /// "All the timestamps of set are strictly increasing"
    fn arguments_in_order(&mut self, class: &Class) -> Option<()> {
        let orders = [
            ("strictly increasing", Relation::Less),
            ("strictly greater|larger", Relation::Less),
            ("nondecreasing", Relation::AtMost),
            ("distinct", Relation::Unequal),
        ];
        let (mut relations, mut params) = (Vec::new(), Vec::new());
        let methods = self.methods_among(class, |reader| {
            let word = reader.peek().and_then(Token::word).unwrap_or_default();
            let param = [word, word.trim_end_matches('s')]
                .into_iter()
                .find_map(|name| reader.scope.parameter(name));
            if let Some(param) = param {
                params.push(reader.scope.variables[param.variable].name.clone());
                reader.at += 1;
                return true;
            }
            reader.pick(&orders).map(|order| relations.push(order)).is_some()
                || reader.eat("order|values|value|with|queries|passed|test|case|has|uses")
                || reader.eat("than previous call")
        })?;
        params.dedup();
        let ([name], [relation]) = (&params[..], &relations[..]) else { return None };
        let position = |at: usize| {
            Some((at, class.methods[at].params.iter().position(|param| param.name == *name)?))
        };
        let takers: Vec<(usize, usize)> = (0..class.methods.len())
            .filter(|at| methods.is_empty() || methods.contains(at))
            .filter_map(position)
            .collect();
        let [(method, param)] = takers[..] else { return None };
        let is_comparable = match class.methods[method].params[param].ty {
            Type::Text => *relation == Relation::Unequal,
            ref ty => matches!(ty, Type::Int(_)),
        };
        self.state((is_comparable && methods.len() <= 1).then_some(Fact::OverCalls {
            method,
            param,
            relation: *relation,
        })?)
    }
}
