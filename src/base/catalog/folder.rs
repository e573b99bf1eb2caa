//! A problem's folder, and its files read once.

use super::case_file::CaseFile;
use super::library::{Lent, read_case};
use super::listing::{File, list};
use super::problem_file::{self, Tools};
use super::solution_file::SolutionFile;
use crate::language::{Duty, is_standalone, is_untouched_tool};
use crate::model::adapter::Adapter;
use crate::model::fault::{Fault, Place};
use crate::model::message::Message;
use crate::model::names::fold;
use crate::model::naming::Naming;
use crate::model::problem::{About, Problem, WrittenCase};
use crate::model::shape::Shape;
use crate::model::solution::{Language, Role, Source};
use crate::model::sorting::Sorting;
use crate::model::value::Value;
use crate::sys::store::Key;
use std::sync::{Arc, OnceLock};
use unicode_normalization::UnicodeNormalization;

/// A file of this name marks a problem that a library gave.
pub const LIBRARY_MARK: &str = ".from-library";

#[derive(Clone, Debug)]
pub struct Folder {
    pub name: String,
    /// From the workspace root, such as `problems/graphs/keys-and-rooms`.
    pub id: String,
    /// By role, then by name.
    pub files: Vec<SolutionFile>,
    /// It is in a mock test, so all but its statement and examples is kept back.
    pub is_sealed: bool,
    definition: File,
    pub(super) cases: Option<File>,
    pub(super) statements: Vec<File>,
    /// The checker, the generator, the interactor, the adapters and the starters.
    pub(super) tools: Vec<SolutionFile>,
    /// What a case may name as a file.
    pub(super) data: Vec<File>,
    /// Set where another problem has the same name, or the problem's library cannot be read.
    pub(super) fault: Option<Fault>,
    /// Set in the copy that `with_loans` holds, which has the libraries' files too.
    pub(super) lent: Option<Lent>,
    pub(super) with_loans: OnceLock<Box<Folder>>,
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub problem: Arc<Problem>,
    /// Covers `problem.toml`, `cases.toml`, the cases' files, the tools, and
    /// where they lie, since advice names the folder and loaded files are known by their full paths.
    pub digest: u128,
    cases: Option<CaseFile>,
}

impl Snapshot {
    /// Parses the very text that was hashed.
    pub fn cases(&self) -> Result<Vec<WrittenCase>, Fault> {
        let mut cases =
            self.cases.as_ref().map_or(Ok(Vec::new()), |file| file.cases(&self.problem.shape))?;
        let own = cases.len();
        for fixed in self.problem.loan.cases.iter().filter(|case| case.answer.is_some()) {
            let (input, answer) = read_case(fixed)?;
            let is_same = |case: &WrittenCase| {
                case.input[0].as_text().is_some_and(|it| it.trim_end() == input.trim_end())
            };
            if !cases[..own].iter().any(is_same) {
                let (name, place) =
                    (Some(fixed.name.clone()), Place::file(fixed.input.to_string_lossy()));
                cases.push(WrittenCase {
                    name,
                    place,
                    input: vec![input.into()],
                    expected: answer.map(Value::from),
                });
            }
        }
        Ok(cases)
    }
}

impl Folder {
    pub(super) fn new(id: &str, definition: File) -> Folder {
        let name = id.rsplit('/').next().unwrap_or(id);
        Folder {
            name: if name.is_ascii() { name.to_owned() } else { name.nfc().collect() },
            id: id.to_owned(),
            files: Vec::new(),
            is_sealed: false,
            definition,
            cases: None,
            statements: Vec::new(),
            tools: Vec::new(),
            data: Vec::new(),
            fault: None,
            lent: None,
            with_loans: OnceLock::new(),
        }
    }

    pub fn is_imported(&self) -> bool {
        self.id.starts_with("problems/imported/")
    }

    /// For whatever would give the problem away.
    pub fn unsealed(&self) -> Result<&Folder, Message> {
        if self.is_sealed { Err(say!("mock.sealed", problem = self.name)) } else { Ok(self) }
    }

