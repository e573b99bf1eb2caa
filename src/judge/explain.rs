//! Puts what the judge found into words that say what to do next.

use super::case::{Case, Origin};
use super::confirm::{Cause, Finding};
use super::extent::Extent;
use super::grade::{Grade, read_output};
use super::open_problem::OpenProblem;
use super::tester::Graded;
use crate::compare;
use crate::language::Refusal;
use crate::model::problem::Problem;
use crate::model::ruling::{Failure, Ruling};
use crate::model::shape::{Answer, Param, Shape};
use crate::model::solution::{Language, Solution};
use crate::model::types::Type;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::run::Outcome;
use crate::run::protocol::{unpack_answer, unpack_input};

pub fn failure(open: &OpenProblem, solution: &Solution, found: Finding) -> Failure {
    let Finding { case, result: Graded { observation, grade }, cause } = found;
    let problem = &*open.problem;
    let (verdict, against, reason) = match grade {
        Grade::Wrong { verdict, against, reason } => (verdict, against, reason),
        _ => (Verdict::Unchecked, 0, None),
    };
    let answer = case.answers.get(against);
    let (actual, is_well_typed) = match &observation.outcome {
        Outcome::Answer(packed) => match read_output(problem, &case, packed) {
            Ok(value) => (Some(value), true),
            Err(_) => (unpack_answer(&problem.shape, packed).ok(), false),
        },
        Outcome::Failed(..) => (None, false),
    };
    let mut failure = Failure {
        case: case.label(),
        generated: case.is_generated(),
        verdict: if cause == Cause::EarlierCases { Verdict::WrongAnswer } else { verdict },
        input: unpack_input(&problem.shape, &case.input),
        expected: answer.and_then(|answer| read_output(problem, &case, &answer.packed).ok()),
        expected_by: answer
            .and_then(|answer| answer.by)
            .map(|author| open.folder.files[author.index].id.clone()),
        actual,
        message: None,
        printed: observation.printed,
    };
    let language = solution.source.language;
    let unchanged = left_unchanged(problem, &failure, language);
    let detail = match (observation.outcome, &failure.expected, &failure.actual) {
        (Outcome::Failed(_, why), ..) => Some(why),
        // Advice about the order would mislead where the list was never touched.
        (_, Some(expected), Some(actual))
            if unchanged.is_some() && compare::differs_only_in_order(problem, expected, actual) =>
        {
            reason
        }
        (_, Some(expected), Some(actual)) if is_well_typed => {
            reason.or_else(|| compare::explain(problem, &failure.input, expected, actual))
        }
        _ => ill_typed(problem, &failure, reason),
    };
    let overflow = observation.overflow.filter(|_| !verdict.is_limit()).map(|overflow| {
        let advice = match overflow.contains("subtract") {
            true => "a usize cannot go below 0, so test first or use i64; an i32 may need i64 too",
            false => "use a wider type, such as i64, or reorder the arithmetic",
        };
        format!("{overflow}\nThis is the first overflow on this input, and there may be more. The real judge wraps around and goes on; {advice}.")
    });
    let disagreement = (failure.verdict == Verdict::Disagree).then(|| {
        "No answer is known for this input, so either file may be wrong. Work it out by hand, and add it to cases.toml.".to_owned()
    });
    let parts = [
        overflow,
        detail,
        unchanged,
        usual_slip(problem, solution, &failure).map(str::to_owned),
        disagreement,
        cause_note(cause, language),
        assumptions(open, &case),
    ];
    failure.message = Some(parts.into_iter().flatten().collect::<Vec<_>>().join("\n"))
        .filter(|text| !text.is_empty());
    failure
}

fn ill_typed(problem: &Problem, failure: &Failure, reason: Option<String>) -> Option<String> {
    match (&failure.actual, &problem.shape) {
        (Some(Value::Null), Shape::Function(_)) if !failure.printed.trim().is_empty() => {
            Some("the function printed something and returned nothing; the judge reads only what it returns, so `return` the answer".to_owned())
        }
        (Some(Value::Null), Shape::Function(_)) => Some("the function returned None; does every path end in a `return`?".to_owned()),
        (Some(actual), Shape::Class(_)) => {
            let call = failure.expected.as_ref().and_then(|expected| compare::explain(problem, &failure.input, expected, actual));
            Some(call.into_iter().chain(reason).collect::<Vec<_>>().join("\n"))
        }
        _ => reason,
    }
}

