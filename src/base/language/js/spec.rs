//! What the driver is told beyond the contract, and how Node's memory is set for it.

use crate::language::contract::{Contract, Duty};
use crate::language::launch::{Flavor, Places};
use crate::language::spec;
use crate::model::message::{Field, Message};
use crate::model::names::camel_case;
use crate::model::problem::{MEGABYTE, Site};
use crate::model::shape::{Function, Shape};
use crate::model::solution::Source;
use std::path::Path;

/// In megabytes. The first build lets V8 collect garbage when it likes, which is quickest. Where
/// that passes the limit, a lenient one makes V8 collect before it does.
pub struct Memory {
    /// Small enough for an endless recursion to overflow it within the limit.
    pub stack: u64,
    /// For new objects. V8 keeps up to three such spaces.
    young: u64,
    old: u64,
    /// What the collector and the compiler need for themselves near the limit.
    slack: u64,
}

impl Memory {
    pub fn new(contract: &Contract, flavor: Flavor) -> Memory {
        let limit = contract.memory_bytes / MEGABYTE;
        let stack = (limit / 2).clamp(2, 64).max(limit / 4).min(256);
        let usual =
            Memory { stack, young: (limit / 16).clamp(1, 16), old: limit * 2 + 64, slack: 0 };
        match (contract.gauge(), flavor.lenient) {
            // Moving what outlives the young space would look like growth.
            (Some(_), _) => Memory { young: 64, ..usual },
            (None, true) => {
                let young = (limit / 64).clamp(2, 16);
                Memory { stack, young, old: limit + 6, slack: 14 + 3 * young + limit / 16 }
            }
            (None, false) => usual,
        }
    }

    pub fn flags(&self) -> Vec<String> {
        let mut flags = vec![
            format!("--stack-size={}", self.stack << 10),
            format!("--max-semi-space-size={}", self.young),
            format!("--max-old-space-size={}", self.old),
        ];
        if self.slack > 0 {
            let eager = ["--expose-gc", "--no-concurrent-array-buffer-sweeping"];
            flags.extend(eager.map(String::from));
        }
        flags
    }
}

pub fn describe(
    places: Places,
    source: &Source,
    copy: &Path,
    contract: &Contract,
    flavor: Flavor,
) -> String {
    let memory = Memory::new(contract, flavor);
    let path = |path: &Path| path.display().to_string().into();
    let more = vec![
        ("root", path(places.root)),
        ("home", path(&places.home(source))),
        ("sources", path(copy)),
        ("usage", usage(contract).to_field()),
        ("stack_bytes", (memory.stack * MEGABYTE).into()),
        ("memory_bytes", contract.memory_bytes.into()),
        ("slack_bytes", (memory.slack * MEGABYTE).into()),
        ("is_debugged", flavor.debug.into()),
    ];
    spec::describe(source, contract, more).to_string()
}

/// What the judge calls, for a message about a missing or mistaken entry point.
fn usage(contract: &Contract) -> Option<Message> {
    let named = |function: &Function| call(&camel_case(&function.name), function);
    let code = match (&contract.shape, contract.duty) {
        (_, Duty::Generate) => "generate(rng, size)".to_owned(),
        (Shape::Function(function), Duty::Solve) if contract.site == Site::Programmers => {
            call("solution", function)
        }
        (Shape::Function(function), _) => named(function),
        (Shape::Class(class), _) => {
            let methods: Vec<_> = class.methods.iter().map(named).collect();
            let class = call(&format!("new {}", class.name), &class.constructor);
            return Some(say!("language.class-then-methods", class, methods));
        }
        (Shape::Program, _) => return None,
    };
    Some(say!("general.code", code))
}

pub fn call(name: &str, function: &Function) -> String {
    let params: Vec<&str> = function.params.iter().map(|param| param.name.as_str()).collect();
    format!("{name}({})", params.join(", "))
}
