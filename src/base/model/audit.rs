//! Whether a problem itself is sound, for `spar check`.

use super::message::Message;
use super::result::SolutionResult;

#[derive(Clone, Debug, Default)]
pub struct Audit {
    pub problem: String,
    pub written: usize,
    pub generated: usize,
    pub variants: usize,
    pub pitfalls: usize,
    pub faults: Vec<Message>,
    /// Worth knowing, but no fault.
    pub notes: Vec<Message>,
    /// The results behind the faults.
    pub results: Vec<SolutionResult>,
}

impl Audit {
    pub fn fail(&mut self, fault: Message, result: &SolutionResult) {
        self.faults.push(fault);
        self.results.push(result.clone());
    }
}