/// A beginner's mistake that both the failure and the source point to.
fn usual_slip(problem: &Problem, solution: &Solution, failure: &Failure) -> Option<&'static str> {
    let (source, language) = (&solution.source.text, solution.source.language);
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| source.contains(phrase));
    match (&problem.shape, language, &failure.actual, &failure.expected) {
        (Shape::Program, Language::Python, Some(Value::Text(output)), _)
            if output.trim().is_empty() =>
        {
            has(&["def "]).then_some(
                "The program printed nothing. Is its function called, and its answer printed?",
            )
        }
        (Shape::Program, Language::Python, Some(_), _) => has(&["input(\"", "input('"])
            .then_some("The prompt in `input(\"...\")` counts as output; write `input()`."),
        (Shape::Program, Language::Rust, None, _) if has(&["File::open(\"", "fs::read_to_string(\""]) => (failure.verdict == Verdict::RuntimeError)
            .then_some("Each case starts in an empty folder, and its input comes on stdin; read that, and open no file."),
        (Shape::Program, Language::Rust, None, _) if has(&["read_line"]) && has(&[".parse"]) => {
            (failure.verdict == Verdict::RuntimeError && !has(&[".trim", "_whitespace"]))
                .then_some("`read_line` keeps the line's end; call `.trim()` before `.parse()`.")
        }
        (_, Language::Python, Some(Value::Float(_)), Some(Value::Int(_))) => {
            Some("In Python `/` always gives a float; use `//` for an integer.")
        }
        _ => None,
    }
}

fn left_unchanged(problem: &Problem, failure: &Failure, language: Language) -> Option<String> {
    let Shape::Function(function) = &problem.shape else { return None };
    let (Answer::Param(index) | Answer::Prefix(index)) = function.answer else { return None };
    let (name, actual) = (&function.params[index].name, failure.actual.as_ref()?.items());
    let rebinding = match language {
        Language::Python => format!(
            "; `{name} = ...` makes a new list, while `{name}[:] = ...` changes the given one"
        ),
        Language::Rust => String::new(),
    };
    (!actual.is_empty() && failure.input[index].items().starts_with(actual))
        .then(|| format!("the answer is read from `{name}` after the call, and this part of it is unchanged{rebinding}"))
}

/// A wrong guess about the inputs may be why a right solution fails.
fn assumptions(open: &OpenProblem, case: &Case) -> Option<String> {
    let assumed = open.constraints().ok().filter(|_| case.origin == Origin::Constraints)?.assumed();
    (!assumed.is_empty()).then(|| {
        format!(
            "No constraint says so, but the inputs were made on the assumption that {}.",
            assumed.join(", and that ")
        )
    })
}

fn cause_note(cause: Cause, language: Language) -> Option<String> {
    match cause {
        Cause::Itself => None,
        Cause::EarlierCases => Some(format!(
            "This case passes alone, so state left by earlier cases broke it. LeetCode also runs all cases in one process. {}",
            where_state_hides(language)
        )),
        Cause::Chance => Some(
            "This case passes on some runs and fails on others. Look for a dependence on the order of a hash map or set, or on random numbers."
                .to_owned(),
        ),
    }
}

fn where_state_hides(language: Language) -> &'static str {
    match language {
        Language::Rust => "Look for a `static` or a `thread_local!`, and reset it on each call.",
        Language::Python => {
            "Look for a global, a class attribute, a mutable default argument or a cache, and reset it on each call."
        }
    }
}

pub fn tolerated_state(solution: &Solution) -> String {
    format!(
        "some cases pass only in a fresh process, because of state left by earlier cases. This problem's judge accepts that; LeetCode would not. {}",
        where_state_hides(solution.source.language)
    )
}

pub fn harmless_overflow(found: &Finding) -> Option<String> {
    let (overflow, case) = (found.result.observation.overflow.as_ref()?, found.case.label());
    let effect = match found.result.grade {
        Grade::Right => "and did not spoil that answer",
        _ => "and no answer is known to show whether that spoilt the output",
    };
    Some(format!(
        "{overflow}\nThis overflow on case {case} wraps around, as on the real judge, {effect}. It may spoil another, which `spar stress` looks for. If you mean it, say so with `wrapping_add` or its kin."
    ))
}

pub fn needs_checker(problem: &Problem, case: &Case) -> String {
    format!(
        "on case {} the output differs from the expected one, but several answers may be right. To decide, add {}/checker.py with \
         `def check(<the parameters>, output, expected)`, returning True or the reason.",
        case.label(),
        problem.folder
    )
}

pub fn no_answers(problem: &Problem, cases: usize, peers: usize) -> String {
    let file = format!("{}/cases.toml", problem.folder);
    match (cases, peers) {
        (0, _) => format!("there are no cases; add a [[case]] to {file}"),
        (_, 0 | 1) => format!(
            "no case has an answer to check against; add `expected` in {file}, or tag a brute force `@reference`"
        ),
        _ => format!(
            "{peers} solutions agree, which is no proof; add `expected` in {file}, or tag the one you trust `@reference`"
        ),
    }
}

