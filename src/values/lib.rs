//! Values and their types, and messages: what every other crate shares. Nothing here does I/O.

#[macro_use]
pub mod message;

pub mod arguments;
pub mod fault;
pub mod names;
pub mod node;
pub mod notation;
pub mod rng;
pub mod seen;
pub mod shape;
pub mod sorting;
pub mod structure;
pub mod tree;
pub mod types;
pub mod value;
pub mod words;
