//! What a language must provide, and what it may.

use super::braces;
use super::contract::{Contract, Duty};
use super::debug::Debuggee;
use super::launch::{Flavor, Launch, Places};
use super::pasted::PastedCode;
use super::syntax::Syntax;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::result::Failure;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;

/// The methods that have a body each add one thing, or suit a language with braces as they are.
pub trait Backend: Sync {
    fn profile(&self) -> &'static Profile;

    /// Looks for the user's compiler or interpreter. One that is missing gives `skipped`.
    fn find(&self) -> Result<Box<dyn Toolchain>, Refusal>;

    /// A quick guess, to choose among a problem's tools.
    fn seems_installed(&self) -> bool {
        self.find().is_ok()
    }

    /// Whether it can build a file for this. With a driver, it can for everything.
    fn supports(&self, _: &Contract) -> bool {
        true
    }

    /// The file that a learner starts from, in the form that the problem's real judge takes.
    fn starter(&self, problem: &Problem) -> String;

    /// What the judge calls, as the language declares it.
    fn signature(&self, problem: &Problem) -> String {
        let starter = self.starter(problem);
        self.profile().syntax.declarations(&problem.shape, &starter)
    }

    /// Whether the text is our starter or the real judge's, with nothing written in it yet.
    fn is_untouched(&self, problem: &Problem, text: &str) -> bool {
        let syntax = &self.profile().syntax;
        match problem.shape {
            Shape::Program => syntax.has_same_code(text, &self.starter(problem)),
            _ => braces::starter::has_only_blank_bodies(problem, syntax, text),
        }
    }

    /// Whether this checker or generator has a `main` in place of the function.
    fn is_standalone(&self, _: &Source, _: Duty) -> bool {
        false
    }

    /// A checker to start from.
    fn checker_starter(&self, _: &Contract) -> Option<String> {
        None
    }

    /// A generator to start from. A program's prints a count and so many numbers.
    fn generator_starter(&self, _: &Contract) -> Option<String> {
        None
    }

    /// How to read a starter that was pasted for import.
    fn pasted_code(&self) -> Option<&dyn PastedCode> {
        None
    }

    /// Takes what the runtime said as the process died out of `printed`, and gives its meaning.
    fn read_last_words(&self, _printed: &mut String) -> Option<(Verdict, Message)> {
        None
    }

    /// The crash at the learner's line, where its message holds enough to find that.
    fn locate(&self, _crash: &Message, _: &Source) -> Option<Message> {
        None
    }

    /// Why `bench` reads no memory for this language.
    fn why_no_space_reading(&self) -> Option<Message> {
        None
    }

    fn advise(&self, _: Symptom) -> Option<Message> {
        None
    }
}

pub trait Toolchain: Send + Sync {
    /// A text that changes whenever the toolchain does.
    fn identity(&self) -> &str;

    /// For `spar doctor`: its version and place, and then what it lacks. It may take its time.
    fn describe(&self, places: Places) -> (String, Vec<Message>);

    fn build(
        &self,
        places: Places,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal>;

    /// Sets a debugger up on a debug build. `case` is packed as a driver reads it.
    fn debug(
        &self,
        _: Launch,
        _: Places,
        source: &Source,
        _: &Shape,
        _case: &str,
    ) -> Result<Debuggee, Refusal> {
        Err(Refusal::new(Verdict::JudgeError, say!("language.no-debugger", file = source.id)))
    }
}

/// The plain facts about a language.
pub struct Profile {
    /// As people write it.
    pub name: &'static str,
    /// As `--lang` and a Markdown fence write it.
    pub key: &'static str,
    /// The first is the one that spar writes.
    pub extensions: &'static [&'static str],
    /// The lines of a `.gitignore` for what its tools leave in a workspace.
    pub ignored: &'static str,
    pub syntax: Syntax,
    /// How many times the problem's time limit a solution gets.
    pub time_factor: u32,
    /// The compiler makes sure that an output has the signature's type. A class's calls have no one
    /// type, so its checker gets them as texts.
    pub is_typed: bool,
    /// The first build's checks cost time and memory, so a limit counts only on a lenient one.
    pub checks_cost_time: bool,
    /// Garbage or endless recursion may fill the first build's memory, so a lenient one decides.
    pub leaves_garbage: bool,
    /// The driver can load the file anew for each case, which costs less than a process.
    pub can_reload: bool,
    /// The driver can tell which branches a function took.
    pub can_trace: bool,
    /// `bench` cannot tell a shorter time from noise.
    pub shortest_reading_nanos: f64,
    pub dialogue: Dialogue,
}

/// For an interactive program. Either may be empty.
pub struct Dialogue {
    /// It reads one line at a time.
    pub starter: &'static str,
    pub flush: &'static str,
}

impl Profile {
    /// For a backend to fill in what differs.
    pub const PLAIN: Profile = Profile {
        name: "",
        key: "",
        extensions: &[],
        ignored: "",
        syntax: Syntax::PLAIN,
        time_factor: 1,
        is_typed: false,
        checks_cost_time: false,
        leaves_garbage: false,
        can_reload: false,
        can_trace: false,
        shortest_reading_nanos: 0.0,
        dialogue: Dialogue { starter: "", flush: "" },
    };

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }
}

/// What the judge has seen, and a language may know the usual cause of.
#[derive(Clone, Copy)]
pub enum Symptom<'a> {
    /// A case failed, and the source may show a beginner's slip.
    Failed { shape: &'a Shape, source: &'a str, failure: &'a Failure },
    /// The answer is read from this parameter, which the call left as it was.
    Unchanged { parameter: &'a str },
    /// Earlier cases left state behind.
    LeakedState,
}