    /// Whether a library gave the problem itself.
    pub fn is_from_library(&self) -> bool {
        self.path().join(LIBRARY_MARK).exists()
    }

    pub fn path(&self) -> &std::path::Path {
        self.definition.path.parent().unwrap_or(&self.definition.path)
    }

    /// With the libraries' files, if `Catalog::lent_to` has been asked for them.
    pub fn as_far_as_lent(&self) -> &Folder {
        self.with_loans.get().map_or(self, |folder| folder)
    }

    pub fn naming(&self) -> Naming {
        let languages = self.translations().map(Some).chain([None]);
        let headings = languages.filter_map(|language| self.heading(language));
        Naming::of_problem(
            &self.about().unwrap_or_default(),
            [self.name.clone()].into_iter().chain(headings),
        )
    }

    /// Where the learner's files go. They may have spelt the folder in their own way.
    pub fn home(&self) -> String {
        let usual = format!("solutions/{}", self.name);
        let mut homes =
            self.files.iter().filter(|file| file.role == Role::Learner).map(|file| file.folder());
        homes.find(|home| fold(home) == fold(&usual)).map_or(usual, str::to_owned)
    }

    /// Reads the problem's own files, and parses `problem.toml` only.
    pub fn read(&self) -> Result<Snapshot, Fault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let definition = self.definition.read_small()?;
        let tools = Tools {
            checker: self.tool("checker")?,
            generator: self.tool("generator")?,
            interactor: self.tool("interactor")?,
            adapters: self.adapters()?,
        };
        let mut digest = Key::new("problem");
        digest.add(self.definition.path.as_os_str().as_encoded_bytes());
        digest.add(&definition);
        let sources = [&tools.checker, &tools.generator, &tools.interactor].into_iter().flatten();
        for part in
            sources.chain(tools.adapters.iter().map(|it| &it.source)).flat_map(Source::parts)
        {
            digest.add(&*part);
        }
        let mut problem = problem_file::parse(&self.id, &self.name, &definition, tools)?;
        problem.generator =
            problem.generator.take().filter(|it| !is_untouched_tool(&problem, it, Duty::Generate));
        problem.checker =
            problem.checker.take().filter(|it| !is_untouched_tool(&problem, it, Duty::Check));
        check_tools(&problem)?;
        if let Some(lent) = &self.lent {
            lent.add_to(&mut problem, &mut digest);
        }
        let cases = self.cases.as_ref().map(|file| CaseFile::read(file, || self.data.clone()));
        let cases = cases.transpose()?;
        digest.add(cases.as_ref().map_or(0, |file| file.digest).to_le_bytes());
        Ok(Snapshot { problem: Arc::new(problem), digest: digest.number(), cases })
    }

    /// The learner's `cases.toml` beside `file`.
    pub fn read_extra_cases(&self, file: &SolutionFile) -> Result<Option<CaseFile>, Fault> {
        let (Role::Learner, Some(cases)) = (file.role, &file.neighbours.cases) else {
            return Ok(None);
        };
        let data = || {
            let root = cases.path.ancestors().nth(cases.id.split('/').count());
            let folders = root.map(|root| list(root, cases.folder()).folders).unwrap_or_default();
            let is_data = |file: &File| file.may_be_data() && file.name() != "notes.md";
            folders.into_iter().flatten().filter(is_data).collect()
        };
        CaseFile::read(cases, data).map(Some)
    }

    /// Whether the file with this id, which is no solution, has a say in the learner's verdicts.
    pub fn depends_on(&self, id: &str) -> bool {
        let data = self.data.iter().filter(|file| !file.id.ends_with('~'));
        let beside = self.files.iter().chain(&self.tools).map(|file| &file.neighbours);
        let beside = beside.flat_map(|near| near.helpers.iter().chain(&near.cases));
        let mut files = [&self.definition].into_iter().chain(&self.cases).chain(data).chain(beside);
        files.any(|file| file.id == id) || self.tools.iter().any(|tool| tool.id == id)
    }

    /// The keys that describe the problem. It reads no cases, so it is cheap for a whole course.
    pub fn about(&self) -> Result<About, Fault> {
        problem_file::parse_about(&self.definition.id, &self.definition.read_small()?)
    }

    /// The language codes of the statement's translations.
    pub fn translations(&self) -> impl Iterator<Item = &str> {
        let names = self.statements.iter().map(File::name);
        names.filter_map(|name| name.strip_prefix("statement.")?.strip_suffix(".md"))
    }

    /// The statement in `language` (such as `ko`) where it is translated, else the original.
    pub fn statement(&self, language: Option<&str>) -> Result<Option<String>, Fault> {
        let named = |name: &str| self.statements.iter().find(|file| file.name() == name);
        let translated = language.and_then(|code| named(&format!("statement.{code}.md")));
        let file = translated.or_else(|| named("statement.md")).or(self.statements.first());
        file.map(File::read_small).transpose()
    }

    /// The real judge's starter, where the problem keeps one since its signature cannot give it.
    pub fn starter(&self, language: Language) -> Result<Option<String>, Fault> {
        let file =
            self.tools.iter().find(|file| file.stem() == "starter" && file.language == language);
        file.map(|file| file.source().map(|source| source.text))
            .transpose()
            .map_err(|(_, fault)| fault)
    }

    /// The id of the checker or the generator, even where it is still the starter.
    pub fn tool_id(&self, stem: &str) -> Option<&str> {
        self.tools_named(stem).first().map(|file| file.id.as_str())
    }

    /// The `# Title` that the statement in `language` starts with.
    pub fn heading(&self, language: Option<&str>) -> Option<String> {
        let statement = self.statement(language).ok()??;
        Some(statement.trim_start().lines().next()?.strip_prefix("# ")?.trim().to_owned())
    }

    fn tools_named(&self, stem: &str) -> Vec<&SolutionFile> {
        let mut files: Vec<_> = self.tools.iter().filter(|file| file.stem() == stem).collect();
        files.order_by_key(|file| file.language);
        files
    }

    /// Of one tool in several languages, the first that is installed.
    fn tool(&self, stem: &str) -> Result<Option<Source>, Fault> {
        let files = self.tools_named(stem);
        let is_usable =
            |it: &&&SolutionFile| files.len() == 1 || it.language.backend().seems_installed();
        let file = files.iter().find(is_usable).or(files.first());
        file.map(|file| file.source()).transpose().map_err(|(_, fault)| fault)
    }

    fn adapters(&self) -> Result<Vec<Adapter>, Fault> {
        let mut adapters = Vec::new();
        for file in self.tools_named("adapter") {
            let (source, comment) =
                (file.source().map_err(|it| it.1)?, file.language.syntax.line_comment);
            match Adapter::of(source, comment) {
                None if !file.language.may_be_data() => {
                    return Err(Place::file(&file.id).fault(say!("adapter.no-marks", comment)));
                }
                adapter => adapters.extend(adapter),
            }
        }
        Ok(adapters)
    }
}

/// Whether each tool suits the problem's shape.
fn check_tools(problem: &Problem) -> Result<(), Fault> {
    let is_program = problem.shape == Shape::Program;
    let fault = |tool: &Source, cause| Err(Place::file(&tool.id).fault(cause));
    for (tool, duty) in [(&problem.checker, Duty::Check), (&problem.generator, Duty::Generate)] {
        if let Some(tool) = tool.as_ref().filter(|tool| !is_program && is_standalone(tool, duty)) {
            return fault(tool, say!("problem.standalone-tool"));
        }
    }
    if let Some(interactor) = problem.interactor.as_ref().filter(|_| !is_program) {
        return fault(interactor, say!("dialogue.needs-program"));
    }
    match (problem.adapters.first(), &problem.shape) {
        (Some(_), Shape::Function(_)) => Ok(()),
        (Some(adapter), _) => fault(&adapter.source, say!("adapter.needs-function")),
        (None, shape) if shape.has_structures() => {
            Err(Place::file(format!("{}/problem.toml", problem.folder))
                .fault(say!("adapter.is-needed")))
        }
        _ => Ok(()),
    }
}
