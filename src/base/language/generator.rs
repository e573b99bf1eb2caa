//! Tells the kinds of generator from each other and from solutions, in any language.

use crate::model::solution::Language;

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|it| !it.is_empty())
}

/// Whether a generator with no `main` prints its input, and has no function for spar to call.
pub(super) fn is_script(text: &str) -> bool {
    let has = |names: &[&str]| words(text).any(|word| names.contains(&word));
    let takes_size = text.lines().any(|line| line.contains("(rng") && line.contains("size"));
    has(&["print", "log", "stdout"])
        && !takes_size
        && (has(&["random", "argv"]) || !has(&["def", "function", "generate"]))
}

/// Whether a learner's file that is named `generator` is one. It may be a solution that yields.
pub fn makes_inputs(language: Language, text: &str) -> bool {
    let code: String =
        text.lines().flat_map(|line| [language.syntax.uncommented(line), "\n"]).collect();
    let draws = ["rand", "srand", "rng", "rnd", "seed", "mt19937", "argv", "args"];
    let solves =
        ["Solution", "solution(", "input()", "stdin", "cin >>", "cin>>", "scanf", "System.in"];
    words(&code.to_lowercase()).any(|word| draws.iter().any(|start| word.starts_with(start)))
        && !solves.iter().any(|sign| code.contains(sign))
}
