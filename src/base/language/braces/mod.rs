//! What the languages with braces share: an outline of a file, its starter, and reading one.

mod outline;
pub mod pasted;
pub mod starter;

pub use outline::{Declaration, Outline};

use super::syntax::Syntax;

pub const SYNTAX: Syntax =
    Syntax { line_comment: "//", block_comment: Some(("/*", "*/")), ..Syntax::PLAIN };
