//! What a problem asks for: a function, a class or a program.

use super::message::Message;
use super::names::{nearest_hint, same_identifier};
use super::structure::Structure;
use super::types::{IntType, Misfit, Type};
use super::value::Value;
use std::fmt;

/// A function's arguments in order, a class's `[method names, argument lists]`,
/// or a program's `[text]`.
pub type Input = Vec<Value>;

/// What an answer is called where it does not have its type.
pub const ANSWER: &str = "answer";

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Function(Function),
    Class(Class),
    Program,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Option<Type>,
    pub answer: AnswerPart,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    pub passing: Passing,
    /// The index of the tree parameter that this one is a node of. A case gives the node's value.
    pub node_in: Option<usize>,
    pub parts: Parts,
}

/// What a program's layout calls the parts of a table's rows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts {
    pub columns: Vec<String>,
    pub row_length: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passing {
    Owned,
    Shared,
    Mutable,
}

/// The part of a call that is compared. Parameters are named by index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerPart {
    Returned,
    Param(usize),
    /// `nums[..result]`
    Prefix(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: String,
    pub constructor: Function,
    pub methods: Vec<Function>,
}

impl Param {
    /// The type of the value that a case gives.
    pub fn case_type(&self) -> &Type {
        if self.node_in.is_some() { &Type::Int(IntType::I32) } else { &self.ty }
    }
}

impl Function {
    /// Whether the answer is a node of an input tree, compared by its value.
    pub fn returns_node(&self) -> bool {
        self.answer == AnswerPart::Returned
            && self.returns == Some(Type::TREE)
            && self.params.iter().any(|param| param.node_in.is_some())
    }

    /// `None` for a method that returns nothing.
    pub fn answer_type(&self) -> Option<&Type> {
        match self.answer {
            AnswerPart::Returned if self.returns_node() => Some(&Type::Int(IntType::I32)),
            AnswerPart::Returned => self.returns.as_ref(),
            AnswerPart::Param(index) | AnswerPart::Prefix(index) => Some(&self.params[index].ty),
        }
    }

    fn conform_arguments(&self, values: Vec<Value>) -> Result<Vec<Value>, Message> {
        if values.len() != self.params.len() {
            return Err(say!(
                "value.argument-count",
                function = self.to_string(),
                wanted = self.params.len(),
                given = values.len()
            ));
        }
        let mut arguments = Vec::with_capacity(values.len());
        for (param, value) in self.params.iter().zip(values) {
            let conformed = param.case_type().conform(value);
            arguments.push(conformed.map_err(|cause| cause.of(&param.name))?);
        }
        for (param, value) in self.params.iter().zip(&arguments) {
            let Some(tree) = param.node_in else { continue };
            let count = arguments[tree].items().iter().filter(|node| *node == value).count();
            if count != 1 {
                let (name, tree) = (&param.name, &self.params[tree].name);
                return Err(say!("value.not-one-node", name, value, tree, count));
            }
        }
        Ok(arguments)
    }

    fn conform_answer(&self, value: Value) -> Result<Value, Misfit> {
        match self.answer_type() {
            Some(_) if self.returns_node() && value.is_null() => Ok(value),
            Some(ty) => ty.conform(value),
            None if value.is_null() => Ok(value),
            None => Err(say!("value.must-be-null", name = self.name).into()),
        }
    }
}

impl Class {
    /// What the call at `position` runs. The first is always the constructor.
    pub fn callee(&self, position: usize, name: &str) -> Option<&Function> {
        match position {
            0 => Some(&self.constructor),
            _ => self.methods.iter().find(|method| same_identifier(&method.name, name)),
        }
    }

    fn conform_calls(&self, values: Vec<Value>) -> Result<Input, Message> {
        let Ok([Value::List(names), Value::List(lists)]) = <[Value; 2]>::try_from(values) else {
            return Err(say!("value.two-lists"));
        };
        if names.len() != lists.len() {
            return Err(say!("value.unequal-lists", names = names.len(), lists = lists.len()));
        }
        if !names
            .first()
            .and_then(Value::as_text)
            .is_some_and(|name| same_identifier(name, &self.name))
        {
            return Err(say!("value.constructor-first", name = self.name));
        }
        let mut conformed = Vec::with_capacity(lists.len());
        for (position, (name, list)) in names.iter().zip(lists).enumerate() {
            let fail = |cause: Message| say!("value.in-call", position = position + 1, name, cause);
            let name = name.as_text().unwrap_or_default();
            let callee = self.callee(position, name).ok_or_else(|| {
                let known: Vec<&str> =
                    self.methods.iter().map(|method| method.name.as_str()).collect();
                fail(say!(
                    "value.no-such-method",
                    class = self.name,
                    hint = nearest_hint(name, &known)
                ))
            })?;
            let arguments = match list {
                // Statements write a call without arguments as `[null]` too.
                Value::List(items) if callee.params.is_empty() && items == [Value::Null] => {
                    Vec::new()
                }
                Value::List(items) => items,
                other => {
                    return Err(fail(say!("value.not-arguments", found = other.describe())));
                }
            };
            conformed.push(Value::List(callee.conform_arguments(arguments).map_err(fail)?));
        }
        Ok(vec![Value::List(names), Value::List(conformed)])
    }

