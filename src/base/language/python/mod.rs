//! Python, whose driver is the real source in `driver/`.

mod interpreter;
mod pasted;
mod spec;
mod starter;

use super::backend::{Backend, Dialogue, Profile, Symptom, Toolchain};
use super::contract::Contract;
use super::pasted::PastedCode;
use super::syntax::Syntax;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::value::Value;

pub struct Python;

const PROFILE: Profile = Profile {
    name: "Python",
    key: "python",
    extensions: &["py"],
    ignored: "__pycache__/\n",
    syntax: Syntax {
        raw_texts: &[("\"\"\"", "\"\"\""), ("'''", "'''")],
        keywords: "False None True and as assert break class continue def del elif else except \
            finally for from global if import in is lambda nonlocal not or pass raise return self \
            try while with yield",
        types: "bool dict float int list set str tuple",
        ..Syntax::PLAIN
    },
    time_factor: 5,
    // Only a lenient run can tell whether it is a recursion that fills the memory.
    leaves_garbage: true,
    can_reload: true,
    can_trace: true,
    shortest_reading_nanos: 60_000.0,
    dialogue: Dialogue {
        starter: "first_line = input()\nraise NotImplementedError\n",
        flush: "print(..., flush=True)",
    },
    ..Profile::PLAIN
};

impl Backend for Python {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn find(&self) -> Result<Box<dyn Toolchain>, Refusal> {
        Ok(Box::new(interpreter::Interpreter::find()?))
    }

    fn starter(&self, problem: &Problem) -> String {
        starter::write(problem)
    }

    fn signature(&self, problem: &Problem) -> String {
        starter::signature(problem)
    }

    fn is_untouched(&self, problem: &Problem, text: &str) -> bool {
        starter::is_untouched(problem, text)
    }

    fn generator_starter(&self, contract: &Contract) -> Option<String> {
        Some(starter::generator(contract))
    }

    fn checker_starter(&self, contract: &Contract) -> Option<String> {
        let Shape::Function(check) = &contract.shape else { return None };
        let header = spec::call("check", check);
        Some(format!(
            "def {header}:\n    # {}\n    raise NotImplementedError\n",
            word!("starter.return", value = "True")
        ))
    }

    fn pasted_code(&self) -> Option<&dyn PastedCode> {
        Some(&pasted::Pasted)
    }

    fn advise(&self, symptom: Symptom) -> Option<Message> {
        let (shape, source, failure) = match symptom {
            Symptom::Failed { shape, source, failure } => (shape, source, failure),
            Symptom::Unchanged { parameter } => return Some(say!("python.rebinding", parameter)),
            Symptom::LeakedState => return Some(say!("python.where-state-hides")),
        };
        match (shape, failure.actual.as_ref()?, &failure.expected) {
            (Shape::Program, Value::Text(output), _) if output.trim().is_empty() => {
                source.contains("def ").then(|| say!("language.never-called"))
            }
            (Shape::Program, ..) => ["input(\"", "input('"]
                .iter()
                .any(|call| source.contains(call))
                .then(|| say!("python.prompt-is-output")),
            (_, Value::Float(_), Some(Value::Int(_))) => Some(say!("python.true-division")),
            _ => None,
        }
    }
}
