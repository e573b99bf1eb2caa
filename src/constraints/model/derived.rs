//! Values that are worked out from an input, such as `words(s)` and `count(a[i] < 0)`.
//!
//! Each stands in for one more parameter, so any fact can be stated of it. The generator cannot aim
//! at such a fact, and only keeps the inputs that meet it.

use super::check::{Checker, order};
use super::expr::{Bindings, Expr, Measure, Term};
use super::fact::{Comparison, Fact, Rule};
use super::frame::Variables;
use super::lists::numbers;
use super::path::{Indices, Path};
use super::slots::Slots;
use spar_values::sorting::Sorting;
use spar_values::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Function {
    /// How many places meet all of these. It takes no arguments.
    Count(Vec<Comparison>),
    /// The values at every place of its argument.
    List,
    Sum,
    Max,
    Min,
    Sorted,
    Distinct,
    /// How often each value occurs, the highest first.
    Counts,
    /// The items that two lists share, each as often as both have it.
    Common,
    Join,
    Zip,
    Columns,
    Words,
    Digits,
    /// The codes of a text's characters.
    Codes,
    /// The item at the positions that the other arguments give.
    At,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Derivation {
    pub function: Function,
    pub arguments: Vec<Expr>,
    /// The function is applied at each place of its one argument, and gives a list.
    pub is_mapped: bool,
}

/// A fact about derived values.
#[derive(Clone, Debug, PartialEq)]
pub struct Derived {
    /// Each with its variable, in rising order. One may use those before it.
    pub values: Vec<(usize, Derivation)>,
    pub fact: Fact,
}

impl Derived {
    pub fn holds(&self, input: &[Value]) -> bool {
        let mut values = input.to_vec();
        for (variable, derivation) in &self.values {
            values.resize(*variable, Value::Null);
            values.push(derivation.value(&values).unwrap_or(Value::Null));
        }
        let mut rules = [Rule { fact: self.fact.clone(), sentence: None }];
        let frame = Variables { values: values.into(), calls: Vec::new() };
        Checker::new(&Slots::of(&mut rules), &frame).holds(&rules[0].fact)
    }

    /// Those into the input itself.
    pub fn paths_mut(&mut self) -> Vec<&mut Path> {
        let first = self.values.first().map_or(usize::MAX, |(variable, _)| *variable);
        let sources = self.values.iter_mut().flat_map(|(_, derivation)| derivation.paths_mut());
        sources.chain(self.fact.paths_mut()).filter(|path| path.variable < first).collect()
    }
}

impl Derivation {
    pub fn paths_mut(&mut self) -> Vec<&mut Path> {
        let conditions = match &mut self.function {
            Function::Count(conditions) => &mut conditions[..],
            _ => &mut [],
        };
        let sides = conditions.iter_mut().flat_map(|it| [&mut it.left, &mut it.right]);
        let terms = sides.chain(&mut self.arguments).flat_map(Expr::terms_mut);
        terms.map(|term| &mut term.path).collect()
    }

    fn value(&self, input: &[Value]) -> Option<Value> {
        let arguments = self.arguments.iter().map(|argument| value_of(argument, input));
        let arguments: Vec<Value> = arguments.collect::<Option<_>>()?;
        if !self.is_mapped {
            return self.function.apply(&arguments, input);
        }
        let results = arguments[0].items().chunks(1).map(|item| self.function.apply(item, input));
        Some(Value::List(results.collect::<Option<_>>()?))
    }
}

impl Function {
    fn apply(&self, arguments: &[Value], input: &[Value]) -> Option<Value> {
        let first = arguments.first().unwrap_or(&Value::Null);
        let text = first.as_text().unwrap_or_default();
        let equal_runs = |list| -> Vec<Vec<Value>> {
            sorted(list).chunk_by(|a, b| a == b).map(<[Value]>::to_vec).collect()
        };
        Some(match self {
            Function::Count(conditions) => Value::Int(count(conditions, input)),
            Function::List => first.clone(),
            Function::Sum => Value::Int(leaves(first).into_iter().fold(0, i128::saturating_add)),
            Function::Max => Value::Int(leaves(first).into_iter().max()?),
            Function::Min => Value::Int(leaves(first).into_iter().min()?),
            Function::Sorted => Value::List(sorted(first)),
            Function::Distinct => Value::list(equal_runs(first).iter().map(|run| run[0].clone())),
            Function::Counts => {
                let mut counts = Vec::from_iter(equal_runs(first).iter().map(Vec::len));
                counts.sort_unstable();
                Value::list(counts.into_iter().rev().map(|count| Value::Int(count as i128)))
            }
            Function::Common => {
                let mut others = sorted(arguments.get(1)?).into_iter().peekable();
                let is_shared = |item: &Value| {
                    while others.next_if(|other| order(other, item).is_lt()).is_some() {}
                    others.next_if_eq(item).is_some()
                };
                Value::list(sorted(first).into_iter().filter(is_shared))
            }
            Function::Join if arguments.len() == 1 => {
                Value::list(first.items().iter().flat_map(items))
            }
            Function::Join => Value::list(arguments.iter().flat_map(items)),
            Function::Zip => columns(arguments),
            Function::Columns => columns(first.items()),
            Function::Words => Value::list(text.split_whitespace()),
            Function::Digits => {
                let spelt = first.as_int()?.unsigned_abs().to_string();
                Value::list(spelt.bytes().map(|digit| Value::Int((digit - b'0').into())))
            }
            Function::Codes => Value::list(numbers(first).into_iter().map(Value::Int)),
            Function::At => arguments[1..].iter().try_fold(first.clone(), |list, position| {
                items(&list).into_iter().nth(position.as_int()?.try_into().ok()?)
            })?,
        })
    }
}

/// A text's are its characters, and a tree's are its values.
fn items(list: &Value) -> Vec<Value> {
    match list {
        Value::Text(text) => text.chars().map(|letter| Value::Text(letter.into())).collect(),
        _ => list.items().iter().filter(|item| !item.is_null()).cloned().collect(),
    }
}

fn sorted(list: &Value) -> Vec<Value> {
    let mut items = items(list);
    items.order_by(order);
    items
}

fn leaves(value: &Value) -> Vec<i128> {
    value.as_int().into_iter().chain(value.items().iter().flat_map(leaves)).collect()
}

fn columns(rows: &[Value]) -> Value {
    let rows: Vec<Vec<Value>> = rows.iter().map(items).collect();
    let width = rows.iter().map(Vec::len).min().unwrap_or(0);
    Value::list((0..width).map(|at| Value::list(rows.iter().map(|row| row[at].clone()))))
}

/// A list, where the expression has many places.
fn value_of(expr: &Expr, input: &[Value]) -> Option<Value> {
    let mut found = Vec::new();
    match expr.term().filter(|term| term.measure == Measure::Value && !term.summed) {
        Some(place) => visit(&place.path, input, |value, _| found.push(value.clone())),
        None => each_binding(&[expr], input, |at| found.extend(expr.evaluate(at).map(Value::Int))),
    }
    if expr.is_single() { found.pop() } else { Some(Value::List(found)) }
}

fn count(conditions: &[Comparison], input: &[Value]) -> i128 {
    let mut count = 0;
    // Only this way reaches the characters of a text.
    if let [condition] = conditions
        && let Some((term, relation, Expr::Number(bound))) = condition.as_bound()
    {
        term.all(input, &mut |number| {
            count += i128::from(relation.holds(number, *bound));
            true
        });
        return count;
    }
    let sides: Vec<&Expr> = conditions.iter().flat_map(|it| [&it.left, &it.right]).collect();
    each_binding(&sides, input, |at| {
        let exists = sides.iter().all(|side| side.evaluate(at).is_some());
        count += i128::from(exists && conditions.iter().all(|condition| condition.holds(at)));
    });
    count
}

/// A term whose places give every index letter of these expressions its values.
pub fn anchor<'e>(exprs: &[&'e Expr]) -> Option<&'e Term> {
    let indices: Vec<usize> = exprs.iter().flat_map(|expr| expr.indices()).collect();
    let binds = |term: &&Term| {
        !term.summed && indices.iter().all(|index| term.path.indices().any(|own| own == *index))
    };
    exprs.iter().flat_map(|expr| expr.terms()).find(binds)
}

fn each_binding(exprs: &[&Expr], input: &[Value], mut with: impl FnMut(&Bindings)) {
    let mut bind = |indices: &Indices| with(&Bindings { input, known: &[], indices });
    match anchor(exprs).filter(|term| !term.is_single()) {
        Some(term) => visit(&term.path, input, |_, indices| bind(indices)),
        None => bind(&[0; 8]),
    }
}

fn visit(path: &Path, input: &[Value], mut with: impl FnMut(&Value, &Indices)) {
    path.all(input, &mut |value, indices| {
        with(value, indices);
        true
    });
}
