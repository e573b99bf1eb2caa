//! One build of a file, ready to take cases.

use super::remarks::Remarks;
use super::{Budget, Lateness, Observation, Request};
use crate::language::{Contract, Flavor};
use crate::model::refusal::Refusal;
use crate::model::solution::Source;

pub trait Build {
    /// One observation for each request, but none after a limit or once the budget is spent.
    fn run(
        &mut self,
        requests: &[Request],
        lateness: Lateness,
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal>;

    /// Forgets whatever state earlier cases left.
    fn restart(&mut self) {}

    /// The same for the file's own state, which may need no new process.
    fn refresh(&mut self) {
        self.restart();
    }
}

/// The user's toolchains, or a script where the judge's rules are tested.
pub trait Builder: Sync {
    fn prepare(
        &self,
        source: &Source,
        contract: &Contract,
        flavor: Flavor,
        remarks: &Remarks,
    ) -> Result<Box<dyn Build>, Refusal>;
}

/// For a build that serves each request apart. `serve` gives `None` where the budget ran out first.
pub fn one_by_one(
    requests: &[Request],
    budget: &Budget,
    serve: impl Fn(&Request) -> Result<Option<Observation>, Refusal>,
) -> Result<Vec<Observation>, Refusal> {
    let mut seen: Vec<Observation> = Vec::new();
    for request in requests {
        if budget.is_spent() || seen.last().is_some_and(Observation::met_limit) {
            break;
        }
        let Some(observation) = serve(request)? else { break };
        seen.push(observation);
    }
    Ok(seen)
}
