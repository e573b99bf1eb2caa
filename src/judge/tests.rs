//! The judge's rules, on scripted files. No compiler runs, and no real clock.

use super::scripted::{Call, Script, Scripts, TOYS};
use super::{Judge, Options, Suite, verdict};
use crate::catalog::Catalog;
use crate::model::result::{Evidence, SolutionResult};
use crate::model::solution::Language;
use crate::model::value::{Value, weight};
use crate::model::verdict::Verdict;
use crate::sys::scratch::Scratch;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const TOP: &str = "signature = 'fn top(nums: Vec<i32>) -> i32'
constraints = ['1 <= nums.length <= 5000', '-50 <= nums[i] <= 50']";
const CASES: &str = "[[case]]\ninput = { nums = [1, 3] }\nexpected = 3
[[case]]\ninput = { nums = [7, 2, 4] }\nexpected = 7";

const MINE: &str = "solutions/top/mine.toy";
const PEER: &str = "solutions/top/peer.toy";
const REFERENCE: &str = "solutions/top/reference.toy";
const VARIANT: &str = "problems/top/variants/plain.toy";

fn right(call: &mut Call) -> Option<i128> {
    call.nums.iter().copied().max()
}

fn from_zero(call: &mut Call) -> Option<i128> {
    right(call).max(Some(0))
}

fn wrong_when_long(call: &mut Call) -> Option<i128> {
    Some(right(call)? + i128::from(call.nums.len() > 3000))
}

fn every_order(call: &mut Call) -> Option<i128> {
    call.time = Duration::from_micros((1..=call.nums.len().min(15) as u64).product());
    right(call)
}

/// Right only on the first call of a process.
fn leaky(call: &mut Call) -> Option<i128> {
    Some(right(call)? + call.earlier as i128)
}

struct Workspace {
    folder: Scratch,
    scripts: Scripts,
}

impl Workspace {
    fn new(problem: &str, files: &[(&str, Script)]) -> Workspace {
        Language::declare(&TOYS);
        let folder = Scratch::inside(&std::env::temp_dir().join("spar-judge-tests")).unwrap();
        let by_id = files.iter().map(|(id, script)| (id.to_string(), *script)).collect();
        let workspace = Workspace { folder, scripts: Scripts { by_id, ..Scripts::default() } };
        workspace.write("problems/top/problem.toml", problem);
        workspace.write("problems/top/cases.toml", CASES);
        for (id, _) in files {
            workspace.write(
                id,
                &format!("{}{id}", if *id == REFERENCE { "# @reference\n" } else { "" }),
            );
        }
        workspace
    }

