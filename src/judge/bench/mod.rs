//! Measures how a solution's time and memory grow, and tests its `@time` and `@space` claims.

mod claim;
mod claim_check;
mod climb;
mod fit;
mod letters;
mod probe;
mod profile;
mod series;
mod workload;

#[cfg(test)]
mod tests;

pub use claim_check::{ClaimStatus, Excess};
pub use fit::{Growth, Order};
pub use letters::Axis;
pub use profile::RANKING_PATIENCE;
pub use series::{Point, Series};

use crate::Judge;
use crate::catalog::{Folder, SolutionFile};
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::solution::Role;
use crate::model::solution::Solution;
use crate::model::verdict::{Status, Verdict};
use profile::Profiler;
use workload::Workload;

/// Some solutions of one problem, measured on the same inputs.
#[derive(Default)]
pub struct Study {
    pub problem_name: String,
    pub axis: Axis,
    /// Why inputs cannot be grown.
    pub gap: Option<Message>,
    /// The size of the inputs that the solutions are ranked on.
    pub largest_size: Option<f64>,
    pub entries: Vec<Benched>,
}

pub struct Benched {
    pub id: String,
    pub role: Role,
    pub profile: Result<Measured, Refusal>,
}

pub struct Measured {
    pub series: Vec<Series>,
    /// Time, then space.
    pub findings: [Estimate; 2],
    pub largest: Largest,
}

pub struct Estimate {
    pub gauge: Gauge,
    /// An index into `series`.
    pub worst: Option<usize>,
    /// `None` where the inputs could not grow enough.
    pub growth: Option<Growth>,
    pub claim: Option<Claim>,
}

pub struct Claim {
    pub text: String,
    pub per_call: bool,
    /// Or why the claim cannot be read.
    pub standing: Result<ClaimStatus, Message>,
}

/// On the largest valid inputs.
#[derive(Clone, Copy, Default)]
pub struct Largest {
    pub nanoseconds: Option<f64>,
    pub bytes: Option<f64>,
    pub failure: Option<Verdict>,
}

/// One solution at a time, since two would disturb each other's caches.
/// `on_step` is told which file is being measured, and on what.
pub fn study(
    judge: &Judge,
    folder: &Folder,
    files: &[&SolutionFile],
    on_step: &dyn Fn(&str, &str),
) -> Result<Study, Refusal> {
    let open = judge.open(folder)?;
    let solutions: Vec<_> =
        files.iter().map(|file| Ok(open.solution(file)?.1)).collect::<Vec<Result<_, Refusal>>>();
    let claims = solutions
        .iter()
        .flatten()
        .flat_map(|solution| Gauge::BOTH.map(|gauge| claim_of(solution, gauge)));
    let mut workload = Workload::new(&open, &claims.flatten().collect::<Vec<_>>())?;
    let largest = workload.largest()?;
    let mut entries = Vec::new();
    for (file, solution) in files.iter().zip(solutions) {
        on_step(&file.id, &word!("doing.building"));
        let profile = solution
            .and_then(|solution| Profiler::new(&open, solution, &mut workload))
            .and_then(|profiler| profiler.profile(&largest, &|step| on_step(&file.id, step)));
        entries.push(Benched { id: file.id.clone(), role: file.role, profile });
    }
    Ok(Study {
        problem_name: folder.name.clone(),
        axis: workload.letters.axis.clone(),
        gap: workload.gap.clone(),
        largest_size: largest.iter().map(|sample| sample.n).reduce(f64::max),
        entries,
    })
}

/// A file that is meant to fail is measured only for the sake of a claim.
pub fn is_worth_measuring(file: &SolutionFile) -> bool {
    file.load().map_or(true, |Solution { tags, .. }| {
        tags.expect.is_none_or(|verdict| verdict == Verdict::Accepted)
            || tags.time.is_some()
            || tags.space.is_some()
    })
}

fn claim_of(solution: &Solution, gauge: Gauge) -> Option<&str> {
    match gauge {
        Gauge::Time => solution.tags.time.as_deref(),
        Gauge::Space => solution.tags.space.as_deref(),
    }
}

impl Study {
    /// For files whose problem cannot be read.
    pub fn refused(problem_name: &str, files: &[(&str, Role)], refusal: &Refusal) -> Study {
        let entry = |&(id, role): &(&str, Role)| Benched {
            id: id.to_owned(),
            role,
            profile: Err(refusal.clone()),
        };
        Study {
            problem_name: problem_name.to_owned(),
            entries: files.iter().map(entry).collect(),
            ..Study::default()
        }
    }
}

impl Benched {
    pub fn status(&self) -> Status {
        match &self.profile {
            Err(refusal) => refusal.verdict.status(None),
            Ok(profile)
                if profile.findings.iter().any(|finding| finding.holds() == Some(false)) =>
            {
                Status::Failed
            }
            Ok(_) => Status::Passed,
        }
    }
}

impl Estimate {
    /// `None` without a claim, or where the data cannot tell.
    pub fn holds(&self) -> Option<bool> {
        match self.claim.as_ref()?.standing.as_ref().ok()? {
            ClaimStatus::Holds | ClaimStatus::HoldsWithoutAnswer => Some(true),
            ClaimStatus::CannotTell(_) => None,
            ClaimStatus::Refuted(_) => Some(false),
        }
    }
}

impl Measured {
    pub fn worst(&self, gauge: Gauge) -> Option<&Series> {
        self.series.get(self.findings[gauge as usize].worst?)
    }
}
