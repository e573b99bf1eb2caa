//! The files under `solutions/`, by whatever names people give them and their folders.

use super::{Discovery, last_part};
use crate::catalog::REVIEWS;
use crate::catalog::SolutionFile;
use crate::catalog::library::link_beside;
use crate::catalog::listing::File;
use crate::catalog::solution_file::Neighbours;
use crate::language::generator;
use crate::model::fault::{Fault, Place};
use crate::model::names::{fold, nearest};
use crate::model::naming::{Naming, site_named};
use crate::model::solution::{Role, Source};
use crate::model::sorting::Sorting;
use std::sync::Arc;

/// A problem's place among the folders, and that of the part of a path that names it.
type Owner = (usize, usize);

impl Discovery {
    pub(super) fn add_learner_files(&mut self, files: Vec<File>) {
        let folder = files[0].folder().to_owned();
        let parts = Vec::from_iter(folder.split('/').skip(1));
        let is_solution = |file: &File| file.language().is_some() && !file.is_helper();
        let mut parts_named = parts.iter().enumerate();
        let mut shared =
            parts_named.find_map(|(at, part)| Some((*self.by_name.get(&fold(part))?, at)));
        let mut namings = Vec::new();
        if shared.is_none() && files.iter().any(is_solution) {
            let link = files[0].path.parent().filter(|_| !parts.is_empty()).and_then(link_beside);
            namings.extend(link.map(|naming| (naming, parts.len() - 1)));
            namings.extend(
                (0..parts.len()).rev().map(|at| (Naming::of_name(parts[at], &parts[..at]), at)),
            );
        }
        let neighbours = Arc::new(Neighbours::among(&files));
        let lost = shared.is_none() && !files.iter().any(is_solution);
        shared = shared
            .or_else(|| self.owner(namings.iter().filter(|(it, at)| is_firm(it, parts[*at]))));
        let mut folder_fault = None;
        for file in files {
            if lost && file.name() == "cases.toml" {
                let fault = self.explain_lost(&file);
                self.warn(fault.into());
                continue;
            } else if !is_solution(&file) {
                self.note_unjudged(&file);
                continue;
            }
            let own = (Naming::of_name(file.split_name().0, &parts), parts.len());
            let mut all = Vec::from_iter(namings.iter().cloned().chain([own]));
            all.order_by_key(|(naming, at)| {
                parts.get(*at).is_some_and(|part| !is_firm(naming, part))
            });
            let is_clear = |(naming, at): &(Naming, usize)| {
                parts.get(*at).is_none_or(|part| is_firm(naming, part))
            };
            all.retain(|it| is_clear(it) || it.1 == last_word(&parts, &file));
            match shared.or_else(|| self.owner(all.iter())) {
                Some((index, at)) => {
                    let is_member =
                        |first: &&&str| site_named(first).is_none() && **first != REVIEWS;
                    let member = parts.first().filter(is_member).filter(|_| at > 0);
                    let file = SolutionFile::new(file, Role::Learner, &neighbours);
                    let file = file
                        .map(|it| SolutionFile { member: member.map(|it| it.to_string()), ..it });
                    file.into_iter().for_each(|file| self.add_learner_file(index, file));
                }
                None => {
                    // The search for the nearest name is slow, and a folder's files share its result.
                    let known = folder_fault.take().filter(|_| !parts.is_empty());
                    let fault: Fault = known.unwrap_or_else(|| self.explain_lost(&file));
                    self.add_stray(&file, fault.cause.clone()).namings =
                        all.into_iter().map(|it| it.0).collect();
                    folder_fault = Some(fault);
                }
            }
        }
    }

    /// By the first naming that only one problem fits.
    fn owner<'n>(&self, mut namings: impl Iterator<Item = &'n (Naming, usize)>) -> Option<Owner> {
        namings.find_map(|(naming, at)| {
            let [only] = self.catalog.fitting(naming)[..] else { return None };
            Some((*self.by_name.get(&fold(&only.name))?, *at))
        })
    }

    fn add_learner_file(&mut self, owner: usize, file: SolutionFile) {
        let folder = &mut self.catalog.folders[owner];
        let makes_inputs = |source: Source| generator::makes_inputs(file.language, &source.text);
        if file.stem() != "generator" || !file.source().is_ok_and(makes_inputs) {
            return folder.files.push(file);
        }
        match folder.tools.iter().find(|tool| tool.stem() == "generator") {
            Some(first) => {
                let warning = say!("discover.second-generator", id = file.id, first = first.id);
                self.warn(warning);
            }
            None => folder.tools.push(file),
        }
    }

    fn explain_lost(&self, file: &File) -> Fault {
        let loose = file.folder() == "solutions";
        let name = if loose { file.split_name().0 } else { last_part(file.folder()) };
        let names = self.catalog.folders.iter().map(|folder| folder.name.as_str());
        let place = Place::file(&file.id);
        if let Some(fault) = self.unfinished.get(&fold(name)) {
            return place.fault(fault.cause.clone());
        }
        place.fault(match (loose, nearest(name, names)) {
            (true, meant) => say!("discover.loose-solution", problem = meant.unwrap_or("PROBLEM")),
            (false, Some(meant)) => say!("discover.misspelt-folder", name, meant),
            (false, None) => say!("discover.unknown-folder", name),
        })
    }
}

/// Whether a folder's name says more than a bare number, which may as well be a week's or a level's.
fn is_firm(naming: &Naming, part: &str) -> bool {
    !naming.names.is_empty()
        || part.parse::<u64>().is_err()
        || naming.site.is_some() && part.len() > 3
}

/// The one part of a path whose bare number may be a problem's: the file's own name, unless that has none.
fn last_word(parts: &[&str], file: &File) -> usize {
    let is_numbered = file.split_name().0.parse::<u64>().is_ok();
    if is_numbered { parts.len() } else { parts.len().saturating_sub(1) }
}
