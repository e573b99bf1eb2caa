//! What a statement does not say: our own files for one of a site's problems.

use super::draft::{Constraint, Draft, Example, Provenance};
use crate::catalog::problem_file::{self, Tools};
use crate::model::naming::Naming;
use crate::model::problem::{About, Compare, Limits, Problem, Site};
use std::sync::{LazyLock, OnceLock};

/// Each supplement's name, and the path and text of each file in it.
pub type Folder = (&'static str, &'static [(&'static str, &'static str)]);

static FOLDERS: OnceLock<&[Folder]> = OnceLock::new();
pub static ALL: LazyLock<Vec<Supplement>> = LazyLock::new(|| {
    FOLDERS.get().copied().unwrap_or_default().iter().filter_map(Supplement::read).collect()
});

/// Before any import. Some are the course's files, which only the program's own package holds.
pub fn supply(folders: &'static [Folder]) {
    let _ = FOLDERS.set(folders);
}

pub struct Supplement {
    pub problem: Problem,
    naming: Naming,
    files: &'static [(&'static str, &'static str)],
}

impl Supplement {
    /// `name` is the problem's slug or title. A number counts alone only in a link, or beside a translated title.
    pub fn find(site: Site, about: &About, name: Option<&str>) -> Option<&'static Supplement> {
        let naming = Naming::of_problem(about, name.map(str::to_owned));
        let is_number_sure = match site {
            Site::LeetCode => !naming.names.iter().any(|name| name.is_ascii()),
            _ => naming.site.is_some(),
        };
        let naming = Naming { site: None, ..naming };
        let is_it = |it: &&Supplement| {
            let shares_name = naming.names.iter().any(|name| it.naming.names.contains(name));
            it.problem.site == site
                && naming.fit(&it.naming).is_some()
                && (shares_name || is_number_sure)
        };
        ALL.iter().find(is_it)
    }

    fn read((name, files): &Folder) -> Option<Supplement> {
        let (_, text) = files.iter().find(|(path, _)| *path == "problem.toml")?;
        let problem = problem_file::parse(name, name, text, Tools::default()).ok()?;
        Some(Supplement { naming: Naming::of_problem(&problem.about, []), problem, files })
    }

    fn has(&self, stem: &str) -> bool {
        self.files.iter().any(|(path, _)| path.starts_with(stem))
    }

    /// Leaves the draft as it is where an example does not fit, since the site has changed then.
    pub fn complete(&self, draft: &mut Draft) {
        let Problem { shape, compare, constraints, limits, .. } = &self.problem;
        let conform = |Example { name, input, expected }: &Example| {
            let input = shape.conform_input(input.clone()).ok()?;
            let expected = expected.clone().map(|it| shape.conform_answer(&input, it));
            Some(Example { name: name.clone(), expected: expected.transpose().ok()?, input })
        };
        let Some(examples) = draft.examples.iter().map(conform).collect() else { return };
        (draft.shape, draft.examples) = (shape.clone(), examples);
        draft.compare = Some(if self.has("checker.") { Compare::Checker } else { *compare });
        (draft.tolerance, draft.picture) = (self.problem.tolerance, self.problem.picture);
        if limits.time != Limits::default().time {
            draft.time_limit = Some(limits.time);
        }
        if !constraints.is_empty() || self.has("generator.") {
            let listed = |text| Constraint::new(text, Provenance::Listed);
            draft.constraints = constraints.iter().map(|it| listed(&it.text)).collect();
        }
        draft.files =
            Vec::from_iter(self.files.iter().copied().filter(|it| it.0 != "problem.toml"));
        draft.notes = vec![say!("import.supplemented")];
    }
}
