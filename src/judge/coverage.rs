//! Says how much a pass rests on, and how to check more.

use super::extent::Extent;
use crate::model::fault::Grounds;
use crate::model::message::Message;
use crate::model::problem::Problem;
use crate::model::result::SolutionResult;
use crate::model::shape::{Param, Shape};
use crate::model::types::Type;

pub fn no_answers(problem: &Problem, cases: usize, peers: usize) -> Message {
    let file = format!("{}/cases.toml", problem.folder);
    match (cases, peers) {
        (0, _) => say!("coverage.no-cases", file),
        (_, 0 | 1) => say!("coverage.no-answers", file),
        _ => say!("coverage.only-peers", peers, file),
    }
}

/// For a pass on few outputs, or on no generated ones.
pub fn how_to_check_more(
    problem: &Problem,
    result: &SolutionResult,
    has_reference: bool,
    peers: usize,
) -> Message {
    let (&SolutionResult { passed, generated, compared, .. }, folder) = (result, &problem.folder);
    let (save, lacks_generator) = (say!("coverage.any-will-do"), problem.generator.is_none());
    let can_be_described = problem.shape != Shape::Program && problem.constraints.is_empty();
    let more = match generated {
        _ if result.is_reference => say!("coverage.is-the-reference"),
        0 if lacks_generator && can_be_described => say!("coverage.add-constraints", folder, save),
        0 if lacks_generator && !problem.describes_inputs() => {
            say!("coverage.add-layout", problem = problem.name, folder, save)
        }
        0 => say!("coverage.see-the-warning"),
        _ if has_reference && compared == generated => say!("coverage.add-cases", folder),
        _ if has_reference => say!("coverage.better-reference", save),
        _ if peers > 1 => say!("coverage.peers-agree", peers, generated, save),
        _ => say!("coverage.add-reference", generated, save),
    };
    match compared {
        0 => say!("coverage.written-only", passed, more),
        _ => say!("coverage.few", passed, compared, more),
    }
}

/// For a pass whose generated inputs may not be allowed.
pub fn doubtful(
    problem: &Problem,
    result: &SolutionResult,
    grounds: &Grounds,
    has_reference: bool,
) -> Message {
    let &SolutionResult { passed, generated, compared, .. } = result;
    if !result.doubts.is_empty() {
        return say!("coverage.written-only", passed, more = say!("doubt.see-below"));
    }
    let (gap, file) = (&grounds.gap, format!("{}/problem.toml", problem.folder));
    let found = match compared {
        _ if result.is_reference => say!("coverage.is-the-reference"),
        0 if !has_reference => {
            say!("coverage.add-reference", generated, save = say!("coverage.any-will-do"))
        }
        0 => say!("doubt.none-answered"),
        _ => say!("doubt.all-agree", compared),
    };
    let remedy = match grounds.unread.is_empty() {
        true if grounds.guessed.is_empty() => {
            say!("doubt.state-rule", problem = problem.name, file)
        }
        true => say!("doubt.state-bounds", file, example = grounds.guessed.first()),
        false => say!("doubt.reword", file, problem = problem.name),
    };
    say!("doubt.pass", passed, found, gap, remedy)
}

/// `answered` holds all the inputs that the reference answered.
pub fn partly_answered(
    problem: &Problem,
    reference: &str,
    answered: &Extent,
    result: &SolutionResult,
) -> Message {
    let sizes: Vec<Message> = match (&problem.shape, &answered.sizes[..]) {
        (Shape::Function(function), sizes) => {
            let size = |(param @ Param { name, .. }, size): (&Param, &u128)| match param.case_type()
            {
                Type::Int(_) => Some(say!("coverage.number", name, size)),
                Type::Text => Some(say!("coverage.characters-in", size, name)),
                Type::List(_) | Type::Node(_) => Some(say!("coverage.values-in", size, name)),
                _ => None,
            };
            function.params.iter().zip(sizes).filter_map(size).collect()
        }
        (Shape::Class(_), [_, size]) => vec![say!("coverage.values-in-calls", size)],
        (_, sizes) => sizes.iter().map(|size| say!("coverage.characters", size)).collect(),
    };
    let largest = (!sizes.is_empty()).then(|| say!("coverage.largest", sizes));
    say!(
        "coverage.partly-answered",
        reference,
        compared = result.compared,
        generated = result.generated,
        largest
    )
}
