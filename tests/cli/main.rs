//! spar's own tests. Each drives the real binary, with real compilers, in a temporary workspace.

mod answers;
mod bad_input;
mod bench;
mod cache;
mod diff;
mod discovery;
mod flood_fill;
mod hidden;
mod import;
mod import_address;
mod import_programmers;
mod import_programs;
mod killed;
mod learning;
mod libtest;
mod machine;
mod outputs;
mod pasted;
mod shapes;
mod support;
mod terminal;
mod tooling;
mod verdicts;
mod watch;
mod write_up;
