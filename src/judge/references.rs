//! Supplies the answers that nobody wrote down.

use super::budgets::{self, scaled};
use super::cache::Dependencies;
use super::case::{Answer, Author, Case, Rank, Scale};
use super::credible::is_credible;
use super::extent::Extent;
use super::grade;
use super::lent::Validator;
use super::open_problem::{OpenProblem, once};
use super::pace::Pace;
use super::tester::{Graded, Tester};
use crate::compare;
use crate::model::message::Message;
use crate::model::problem::Compare;
use crate::model::refusal::Refusal;
use crate::model::shape::Shape;
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::run::protocol::unpack_input;
use crate::run::{Budget, Observation, Outcome};
use std::collections::HashSet;
use std::sync::OnceLock;
use std::time::Duration;

/// How many of a library's solutions are asked for one answer. Each must be compiled first.
const MOST_LENDERS: usize = 2;
/// How many answers are asked for again, in another order, to find state that leaks.
const RECHECKED: usize = 24;

/// How each of a problem's files did on the written answers, found when it is first needed.
pub struct Qualifications(Vec<OnceLock<Result<Qualification, Refusal>>>);

#[derive(Default)]
struct Qualification {
    passes: bool,
    /// How many steps of `Runner::isolate` it needed.
    isolation: usize,
    /// The examples that it got through.
    managed: Extent,
    warning: Option<Message>,
    dependencies: Dependencies,
}

pub struct References<'p> {
    open: &'p OpenProblem<'p>,
    qualifications: &'p Qualifications,
    /// By the index of the file. Each keeps its process between calls.
    files: Vec<Option<Reference<'p>>>,
    validator: Option<Validator<'p>>,
    warnings: Vec<Message>,
    dependencies: Dependencies,
    /// The numbers of the cases on which a reference crashed.
    pub(super) crashes: HashSet<usize>,
}

struct Reference<'p> {
    tester: Tester<'p>,
    pace: Pace,
    is_rechecked: bool,
}

impl Qualifications {
    pub fn new(open: &OpenProblem) -> Qualifications {
        Qualifications(open.solutions.iter().map(|_| OnceLock::new()).collect())
    }
}