    fn conform_results(&self, names: &[Value], value: Value) -> Result<Value, Misfit> {
        let results = match value {
            Value::List(results) if results.len() == names.len() => results,
            other => {
                let found = other.describe();
                return Err(say!("value.not-results", count = names.len(), found).into());
            }
        };
        let conform = |(position, (name, result)): (usize, (&Value, Value))| match self
            .callee(position, name.as_text().unwrap_or_default())
        {
            Some(callee) => callee.conform_answer(result).map_err(|cause| cause.inside(position)),
            None => Ok(result),
        };
        names
            .iter()
            .zip(results)
            .enumerate()
            .map(conform)
            .collect::<Result<_, _>>()
            .map(Value::List)
    }
}

impl Shape {
    /// Checks an input against the signature and gives its one spelling.
    pub fn conform_input(&self, values: Vec<Value>) -> Result<Input, Message> {
        match self {
            Shape::Function(function) => function.conform_arguments(values),
            Shape::Class(class) => class.conform_calls(values),
            Shape::Program if matches!(values[..], [Value::Text(_)]) => Ok(values),
            Shape::Program => Err(say!("value.a-program-s-input")),
        }
    }

    /// The same for an answer to `input`. Only a class needs the input.
    pub fn conform_answer(&self, input: &[Value], value: Value) -> Result<Value, Message> {
        let conformed = match self {
            Shape::Function(function) => function.conform_answer(value),
            Shape::Class(class) => {
                class.conform_results(input.first().map_or(&[], Value::items), value)
            }
            Shape::Program => Type::Text.conform(value),
        };
        conformed.map_err(|cause| cause.of(ANSWER))
    }

    /// The constructor and methods, or the one function.
    pub fn functions(&self) -> Vec<&Function> {
        match self {
            Shape::Function(function) => vec![function],
            Shape::Class(class) => [&class.constructor].into_iter().chain(&class.methods).collect(),
            Shape::Program => Vec::new(),
        }
    }

    pub fn has_structures(&self) -> bool {
        Structure::ALL.into_iter().any(|structure| self.mentions(&Type::Structure(structure)))
    }

    /// Whether a parameter or a result holds `leaf`, at any depth.
    pub fn mentions(&self, leaf: &Type) -> bool {
        self.functions().iter().any(|function| {
            function
                .params
                .iter()
                .map(|param| &param.ty)
                .chain(&function.returns)
                .any(|ty| ty.leaf() == leaf)
        })
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Param { name, ty, .. } = self;
        match (self.passing, ty) {
            (Passing::Owned, _) => write!(f, "{name}: {ty}"),
            (Passing::Shared, Type::Text) => write!(f, "{name}: &str"),
            (Passing::Shared, Type::List(item)) => write!(f, "{name}: &[{item}]"),
            (Passing::Shared, _) => write!(f, "{name}: &{ty}"),
            (Passing::Mutable, _) => write!(f, "{name}: &mut {ty}"),
        }
    }
}

impl Function {
    fn spell(&self, receiver: Option<&str>) -> String {
        let params =
            receiver.map(str::to_owned).into_iter().chain(self.params.iter().map(Param::to_string));
        let returns = self.returns.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default();
        format!("fn {}({}){returns}", self.name, params.collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(None))
    }
}

/// The `signature` key that reads back as this shape.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Shape::Function(function) => function.fmt(f),
            Shape::Program => Ok(()),
            Shape::Class(class) => {
                writeln!(f, "impl {} {{\n    {} -> Self;", class.name, class.constructor)?;
                for method in &class.methods {
                    writeln!(f, "    {};", method.spell(Some("&mut self")))?;
                }
                f.write_str("}")
            }
        }
    }
}
