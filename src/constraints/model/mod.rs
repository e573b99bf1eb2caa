//! What reading, generating and shrinking share: rules, and the inputs that keep them.
//!
//! A `Fact` relates expressions over paths into an input's `Variables`. A `Space` holds all of a problem's
//! facts, with a range for each slot and a plan for each part, and `check` decides what is in it.

pub mod check;
pub mod cost;
pub mod derived;
pub mod expr;
pub mod fact;
pub mod forms;
pub mod frame;
pub mod lists;
pub mod path;
pub mod pattern;
pub mod plan;
pub mod ranges;
pub mod slots;
pub mod space;