impl<'p> References<'p> {
    pub fn new(open: &'p OpenProblem<'p>, qualifications: &'p Qualifications) -> References<'p> {
        let files = open.solutions.iter().map(|_| None).collect();
        References {
            open,
            qualifications,
            files,
            validator: Validator::of(open),
            warnings: Vec::new(),
            crashes: HashSet::new(),
            dependencies: Dependencies::default(),
        }
    }

    /// Forgets whatever state earlier cases left in the files that answer.
    pub fn restart(&mut self) {
        self.files.iter_mut().flatten().for_each(|file| file.tester.runner.restart());
    }

    /// Adds what the answers so far rest on, and why a file that should have given some did not.
    pub fn account(&self, dependencies: &mut Dependencies, warnings: &mut Vec<Message>) {
        dependencies.add(&self.dependencies);
        self.files.iter().flatten().for_each(|file| file.tester.add_dependencies(dependencies));
        warnings.extend_from_slice(&self.warnings);
    }

    /// The files whose answers count: the first reference, or every peer.
    pub fn authors(&mut self) -> Result<Vec<Author>, Refusal> {
        let mut authors = Vec::new();
        for author in self.candidates()? {
            if (authors.is_empty() || author.rank == Rank::Peer)
                && self.qualification(author)?.passes
            {
                authors.push(author);
            }
        }
        Ok(authors)
    }

    /// The files that answer, in the order they are asked. Only the first is known to pass.
    pub(super) fn candidates(&mut self) -> Result<Vec<Author>, Refusal> {
        for rank in Rank::ALL.into_iter().filter(|_| self.open.problem.interactor.is_none()) {
            self.dependencies.rank = self.dependencies.rank.max(rank);
            let files = self.open.solutions.iter().enumerate();
            let files = files.filter_map(|(index, file)| Some((index, file.as_ref().ok()?)));
            let mut members: Vec<_> =
                files.filter(|(_, file)| Rank::of(file) == Some(rank)).collect();
            // A library's come in their order already.
            if rank != Rank::Lent {
                members
                    .order_by_key(|(_, member)| (!member.tags.reference, member.source.language));
            }
            let mut members: Vec<_> =
                members.iter().map(|&(index, _)| Author { index, rank }).collect();
            for position in 0..members.len() {
                if self.qualification(members[position])?.passes {
                    return Ok(members.split_off(position));
                }
            }
            if let Some(&first) = members.first() {
                let found = self.qualification(first)?;
                self.warn_of(found);
            }
        }
        Ok(Vec::new())
    }

    /// Answers the cases that have no answer, and drops generated ones that may be invalid.
    /// `budget_of` is asked for each file that takes part.
    pub fn answer(
        &mut self,
        cases: Vec<Case>,
        budget_of: &mut dyn FnMut(Author) -> Budget,
    ) -> Result<Vec<Case>, Refusal> {
        let asked = self.ask(cases, budget_of)?;
        self.usable(asked)
    }

    /// Answers an input anew. `None` where it may be invalid.
    pub fn answer_one(&mut self, case: &Case, budget: &Budget) -> Result<Option<Case>, Refusal> {
        let case = Case { answers: Vec::new(), ..case.clone() };
        let is_valid = self.validator.as_mut().map(|it| it.passes(&case)).transpose()?.flatten();
        if is_valid == Some(false) {
            return Ok(None);
        }
        let Some(mut case) = self.answer(vec![case], &mut |_| budget.clone())?.pop() else {
            return Ok(None);
        };
        if case.answers.first().is_some_and(Answer::is_lent) {
            let agrees = self.second_opinion(&case, budget)?;
            case.answers[0].is_seconded = agrees.or(is_valid) == Some(true);
            return Ok((agrees != Some(false)).then_some(case));
        }
        Ok(Some(case))
    }

    /// Whether the library's other solutions agree with the first. One of each language is asked, since
    /// a port shares its original's mistakes. A crash casts doubt on the input, unless there is a validator.
    fn second_opinion(&mut self, case: &Case, budget: &Budget) -> Result<Option<bool>, Refusal> {
        let (open, first) = (self.open, &case.answers[0]);
        let value =
            |packed: &str| grade::read_output(&open.problem, case, packed).unwrap_or(Value::Null);
        let mut others = self.candidates()?;
        others.retain(|other| first.by.is_some_and(|by| !open.speaks_for(by, other.index)));
        let (mut heard, mut agrees) = (Vec::new(), None);
        for author in others.into_iter().filter(|_| open.problem.compare != Compare::Checker) {
            let language = open.folder.files[author.index].language;
            if heard.contains(&language) || !self.qualification(author)?.passes {
                continue;
            }
            heard.push(language);
            let seen = self.file(author)?.answer(&[case], author, budget).unwrap_or_default();
            match seen.into_iter().flatten().next().map(|seen| seen.outcome) {
                Some(Outcome::Answer(packed)) => {
                    agrees =
                        Some(compare::same(&open.problem, &value(&first.packed), &value(&packed)));
                }
                Some(Outcome::Failed(Verdict::RuntimeError, _)) if self.validator.is_none() => {
                    agrees = Some(false);
                }
                _ => {}
            }
            if agrees == Some(false) {
                break;
            }
        }
        Ok(agrees)
    }

    /// As `answer`, but drops only what an answer shows to be invalid.
    pub(super) fn ask(
        &mut self,
        mut cases: Vec<Case>,
        budget_of: &mut dyn FnMut(Author) -> Budget,
    ) -> Result<Vec<Case>, Refusal> {
        if let Some(answer) = Answer::of_dialogue(&self.open.problem) {
            cases.iter_mut().for_each(|case| case.answers = vec![answer.clone()]);
        }
        let mut open: Vec<usize> =
            (0..cases.len()).filter(|&at| cases[at].answers.is_empty()).collect();
        let mut is_valid = vec![true; cases.len()];
        let candidates = if open.is_empty() { Vec::new() } else { self.candidates()? };
        // A lone peer has nobody to differ from. It is asked only to weed out invalid inputs.
        if let [Author { rank: Rank::Peer, .. }] = candidates[..] {
            open.retain(|&at| cases[at].scale == Scale::Small);
        }
        let mut lenders = 0;
        for author in candidates {
            if open.is_empty() || lenders == MOST_LENDERS || !self.qualification(author)?.passes {
                continue;
            }
            lenders += usize::from(author.rank == Rank::Lent);
            let asked: Vec<&Case> = open.iter().map(|&at| &cases[at]).collect();
            let seen = match self.file(author)?.answer(&asked, author, &budget_of(author)) {
                Err(refusal) if refusal.verdict != Verdict::ProblemError => {
                    self.note_refusal(author, &refusal);
                    continue;
                }
                seen => seen?,
            };
            for (at, observation) in
                open.iter().zip(seen).filter_map(|(at, seen)| Some((*at, seen?)))
            {
                let has_crashed =
                    matches!(observation.outcome, Outcome::Failed(Verdict::RuntimeError, _));
                self.crashes
                    .extend((has_crashed && author.rank != Rank::Peer).then_some(cases[at].number));
                is_valid[at] = self.take(&mut cases[at], observation, author)?;
            }
            // Every peer is heard, and so is every reference on an input that may not be allowed.
            // Otherwise a reference's stand-in is asked only what is still open.
            let hears_all = |case: &Case| {
                author.rank == Rank::Peer
                    || author.rank != Rank::Lent && self.open.is_doubtful(case)
            };
            open.retain(|&at| {
                is_valid[at] && (cases[at].answers.is_empty() || hears_all(&cases[at]))
            });
        }
        Ok(cases
            .into_iter()
            .zip(is_valid)
            .filter_map(|(case, is_valid)| is_valid.then_some(case))
            .collect())
    }

    /// Only an answer can show that an input keeps a promise about the result. And where an input
    /// may not be allowed, that may be why the reference gave none.
    pub(super) fn usable(&mut self, mut cases: Vec<Case>) -> Result<Vec<Case>, Refusal> {
        let is_doubtful = cases.iter().any(|case| self.open.is_doubtful(case));
        if self.open.constraints()?.names_result()
            || is_doubtful && self.candidates()?.first().is_some_and(|it| it.rank != Rank::Peer)
        {
            cases.retain(|case| !case.is_generated() || !case.answers.is_empty());
        }
        Ok(cases)
    }

    fn qualification(&mut self, author: Author) -> Result<&'p Qualification, Refusal> {
        let found = once(&self.qualifications.0[author.index], || qualify(self.open, author))?;
        self.dependencies.add(&found.dependencies);
        // A library has other files, and `candidates` speaks up where none will do.
        if author.rank != Rank::Lent {
            self.warn_of(found);
        }
        Ok(found)
    }

