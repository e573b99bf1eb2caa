//! Runs one file, and changes to another build of it where the first would mislead.

use super::build::{Build, Builder};
use super::dialogue::DialogueBuild;
use super::functions::FunctionBuild;
use super::programs::ProgramBuild;
use super::remarks::Remarks;
use super::standalone::StandaloneBuild;
use super::{Budget, Lateness, Observation, Outcome, Request, Start};
use crate::language::{Contract, Duty, Flavor, Toolchains, is_standalone};
use crate::model::library::Convention;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::solution::Source;
use crate::model::verdict::Verdict;
use std::path::PathBuf;

/// The kinds of crash that a traced build can place, and that have a line to quote.
const UNLOCATED: &str = "driver.panic";
const LOCATED: &str = "driver.panic-at";
const STACK_OVERFLOW: &str = "run.stack-overflow";

const STRICT: Flavor = Flavor { lenient: false, traced: false, debug: false, hasty: false };
const LENIENT: Flavor = Flavor { lenient: true, traced: false, debug: false, hasty: false };

pub struct Runner<'a> {
    builder: &'a dyn Builder,
    source: &'a Source,
    contract: Contract,
    pub lateness: Lateness,
    is_always_alone: bool,
    builds: Vec<(Flavor, Box<dyn Build>)>,
    remarks: Remarks,
}

impl<'a> Runner<'a> {
    pub fn new(builder: &'a dyn Builder, source: &'a Source, contract: Contract) -> Runner<'a> {
        // Measuring runs without overflow checks, and goes on until something is too slow.
        let lateness = contract.gauge().map_or(Lateness::Confirmed, |_| Lateness::Expected);
        Runner {
            builder,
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
    pub fn run<'r>(
        &mut self,
        requests: &[Request<'r>],
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        let flavor = self.first_flavor();
        let checks_cost = self.source.language.checks_cost_time;
        let doubts_lateness = checks_cost && self.lateness == Lateness::Confirmed;
        let lateness = if doubts_lateness { Lateness::Tolerated } else { self.lateness };
        // A large case that is late with the checks must leave time for the run that decides it.
        let most = budget.finishing().left() / 3;
        let cut_short = |request: &Request<'r>| match request.start {
            Start::Clean if doubts_lateness => {
                Request { time_limit: request.time_limit.min(most), ..*request }
            }
            _ => *request,
        };
        let checked = Vec::from_iter(requests.iter().map(cut_short));
        let mut seen = self.run_as(flavor, &checked, lateness, budget)?;
        let may_be_the_checks = match seen.last().and_then(Observation::failure) {
            Some(Verdict::TimeLimit) => doubts_lateness,
            Some(Verdict::MemoryLimit) => checks_cost || self.source.language.leaves_garbage,
            _ => false,
        };
        // A check that fired may have left the solution's state half changed, so all from there on
        // is run again.
        let fired = seen.iter().position(|observation| observation.needs_lenient);
        let first = fired.or_else(|| may_be_the_checks.then(|| seen.len() - 1));
        let Some(first) = first.filter(|_| !flavor.lenient) else { return Ok(seen) };
        self.restart();
        let (again, checked) = (&requests[first..seen.len()], seen.split_off(first));
        let lenient = self.run_as(LENIENT, again, self.lateness, &budget.finishing())?;
        seen.extend(lenient.into_iter().zip(checked).map(settle));
        Ok(seen)
    }

    /// Forgets whatever state earlier cases left.
    pub fn restart(&mut self) {
        self.builds.iter_mut().for_each(|(_, build)| build.restart());
    }

    /// The same for the file's own state, which may need no new process.
    pub fn refresh(&mut self) {
        self.builds.iter_mut().for_each(|(_, build)| build.refresh());
    }

    /// Takes the next step to keep a case's state from later cases, and says whether there was one.
    /// A driver that can loads the file anew first, which costs less than a process for each.
    pub fn isolate(&mut self) -> bool {
        if self.source.language.can_reload && !self.contract.reloads {
            self.contract.reloads = true;
            self.builds.clear();
            return true;
        }
        !std::mem::replace(&mut self.is_always_alone, true)
    }

    /// Makes a crash and an overflow name and quote the learner's line. It may cost a build.
    pub fn locate(&mut self, request: Request, observation: &mut Observation, budget: &Budget) {
        let lenient = observation.overflow.is_some();
        if let Some(overflow) = &mut observation.overflow {
            self.locate_panic(request, false, overflow, budget);
        }
        if let Outcome::Failed(Verdict::RuntimeError, message) = &mut observation.outcome {
            self.locate_panic(request, lenient, message, budget);
            // Undefined behaviour that crashes on the spot is one fault, and the check says most.
            let is_the_crash = |finding: &mut Message| {
                finding.get("remedy").is_null()
                    && ["kind", "file", "line"].iter().all(|it| finding.get(it) == message.get(it))
            };
            if let Some(finding) = observation.overflow.take_if(is_the_crash) {
                *message = finding;
            }
        }
    }

