//! The files of a draft's folder, as text.

use super::draft::{Draft, Example};
use super::prose::squeeze;
use crate::catalog::spell;
use crate::model::problem::{Compare, Picture, Spacing};
use crate::model::shape::{AnswerPart, Function, Shape};
use crate::model::value::{Value, clip};

/// Some judges allow 2 or 4 MB, which a process of spar's takes before its first line.
const LEAST_MEGABYTES: u64 = 16;

const GITIGNORE: &str = "# The statement is the site's text, so it stays on this machine.\n\
                         /statement*.md\n";
/// A program's case that is longer goes into files of its own.
const LONGEST_INLINE_CASE: usize = 2_000;

/// Each file's path inside the folder, and its text.
pub fn of(draft: &Draft) -> Vec<(String, String)> {
    let mut files = vec![("problem.toml".to_owned(), definition(draft))];
    let examples = draft.examples.iter().enumerate();
    let mut cases: Vec<String> =
        examples.map(|(at, example)| case(&draft.shape, at + 1, example, &mut files)).collect();
    for &(path, text) in &draft.files {
        match path {
            "cases.toml" => cases.push(text.to_owned()),
            _ => files.push((path.to_owned(), text.to_owned())),
        }
    }
    files.push(("cases.toml".to_owned(), cases.join("\n")));
    if let Some(statement) = &draft.statement {
        let title = draft.about.title.as_ref().map(|title| format!("# {}\n\n", one_line(title)));
        files.push(("statement.md".to_owned(), title.unwrap_or_default() + statement));
        files.push((".gitignore".to_owned(), GITIGNORE.to_owned()));
    }
    files
}

fn one_line(text: &str) -> String {
    clip(&squeeze(text), 300)
}

fn definition(draft: &Draft) -> String {
    let about = &draft.about;
    let text = |text: &str| spell::string(&one_line(text));
    let function = if let Shape::Function(function) = &draft.shape { Some(function) } else { None };
    let judge = draft.site.key();
    let tags: Vec<String> = about.tags.iter().map(|tag| text(tag)).collect();
    let signature = (draft.shape != Shape::Program).then(|| draft.shape.to_string());
    let layout = draft.layout.join("\n") + if draft.layout.len() > 1 { "\n" } else { "" };
    let picture = Picture::NAMES.into_iter().find(|(_, it)| Some(*it) == draft.picture);
    let keys = [
        ("title", about.title.as_deref().map(text)),
        ("source", about.source.as_deref().map(text)),
        ("number", about.number.filter(|it| *it < 1 << 53).map(|number| number.to_string())),
        ("difficulty", about.difficulty.as_deref().map(text)),
        ("tags", (!tags.is_empty()).then(|| format!("[{}]", tags.join(", ")))),
        ("judge", judge.map(text)),
        ("signature", signature.as_deref().map(spell::string)),
        ("answer", function.and_then(answer).as_deref().map(text)),
        ("node_in", function.and_then(node_in)),
        ("picture", picture.map(|(name, _)| text(name))),
        ("compare", draft.compare.map(compare_name).map(text)),
        ("ignore_case", draft.ignores_case.then(|| "true".to_owned())),
        ("tolerance", draft.tolerance.map(|tolerance| format!("{tolerance:e}"))),
        ("time_limit", draft.time_limit.map(|limit| format!("\"{}ms\"", limit.as_millis()))),
        (
            "memory_limit",
            draft.memory_megabytes.map(|it| format!("\"{}MB\"", it.max(LEAST_MEGABYTES))),
        ),
        ("layout", (!draft.layout.is_empty()).then(|| spell::string(&layout))),
        ("constraints", sentences(draft.constraints.iter().map(|it| &it.text))),
        ("hints", sentences(about.hints.iter())),
    ];
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

fn sentences<'t>(texts: impl Iterator<Item = &'t String>) -> Option<String> {
    let lines: String = texts.map(|text| format!("  {},\n", spell::string(text))).collect();
    (!lines.is_empty()).then(|| format!("[\n{lines}]"))
}

fn compare_name(compare: Compare) -> &'static str {
    match compare {
        Compare::AnyOrder => "any-order",
        Compare::AnyOrderDeep => "any-order-deep",
        Compare::Checker => "checker",
        _ => match compare.spacing() {
            Spacing::Tokens => "tokens",
            Spacing::Lines => "lines",
            Spacing::Exact => "exact",
        },
    }
}

fn answer(function: &Function) -> Option<String> {
    match function.answer {
        AnswerPart::Returned => None,
        AnswerPart::Param(at) => Some(function.params[at].name.clone()),
        AnswerPart::Prefix(at) => Some(format!("{}[..result]", function.params[at].name)),
    }
}

fn node_in(function: &Function) -> Option<String> {
    let nodes = function.params.iter().filter_map(|param| {
        Some(format!("{} = \"{}\"", param.name, function.params[param.node_in?].name))
    });
    let nodes: Vec<String> = nodes.collect();
    (!nodes.is_empty()).then(|| format!("{{ {} }}", nodes.join(", ")))
}

fn case(
    shape: &Shape,
    number: usize,
    example: &Example,
    files: &mut Vec<(String, String)>,
) -> String {
    let Example { name, input, expected } = example;
    let texts = [("input", "in", input.first()), ("expected", "out", expected.as_ref())];
    let texts =
        texts.map(|(key, extension, value)| (key, extension, value.and_then(Value::as_text)));
    let length: usize = texts.iter().filter_map(|(_, _, text)| text.map(str::len)).sum();
    if *shape != Shape::Program || length <= LONGEST_INLINE_CASE {
        return spell::case(shape, Some(name), input, expected.as_ref());
    }
    let mut table = format!("[[case]]\nname = {}\n", spell::string(name));
    for (key, extension, text) in texts {
        let Some(text) = text else { continue };
        let path = format!("cases/{number}.{extension}");
        table += &format!("{key}_file = \"{path}\"\n");
        files.push((path, text.to_owned()));
    }
    table
}
