//! The types that a signature can name, and whether a value has one.

use super::message::Message;
use super::node::NodeKind;
use super::notation;
use super::structure::Structure;
use super::value::{Value, clip};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Bool,
    Char,
    Text,
    Int(IntType),
    Float,
    List(Box<Type>),
    Node(NodeKind),
    Structure(Structure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntType {
    pub name: &'static str,
    pub min: i128,
    pub max: i128,
}

macro_rules! int_type {
    ($name:ident as $range:ident) => {
        IntType { name: stringify!($name), min: $range::MIN as i128, max: $range::MAX as i128 }
    };
}

impl IntType {
    pub const I32: IntType = int_type!(i32 as i32);
    pub const I64: IntType = int_type!(i64 as i64);
    pub const ALL: [IntType; 10] = [
        IntType::I32,
        IntType::I64,
        int_type!(i8 as i8),
        int_type!(i16 as i16),
        int_type!(isize as i64),
        int_type!(u8 as u8),
        int_type!(u16 as u16),
        int_type!(u32 as u32),
        int_type!(u64 as u64),
        int_type!(usize as u64),
    ];
}

/// Why a value does not have a type.
#[derive(Debug)]
pub struct Misfit {
    /// The way to the culprit inside the value, such as `[2][0]`.
    path: String,
    cause: Message,
}

impl Misfit {
    pub fn inside(self, index: usize) -> Misfit {
        Misfit { path: format!("[{index}]{}", self.path), ..self }
    }

    /// `name` is what the whole value is called.
    pub fn of(self, name: &str) -> Message {
        say!("general.at", place = format!("{name}{}", self.path), cause = self.cause)
    }
}

impl From<Message> for Misfit {
    fn from(cause: Message) -> Misfit {
        Misfit { path: String::new(), cause }
    }
}

impl Type {
    /// Constraints, import and drawing have rules for binary trees alone.
    pub const TREE: Type = Type::Node(NodeKind::Tree);

    pub fn list(item: Type) -> Type {
        Type::List(Box::new(item))
    }

    /// Whether its items stand in a row, from which any can be taken.
    pub fn is_sequence(&self) -> bool {
        matches!(self, Type::List(_)) || matches!(self, Type::Node(kind) if kind.is_sequence())
    }

    /// How many `Vec`s lie inside one another in it.
    pub fn depth(&self) -> usize {
        if let Type::List(item) = self { 1 + item.depth() } else { 0 }
    }

    /// What is left under all the `Vec`s.
    pub fn leaf(&self) -> &Type {
        if let Type::List(item) = self { item.leaf() } else { self }
    }

    /// Checks `value` and gives its one spelling: floats as floats, trees without trailing nulls.
    pub fn conform(&self, mut value: Value) -> Result<Value, Misfit> {
        self.conform_in_place(&mut value).map(|()| value)
    }

    fn conform_in_place(&self, value: &mut Value) -> Result<(), Misfit> {
        match (self, &mut *value) {
            (Type::Int(int), Value::Int(number)) if *number < int.min || *number > int.max => {
                let IntType { name, min, max } = int;
                return Err(say!("value.out-of-type", number = *number, name, min, max).into());
            }
            (Type::Int(_), Value::Int(_))
            | (Type::Bool, Value::Bool(_))
            | (Type::Text, Value::Text(_))
            | (Type::Float, Value::Float(_)) => {}
            (Type::Char, Value::Text(text)) if text.chars().count() == 1 => {}
            (Type::Float, Value::Int(number)) => *value = Value::Float(*number as f64),
            (Type::List(item), Value::List(items)) => conform_items(item, items, false)?,
            (Type::Node(_), Value::Null) => *value = Value::List(Vec::new()),
            (Type::Node(kind), Value::List(items)) => {
                conform_items(&Type::Int(IntType::I32), items, !kind.is_sequence())?;
                kind.conform(items)?
            }
            (Type::Structure(_), Value::Text(text)) if text.starts_with('[') => {
                *value = notation::parse(text)?;
                self.conform_in_place(value)?
            }
            (Type::Structure(structure), Value::List(items)) => {
                if !structure.conform(items) {
                    return Err(self.misfit(value));
                }
            }
            _ => return Err(self.misfit(value)),
        }
        Ok(())
    }

    fn misfit(&self, value: &Value) -> Misfit {
        say!("value.expected", wanted = self.describe(), found = value.describe()).into()
    }

    /// The type that a driver sees.
    pub fn as_passed(&self) -> Type {
        if let Type::Structure(_) = self { Type::Text } else { self.clone() }
    }

    pub fn describe(&self) -> Message {
        match self {
            Type::Bool => say!("value.a-boolean"),
            Type::Char => say!("value.a-character"),
            Type::Text => say!("value.a-text"),
            Type::Int(int) => say!("value.an-integer", name = int.name),
            Type::Float => say!("value.a-float"),
            Type::List(_) => say!("value.a-typed-list", value = self.to_string()),
            Type::Node(kind) => kind.describe(),
            Type::Structure(structure) => structure.describe(),
        }
    }
}

impl Value {
    /// The value in a few words, for a message.
    pub fn describe(&self) -> Message {
        match self {
            Value::Null => Message::quoting("null"),
            Value::Bool(_) => say!("value.the-boolean", value = self.to_string()),
            Value::Int(_) => say!("value.the-integer", value = self.to_string()),
            Value::Float(_) => say!("value.the-float", value = self.to_string()),
            Value::Text(_) => say!("value.the-text", value = clip(&self.to_string(), 40)),
            Value::List(_) => say!("value.the-list", value = clip(&self.to_string(), 40)),
            Value::Record(_) => say!("value.a-table"),
        }
    }
}

fn conform_items(ty: &Type, items: &mut [Value], allow_null: bool) -> Result<(), Misfit> {
    for (index, item) in items.iter_mut().enumerate() {
        if !(allow_null && item.is_null())
            && let Err(cause) = ty.conform_in_place(item)
        {
            return Err(cause.inside(index));
        }
    }
    Ok(())
}

/// As a `signature` writes it.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Bool => f.write_str("bool"),
            Type::Char => f.write_str("char"),
            Type::Text => f.write_str("String"),
            Type::Int(int) => f.write_str(int.name),
            Type::Float => f.write_str("f64"),
            Type::List(item) => write!(f, "Vec<{item}>"),
            Type::Node(kind) => f.write_str(kind.spelling()),
            Type::Structure(structure) => f.write_str(&structure.name()),
        }
    }
}
