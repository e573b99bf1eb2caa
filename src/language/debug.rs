//! One case of a solution, set up for a debugger.

use super::launch::Launch;
use std::path::PathBuf;

/// The case travels with the file as a helper of this name, so it is hashed and copied with it.
pub(super) const CASE_FILE: &str = "spar_case.txt";

pub enum Debuggee {
    /// An unoptimised executable with debug information.
    Native {
        program: PathBuf,
        /// What to give a program on stdin. A function's case is compiled in.
        stdin: Option<PathBuf>,
        /// The lines of the entry point, or of a class's methods.
        entry_lines: Vec<usize>,
        /// The commands that start gdb and lldb with what they need for the language.
        debuggers: [&'static str; 2],
    },
    /// Starts the language's own debugger at the entry point.
    Interpreted(Launch),
}
