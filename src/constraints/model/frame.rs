//! An input as the values of its variables.
//!
//! A function's variables are its parameters. A class has its constructor's parameters, and for
//! each parameter of a method the list of its arguments over all calls. So one generator and one
//! checker serve both, and "sorted" or "distinct" can be said of a method's arguments.

use super::expr::Expr;
use super::fact::{Fact, Relation, Rule, Uniqueness};
use super::path::{CALL_INDEX, Path, Step, Variable};
use spar_values::names::{camel_case, same_identifier};
use spar_values::shape::{Class, Input, Param, Shape};
use spar_values::types::Type;
use spar_values::value::Value;
use std::borrow::Cow;

pub struct Variables<'a> {
    pub values: Cow<'a, [Value]>,
    /// The method of each call after the constructor.
    pub calls: Vec<usize>,
}

fn variable(param: &Param) -> Variable {
    Variable { name: param.name.clone(), ty: param.case_type().clone(), parts: param.parts.clone() }
}

pub fn variables(shape: &Shape) -> Vec<Variable> {
    match shape {
        Shape::Program => Vec::new(),
        Shape::Function(function) => function.params.iter().map(variable).collect(),
        Shape::Class(class) => {
            let columns = class
                .methods
                .iter()
                .flat_map(|method| &method.params)
                .map(|param| Variable { ty: Type::list(param.ty.clone()), ..variable(param) });
            class.constructor.params.iter().map(variable).chain(columns).collect()
        }
    }
}

/// The variables of each method.
pub fn columns(class: &Class) -> Vec<std::ops::Range<usize>> {
    let mut next = class.constructor.params.len();
    let take = |count: usize| {
        next += count;
        next - count..next
    };
    class.methods.iter().map(|method| method.params.len()).map(take).collect()
}

/// The parameters as sentences name them: methods that share a name and type share the variable.
pub fn named_variables(shape: &Shape) -> Vec<Variable> {
    let mut named: Vec<Variable> = Vec::new();
    for param in shape.functions().into_iter().flat_map(|function| &function.params) {
        if !named.iter().any(|known| is_param(known, param)) {
            named.push(variable(param));
        }
    }
    named
}

fn is_param(variable: &Variable, param: &Param) -> bool {
    variable.name == param.name && variable.ty == *param.case_type()
}

/// Restates a fact about named variables for the constructor and for each method that it
/// concerns. Nothing is returned where it joins the parameters of different methods.
pub fn restate(fact: &Fact, class: &Class, named: &[Variable]) -> Vec<Fact> {
    if let Fact::OverCalls { method, param, relation } = *fact {
        let list = Path::whole(columns(class)[method].start + param);
        return vec![match relation {
            Relation::Unequal => Fact::Distinct(list, Uniqueness::Item),
            _ => Fact::Ordered { list, column: None, relation },
        }];
    }
    let position = |params: &[Param], path: &Path| {
        params.iter().position(|param| is_param(&named[path.variable], param))
    };
    let callees = class.methods.iter().map(|method| &method.params[..]).zip(columns(class));
    let mut restated = Vec::new();
    for (at, (params, columns)) in [(&[][..], 0..0)].into_iter().chain(callees).enumerate() {
        let mut fact = fact.clone();
        let (mut concerned, mut complete) = (at == 0, true);
        for path in fact.paths_mut() {
            if let Some(at) = position(params, path) {
                path.variable = columns.start + at;
                path.steps.insert(0, Step::each(CALL_INDEX));
                concerned = true;
            } else if let Some(at) = position(&class.constructor.params, path) {
                path.variable = at;
            } else {
                complete = false;
            }
        }
        if concerned && complete && !restated.contains(&fact) {
            restated.push(fact);
        }
    }
    restated
}

/// The columns of one method are equally long.
pub fn column_rules(class: &Class) -> Vec<Rule> {
    let length = |variable: usize| Expr::length(Path::whole(variable));
    let pairs = columns(class).into_iter().flat_map(|columns| columns.skip(1));
    let equal = |at: usize| Fact::compare(length(at - 1), Relation::Equal, length(at));
    pairs.map(|at| Rule { fact: equal(at), sentence: None }).collect()
}

impl<'a> Variables<'a> {
    pub fn of(shape: &Shape, input: &'a [Value]) -> Variables<'a> {
        let (Shape::Class(class), [names, lists]) = (shape, input) else {
            return Variables { values: Cow::Borrowed(input), calls: Vec::new() };
        };
        let columns = columns(class);
        let mut lists = lists.items().iter().map(Value::items);
        let mut values = lists.next().unwrap_or_default().to_vec();
        values.resize(class.constructor.params.len(), Value::Null);
        values.resize(columns.last().map_or(0, |last| last.end), Value::List(Vec::new()));
        let spelt: Vec<String> = class.methods.iter().map(|m| camel_case(&m.name)).collect();
        let mut calls = Vec::new();
        for (name, arguments) in names.items().iter().skip(1).zip(lists) {
            let name = name.as_text().unwrap_or_default();
            let method = (spelt.iter().position(|known| known == name))
                .or_else(|| spelt.iter().position(|known| same_identifier(known, name)));
            let Some(method) = method else { continue };
            calls.push(method);
            for (column, argument) in values[columns[method].clone()].iter_mut().zip(arguments) {
                if let Value::List(column) = column {
                    column.push(argument.clone());
                }
            }
        }
        Variables { values: Cow::Owned(values), calls }
    }

    pub fn into_input(self, shape: &Shape) -> Input {
        let mut values = self.values.into_owned();
        let Shape::Class(class) = shape else { return values };
        let first = class.constructor.params.len();
        let into_items = |column| if let Value::List(items) = column { items } else { Vec::new() };
        let mut arguments: Vec<_> = values
            .split_off(first)
            .into_iter()
            .map(|column| into_items(column).into_iter())
            .collect();
        let columns = columns(class);
        let spelt: Vec<String> = class.methods.iter().map(|m| camel_case(&m.name)).collect();
        let mut names = vec![Value::from(class.name.as_str())];
        let mut lists = vec![Value::List(values)];
        for method in self.calls {
            names.push(Value::Text(spelt[method].clone()));
            let next = |at: usize| arguments[at - first].next().unwrap_or(Value::Null);
            lists.push(Value::List(columns[method].clone().map(next).collect()));
        }
        vec![Value::List(names), Value::List(lists)]
    }
}