    fn warn_of(&mut self, found: &Qualification) {
        self.warnings.extend(found.warning.clone().filter(|text| !self.warnings.contains(text)));
    }

    fn file(&mut self, author: Author) -> Result<&mut Reference<'p>, Refusal> {
        let qualification = self.qualification(author)?;
        Ok(match &mut self.files[author.index] {
            Some(file) => file,
            empty => {
                let mut tester = Tester::new(self.open, &self.open.folder.files[author.index])?;
                (0..qualification.isolation).for_each(|_| _ = tester.runner.isolate());
                let mut pace = Pace::default();
                pace.note_managed(&qualification.managed);
                let is_rechecked = self.open.problem.shape == Shape::Program;
                empty.insert(Reference { tester, pace, is_rechecked })
            }
        })
    }

    fn note_refusal(&mut self, author: Author, refusal: &Refusal) {
        if refusal.verdict == Verdict::JudgeError {
            self.dependencies.met_machine_fault = true;
            self.warnings.push(say!(
                "judge.gave-no-answers",
                file = self.open.folder.files[author.index].id,
                cause = refusal.message
            ));
        }
    }

    /// Records an output as the case's answer, and says whether the case is still valid.
    fn take(&self, case: &mut Case, observation: Observation, by: Author) -> Result<bool, Refusal> {
        let (problem, constraints) = (&self.open.problem, self.open.constraints()?);
        let (is_written, language) =
            (!case.is_generated(), self.open.folder.files[by.index].language);
        if observation.overflow.is_some() && !is_written {
            return Ok(false);
        }
        let vouches = by.rank != Rank::Peer && self.open.is_doubtful(case);
        let packed = match observation.outcome {
            Outcome::Answer(packed) if vouches && !is_credible(self.open, case, &packed)? => {
                return Ok(false);
            }
            Outcome::Failed(..) if vouches => return Ok(false),
            Outcome::Answer(_) if observation.thread_crash.is_some() => return Ok(true),
            Outcome::Answer(packed) => packed,
            Outcome::Failed(verdict, _) => return Ok(is_written || verdict != Verdict::WrongAnswer),
        };
        // A compiler's types need no second look, and unpacking costs more than the case.
        if !language.is_typed || constraints.names_result() {
            let Ok(value) = grade::read_output(problem, case, &packed) else {
                return Ok(is_written);
            };
            let breaks = || {
                constraints
                    .broken_by_result(&unpack_input(&problem.shape, &case.input), &value)
                    .is_some()
            };
            if !is_written && constraints.names_result() && breaks() {
                return Ok(false);
            }
        }
        if case.answers.iter().all(|answer| answer.packed != packed) {
            case.answers.push(Answer::new(packed, Some(by)));
        }
        if by.rank != Rank::Peer {
            // A brute force may be slower than any solution should be, so it gives little room.
            let is_tagged =
                self.open.solutions[by.index].as_ref().is_ok_and(|file| file.tags.reference);
            case.room = (observation.time * if is_tagged { 2 } else { 10 }, language.time_factor);
        }
        Ok(true)
    }
}