    /// What all its builds and processes had to say about the file, each thing once.
    pub fn notes(&self) -> Vec<Message> {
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
        panic: &mut Message,
        budget: &Budget,
    ) {
        if let Some(located) = self.source.language.backend().locate(panic, self.source) {
            return *panic = located;
        }
        let traced = Flavor { lenient, traced: true, debug: false, hasty: false };
        if panic.kind() == UNLOCATED
            && let Ok(mut seen) = self.run_as(
                traced,
                &[Request { start: Start::Alone, ..request }],
                Lateness::Tolerated,
                budget,
            )
            && let Some(Outcome::Failed(_, located)) =
                seen.pop().map(|observation| observation.outcome)
            && located.kind() == LOCATED
        {
            *panic = located;
        }
        if panic.kind() == LOCATED {
            *panic = panic.clone().with("code", &self.quote(panic));
        }
    }

    fn quote(&self, panic: &Message) -> Option<String> {
        self.source.quote(panic.get("file").as_text()?, panic.get("line").as_int()? as usize)
    }

    fn first_flavor(&self) -> Flavor {
        if self.lateness == Lateness::Expected && self.source.language.checks_cost_time {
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
        let alone = |request: &Request<'r>| Request { start: Start::Alone, ..*request };
        let isolated: Option<Vec<_>> =
            self.is_always_alone.then(|| requests.iter().map(alone).collect());
        let requests = isolated.as_deref().unwrap_or(requests);
        self.build(flavor)?.run(requests, lateness, budget)
    }

    fn build(&mut self, flavor: Flavor) -> Result<&mut dyn Build, Refusal> {
        let index =
            self.builds.iter().position(|(built, _)| *built == flavor).unwrap_or(self.builds.len());
        if index == self.builds.len() {
            let build = self.builder.prepare(self.source, &self.contract, flavor, &self.remarks)?;
            self.builds.push((flavor, build));
        }
        Ok(&mut *self.builds[index].1)
    }
}

/// The lenient build decides a case, unless the checked one saw what the real judge would.
fn settle((lenient, checked): (Observation, Observation)) -> Observation {
    let stands = match &checked.outcome {
        Outcome::Failed(_, crash) if crash.get("stands").as_bool() == Some(true) => true,
        // An optimiser turns some endless recursions into endless loops.
        Outcome::Failed(_, crash) if crash.kind() == STACK_OVERFLOW => {
            lenient.failure() == Some(Verdict::TimeLimit)
        }
        _ => false,
    };
    if stands { checked } else { Observation { overflow: checked.overflow, ..lenient } }
}

impl Builder for Toolchains {
    fn prepare(
        &self,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
        remarks: &Remarks,
    ) -> Result<Box<dyn Build>, Refusal> {
        if is_standalone(source, contract.duty) {
            let program = Contract::of_program(Duty::Solve);
            let hasty = source.lent == Some(Convention::Testlib);
            let launch = self.build(source, &program, Flavor { lenient: true, hasty, ..flavor })?;
            remarks.add_build(&launch);
            let (duty, memory_limit) = (contract.duty, program.memory_bytes);
            return Ok(Box::new(StandaloneBuild {
                launch,
                duty,
                convention: source.lent.clone(),
                memory_limit,
                remarks: remarks.clone(),
                lanes: Default::default(),
            }));
        }
        let launch = self.build(source, contract, flavor)?;
        remarks.add_build(&launch);
        if let Some(source) = &contract.interactor {
            let (program, flavor) = (Contract::of_program(Duty::Solve), LENIENT);
            let interactor = self.build(source, &program, flavor).map_err(Refusal::of_a_tool)?;
            remarks.add_build(&interactor);
            return Ok(Box::new(DialogueBuild {
                solution: launch,
                interactor,
                interactor_id: source.id.clone(),
                memory_limit: contract.memory_bytes,
                remarks: remarks.clone(),
            }));
        }
        Ok(match contract.shape {
            Shape::Program => {
                Box::new(ProgramBuild::new(launch, contract.memory_bytes, remarks.clone()))
            }
            _ => Box::new(FunctionBuild::new(launch, contract.memory_bytes, remarks.clone())),
        })
    }
}
