//! The files under `problems/`.

use super::{Discovery, last_part, meant_name};
use crate::catalog::listing::File;
use crate::catalog::solution_file::{Neighbours, SolutionFile};
use crate::catalog::{Folder, words};
use crate::language::{Contract, Duty};
use crate::model::fault::Place;
use crate::model::names::{fold, nearest};
use crate::model::solution::Role;
use std::collections::HashMap;
use std::sync::Arc;

impl Discovery {
    /// Takes the files of one folder. The folders above it have been seen.
    pub(super) fn add_problem_files(&mut self, files: Vec<File>) {
        let id = files[0].folder().to_owned();
        if let Some(definition) = files.iter().find(|file| file.name() == "problem.toml") {
            if id == "problems" {
                let cause = say!("discover.no-folder");
                self.add_stray(definition, cause);
                return;
            }
            self.by_id.insert(id.clone(), self.catalog.folders.len());
            self.catalog.folders.push(Folder::new(&id, definition.clone()));
        }
        let Some(&index) = ancestors(&id).find_map(|folder| self.by_id.get(folder)) else {
            return self.add_homeless_files(&files);
        };
        let home = self.catalog.folders[index].id.clone();
        let inner = &id[home.len()..];
        let role = match inner.split('/').nth(1) {
            Some("variants") => Some(Role::Variant),
            Some("pitfalls") => Some(Role::Pitfall),
            _ => None,
        };
        let neighbours = Arc::new(Neighbours::among(&files));
        for file in files {
            let is_source = file.language().is_some();
            let folder = &mut self.catalog.folders[index];
            match role {
                _ if is_source && file.is_helper() => {}
                Some(role) if is_source => {
                    folder.files.extend(SolutionFile::new(file, role, &neighbours));
                }
                None if inner.is_empty() && is_tool(&file) => {
                    folder.tools.extend(SolutionFile::new(file, Role::Variant, &neighbours));
                }
                None if !file.may_be_data() => self.add_misplaced_source(&file, &home),
                _ if file.name() == "cases.toml" && !inner.is_empty() => {
                    let cause = say!("discover.stray-cases", home, id);
                    self.add_stray(&file, cause);
                }
                Some(_) => self.note_unjudged(&file),
                None => match file.name() {
                    "problem.toml" => {}
                    name if words::is_named_so(name) => {}
                    "cases.toml" => folder.cases = Some(file),
                    name if name.starts_with("statement.") && name.ends_with(".md") => {
                        folder.statements.push(file);
                    }
                    _ => {
                        folder.data.push(file.clone());
                        self.note_misnamed(&file);
                    }
                },
            }
        }
    }

    fn add_misplaced_source(&mut self, file: &File, home: &str) {
        let inner = &file.id[home.len() + 1..];
        let meant = match inner.split_once('/') {
            Some((folder, _)) => nearest(folder, ["variants", "pitfalls"])
                .map(|name| say!("general.did-you-mean", best = format!("{name}/"))),
            None => nearest(file.split_name().0, ["checker", "generator"]).map(|name| {
                say!("general.did-you-mean", best = format!("{name}.{}", file.split_name().1))
            }),
        };
        let name = last_part(home);
        let cause = say!("discover.misplaced-source", name, hint = meant);
        self.add_stray_of(name, file, cause);
    }

    /// Files under `problems/` with no `problem.toml` in or above their folder.
    fn add_homeless_files(&mut self, files: &[File]) {
        let id = files[0].folder();
        let home = ["/variants", "/pitfalls"].iter().find_map(|role| id.strip_suffix(role));
        let home = home.unwrap_or(id);
        let misnamed = files.iter().find(|file| meant_name(file) == Some("problem.toml"));
        let remedy = match misnamed {
            Some(file) => say!("discover.rename", name = file.name()),
            None if home == "problems" => say!("discover.needs-folder"),
            None => say!("discover.add-definition", home),
        };
        let cause = say!("discover.no-definition", home, remedy);
        let is_test =
            |file: &&File| file.name() == "cases.toml" || !(file.may_be_data() || file.is_helper());
        let tests: Vec<&File> = files.iter().filter(is_test).collect();
        if tests.is_empty() {
            if misnamed.is_none() && files.iter().all(|file| file.name() != "statement.md") {
                return;
            }
            self.warn(cause.clone());
        }
        for file in tests {
            self.add_stray_of(last_part(home), file, cause.clone());
        }
        self.unfinished.entry(fold(last_part(home))).or_insert(Place::file(home).fault(cause));
    }

    /// Gives each name one problem: the course's before an imported one.
    pub(super) fn settle_names(&mut self) {
        let folders = std::mem::take(&mut self.catalog.folders);
        let names: Vec<String> = folders.iter().map(|folder| fold(&folder.name)).collect();
        let course: HashMap<&str, String> = (names.iter().zip(&folders))
            .filter(|(_, folder)| !folder.is_imported())
            .map(|(name, folder)| (name.as_str(), folder.id.clone()))
            .collect();
        for (name, mut folder) in names.iter().zip(folders) {
            if folder.is_imported()
                && let Some(winner) = course.get(name.as_str())
            {
                self.warn(say!("discover.shadowed", id = folder.id, winner));
                continue;
            }
            let next = self.catalog.folders.len();
            let first = *self.by_name.entry(name.clone()).or_insert(next);
            if let Some(other) = self.catalog.folders.get_mut(first) {
                let cause = say!("discover.same-name", id = other.id);
                folder.fault = Some(Place::file(&folder.id).fault(cause));
                other.fault = folder.fault.clone();
            }
            self.catalog.folders.push(folder);
        }
    }
}

fn is_tool(file: &File) -> bool {
    let duty = match file.split_name().0 {
        "checker" | "adapter" => Duty::Check,
        "generator" => Duty::Generate,
        "starter" | "interactor" => Duty::Solve,
        _ => return false,
    };
    file.language().is_some_and(|it| it.backend().supports(&Contract::of_program(duty)))
}

/// `id` and then each folder above it.
fn ancestors(id: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(id), |id| id.rsplit_once('/').map(|(parent, _)| parent))
}
