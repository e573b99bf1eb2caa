//! Finds a workspace's files, and builds and runs them. Nothing here knows a right answer.

#[macro_use]
extern crate spar_values;

#[macro_use]
pub mod wording;

pub mod catalog;
pub mod language;
pub mod model;
pub mod run;
pub mod sys;
