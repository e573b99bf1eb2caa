//! Joins a library's code and cases to an imported problem. They stay where they are.

use super::contents::Tests;
use super::{Contents, files};
use crate::catalog::{Catalog, Folder, SolutionFile, text};
use crate::model::fault::{Fault, Place};
use crate::model::library::{Convention, FixedCase, Loan};
use crate::model::message::Message;
use crate::model::problem::{Compare, Problem};
use crate::model::shape::Shape;
use crate::model::solution::{Language, Role, Source};
use crate::model::sorting::Sorting;
use crate::sys::files::stamp;
use crate::sys::store::Key;
use std::path::Path;

/// What a folder has from the libraries, beside solutions.
#[derive(Clone, Debug, Default)]
pub struct Lent {
    loan: Loan,
    checker: Option<Source>,
}

impl Catalog {
    /// The folder with all that the libraries have for it. The course takes nothing from them.
    pub fn lent_to<'f>(&self, folder: &'f Folder) -> &'f Folder {
        if folder.is_imported() && folder.lent.is_none() && !self.libraries().0.is_empty() {
            folder.with_loans.get_or_init(|| Box::new(self.lend(folder)));
        }
        folder.as_far_as_lent()
    }

    fn lend(&self, plain: &Folder) -> Folder {
        let mut folder = plain.clone();
        let (holding, mut lent) = (self.libraries().holding(&plain.naming()), Lent::default());
        let mut faults = self.libraries().faults();
        faults.retain(|_| holding.entries.is_empty());
        let added = holding.contents().and_then(|it| self.add(it, &mut folder, &mut lent));
        faults.extend(added.err());
        // Without its library such a problem has only examples, and a pass would say little.
        match faults.first().filter(|_| plain.is_from_library()) {
            Some(fault) => folder.fault = Some(Place::file(&plain.id).fault(fault.clone())),
            None => lent.loan.warnings = faults,
        }
        folder.lent = Some(lent);
        folder
    }

    fn add(&self, contents: Contents, folder: &mut Folder, lent: &mut Lent) -> Result<(), Message> {
        let file =
            |path: &Path, role, expect| SolutionFile::lent(self.id_of(path), path, role, expect);
        let mut references = Vec::from_iter(
            contents.solutions.iter().filter_map(|it| file(it, Role::Variant, None)),
        );
        references.order_by_key(|file| (file.language.time_factor, file.language));
        // A file is no evidence for its copy, so the others go first.
        let code = |file: &SolutionFile| {
            Some(text::read(&file.path).ok()?.split_whitespace().collect::<String>())
        };
        let own = Vec::from_iter(
            folder.files.iter().filter(|it| it.role == Role::Learner).filter_map(code),
        );
        references.order_by_key(|file| code(file).is_some_and(|code| own.contains(&code)));
        folder.files.extend(references);
        folder.files.extend(
            contents.pitfalls.iter().filter_map(|(it, verdict)| file(it, Role::Pitfall, *verdict)),
        );
        contents.tests.map_or(Ok(()), |tests| self.add_tests(tests, lent))
    }

    fn add_tests(&self, tests: Tests, lent: &mut Lent) -> Result<(), Message> {
        let tool = |path: &Path| self.tool(path, tests.header.as_deref(), &tests.convention);
        lent.checker = tests.checker.as_deref().map(tool).transpose()?;
        lent.loan = Loan {
            generators: tests.generators.iter().map(|it| tool(it)).collect::<Result<_, _>>()?,
            singles: tests.singles.iter().map(|it| tool(it)).collect::<Result<_, _>>()?,
            validator: tests.validator.as_deref().map(tool).transpose()?,
            cases: tests.samples.into_iter().chain(tests.cases).collect(),
            warnings: Vec::new(),
        };
        Ok(())
    }

    fn tool(
        &self,
        path: &Path,
        header: Option<&Path>,
        convention: &Convention,
    ) -> Result<Source, Message> {
        let read = |path: &Path| {
            text::read(path)
                .map_err(|cause| say!("library.unreadable", id = self.id_of(path), cause))
        };
        let text = read(path)?;
        let header = header.filter(|header| text.contains(files::name(header)));
        let helper = header.map(|it| Ok::<_, Message>((files::name(it).to_owned(), read(it)?)));
        Ok(Source {
            id: self.id_of(path),
            language: Language::of_file(files::name(path)).unwrap_or_default(),
            helpers: Vec::from_iter(helper.transpose()?),
            text,
            lent: Some(convention.clone()),
        })
    }

    /// As the library's own path is written: from the workspace, or in full.
    fn id_of(&self, path: &Path) -> String {
        let id = path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy();
        id.replace(std::path::MAIN_SEPARATOR, "/")
    }
}

impl Lent {
    /// What the problem's own folder has comes first.
    pub fn add_to(&self, problem: &mut Problem, digest: &mut Key) {
        let Lent { mut loan, checker } = self.clone();
        if problem.shape != Shape::Program {
            problem.loan.warnings = loan.warnings;
            return digest.add([problem.loan.warnings.len() as u8]);
        }
        let tools =
            loan.generators.iter().chain(&loan.singles).chain(&loan.validator).chain(&checker);
        for tool in tools {
            tool.parts().for_each(|part| digest.add(&*part));
            digest.add(format!("{:?}", tool.lent));
        }
        let paths =
            loan.cases.iter().flat_map(|case| [&case.input].into_iter().chain(&case.answer));
        paths.for_each(|path| digest.add(format!("{} {}", path.display(), stamp(path))));
        digest.add([loan.warnings.len() as u8]);
        if problem.checker.is_none() && checker.is_some() {
            (problem.checker, problem.compare) = (checker, Compare::Checker);
        }
        if problem.generator.is_none() && !loan.generators.is_empty() {
            problem.generator = Some(loan.generators.remove(0));
        }
        problem.loan = loan;
    }
}

/// The input, and the answer where there is one.
pub fn read_case(case: &FixedCase) -> Result<(String, Option<String>), Fault> {
    let read = |path: &Path| {
        let text = std::fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        text.map_err(|error| {
            Place::file(path.to_string_lossy()).fault(say!("file.unreadable", error))
        })
    };
    Ok((read(&case.input)?, case.answer.as_deref().map(read).transpose()?))
}
