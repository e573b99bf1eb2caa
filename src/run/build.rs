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
