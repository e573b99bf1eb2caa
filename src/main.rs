//! spar: an offline judge for practice problems.

#[macro_use]
extern crate spar_base;
#[macro_use]
extern crate spar_values;

mod cli;
mod coach;
mod course;
mod report;

use spar_base::{catalog, language, model, run, sys, wording};
use spar_constraints as constraints;
use spar_import::{self as import, supplement};
use spar_judge::{self as judge, bench, compare, stress};

static SUPPLEMENTS: &[supplement::Folder] = include!(concat!(env!("OUT_DIR"), "/supplements.rs"));

fn main() -> std::process::ExitCode {
    supplement::supply(SUPPLEMENTS);
    cli::main()
}

#[cfg(test)]
mod tests {
    use super::SUPPLEMENTS;
    use super::supplement::{ALL, Supplement, supply};

    #[test]
    fn each_supplement_is_found_by_its_own_link_and_number() {
        supply(SUPPLEMENTS);
        assert_eq!(ALL.len(), SUPPLEMENTS.len());
        for Supplement { problem, .. } in ALL.iter().filter(|it| it.problem.about.source.is_some())
        {
            let found = Supplement::find(problem.site, &problem.about, None);
            assert_eq!(found.map(|it| &it.problem.name), Some(&problem.name));
        }
    }
}
