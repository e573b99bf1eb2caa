//! Cuts what gcc, clang or the linker said down to one error at the learner's line.

use super::compiler::{Compiler, Facts};
use super::trace::{Place, own_file};
use super::unit::Unit;
use super::{entry, glue};
use crate::language::adapting;
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::solution::Source;
use crate::model::value::clip;
use crate::model::verdict::Verdict;
use crate::model::words::words;

/// What the real judges have and a toolchain may lack: how a line shows it, and the macro that
/// tells of it.
const FEATURES: &[(&str, &str)] = &[
    ("(this ", "__cpp_explicit_this_parameter"),
    ("ranges::to", "__cpp_lib_ranges_to_container"),
    ("ranges::fold_", "__cpp_lib_ranges_fold"),
    ("ranges::contains", "__cpp_lib_ranges_contains"),
    ("ranges::iota(", "__cpp_lib_ranges_iota"),
    ("ranges::find_last", "__cpp_lib_ranges_find_last"),
    ("ranges::", "__cpp_lib_ranges"),
    // Earlier versions have few views, or a clang that cannot read them.
    ("views::", "__cpp_lib_ranges_enumerate"),
    ("<format>", "__cpp_lib_format"),
    ("format(\"", "__cpp_lib_format"),
    ("<print>", "__cpp_lib_print"),
    ("println(", "__cpp_lib_print"),
    (".contains(", "__cpp_lib_string_contains"),
    ("<=>", "__cpp_lib_three_way_comparison"),
    ("popcount(", "__cpp_lib_bitops"),
    ("<ext/", "__GLIBCXX__"),
    ("<bits/", "__GLIBCXX__"),
    ("__gnu_", "__GLIBCXX__"),
    ("_Find_", "__GLIBCXX__"),
    ("intrin.h", "__x86_64__"),
    ("<malloc.h>", "__linux__"),
    ("<sys/", "__linux__"),
];
/// Some judges install these libraries.
const LIBRARIES: [&str; 2] = ["atcoder/", "boost/"];
/// How a compiler admits that the fault is its own.
const ADMISSIONS: [&str; 2] = [": internal compiler error: ", ": sorry, unimplemented: "];
const ERRORS: [&str; 2] = [": error: ", ": fatal error: "];
const INCLUDED_FROM: &str = "In file included from ";
const LONG_NAMES: [(&str, &str); 4] =
    [("std::__cxx11::", ""), ("std::__1::", ""), ("std::", ""), ("basic_string<char>", "string")];

pub fn flags(facts: &Facts) -> [&'static str; 4] {
    let own = if facts.is_clang() { "-fno-caret-diagnostics" } else { "-ftrack-macro-expansion=0" };
    ["-Wfatal-errors", "-Wuninitialized", "-fdiagnostics-color=never", own]
}

pub struct Error {
    text: String,
    /// `None` where nothing leads back to the file.
    place: Option<Place>,
    is_in_glue: bool,
    /// The compiler, where it is the cause.
    blamed: Option<String>,
    needs_const: bool,
}

impl Error {
    /// An `Err` means that the compiler failed for some reason outside the file.
    pub fn read(
        said: &str,
        source: &Source,
        compiler: &Compiler,
        facts: &Facts,
    ) -> Result<Error, Refusal> {
        let lines: Vec<&str> = said.lines().collect();
        let split = |(at, line): (usize, &&'_ str)| {
            let mark = ERRORS.iter().chain(&ADMISSIONS).find(|mark| line.contains(**mark))?;
            let (head, text) = line.split_once(mark)?;
            parse_place(head).map(|_| (at, text.to_owned(), ADMISSIONS.contains(mark)))
        };
        let (at, text, is_admitted) = lines
            .iter()
            .enumerate()
            .find_map(split)
            .ok_or_else(|| outside_failure(said, compiler))?;
        // gcc tells how it came into a template before the error, and clang after it.
        let is_context = |line: &&&str| {
            ["required from", "requested here", "inlined from"].iter().any(|it| line.contains(it))
        };
        let includes = lines[..at].iter().rev().map_while(|line| line.strip_prefix(INCLUDED_FROM));
        let before = lines[..at].iter().rev().take_while(|line| !line.contains(": warning: "));
        let mut context: Vec<_> = before.filter(is_context).collect();
        context.reverse();
        context.extend(lines[at..].iter().filter(is_context));
        let trail = [&lines[at]].into_iter().chain(context).copied().chain(includes);
        let places = trail.filter_map(parse_place);
        let own = |place: Place| match place.file.as_str() {
            glue::FILE => Some((Place { file: source.id.clone(), ..place }, true)),
            path => Some((Place { file: own_file(path, source)?, ..place }, false)),
        };
        let (place, is_in_glue) = places.filter_map(own).next().unzip();
        let code = place.as_ref().and_then(|place| place.quote(source)).unwrap_or_default();
        let lacks =
            |(mark, name): &(&str, &str)| code.contains(mark) && facts.value(name).is_none();
        let is_in_glue = is_in_glue == Some(true);
        // The judges' library can `sort` by an `operator<` that is not `const`, and libc++ cannot.
        let needs_const = said.contains("std::__less<")
            && ["not marked const", "would lose const"].iter().any(|it| said.contains(it));
        let blamed = (is_admitted || !is_in_glue && (needs_const || FEATURES.iter().any(lacks)))
            .then(|| compiler.program.display().to_string());
        Ok(Error { text: shortened(&text), place, is_in_glue, blamed, needs_const })
    }

