//! One solution's way through the cases, from the cache to its ruling.

use super::confirm::{Cause, Evidence};
use super::hidden::Hidden;
use super::marker::{Mark, Marker};
use super::trial::Author;
use super::{Exam, Oracle, Trial, explain, hint, stored};
use crate::catalog::SolutionFile;
use crate::language::{Duty, Refusal, add_source};
use crate::model::names::{fold, nearest_hint};
use crate::model::problem::Site;
use crate::model::ruling::Ruling;
use crate::model::solution::Solution;
use crate::model::verdict::{Status, Verdict};
use crate::run::{Observation, Runner};
use crate::sys::store::Key;
use std::sync::Arc;

/// Each reported failure costs a process to confirm. The rest are only counted.
const REPORTED_WRONG_ANSWERS: usize = 10;
const REPORTED_CRASHES: usize = 3;

pub struct Sitting<'e> {
    pub(super) exam: &'e Exam<'e>,
    pub(super) solution: &'e Solution,
    pub(super) runner: Runner<'e>,
    pub(super) marker: Marker<'e>,
    pub oracle: Oracle<'e>,
    pub ruling: Ruling,
    /// Outputs that matched an answer: of written cases, then of generated ones.
    right: [usize; 2],
    needs_checker: Option<String>,
    overflow: Option<String>,
    pub(super) leaks_state: bool,
    /// A limit or too many crashes ended the judging.
    stopped: bool,
}

pub fn judge(exam: &Exam, file: &SolutionFile, only_case: Option<&str>) -> Result<Ruling, Refusal> {
    let mut sitting = Sitting::new(exam, file)?;
    let (source, extra_file) = (&sitting.solution.source, exam.folder.read_extra_cases(file)?);
    let key = Key::new("ruling").with(exam.toolchains.identity(source.language)?);
    let key = add_source(key, source)
        .with(extra_file.as_ref().map_or(0, |cases| cases.digest).to_le_bytes());
    let recalled = only_case.is_none().then(|| exam.memory.recall(&key)).flatten();
    if let Some(ruling) =
        recalled.and_then(|text| stored::read_ruling(&text, sitting.ruling.clone()))
    {
        return Ok(ruling);
    }

    sitting.ruling.warnings.extend_from_slice(&exam.as_written()?.warnings);
    sitting.prepare()?;
    let (written, extra) = (exam.written()?, exam.extra(extra_file.as_ref())?);
    sitting.ruling.warnings.extend(extra.warnings);
    if let Some(name) = only_case {
        let trial = find_case(exam, written.iter().chain(&extra.trials).collect(), name)?;
        sitting.ruling.total = usize::from(!trial.is_generated());
        sitting.take(&[trial])?;
        return sitting.conclude(None);
    }
    sitting.ruling.total = written.len() + extra.trials.len();
    let mut outputs = sitting.take(&written.iter().chain(&extra.trials).collect::<Vec<_>>())?;
    outputs.truncate(written.len());
    let hidden = if sitting.stopped { None } else { Some(exam.hidden()?) };
    if let Some(hidden) = hidden {
        sitting.take_hidden(hidden, outputs)?;
    }
    let ruling = sitting.conclude(hidden)?;
    if ruling.status() == Status::Passed {
        exam.memory.remember(&key, stored::write_ruling(&ruling));
    }
    Ok(ruling)
}

/// The case with this name, or this number as in `#3` and `generated #3`.
pub fn find_case<'t>(
    exam: &'t Exam,
    mut trials: Vec<&'t Trial>,
    name: &str,
) -> Result<&'t Trial, Refusal> {
    let labels: Vec<String> = trials.iter().map(|trial| trial.label()).collect();
    let wanted = fold(name);
    let is_named = |trial: &&Trial| {
        fold(&trial.label()) == wanted
            || !trial.is_generated() && wanted.trim_start_matches('#') == trial.number.to_string()
    };
    if wanted.starts_with("generated") && !trials.iter().any(is_named) {
        let hidden = exam.hidden()?;
        trials = hidden.small.iter().chain(&hidden.large).collect();
    }
    trials.into_iter().find(is_named).ok_or_else(|| {
        let hint =
            nearest_hint(name, &labels.iter().take(50).map(String::as_str).collect::<Vec<_>>());
        Refusal::new(
            Verdict::ProblemError,
            format!("{} has no case `{name}`{hint}", exam.problem.name),
        )
    })
}