impl Reference<'_> {
    /// As `Pace::run`, with answers that owe nothing to the cases before them.
    fn answer(
        &mut self,
        cases: &[&Case],
        author: Author,
        budget: &Budget,
    ) -> Result<Vec<Option<Observation>>, Refusal> {
        // A file that may be slow must not spend all that is left on one input.
        let is_quick = author.rank <= Rank::Lent && !self.tester.solution.tags.reference;
        let patience = if is_quick || cases.len() == 1 {
            Duration::MAX
        } else {
            (budget.finishing().left() / 5 * 2)
                .min(scaled(self.tester.problem, budgets::ONE_ANSWER))
        };
        loop {
            let seen = self.pace.run(&mut self.tester, cases, patience, budget)?;
            if self.is_rechecked
                || !self.leaks_state(cases, &seen)?
                || !self.tester.runner.isolate()
            {
                return Ok(seen);
            }
        }
    }

    fn leaks_state(
        &mut self,
        cases: &[&Case],
        seen: &[Option<Observation>],
    ) -> Result<bool, Refusal> {
        let own_answer = |(case, seen): (&&Case, &Option<Observation>)| match seen {
            Some(Observation { outcome: Outcome::Answer(packed), alone: false, .. })
                if case.scale == Scale::Small =>
            {
                let answers = vec![Answer::new(packed.clone(), None)];
                Some(Case { answers, ..(*case).clone() })
            }
            _ => None,
        };
        let spread = cases.iter().zip(seen).rev().step_by(1 + seen.len() / RECHECKED);
        let again: Vec<Case> = spread.filter_map(own_answer).collect();
        if again.len() < 2 {
            return Ok(false);
        }
        self.tester.runner.restart();
        let results = self
            .tester
            .test(&again.iter().collect::<Vec<_>>(), &Budget::of(budgets::RECHECKING))?;
        // An answer of the wrong type is wrong against itself too.
        let differs = |(case, graded): (&Case, &Graded)| {
            graded.grade.is_wrong()
                && graded.observation.outcome != Outcome::Answer(case.answers[0].packed.clone())
        };
        self.is_rechecked = !again.iter().zip(&results).any(differs);
        Ok(!self.is_rechecked)
    }
}

/// A file may give answers if it gives no wrong one to a written case.
fn qualify(open: &OpenProblem, author: Author) -> Result<Qualification, Refusal> {
    let (file, mut found) = (&open.folder.files[author.index], Qualification::default());
    let Ok(mut tester) = Tester::new(open, file) else { return Ok(found) };
    let examples = open.examples()?.list.iter().filter(|case| !case.answers.is_empty());
    let examples: Vec<&Case> = examples.collect();
    let passes = tester.runner.prepare().and_then(|()| {
        loop {
            let Some(wrong) = first_wrong(&mut tester, &examples, &mut found.managed)? else {
                return Ok(true);
            };
            let alone = if wrong == 0 {
                None
            } else {
                tester.test_alone(examples[wrong], &Budget::of(budgets::RECHECKING))?
            };
            if alone.is_none_or(|alone| alone.grade.is_wrong()) || !tester.runner.isolate() {
                return Ok(false);
            }
            found.isolation += 1;
        }
    });
    tester.add_dependencies(&mut found.dependencies);
    match passes {
        Ok(true) => found.passes = true,
        Err(refusal) if refusal.verdict == Verdict::ProblemError => return Err(refusal),
        Err(refusal) if refusal.verdict == Verdict::JudgeError => {
            found.dependencies.met_machine_fault = true;
            found.warning =
                Some(say!("judge.gave-no-answers", file = file.id, cause = refusal.message));
        }
        _ => {
            found.warning = tester
                .solution
                .tags
                .reference
                .then(|| say!("judge.unfit-reference", file = file.id))
        }
    }
    Ok(found)
}

/// The position of the first example that the file fails. One tagged `@reference` may be slow.
fn first_wrong(
    tester: &mut Tester,
    examples: &[&Case],
    managed: &mut Extent,
) -> Result<Option<usize>, Refusal> {
    let mut results: Vec<Option<Graded>> = Vec::new();
    let is_wrong =
        |graded: &Option<Graded>| graded.as_ref().is_some_and(|graded| graded.grade.is_wrong());
    if tester.solution.tags.reference {
        let time = scaled(tester.problem, budgets::QUALIFYING);
        let seen = Pace::default().run(tester, examples, time / 2, &Budget::of(time))?;
        for (case, observation) in examples.iter().zip(seen) {
            results.push(tester.grade(&[case], Vec::from_iter(observation))?.pop());
        }
    } else {
        while results.len() < examples.len() && !results.iter().any(is_wrong) {
            let batch = tester.test_next(&examples[results.len()..], &Budget::unlimited())?;
            results.extend(batch.results.into_iter().map(Some));
        }
    }
    let finished =
        examples.iter().zip(&results).filter_map(|(case, graded)| graded.as_ref().map(|_| *case));
    Extent::of_examples(&tester.problem.shape, finished)
        .iter()
        .for_each(|extent| managed.widen(extent));
    Ok(results.iter().position(is_wrong))
}
