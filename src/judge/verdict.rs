//! One solution's way from the cache, through its cases, to its result.

use super::budgets::{self, scaled};
use super::cache::Dependencies;
use super::case::{Answer, Case, Rank, Scale};
use super::extent::Extent;
use super::grade::Grade;
use super::hidden::Hidden;
use super::judgement::{Judgement, Results};
use super::suite::Suite;
use super::{Options, coverage, hint, pool, stored};
use crate::catalog::SolutionFile;
use crate::language::Symptom;
use crate::language::add_source;
use crate::model::message::Message;
use crate::model::problem::{Compare, Site};
use crate::model::refusal::Refusal;
use crate::model::result::{Evidence, SolutionResult};
use crate::model::solution::Role;
use crate::model::sorting::Sorting;
use crate::model::verdict::{Status, Verdict};
use crate::run::Budget;
use crate::run::protocol::pack_input;
use crate::sys::store::Key;

/// `on_first_failure` hears the verdict and the case before the failure is shrunk.
pub fn judge(
    suite: &Suite,
    file: &SolutionFile,
    options: &Options,
    on_first_failure: &dyn Fn(Verdict, String),
) -> Result<SolutionResult, Refusal> {
    let (open, mut judgement) = (&suite.open, Judgement::new(suite, file)?);
    judgement.on_first_failure = on_first_failure;
    let only_case = options.case.as_deref();
    let is_whole = only_case.is_none() && !open.folder.is_sealed;
    let expect = judgement.result.expect;
    let is_brief = options.is_brief && expect.is_some();
    let (source, extra) = (&judgement.tester.solution.source, open.folder.read_extra_cases(file)?);
    let key = Key::new("result").with(open.toolchains.identity(source.language)?);
    let key = key.with([u8::from(is_brief)]);
    let key =
        add_source(key, source).with(extra.as_ref().map_or(0, |cases| cases.digest).to_le_bytes());
    if is_whole
        && let Some((text, _)) = open.cache.recall(&key)
        && let Some(result) = stored::read_result(&text, judgement.result.clone())
    {
        return Ok(result);
    }

    open.examples()?;
    if open.is_lent() {
        // Whatever goes wrong with the hidden cases is met again, and reported, where they are needed.
        pool::beside(|| judgement.prepare(), || pool::guarded(|| suite.early()).is_ok()).0?;
    } else {
        judgement.prepare()?;
    }
    let written = suite.written(extra.as_ref())?;
    let cases = match only_case {
        Some(name) => vec![suite.find_case(&written.list, name, file)?],
        None => written.list.iter().collect(),
    };
    judgement.result.total = cases.iter().filter(|case| !case.is_generated()).count();
    judgement.result.warnings.clone_from(&written.warnings);
    let results = judgement.take(&cases, &judgement.budget.clone())?;
    let unrun = cases.len() - results.len();
    if unrun > 0 && !judgement.is_stopped {
        judgement.result.message = Some(say!("coverage.written-cut-short", unrun));
    }
    let is_slow = results.iter().all(|graded| graded.observation.time > budgets::SLOW_CASE);
    // Beside a certain failure, a doubt would only distract.
    let is_shown = is_brief && results.iter().find_map(|it| it.grade.verdict()) == expect;
    let is_enough = judgement.has_failed() && (is_slow || is_shown || open.grounds().is_some());
    let is_over = unrun > 0 || judgement.is_stopped || is_enough;
    let mut stages = Vec::new();
    if is_whole && !is_over {
        stages = take_hidden(suite, &mut judgement, cases.into_iter().zip(results).collect())?;
    }
    conclude(suite, &mut judgement, &stages)?;

    let mut dependencies = written.dependencies.clone();
    let result = finish(judgement, &stages, &mut dependencies);
    if result.status() == Status::Failed {
        open.cache.forget(&key);
    } else if result.status() == Status::Passed && is_whole {
        stored::write_result(&result)
            .into_iter()
            .for_each(|text| open.cache.remember(&key, text, &dependencies));
    }
    Ok(result)
}

