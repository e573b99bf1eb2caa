//! Java, whose driver is the real source in `driver/`.

mod advice;
mod jdk;
mod pasted;
mod spec;
mod starter;
mod toolchain;

use super::backend::{Backend, Dialogue, Profile, Symptom, Toolchain};
use super::braces;
use super::contract::{Contract, Duty};
use super::pasted::PastedCode;
use super::syntax::Syntax;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;

pub struct Java;

const SYNTAX: Syntax = Syntax {
    raw_texts: &[("\"\"\"", "\"\"\"")],
    keywords: "abstract assert break case catch class const continue default do else enum \
        extends false final finally for goto if implements import instanceof interface \
        native new null package private protected public return static super switch \
        synchronized this throw throws true try while",
    types: "boolean byte char double float int long short var void",
    ..braces::SYNTAX
};

const PROFILE: Profile = Profile {
    name: "Java",
    key: "java",
    extensions: &["java"],
    ignored: "*.class\n",
    syntax: SYNTAX,
    time_factor: 2,
    can_reload: true,
    shortest_reading_nanos: 15_000.0,
    dialogue: Dialogue { starter: "", flush: "System.out.flush()" },
    ..Profile::PLAIN
};

impl Backend for Java {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn find(&self) -> Result<Box<dyn Toolchain>, Refusal> {
        Ok(Box::new(toolchain::Jvm::new(jdk::Jdk::find()?)))
    }

    fn starter(&self, problem: &Problem) -> String {
        braces::starter::in_likely_types(problem, starter::write)
    }

    fn pasted_code(&self) -> Option<&dyn PastedCode> {
        Some(&pasted::Pasted)
    }

    fn generator_starter(&self, contract: &Contract) -> Option<String> {
        Some(starter::generator(contract))
    }

    fn checker_starter(&self, contract: &Contract) -> Option<String> {
        let header = spec::wanted(contract);
        Some(format!(
            "class Checker {{\n    {header} {{\n        // {}\n    }}\n}}\n",
            word!("starter.return", value = "null")
        ))
    }

    fn is_standalone(&self, source: &Source, duty: Duty) -> bool {
        let functions = braces::Outline::of(&SYNTAX, &source.text).functions;
        let is_called = |it: &braces::Declaration| match duty {
            Duty::Generate => it.params.first().is_some_and(|first| first.contains(&"Rng")),
            _ => it.name == "check" && it.params.len() > 1,
        };
        functions.iter().any(|it| it.name == "main") && !functions.iter().any(is_called)
    }

    fn why_no_space_reading(&self) -> Option<Message> {
        Some(say!("java.memory-not-measured"))
    }

    fn advise(&self, symptom: Symptom) -> Option<Message> {
        advice::advise(symptom)
    }
}
