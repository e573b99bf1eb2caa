//! Something that spar has to say, as data: a kind and its fields. `wording/` has the words.

use super::value::Value;
use std::{io, path};

/// `say!("cases.unknown-key", key, hint = nearest)` is the message of that kind, with those fields.
#[macro_export]
macro_rules! say {
    ($kind:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new($kind)
            $(.with(stringify!($name), &$crate::say!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// As JSON it is an object with `kind` and the fields, which is how drivers and the cache pass it on.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Vec<(String, Value)>);

const KIND: &str = "kind";

impl Message {
    pub fn new(kind: &str) -> Message {
        Message(vec![(KIND.to_owned(), kind.into())])
    }

    /// Someone else's words, such as a compiler's or a checker's.
    pub fn quoting(text: &str) -> Message {
        say!("general.quoted", text)
    }

    /// English that is data, such as a case's name. It is worded by the words in a problem's `folder`.
    pub fn phrase(folder: &str, text: &str) -> Message {
        Message::quoting(text).with("words", folder)
    }

    /// The same for a text of no problem.
    pub fn term(text: &str) -> Message {
        Message::phrase("", text)
    }

    /// One below the other. `None` if there are none.
    pub fn lines(parts: impl IntoIterator<Item = Message>) -> Option<Message> {
        let mut parts: Vec<Message> = parts.into_iter().collect();
        if parts.len() > 1 { Some(say!("general.lines", parts)) } else { parts.pop() }
    }

    pub fn of_value(value: &Value) -> Option<Message> {
        match value {
            Value::Record(fields) if value.get(KIND).as_text().is_some() => {
                Some(Message(fields.clone()))
            }
            _ => None,
        }
    }

    pub fn with(mut self, name: &str, value: &(impl Field + ?Sized)) -> Message {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.to_owned(), value.to_field()));
        self
    }

    pub fn kind(&self) -> &str {
        self.get(KIND).as_text().unwrap_or_default()
    }

    /// `Null` where it has no such field.
    pub fn get(&self, name: &str) -> &Value {
        self.0.iter().find(|(known, _)| known == name).map_or(&Value::Null, |(_, value)| value)
    }
}

/// What a field can hold: a text, a number, another message, or a list of them. `None` is nothing.
pub trait Field {
    fn to_field(&self) -> Value;
}

impl Field for Message {
    fn to_field(&self) -> Value {
        Value::Record(self.0.clone())
    }
}

impl<T: Field + ?Sized> Field for &T {
    fn to_field(&self) -> Value {
        T::to_field(self)
    }
}

impl<T: Field> Field for Option<T> {
    fn to_field(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_field)
    }
}

impl<T: Field> Field for [T] {
    fn to_field(&self) -> Value {
        Value::List(self.iter().map(T::to_field).collect())
    }
}

impl<T: Field> Field for Vec<T> {
    fn to_field(&self) -> Value {
        self[..].to_field()
    }
}

macro_rules! fields {
    ($($plain:ty),* => $convert:expr) => {$(
        impl Field for $plain {
            fn to_field(&self) -> Value {
                let convert: fn(&Self) -> Value = $convert;
                convert(self)
            }
        }
    )*};
}

fields!(i128 => |number| Value::Int(*number));
fields!(u16, u32, u64, u128, usize, i32, i64 => |number| Value::Int(*number as i128));
// A user's value is kept as it is written, so that it is never taken for a message or a list of them.
fields!(str, String, std::borrow::Cow<'_, str>, char, Value, io::Error => |shown| Value::Text(shown.to_string()));
// An id has slashes on every system, and is often joined to a folder.
fields!(path::Display<'_> => |path| Value::Text(path.to_string().replace('/', path::MAIN_SEPARATOR_STR)));