/// Gives the stages that the file reached.
fn take_hidden<'s>(
    suite: &'s Suite,
    judgement: &mut Judgement,
    mut seen: Results<'s>,
) -> Result<Vec<&'s Hidden>, Refusal> {
    let open = &suite.open;
    // A file that is known to be wrong has no vote among its peers, and need not wait for theirs.
    let ranks: Vec<Rank> = open.solutions.iter().flatten().filter_map(Rank::of).collect();
    let has_only_peers = ranks.len() > 1 && ranks.iter().all(|rank| *rank == Rank::Peer);
    let early = if judgement.has_failed() && has_only_peers { None } else { Some(suite.early()?) };
    let is_among_peers = |stage: &Hidden| {
        stage.cases.list.iter().flat_map(|case| &case.answers).any(Answer::is_a_peer_s)
    };
    let Some(early) = early.filter(|early| !(judgement.has_failed() && is_among_peers(early)))
    else {
        return Ok(Vec::new());
    };

    let time = |budget| scaled(&open.problem, budget);
    judgement.budget = Budget::of(time(budgets::HIDDEN));
    let small = judgement.budget.working_until(time(budgets::LAST_SMALL_CASE));
    let (results, reached) =
        judgement.take_generated(&Vec::from_iter(&early.cases.list), &small)?;
    seen.extend(results);
    if judgement.has_failed() {
        if judgement.result.expect.is_none() && !judgement.is_stopped && open.grounds().is_none() {
            judgement.result.hint = hint::of_matching_pitfall(open, seen);
        }
        return Ok(vec![early]);
    }

    let unreached = &early.cases.list[reached..];
    let own = suite.own(judgement.tester.index)?;
    let reached = reached + judgement.take_generated(&Vec::from_iter(&own.cases.list), &small)?.1;
    if judgement.has_failed() {
        return Ok(vec![early, own]);
    }

    let late = suite.late()?;
    let kept = time(budgets::FIRST_LARGE_CASE);
    let left = time(budgets::HIDDEN_WITH_ANSWERS).saturating_sub(late.cost + small.spent());
    judgement.budget = judgement.budget.within(left.max(kept));
    let whole = judgement.budget.clone();
    let rest = whole.working_until(time(budgets::LAST_CASE));
    let waiting = || unreached.iter().chain(&late.cases.list);
    let [mut postponed, medium, large] =
        Scale::ALL.map(|scale| Vec::from_iter(waiting().filter(|case| case.scale == scale)));
    postponed.order_by_key(|case| case.answers.is_empty());
    let mut take = |cases: &[&Case], budget: &Budget| -> Result<usize, Refusal> {
        Ok(if judgement.has_failed() {
            cases.len()
        } else {
            judgement.take_generated(cases, budget)?.1
        })
    };
    // Smaller inputs make better counterexamples, but only a large one shows a slow solution up.
    // So they come first only while that leaves it its time, and the rest of them after it.
    let first_small = take(&postponed, &small.starting_within(whole.left().saturating_sub(kept)))?;
    let first_medium = take(&medium, &rest.within(time(budgets::FIRST_MEDIUM_CASES)))?;
    let first_large = match take(&large, &rest)? {
        0 => take(&large[..large.len().min(1)], &whole)?,
        some => some,
    };
    let mut reached = reached + first_small + first_medium + first_large;
    for cases in [&medium[first_medium..], &postponed[first_small..]] {
        reached += take(cases, &rest)?;
    }
    let all = early.cases.list.len() + own.cases.list.len() + late.cases.list.len();
    if reached < all && !judgement.has_failed() {
        judgement.result.warnings.push(say!(
            "coverage.hidden-cut-short",
            unrun = all - reached,
            all
        ));
    }
    Ok(vec![early, own, late])
}

