//! Plain data that every other folder shares. Nothing here does I/O.

pub use spar_values::{
    arguments, fault, message, names, node, notation, rng, shape, sorting, structure, tree, types,
    value, words,
};

pub mod adapter;
pub mod audit;
pub mod calendar;
pub mod gauge;
pub mod grid;
pub mod library;
pub mod naming;
pub mod problem;
pub mod receipt;
pub mod refusal;
pub mod result;
pub mod solution;
pub mod topics;
pub mod verdict;

#[cfg(test)]
mod properties;