    /// No standard and no compiler would say otherwise.
    pub fn is_final(&self) -> bool {
        let is_slip = ["expected ';'", "expected ',' or ';'", "expected '}'"];
        self.blamed.is_none()
            && (self.is_in_glue || is_slip.iter().any(|it| self.text.starts_with(it)))
    }

    pub fn is_every_compiler_s(&self) -> bool {
        let is_unknown_name = ["not declared in this scope", "undeclared identifier"];
        self.blamed.is_none() && is_unknown_name.iter().any(|it| self.text.contains(it))
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    pub fn explain(self, unit: &Unit) -> Refusal {
        let Error { text, place, .. } = &self;
        let code = place.as_ref().and_then(|place| place.quote(unit.source));
        let file = place.as_ref().map_or(&unit.source.id, |place| &place.file);
        let (line, column) = place.as_ref().map(|place| (place.line, place.column)).unzip();
        let error = say!("cpp.error", file, line, column = column.flatten(), text, code);
        if let Some(adapter) = unit.contract.adapter(unit.source).filter(|_| place.is_none()) {
            let message = adapting::mismatch(adapter, unit.source, Some(text));
            return Refusal::new(Verdict::CompileError, message);
        }
        let message = match &self.blamed {
            Some(_) if self.needs_const => {
                return Refusal::new(Verdict::JudgeError, say!("cpp.needs-const", error));
            }
            Some(program) => {
                let message = say!("cpp.toolchain-lacks", error, program);
                return Refusal::new(Verdict::JudgeError, message);
            }
            None if LIBRARIES
                .iter()
                .any(|folder| text.trim_start_matches('\'').starts_with(folder)) =>
            {
                return Refusal::new(Verdict::JudgeError, say!("cpp.library-not-installed", error));
            }
            None if self.is_in_glue => {
                let advice = text.contains("private").then(|| say!("cpp.is-private"));
                let wanted = entry::wanted(unit.contract);
                say!("language.other-signature", file, line, wanted, written = code, advice)
            }
            None if text.contains("hash<") => {
                say!("general.lines", parts = [error, say!("cpp.no-hash")].to_vec())
            }
            None => error,
        };
        Refusal::new(Verdict::CompileError, message)
    }
}

pub fn explain_link(said: &str, unit: &Unit, compiler: &Compiler) -> Refusal {
    let file = &unit.source.id;
    // GNU's linkers, LLVM's and Apple's.
    let undefined = |line: &str| {
        let after = |mark| Some(line.split_once(mark)?.1);
        let name = (after("undefined reference to ").or(after("undefined symbol: ")))
            .or(line.strip_suffix(", referenced from:"))?;
        Some(shortened(name.trim().trim_matches(['`', '\'', '"'])))
    };
    let message = match said.lines().find_map(undefined) {
        Some(name) if ["main", "_main", "WinMain", "WinMain@16"].contains(&name.as_str()) => {
            say!("cpp.no-main", file, helper = unit.contract.if_a_helper())
        }
        Some(name) if !name.starts_with("__") => say!("cpp.never-defined", file, name),
        _ if said.contains("relocation truncated") => say!("cpp.globals-too-large", file),
        _ => return outside_failure(said, compiler),
    };
    Refusal::new(Verdict::CompileError, message)
}

/// Such a read gives other values in another build, so a verdict here may not be the judge's.
pub fn uninitialized(said: &str, source: &Source) -> Option<Message> {
    let is_certain = |line: &&str| line.ends_with("[-Wuninitialized]");
    said.lines().filter(is_certain).find_map(|line| {
        let place = parse_place(line)?;
        let (file, name) = (own_file(&place.file, source)?, line.split('\'').nth(1)?);
        Some(say!("cpp.uninitialized", file, line = place.line, name))
    })
}

/// A type of the file's that holds less here than on the judges' x86 Linux.
pub fn narrow_type(source: &Source, facts: &Facts) -> Option<Message> {
    let words: Vec<&str> = words(&source.text).collect();
    let longs = || words.chunk_by(|a, _| *a == "long").filter(|run| run[0] == "long");
    let name = match (facts.value("__LDBL_MANT_DIG__"), facts.value("__SIZEOF_LONG__")) {
        (Some("53"), _) if longs().any(|run| run == ["long", "double"]) => "long double",
        (_, Some("4")) if longs().any(|run| run.len() == 2 && run[1] != "double") => "long",
        _ => return None,
    };
    Some(say!("cpp.narrow-type", name))
}

fn outside_failure(said: &str, compiler: &Compiler) -> Refusal {
    let (program, output) = (compiler.program.display(), clip(said.trim(), 2000));
    Refusal::new(Verdict::JudgeError, say!("cpp.outside-failure", program, output))
}

/// `FILE:LINE:COLUMN`, at the start of a line or after gcc's `inlined from '..' at`.
fn parse_place(line: &str) -> Option<Place> {
    let line = match line.rsplit_once("' at ") {
        Some((lead, place)) if lead.trim_start().starts_with("inlined from") => place,
        _ => line,
    };
    line.match_indices(':').find_map(|(at, _)| {
        let mut numbers = line[at + 1..].split([':', ',']).map(|number| number.parse().ok());
        let (number, column) = (numbers.next()??, numbers.next().flatten());
        Some(Place { file: line[..at].to_owned(), line: number, column })
    })
}

fn shortened(text: &str) -> String {
    let text =
        LONG_NAMES.iter().fold(text.to_owned(), |text, (long, short)| text.replace(long, short));
    clip(&text, 300)
}
