//! The one value type behind inputs, answers and JSON.

use std::fmt::{self, Write};

/// A linked list is a `List`, a tree is a `List` in level order with `Null` gaps,
/// and a `char` is a `Text` of one character. The `Type` beside a value says which.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    /// Wide enough for both `i64` and `u64`.
    Int(i128),
    Float(f64),
    Text(String),
    List(Vec<Value>),
    /// A JSON object. No problem's type holds one.
    Record(Vec<(String, Value)>),
}

impl Value {
    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
        Value::Record(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    /// A record's field, or `Null` where there is none.
    pub fn get(&self, key: &str) -> &Value {
        let Value::Record(fields) = self else { return &Value::Null };
        fields.iter().find(|(name, _)| name == key).map_or(&Value::Null, |(_, value)| value)
    }

    /// A list's items. Anything else has none.
    pub fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { &[] }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Value::Null)
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Value::Bool(flag) = self { Some(*flag) } else { None }
    }

    pub fn as_int(&self) -> Option<i128> {
        if let Value::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_float(&self) -> Option<f64> {
        match self {
            Value::Float(number) => Some(*number),
            Value::Int(number) => Some(*number as f64),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    /// The characters of a text, or the items of a list without a tree's gaps.
    pub fn length(&self) -> Option<usize> {
        match self {
            Value::Text(text) => Some(text.chars().count()),
            Value::List(items) => Some(items.iter().filter(|item| !item.is_null()).count()),
            _ => None,
        }
    }

    /// How many plain values this holds. A text counts its characters.
    pub fn weight(&self) -> usize {
        match self {
            Value::Text(text) => text.chars().count(),
            Value::List(items) => weight(items).max(1),
            Value::Record(fields) => fields.iter().map(|(_, value)| value.weight()).sum(),
            _ => 1,
        }
    }

    /// Appends the judges' notation: compact JSON, plus `NaN` and `Infinity`.
    pub fn write(&self, out: &mut String) {
        match self {
            Value::Null => out.push_str("null"),
            Value::Bool(flag) => out.push_str(if *flag { "true" } else { "false" }),
            Value::Int(number) => {
                let _ = write!(out, "{number}");
            }
            Value::Float(number) if number.is_infinite() => {
                out.push_str(if *number > 0.0 { "Infinity" } else { "-Infinity" });
            }
            Value::Float(number) => {
                let _ = write!(out, "{number:?}");
            }
            Value::Text(text) => write_text(text, out),
            Value::List(items) => write_list(items, out),
            Value::Record(fields) => {
                out.push('{');
                for (index, (key, value)) in fields.iter().enumerate() {
                    if index > 0 {
                        out.push(',');
                    }
                    write_text(key, out);
                    out.push(':');
                    value.write(out);
                }
                out.push('}');
            }
        }
    }
}

pub fn write_list(items: &[Value], out: &mut String) {
    out.push('[');
    for item in items {
        item.write(out);
        out.push(',');
    }
    if !items.is_empty() {
        out.pop();
    }
    out.push(']');
}

fn write_text(text: &str, out: &mut String) {
    out.push('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            ..' ' => _ = write!(out, "\\u{:04x}", letter as u32),
            _ => out.push(letter),
        }
    }
    out.push('"');
}

/// The size of an input, or of any other values.
pub fn weight<'v>(values: impl IntoIterator<Item = &'v Value>) -> usize {
    values.into_iter().map(Value::weight).sum()
}

/// The first `most` characters, with an ellipsis where more follow.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.write_str(&text)
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident as $target:ty),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Value {
                Value::$variant(value as $target)
            }
        }
    )*};
}
value_from!(bool => Bool as bool, f64 => Float as f64, String => Text as String);
value_from!(i32 => Int as i128, i64 => Int as i128, u64 => Int as i128, usize => Int as i128);

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Null, Into::into)
    }
}
