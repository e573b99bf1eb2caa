//! Places in a file, what is written there, and what may be wrong with it.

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

/// A constraint, a size expression or a line of a layout, as written.
#[derive(Clone, Debug)]
pub struct Sentence {
    pub text: String,
    pub place: Place,
}

/// Why a problem's generated inputs may not be allowed.
#[derive(Clone, Debug)]
pub struct Grounds {
    /// The first thing that is wrong with the constraints.
    pub gap: Message,
    pub unread: Vec<String>,
    /// Each bound that the examples gave, as a constraint would state it.
    pub guessed: Vec<String>,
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
