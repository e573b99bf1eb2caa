//! Whether a problem itself is sound, for its author.

use super::Judge;
use super::case::Case;
use super::suite::Suite;
use crate::catalog::Folder;
use crate::constraints::Size;
use crate::language::Refusal;
use crate::model::ruling::{Audit, Ruling};
use crate::model::solution::Role;
use crate::model::verdict::{Status, Verdict};

impl Judge<'_> {
    /// `rulings` are those of the problem's variants and pitfalls.
    pub fn audit(&self, folder: &Folder, rulings: &[Ruling]) -> Audit {
        let mut audit = Audit { problem: folder.name.clone(), ..Audit::default() };
        let inspected = self.suite(folder).and_then(|suite| inspect(&suite, &mut audit));
        match inspected {
            Ok(()) => rulings.iter().for_each(|ruling| weigh(folder, ruling, &mut audit)),
            Err(refusal) => audit.faults.push(refusal.message),
        }
        audit
    }
}

fn inspect(suite: &Suite, audit: &mut Audit) -> Result<(), Refusal> {
    let open = &suite.open;
    let (problem, written, constraints) = (&open.problem, open.examples()?, open.constraints()?);
    Size::read(&problem.size, &problem.shape, constraints)?;
    let (early, late) = (&suite.early()?.cases, &suite.late()?.cases);
    let hidden: Vec<&Case> = early.list.iter().chain(&late.list).collect();
    (audit.written, audit.generated) = (written.list.len(), hidden.len());
    audit.faults.extend(written.warnings.iter().chain(&early.warnings).cloned());
    audit
        .faults
        .extend(late.warnings.iter().filter(|warning| !early.warnings.contains(warning)).cloned());
    if written.list.iter().all(|case| case.answers.is_empty()) {
        audit
            .faults
            .push(format!("{}/cases.toml: no case has an `expected` answer", problem.folder));
    }
    if problem.generator.is_some() {
        let unread = constraints.unread().into_iter();
        audit.notes.extend(unread.map(|sentence| {
            format!("`{}` is not read, so only the generator keeps it", sentence.text)
        }));
    } else if problem.constraints.is_empty() {
        audit.notes.push(
            "there are no constraints and no generator, so there are no hidden tests".to_owned(),
        );
    } else {
        audit.notes.extend(
            constraints
                .assumed()
                .iter()
                .map(|rule| format!("no constraint says so, but it is assumed that {rule}")),
        );
    }
    if !open.folder.files.iter().any(|file| file.role == Role::Variant) {
        audit.notes.push("there is no variant, so nothing confirms the written answers".to_owned());
    } else if let Some(case) = hidden.iter().find(|case| case.answers.is_empty()) {
        audit.faults.push(format!("no variant answers case {}", case.label()));
    }
    Ok(())
}

fn weigh(folder: &Folder, ruling: &Ruling, audit: &mut Audit) {
    let (id, verdict) = (&ruling.id, ruling.verdict.name());
    let is_pitfall = folder.files.iter().any(|file| file.id == *id && file.role == Role::Pitfall);
    *(if is_pitfall { &mut audit.pitfalls } else { &mut audit.variants }) += 1;
    // A limit may need the largest size, which no readable case has.
    let needs_written_case =
        is_pitfall && !ruling.verdict.is_limit() && ruling.verdict != Verdict::CompileError;
    match (ruling.status(), ruling.expect) {
        (Status::Ignored, _) => audit
            .notes
            .push(format!("{id} is {verdict}: {}", ruling.message.as_deref().unwrap_or_default())),
        (Status::Failed, Some(expected)) => {
            audit.fail(format!("{id} should get {}, but gets {verdict}", expected.name()), ruling)
        }
        (Status::Failed, None) => audit.fail(format!("{id} gets {verdict}"), ruling),
        _ if needs_written_case && ruling.passed == ruling.total => {
            audit.fail(
                format!("{id} is caught by no written case; add the generated one to cases.toml"),
                ruling,
            );
        }
        _ => {}
    }
}
