//! Builds each file apart, against a driver that is built once.

use super::attempts::{self, Compilation};
use super::compiler::Compiler;
use super::recipe::{Recipe, SANITIZER_OPTIONS};
use super::unit::Unit;
use super::{entry, support};
use crate::language::backend::Toolchain;
use crate::language::contract::Contract;
use crate::language::debug::Debuggee;
use crate::language::launch::{Flavor, Launch, Places, add_source};
use crate::language::tool::version_and_path;
use crate::model::message::{Field, Message};
use crate::model::problem::Site;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::sys::store::Key;
use std::fs;

const NOTE_FILE: &str = "note.json";

pub struct Compilers {
    /// The first is the one in use, and the others get what it refuses.
    all: Vec<Compiler>,
    identity: String,
}

impl Compilers {
    pub fn new(all: Vec<Compiler>) -> Compilers {
        Compilers { identity: all.iter().map(|it| it.identity.as_str()).collect(), all }
    }
}

impl Toolchain for Compilers {
    fn identity(&self) -> &str {
        &self.identity
    }

    fn describe(&self, places: Places) -> (String, Vec<Message>) {
        let (compiler, program) = (&self.all[0], self.all[0].program.display());
        let lack = match compiler.facts(places.tools) {
            Err(refusal) => Some(refusal.message),
            Ok(_) if compiler.sanitizes(places.tools) => None,
            Ok(_) => Some(say!("cpp.no-sanitizer", program)),
        };
        (version_and_path(&compiler.program, "--version"), lack.into_iter().collect())
    }

    fn build(
        &self,
        places: Places,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
    ) -> Result<Launch, Refusal> {
        let (home, tools) = (places.home(source), places.tools);
        let unit = Unit::new(source, &home, contract, flavor);
        let recipe = Recipe::new(flavor, || self.all[0].sanitizes(tools));
        let stack_bytes = recipe.stack_bytes(contract);
        let key =
            Key::new("cpp build").with(&self.identity).with(format!("{recipe:?} {stack_bytes}"));
        let mut key = add_source(support::add_driver(key), source).with(unit.digest());
        for (path, bytes) in &unit.beside {
            key = key.with(path.as_os_str().as_encoded_bytes()).with(bytes);
        }
        let folder = places.workspace.folder(&key, |folder| {
            let notes =
                Compilation { unit: &unit, flavor, folder, home: &home, tools }.run(&self.all)?;
            let write =
                |note: Message| fs::write(folder.join(NOTE_FILE), note.to_field().to_string());
            Ok::<_, Refusal>(Message::lines(notes).map_or(Ok(()), write)?)
        })?;
        let program = attempts::program(&folder);
        // LeetCode's sanitizer fills new memory with rubbish, where other judges leave zeros.
        let filling = if contract.site == Site::LeetCode { "" } else { ":max_malloc_fill_size=0" };
        let can_fork = cfg!(unix) && contract.shape == Shape::Program && contract.gauge().is_none();
        let env = vec![
            ("ASAN_OPTIONS", Some(format!("{SANITIZER_OPTIONS}{filling}"))),
            // Otherwise macOS prints a warning as a sanitizer starts.
            ("MallocNanoZone", Some("0".to_owned()).filter(|_| recipe.is_checked())),
            // Or each fork would look the library's functions up again.
            ("LD_BIND_NOW", can_fork.then(|| "1".to_owned())),
            ("SPAR_PROGRAM", Some(program.display().to_string())),
        ];
        Ok(Launch {
            program,
            env,
            folder: places.workspace.scratch(),
            has_driver: true,
            can_fork,
            stack_bytes: Some(stack_bytes),
            note: fs::read_to_string(folder.join(NOTE_FILE))
                .ok()
                .map(|json| Message::of_json(&json)),
            loaded: unit.beside.into_keys().collect(),
            ..Launch::default()
        })
    }

    fn debug(
        &self,
        launch: Launch,
        places: Places,
        source: &Source,
        shape: &Shape,
        case: &str,
    ) -> Result<Debuggee, Refusal> {
        let lines = entry::lines(&source.text, shape);
        Ok(Debuggee::native(&launch.program, places.root, shape, case, lines, ["gdb", "lldb"])?)
    }
}