/// For a pass on few outputs, or on no generated ones.
pub fn how_to_check_more(
    problem: &Problem,
    ruling: &Ruling,
    has_reference: bool,
    peers: usize,
) -> String {
    const ANY_WILL_DO: &str = "save any accepted solution (a friend's, or one from a blog) beside your file with the comment `@reference`";
    let (&Ruling { passed, generated, compared, .. }, folder) = (ruling, &problem.folder);
    let can_be_described = problem.shape != Shape::Program && problem.constraints.is_empty();
    let more = match generated {
        _ if ruling.is_reference => {
            "it is the reference for the hidden tests, or a copy of it, so they cannot check it"
                .to_owned()
        }
        0 if problem.generator.is_none() && can_be_described => {
            format!(
                "for hidden tests, add `constraints` to {folder}/problem.toml, and {ANY_WILL_DO}"
            )
        }
        0 if problem.generator.is_none() && !has_reference => {
            format!("for hidden tests, add a generator.py to {folder}, and {ANY_WILL_DO}")
        }
        0 => "the warning says why there are no hidden tests".to_owned(),
        _ if has_reference && compared == generated => {
            format!("for more, add cases to {folder}/cases.toml")
        }
        _ if has_reference => format!("for a reference that answers more, {ANY_WILL_DO}"),
        _ if peers > 1 => format!(
            "{peers} solutions agree on {generated} generated ones, which is no proof; to check those, {ANY_WILL_DO}"
        ),
        _ => format!("to check {generated} generated ones too, {ANY_WILL_DO}"),
    };
    let and_generated =
        if compared == 0 { String::new() } else { format!(" and {compared} generated") };
    format!(
        "checked on {passed} written case{}{and_generated} only; {more}",
        if passed == 1 { "" } else { "s" }
    )
}

/// `answered` holds all the inputs that the reference answered.
pub fn partly_answered(
    problem: &Problem,
    reference: &str,
    answered: &Extent,
    compared: usize,
    generated: usize,
) -> String {
    let sizes: Vec<String> = match (&problem.shape, &answered.sizes[..]) {
        (Shape::Function(function), sizes) => {
            let size = |(param, size): (&Param, &u128)| match param.case_type() {
                Type::Int(_) => Some(format!("{} = {size}", param.name)),
                Type::Text => Some(format!("{size} characters in {}", param.name)),
                Type::List(_) | Type::Linked | Type::Tree => {
                    Some(format!("{size} values in {}", param.name))
                }
                _ => None,
            };
            function.params.iter().zip(sizes).filter_map(size).collect()
        }
        (Shape::Class(_), [_, size]) => vec![format!("{size} values in the calls")],
        (_, sizes) => sizes.iter().map(|size| format!("{size} characters")).collect(),
    };
    let reach = if sizes.is_empty() {
        String::new()
    } else {
        format!(", the largest with {}", sizes.join(" and "))
    };
    format!(
        "the reference {reference} answered {compared} of the {generated} generated cases{reach}. It ran out of time or crashed on the others, so there only limits and crashes were judged"
    )
}

pub fn written_cut_short(unrun: usize) -> String {
    format!(
        "the verdict was known, so {unrun} more of the written cases were not run, to save time"
    )
}

pub fn hidden_cut_short(unrun: usize, all: usize) -> String {
    format!(
        "the time for hidden tests ran out, so {unrun} of the {all} were not run; `spar stress` with `--seconds` tries more inputs"
    )
}

pub fn unfit_reference(id: &str) -> String {
    format!("{id} is tagged @reference, but is not used: it does not pass the written cases")
}

pub fn gave_no_answers(id: &str, refusal: &Refusal) -> String {
    format!("{id} could not give answers: {}", refusal.message)
}

pub fn no_inputs(problem: &Problem, gap: &str) -> String {
    format!(
        "no hidden tests: {gap}\nA generator.py or generator.rs in {} can make the inputs.",
        problem.folder
    )
}

pub fn all_inputs_invalid(count: usize) -> String {
    format!(
        "no small hidden tests: on all {count} generated inputs the reference overflowed, or gave no valid answer"
    )
}

pub fn generator_cannot_run(refusal: &Refusal) -> String {
    format!("no hidden tests, since the generator cannot run: {}", refusal.message)
}

pub fn generator_without_ceiling() -> String {
    "no large hidden tests: the generator never stops growing, so the largest valid size is unknown; \
     cap `size` in it, as in `n = min(size, 1000)`"
        .to_owned()
}

pub fn slow_generator(id: &str) -> String {
    format!(
        "{id} used up its time, so there are fewer hidden tests than usual; make it faster, and check that it caps `size`, as in `n = min(size, 1000)`"
    )
}
