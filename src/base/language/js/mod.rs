//! JavaScript, whose driver is the real source in `driver/`.

mod advice;
mod node;
mod pasted;
mod spec;
mod starter;

use super::backend::{Backend, Dialogue, Profile, Symptom, Toolchain};
use super::contract::{Contract, Duty};
use super::pasted::PastedCode;
use super::syntax::Syntax;
use super::{braces, generator};
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;

pub struct JavaScript;

const SYNTAX: Syntax = Syntax {
    raw_texts: &[("`", "`")],
    keywords: "async await break case catch class const continue default delete do else enum \
        export extends false finally for function if import in instanceof let new null \
        of return static super switch this throw true try typeof undefined var void \
        while with yield",
    ..braces::SYNTAX
};

const PROFILE: Profile = Profile {
    name: "JavaScript",
    key: "js",
    extensions: &["js", "cjs", "mjs"],
    ignored: "node_modules/\n",
    syntax: SYNTAX,
    time_factor: 3,
    leaves_garbage: true,
    can_reload: true,
    shortest_reading_nanos: 30_000.0,
    dialogue: Dialogue {
        starter: "require(\"readline\").createInterface({ input: process.stdin }).on(\"line\", (line) => {});\n",
        flush: "",
    },
    ..Profile::PLAIN
};

impl Backend for JavaScript {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn find(&self) -> Result<Box<dyn Toolchain>, Refusal> {
        Ok(Box::new(node::Node::find()?))
    }

    fn starter(&self, problem: &Problem) -> String {
        starter::write(problem)
    }

    fn signature(&self, problem: &Problem) -> String {
        starter::signature(problem)
    }

    fn pasted_code(&self) -> Option<&dyn PastedCode> {
        Some(&pasted::Pasted)
    }

    fn generator_starter(&self, contract: &Contract) -> Option<String> {
        Some(starter::generator(contract))
    }

    fn is_standalone(&self, source: &Source, duty: Duty) -> bool {
        duty == Duty::Generate && generator::is_script(&source.text)
    }

    fn checker_starter(&self, contract: &Contract) -> Option<String> {
        let Shape::Function(check) = &contract.shape else { return None };
        Some(format!(
            "function {} {{\n  // {}\n}}\n",
            spec::call("check", check),
            word!("starter.return", value = "true")
        ))
    }

    fn read_last_words(&self, printed: &mut String) -> Option<(Verdict, Message)> {
        let starts = ["<--- Last few GCs --->", "FATAL ERROR: ", "#\n# Fatal "];
        let start = starts.iter().filter_map(|start| printed.find(start)).min()?;
        let is_about_memory = ["out of memory", "invalid size", "invalid array length"]
            .iter()
            .any(|cause| printed[start..].contains(cause));
        is_about_memory.then(|| {
            printed.truncate(printed[..start].trim_end().len());
            (Verdict::MemoryLimit, say!("js.heap-is-full"))
        })
    }

    fn why_no_space_reading(&self) -> Option<Message> {
        Some(say!("js.no-space-reading"))
    }

    fn advise(&self, symptom: Symptom) -> Option<Message> {
        match symptom {
            Symptom::Failed { shape, source, failure } => {
                advice::on_failure(shape, source, failure)
            }
            Symptom::Unchanged { parameter } => Some(say!("js.rebinding", parameter)),
            Symptom::LeakedState => Some(say!("js.where-state-hides")),
        }
    }
}
