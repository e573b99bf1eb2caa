//! spar's own tests. Each drives the real binary, with real compilers, in a temporary workspace.

mod adapters;
mod answers;
mod bad_input;
mod bench;
mod cache;
mod coach;
mod conformance;
mod constraints;
mod cpp;
mod dialogues;
mod diff;
mod discovery;
mod doubts;
mod evidence;
mod flood_fill;
mod generators;
mod hidden;
mod import;
mod import_address;
mod import_pages;
mod import_programmers;
mod import_programs;
mod import_starters;
mod java;
mod js;
mod killed;
mod korean;
mod languages;
mod layout;
mod learning;
mod libraries;
mod libtest;
mod loading;
mod machine;
mod mock;
mod outputs;
mod pasted;
mod processes;
mod python;
mod released;
mod shapes;
mod shortcuts;
mod standalone;
mod strength;
mod supplements;
mod support;
mod systems;
mod terminal;
mod tooling;
mod verdicts;
mod watch;
mod without_rust;
mod write_up;

#[allow(dead_code, unused_macros)]
#[path = "../../src/model"]
mod model {
    #[macro_use]
    pub mod message;
    pub mod notation;
    pub mod value;
}
