//! Runs one file, and changes to another build of it where the first would mislead.

use super::functions::Session;
use super::programs::Program;
use super::remarks::Remarks;
use super::{Budget, Lateness, Observation, Outcome, Request};
use crate::language::{Contract, Flavor, Refusal, Toolchains};
use crate::model::shape::Shape;
use crate::model::solution::{Language, Source};
use crate::model::value::clip;
use crate::model::verdict::Verdict;
use std::path::PathBuf;

const STRICT: Flavor = Flavor { lenient: false, traced: false, debug: false };
const LENIENT: Flavor = Flavor { lenient: true, traced: false, debug: false };

pub struct Runner<'a> {
    toolchains: &'a Toolchains,
    source: &'a Source,
    contract: Contract,
    pub lateness: Lateness,
    is_always_alone: bool,
    builds: Vec<(Flavor, Build)>,
    remarks: Remarks,
}

enum Build {
    Function(Box<Session>),
    Program(Box<Program>),
}

impl<'a> Runner<'a> {
    pub fn new(toolchains: &'a Toolchains, source: &'a Source, contract: Contract) -> Runner<'a> {
        // Measuring runs without overflow checks, and goes on until something is too slow.
        let lateness = contract.gauge().map_or(Lateness::Confirmed, |_| Lateness::Expected);
        Runner {
            toolchains,
            source,
            contract,
            lateness,
            is_always_alone: false,
            builds: Vec::new(),
            remarks: Remarks::default(),
        }
    }

    pub fn source(&self) -> &'a Source {
        self.source
    }

    /// Builds the file now, so that a compile error shows even where there is no case to run.
    pub fn prepare(&mut self) -> Result<(), Refusal> {
        self.build(self.first_flavor()).map(drop)
    }

    /// One observation for each request, but none after a limit or once the budget is spent.
    pub fn run(
        &mut self,
        requests: &[Request],
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        let flavor = self.first_flavor();
        let checks_cost_time =
            self.source.language == Language::Rust && self.lateness == Lateness::Confirmed;
        let lateness = if checks_cost_time { Lateness::Tolerated } else { self.lateness };
        let mut seen = self.run_as(flavor, requests, lateness, budget)?;
        let is_late = seen.last().and_then(Observation::failure) == Some(Verdict::TimeLimit);
        // A check that fired may have left the solution's state half changed, so all from there on
        // is run again.
        let fired = seen.iter().position(|observation| observation.needs_lenient);
        let first = fired.or_else(|| (is_late && checks_cost_time).then(|| seen.len() - 1));
        let Some(first) = first.filter(|_| !flavor.lenient) else { return Ok(seen) };
        self.restart();
        let (again, checked) = (&requests[first..seen.len()], seen.split_off(first));
        let lenient = self.run_as(LENIENT, again, self.lateness, &budget.finishing())?;
        seen.extend(lenient.into_iter().zip(checked).map(|(observation, checked)| Observation {
            overflow: checked.overflow,
            ..observation
        }));
        Ok(seen)
    }

    /// Forgets whatever state earlier cases left.
    pub fn restart(&mut self) {
        for (_, build) in &mut self.builds {
            if let Build::Function(session) = build {
                session.restart();
            }
        }
    }

    /// Takes the next step to keep a case's state from later cases, and says whether there was one.
    /// Python first loads the file anew, which costs less than a process for each.
    pub fn isolate(&mut self) -> bool {
        if self.source.language == Language::Python && !self.contract.reloads {
            self.contract.reloads = true;
            self.builds.clear();
            return true;
        }
        !std::mem::replace(&mut self.is_always_alone, true)
    }

    /// Makes a panic and an overflow name and quote the learner's line. It may cost a build.
    pub fn locate(&mut self, request: Request, observation: &mut Observation, budget: &Budget) {
        if self.source.language != Language::Rust {
            return;
        }
        let lenient = observation.overflow.is_some();
        if let Some(overflow) = &mut observation.overflow {
            self.locate_panic(request, false, overflow, budget);
        }
        if let Outcome::Failed(Verdict::RuntimeError, message) = &mut observation.outcome
            && !message.starts_with("stack overflow")
        {
            self.locate_panic(request, lenient, message, budget);
        }
    }

    /// What all its builds and processes had to say about the file, each thing once.
    pub fn notes(&self) -> Vec<String> {
        self.remarks.so_far().notes.clone()
    }

    /// The files and folders that its builds and processes read or looked for, in order of name.
    pub fn loaded(&self) -> Vec<PathBuf> {
        self.remarks.so_far().loaded.iter().cloned().collect()
    }

    fn locate_panic(
        &mut self,
        request: Request,
        lenient: bool,
        message: &mut String,
        budget: &Budget,
    ) {
        let folder = format!("{}/", self.source.split_id().0);
        if !message.starts_with(&folder)
            && let Ok(mut traced) = self.run_as(
                Flavor { lenient, traced: true, debug: false },
                &[Request { alone: true, ..request }],
                Lateness::Tolerated,
                budget,
            )
            && let Some(Outcome::Failed(_, located)) =
                traced.pop().map(|observation| observation.outcome)
            && located.starts_with(&folder)
        {
            *message = located;
        }
        if let Some(line) = message.strip_prefix(&folder).and_then(|place| self.quote(place)) {
            let end = message.find("\nin call ").unwrap_or(message.len());
            message.insert_str(end, &format!("\n    {line}"));
        }
    }

    /// The line of source at `file.rs:3:7`.
    fn quote(&self, place: &str) -> Option<String> {
        let mut parts = place.split(':');
        let (file, line) = (parts.next()?, parts.next()?.parse::<usize>().ok()?);
        let helper = self.source.helpers.iter().find(|(name, _)| name == file);
        let own = (file == self.source.split_id().1).then_some(&self.source.text);
        let text = own.or(helper.map(|(_, text)| text))?;
        Some(clip(text.lines().nth(line.checked_sub(1)?)?.trim(), 200))
    }

    fn first_flavor(&self) -> Flavor {
        if self.lateness == Lateness::Expected && self.source.language == Language::Rust {
            LENIENT
        } else {
            STRICT
        }
    }

    fn run_as<'r>(
        &mut self,
        flavor: Flavor,
        requests: &[Request<'r>],
        lateness: Lateness,
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        let alone = |request: &Request<'r>| Request { alone: true, ..*request };
        let isolated: Option<Vec<_>> =
            self.is_always_alone.then(|| requests.iter().map(alone).collect());
        let requests = isolated.as_deref().unwrap_or(requests);
        match self.build(flavor)? {
            Build::Function(session) => session.run(requests, lateness, budget),
            Build::Program(program) => program.run(requests, budget),
        }
    }

    fn build(&mut self, flavor: Flavor) -> Result<&mut Build, Refusal> {
        let index =
            self.builds.iter().position(|(built, _)| *built == flavor).unwrap_or(self.builds.len());
        if index == self.builds.len() {
            let launch = self.toolchains.build(self.source, &self.contract, flavor)?;
            self.remarks.add_build(&launch);
            let (memory_limit, remarks) = (self.contract.memory_bytes, self.remarks.clone());
            let build = match self.contract.shape {
                Shape::Program => {
                    Build::Program(Box::new(Program::new(launch, memory_limit, remarks)))
                }
                _ => Build::Function(Box::new(Session::new(launch, memory_limit, remarks))),
            };
            self.builds.push((flavor, build));
        }
        Ok(&mut self.builds[index].1)
    }
}
