//! Stands in for compilers and processes, so that the judge's rules can be tested on a clock of
//! their own. Every file is a function from a list of integers to an integer.

use crate::language::{Contract, Flavor, Profile, Row};
use crate::model::message::Message;
use crate::model::notation;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::run::{
    Budget, Build, Builder, Lateness, Observation, Outcome, Remarks, Request, Start, too_slow,
};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// The files' languages. They need nothing installed, and never run.
pub static TOYS: [Row; 2] = [
    toy(&Profile { key: "toy", extensions: &["toy"], ..Profile::PLAIN }),
    toy(&Profile {
        key: "checked",
        extensions: &["checked"],
        checks_cost_time: true,
        ..Profile::PLAIN
    }),
];

const fn toy(profile: &'static Profile) -> Row {
    Row { profile, build: &[], run: &["{source}"], install: None, starter: "" }
}

pub struct Call {
    pub nums: Vec<i128>,
    /// How many calls this process has had before.
    pub earlier: usize,
    /// How long the call takes. A script may set it.
    pub time: Duration,
}

/// `None` is a crash.
pub type Script = fn(&mut Call) -> Option<i128>;

#[derive(Default)]
pub struct Scripts {
    pub by_id: Vec<(String, Script)>,
    /// The time of all calls so far.
    pub spent: Arc<Mutex<Duration>>,
}

struct Process {
    script: Script,
    calls: usize,
    spent: Arc<Mutex<Duration>>,
}

impl Builder for Scripts {
    fn prepare(
        &self,
        source: &Source,
        _: &Contract,
        _: Flavor,
        _: &Remarks,
    ) -> Result<Box<dyn Build>, Refusal> {
        let (_, script) = self.by_id.iter().find(|(id, _)| *id == source.id).unwrap();
        Ok(Box::new(Process { script: *script, calls: 0, spent: Arc::clone(&self.spent) }))
    }
}

impl Build for Process {
    fn run(
        &mut self,
        requests: &[Request],
        _: Lateness,
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        let mut seen: Vec<Observation> = Vec::new();
        for request in requests {
            if budget.is_spent() || seen.last().is_some_and(Observation::met_limit) {
                break;
            }
            let input = notation::parse(request.input).unwrap();
            let nums = input.items()[0].items().iter().filter_map(Value::as_int).collect();
            let alone = request.start != Start::Shared;
            let earlier = if alone { 0 } else { self.calls };
            let mut call = Call { nums, earlier, time: Duration::from_micros(10) };
            let answer = (self.script)(&mut call);
            self.calls += usize::from(!alone);

            let time = call.time.min(request.time_limit).min(budget.finishing().left());
            budget.charge(time);
            *self.spent.lock().unwrap() += time;
            let mut observation = match answer {
                _ if time < call.time && budget.is_overdrawn() => break,
                _ if time < call.time => too_slow(request.time_limit, call.time),
                Some(answer) => Observation::new(Outcome::Answer(answer.to_string()), time),
                None => Observation::failed(Verdict::RuntimeError, Message::quoting("crash"), time),
            };
            observation.alone = alone;
            seen.push(observation);
        }
        Ok(seen)
    }

    fn restart(&mut self) {
        self.calls = 0;
    }
}
