//! A mistake in a file, with its place.

use super::message::{Field, Message};
use super::value::Value;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// From the workspace root, with `/`.
    pub file: String,
    pub line: Option<usize>,
}

impl Place {
    pub fn file(file: impl Into<String>) -> Place {
        Place { file: file.into(), line: None }
    }

    pub fn fault(&self, cause: Message) -> Fault {
        Fault { place: self.clone(), cause }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub cause: Message,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}", self.file),
            None => f.write_str(&self.file),
        }
    }
}

impl From<Fault> for Message {
    fn from(Fault { place, cause }: Fault) -> Message {
        say!("general.at", place, cause)
    }
}

impl Field for Place {
    fn to_field(&self) -> Value {
        self.to_string().into()
    }
}