impl<'e> Sitting<'e> {
    pub fn new(exam: &'e Exam<'e>, file: &SolutionFile) -> Result<Sitting<'e>, Refusal> {
        let (index, solution) = exam.solution(file)?;
        let mut runner = exam.runner(&solution.source, Duty::Solve);
        if solution.tags.expect == Some(Verdict::TimeLimit) {
            runner.lateness = crate::run::Lateness::Expected;
        }
        let mut ruling = Ruling::new(&file.id, &exam.problem.name, Verdict::Accepted, None);
        (ruling.problem, ruling.expect) = (Some(Arc::clone(&exam.problem)), solution.tags.expect);
        Ok(Sitting {
            exam,
            solution,
            runner,
            marker: Marker::new(exam, index),
            oracle: Oracle::new(exam),
            ruling,
            right: [0, 0],
            needs_checker: None,
            overflow: None,
            leaks_state: false,
            stopped: false,
        })
    }

    /// Runs the trials in a fresh process and records what happens. Gives the observations.
    pub fn take(&mut self, trials: &[&Trial]) -> Result<Vec<Observation>, Refusal> {
        self.runner.restart();
        let mut seen = self.runner.run(
            &self.exam.requests(trials.iter().copied(), &self.runner),
            &crate::run::Budget::unlimited(),
        )?;
        let marks = self.marker.mark(trials.iter().copied(), &seen)?;
        self.stopped = seen.len() < trials.len() || seen.last().is_some_and(Observation::met_limit);
        for (position, (observation, mut mark)) in seen.iter().zip(marks).enumerate() {
            let trial = trials[position];
            if self.leaks_state && self.exam.problem.site != Site::LeetCode && self.runner.isolate()
            {
                seen.truncate(position);
                seen.extend(self.take(&trials[position..])?);
                break;
            }
            // A brute force is allowed to be slow where nobody chose the case.
            if observation.met_limit() && trial.is_generated() && self.solution.tags.reference {
                break;
            }
            if mark.is_wrong() {
                mark = self.record_failure(&trials[..=position], observation, mark)?;
            } else if observation.overflow.is_some() && self.overflow.is_none() {
                let mut located = observation.clone();
                self.runner.locate(
                    self.request(trial),
                    &mut located,
                    &crate::run::Budget::unlimited(),
                );
                self.overflow = located
                    .overflow
                    .map(|overflow| explain::harmless_overflow(&overflow, &trial.label()));
            }
            match mark {
                Mark::Right => self.right[usize::from(trial.is_generated())] += 1,
                Mark::NeedsChecker if self.needs_checker.is_none() => {
                    self.needs_checker = Some(trial.label())
                }
                _ => {}
            }
            self.ruling.generated += usize::from(trial.is_generated());
            if self.ruling.time.is_none_or(|time| observation.time > time) {
                self.ruling.time = Some(observation.time);
            }
            self.ruling.memory_bytes = self.ruling.memory_bytes.max(observation.peak_bytes);
        }
        Ok(seen)
    }

    /// Builds the file now, so that a compile error shows even where there is no case to run.
    pub fn prepare(&mut self) -> Result<(), Refusal> {
        self.runner.prepare()
    }

    pub fn is_brute_force(&self) -> bool {
        self.solution.tags.reference
    }

    /// How many generated outputs matched an answer.
    pub fn checked(&self) -> usize {
        self.right[1]
    }

    fn take_hidden(
        &mut self,
        hidden: &Hidden,
        mut outputs: Vec<Observation>,
    ) -> Result<(), Refusal> {
        self.ruling.warnings.extend_from_slice(&hidden.warnings);
        // A file that is known to be wrong has no vote among its peers.
        if self.ruling.failed > 0 && hidden.is_compared_among_peers() {
            return Ok(());
        }
        outputs.extend(self.take(&hidden.small.iter().collect::<Vec<_>>())?);
        if self.ruling.failed > 0 && self.solution.tags.expect.is_none() {
            self.ruling.hint = hint::of_matching_pitfall(self.exam, hidden, &outputs)?;
        }
        for trial in hidden.large.iter().filter(|_| !self.solution.tags.reference) {
            if self.ruling.failed == 0 && !self.stopped {
                self.take(&[trial])?;
            }
        }
        Ok(())
    }

    /// Confirms and reports the failure of the last of `history`, and gives the mark that stands.
    fn record_failure(
        &mut self,
        history: &[&Trial],
        observation: &Observation,
        mark: Mark,
    ) -> Result<Mark, Refusal> {
        let (trial, reported) = (history[history.len() - 1], &self.ruling.failures);
        let is_wanted = match mark.verdict() {
            _ if observation.met_limit() || reported.is_empty() => true,
            _ if self.leaks_state && self.exam.problem.site == Site::LeetCode => false,
            _ if trial.is_generated() => !reported.iter().any(|failure| failure.generated),
            _ if self.solution.tags.expect.is_some() => false,
            Some(Verdict::RuntimeError) => reported.len() < REPORTED_CRASHES,
            _ => reported.len() < REPORTED_WRONG_ANSWERS,
        };
        if is_wanted {
            let evidence = Evidence {
                trial: trial.clone(),
                observation: observation.clone(),
                mark: mark.clone(),
                cause: Cause::Itself,
            };
            let mut evidence = match self.confirm(history, evidence)? {
                Ok(evidence) => evidence,
                Err(cleared) => return Ok(cleared),
            };
            if trial.is_generated()
                && evidence.cause == Cause::Itself
                && !evidence.observation.met_limit()
            {
                evidence = self.shrink(evidence)?;
            }
            let request = evidence.trial.request(&self.exam.problem, self.solution.source.language);
            self.runner.locate(
                request,
                &mut evidence.observation,
                &crate::run::Budget::unlimited(),
            );
            self.ruling.failures.push(explain::failure(self.exam, self.solution, evidence));
        }
        self.ruling.failed += 1;
        Ok(mark)
    }

    pub(super) fn request<'t>(&self, trial: &'t Trial) -> crate::run::Request<'t> {
        trial.request(&self.exam.problem, self.solution.source.language)
    }

    /// `hidden` is `None` where the hidden cases were not reached.
    fn conclude(mut self, hidden: Option<&Hidden>) -> Result<Ruling, Refusal> {
        let exam = self.exam;
        let [written, generated] = self.right;
        (self.ruling.verdict, self.ruling.message) =
            match (self.ruling.failures.first(), &self.needs_checker, hidden) {
                (Some(first), ..) => (first.verdict, None),
                (None, Some(case), _) => {
                    (Verdict::Unchecked, Some(explain::needs_checker(exam, case)))
                }
                _ if written + generated == 0 => (
                    Verdict::Unchecked,
                    Some(explain::no_answers(
                        exam,
                        self.ruling.total + self.ruling.generated,
                        self.peers()?,
                    )),
                ),
                (None, None, Some(hidden)) if generated == 0 => {
                    let peers = if hidden.small.is_empty() { 0 } else { self.peers()? };
                    (
                        Verdict::Accepted,
                        Some(explain::written_only(
                            exam,
                            self.solution,
                            written,
                            hidden.small.len(),
                            peers,
                        )),
                    )
                }
                _ => (Verdict::Accepted, None),
            };
        let mut ruling = self.ruling;
        ruling.passed = written;
        if ruling.failures.is_empty() {
            ruling.warnings.extend(self.overflow);
        } else if ruling.expect.is_some() {
            ruling.hint = self.solution.tags.hint.clone();
        }
        if self.leaks_state && exam.problem.site != Site::LeetCode {
            ruling.warnings.push(explain::tolerated_state(self.solution));
        }
        for warning in self.runner.notes().into_iter().chain(exam.absences()) {
            if !ruling.warnings.contains(&warning) {
                ruling.warnings.push(warning);
            }
        }
        Ok(ruling)
    }

    /// How many files were compared with one another.
    fn peers(&self) -> Result<usize, Refusal> {
        let mut count = 0;
        for author in self.oracle.panel()? {
            count += usize::from(
                matches!(author, Author::Peer(index) if self.exam.passes_written(index)?),
            );
        }
        Ok(count)
    }
}