    fn write(&self, id: &str, text: &str) {
        let path = self.folder.path().join(id);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    fn judge_with(&self, id: &str, fresh: bool) -> SolutionResult {
        let catalog = Catalog::discover(self.folder.path());
        let judge = Judge::new(&catalog, Options { fresh, ..Options::default() });
        let (folder, file) = catalog.file(id).unwrap();
        let mut open = judge.open(folder).unwrap();
        if !self.scripts.by_id.is_empty() {
            open.builder = &self.scripts;
        }
        verdict::judge(&Suite::new(open), file, &Options::default(), &|_, _| {}).unwrap()
    }

    fn judge(&self) -> SolutionResult {
        self.judge_with(MINE, false)
    }

    fn seconds_spent(&self) -> f64 {
        self.scripts.spent.lock().unwrap().as_secs_f64()
    }
}

fn judge(files: &[(&str, Script)]) -> SolutionResult {
    Workspace::new(TOP, files).judge()
}

fn last_input(result: &SolutionResult) -> String {
    Value::List(result.failures.last().unwrap().input.clone()).to_string()
}

fn warns(result: &SolutionResult, kind: &str) -> bool {
    result.warnings.iter().any(|warning| warning.kind() == kind)
}

#[test]
fn a_pass_rests_on_tests_only_where_outputs_were_compared() {
    let alone = judge(&[(MINE, from_zero)]);
    assert_eq!((alone.evidence, alone.compared), (Some(Evidence::Examples), 0));
    assert!(alone.generated > 500 && !alone.is_solved());

    let checked = judge(&[(MINE, right), (VARIANT, right)]);
    assert!(checked.is_solved() && checked.compared == checked.generated);
}

#[test]
fn a_reference_cannot_vouch_for_itself() {
    let result = Workspace::new(TOP, &[(REFERENCE, from_zero)]).judge_with(REFERENCE, false);
    assert_eq!((result.evidence, result.compared), (Some(Evidence::Examples), 0));
}

#[test]
fn a_failure_is_shrunk_and_only_a_variant_s_answer_is_beyond_doubt() {
    for (other, verdict) in
        [(VARIANT, Verdict::WrongAnswer), (REFERENCE, Verdict::Disagree), (PEER, Verdict::Disagree)]
    {
        let result = judge(&[(MINE, from_zero), (other, right)]);
        assert_eq!((result.verdict, &*last_input(&result)), (verdict, "[[-1]]"), "{other}");
    }
}

#[test]
fn peers_that_agree_show_nothing() {
    let result = judge(&[(MINE, from_zero), (PEER, from_zero)]);
    assert_eq!((result.verdict, result.is_solved()), (Verdict::Accepted, false));
}

#[test]
fn a_reference_that_fails_an_example_gives_no_answers() {
    let result = judge(&[(MINE, right), (REFERENCE, |call| call.nums.first().copied())]);
    assert_eq!((result.verdict, result.compared), (Verdict::Accepted, 0));
    assert!(warns(&result, "judge.unfit-reference"));
}

#[test]
fn a_fast_reference_is_asked_about_large_inputs() {
    let result = judge(&[(MINE, wrong_when_long), (REFERENCE, right)]);
    assert_eq!(result.verdict, Verdict::Disagree);
    assert!(weight(&result.failures[0].input) > 3000);
}

#[test]
fn a_brute_force_answers_what_it_can_and_the_pass_says_so() {
    let workspace = Workspace::new(TOP, &[(MINE, wrong_when_long), (REFERENCE, every_order)]);
    let result = workspace.judge();
    assert!(result.is_solved() && (100..result.generated).contains(&result.compared));
    assert!(result.warnings.iter().any(|warning| warning.kind().starts_with("coverage.")));
    assert!(workspace.seconds_spent() < 10.0);
}

#[test]
fn slow_files_stay_within_the_budgets() {
    fn slowly(call: &mut Call) -> Option<i128> {
        call.time = Duration::from_millis(200);
        right(call)
    }
    let passing = Workspace::new(TOP, &[(MINE, slowly), (REFERENCE, every_order)]);
    assert!(warns(&passing.judge(), "coverage.hidden-cut-short"));
    assert!(passing.seconds_spent() < 20.0);

    let failing =
        Workspace::new(TOP, &[(MINE, |call| Some(slowly(call)? + 1)), (REFERENCE, every_order)]);
    assert_eq!(failing.judge().verdict, Verdict::WrongAnswer);
    assert!(failing.seconds_spent() < 5.0);
}

#[test]
fn a_large_case_that_is_late_with_checks_leaves_time_to_run_it_without() {
    fn when_long<const MILLIS: u64>(call: &mut Call) -> Option<i128> {
        if call.nums.len() == 5000 {
            call.time = Duration::from_millis(MILLIS);
        }
        right(call)
    }
    let mine = "solutions/top/mine.checked";
    let files: [(&str, Script); 2] = [(mine, when_long::<60_000>), (VARIANT, when_long::<700>)];
    assert_eq!(Workspace::new(TOP, &files).judge_with(mine, false).verdict, Verdict::TimeLimit);
}

#[test]
fn a_crash_or_a_time_limit_needs_no_reference() {
    let crashed = judge(&[(MINE, |call| right(call).filter(|_| call.nums.len() > 1))]);
    assert_eq!((crashed.verdict, &*last_input(&crashed)), (Verdict::RuntimeError, "[[0]]"));
    assert_eq!(judge(&[(MINE, every_order)]).verdict, Verdict::TimeLimit);
}

#[test]
fn leaked_state_fails_only_where_the_real_judge_shares_a_process() {
    let files: [(&str, Script); 2] = [(MINE, leaky), (VARIANT, right)];
    let on = |site| Workspace::new(&format!("judge = '{site}'\n{TOP}"), &files).judge();
    assert_eq!(on("leetcode").verdict, Verdict::WrongAnswer);
    let elsewhere = on("programmers");
    assert!(elsewhere.is_solved() && warns(&elsewhere, "judge.tolerated-state"));
}

#[test]
fn a_reference_s_leaked_state_fails_nobody() {
    let leaks_later: Script = |call| Some(right(call)? + i128::from(call.earlier > 40));
    for reference in [leaky, leaks_later] {
        assert!(judge(&[(MINE, right), (REFERENCE, reference)]).is_solved());
    }
}

#[test]
fn a_failure_that_comes_and_goes_stands() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let by_chance: Script =
        |call| Some(right(call)? + i128::from(CALLS.fetch_add(1, Relaxed) % 3 == 1));
    assert_eq!(judge(&[(MINE, by_chance), (VARIANT, right)]).verdict, Verdict::WrongAnswer);
}

#[test]
fn a_pass_is_remembered_until_a_failure_or_a_new_reference() {
    static IS_BROKEN: AtomicBool = AtomicBool::new(false);
    let mine: Script = |call| right(call).filter(|_| !IS_BROKEN.load(Relaxed));
    let workspace = Workspace::new(TOP, &[(MINE, mine), (VARIANT, right)]);
    assert!(!workspace.judge().cached && workspace.judge().cached);
    workspace.write(VARIANT, "edited");
    assert!(!workspace.judge().cached);

    IS_BROKEN.store(true, Relaxed);
    assert_eq!(workspace.judge_with(MINE, true).verdict, Verdict::RuntimeError);
    assert_eq!(workspace.judge().verdict, Verdict::RuntimeError);
}