/// Gives the verdict, and says what a pass rests on.
fn conclude(suite: &Suite, judgement: &mut Judgement, stages: &[&Hidden]) -> Result<(), Refusal> {
    let (open, solution) = (&suite.open, judgement.tester.solution);
    judgement.explain_failures()?;
    if !judgement.result.failures.is_empty() {
        if judgement.result.expect.is_some() {
            judgement.result.hint = solution.tags.hint.clone();
        }
        return Ok(());
    }
    let locating = Budget::of(budgets::LOCATING);
    if let Some(mut found) = judgement.overflow.take() {
        judgement.tester.locate(&found.case, &mut found.graded.observation, &locating);
        let (overflow, case) =
            (found.graded.observation.overflow, found.case.mention(&open.problem));
        let effect = if found.graded.grade == Grade::Right {
            say!("judge.not-spoilt")
        } else {
            say!("judge.maybe-spoilt")
        };
        let wraps = overflow.as_ref().is_some_and(|overflow| !overflow.get("remedy").is_null());
        judgement.result.warnings.push(match wraps {
            true => say!("judge.harmless-overflow", overflow, case, effect),
            false => say!("judge.harmless-undefined", finding = overflow, case, effect),
        });
    }
    if let Some(found) = judgement.thread_crash.take() {
        let (case, crash) =
            (found.case.mention(&open.problem), found.graded.observation.thread_crash);
        judgement.result.warnings.push(say!("judge.harmless-thread-crash", case, crash));
    }
    if let Some(found) = judgement.undecided.take() {
        judgement.result.message = Some(match (open.problem.compare, &open.problem.folder) {
            (Compare::Checker, folder) => {
                say!(
                    "judge.needs-checker",
                    case = found.case.mention(&open.problem),
                    folder,
                    problem = open.problem.name
                )
            }
            (_, folder) => say!("pages.text-or-integer", folder),
        });
        judgement.result.verdict = Verdict::Unchecked;
        let difference = judgement.describe(found, &locating);
        judgement.result.failures.push(difference);
        return Ok(());
    }
    if let Some(case) = judgement.passed_over.take() {
        let case = Message::phrase(&open.problem.folder, &case);
        judgement.result.message = Some(say!("judge.written-case-passed-over", case));
        judgement.result.verdict = Verdict::Unchecked;
        return Ok(());
    }

    let reference = stages.first().and_then(|early| early.reference);
    let is_reference =
        reference.is_some_and(|author| open.speaks_for(author, judgement.tester.index));
    let SolutionResult { passed, total, generated, compared, .. } = judgement.result;
    let has_peers = reference.is_none() && compared == 0 && total + generated > passed;
    let peers = if has_peers {
        judgement.references.authors()?.iter().filter(|author| author.rank == Rank::Peer).count()
    } else {
        0
    };
    let result = &mut judgement.result;
    result.is_reference = is_reference;
    let limit = open.problem.limits.time * solution.source.language.time_factor;
    let is_summed = open.problem.site == Site::LeetCode && open.folder.is_imported();
    if is_summed && solution.role == Role::Learner && result.time.is_some_and(|it| it > limit / 3) {
        result.warnings.push(say!("judge.slow-for-leetcode"));
    }
    let is_lent = generated > 0 && reference.is_some_and(|author| author.rank == Rank::Lent);
    let is_model = is_reference && (solution.role == Role::Variant || is_lent);
    let grounds = open.grounds().filter(|_| !stages.is_empty());
    if passed == 0 && (compared == 0 || grounds.is_some()) && !is_model {
        result.verdict = Verdict::Unchecked;
        result.message = Some(coverage::no_answers(&open.problem, total + generated, peers));
        return Ok(());
    }
    let checked = &judgement.checked_inputs;
    let is_checked = |input: &Vec<_>| checked.contains(&pack_input(&open.problem.shape, input));
    let constraints = open.constraints()?;
    let is_exhaustive = || {
        constraints.every_input(Evidence::ENOUGH).is_some_and(|every| every.iter().all(is_checked))
    };
    let is_enough =
        !open.folder.is_sealed && (checked.len() >= Evidence::ENOUGH || is_exhaustive());
    result.evidence = Some(if is_enough { Evidence::Tests } else { Evidence::Examples });

    if let Some(grounds) = grounds {
        result.message =
            Some(coverage::doubtful(&open.problem, result, grounds, reference.is_some()));
        return Ok(());
    }
    let has_judge_s_data = open.problem.loan.cases.len() >= Evidence::ENOUGH;
    if !stages.is_empty() && (!is_enough || compared == 0 && !is_model && !has_judge_s_data) {
        result.message =
            Some(coverage::how_to_check_more(&open.problem, result, reference.is_some(), peers));
    }
    if let Some(author) = reference.filter(|_| compared < generated && !is_reference) {
        let mut answered = Extent::default();
        let cases = stages.iter().flat_map(|stage| &stage.cases.list);
        cases
            .filter(|case| !case.answers.is_empty())
            .for_each(|case| answered.widen(&Extent::of(&open.problem.shape, case)));
        let id = &open.folder.files[author.index].id;
        let warning = coverage::partly_answered(&open.problem, id, &answered, result);
        result.warnings.push(warning);
    }
    Ok(())
}

/// Gathers the warnings, each once, and what the result depends on.
fn finish(
    judgement: Judgement,
    stages: &[&Hidden],
    dependencies: &mut Dependencies,
) -> SolutionResult {
    let Judgement { tester, references, mut result, leaks_state, .. } = judgement;
    let mut warnings = std::mem::take(&mut result.warnings);
    for stage in stages {
        dependencies.add(&stage.cases.dependencies);
        warnings.extend_from_slice(&stage.cases.warnings);
    }
    tester.add_dependencies(dependencies);
    references.account(dependencies, &mut warnings);
    if leaks_state && tester.problem.site != Site::LeetCode {
        warnings.push(say!(
            "judge.tolerated-state",
            advice = tester.solution.source.language.backend().advise(Symptom::LeakedState)
        ));
    }
    for warning in warnings.into_iter().chain(tester.runner.notes()) {
        if !result.warnings.contains(&warning) {
            result.warnings.push(warning);
        }
    }
    result
}
