//! Shares the selected files among the cores.

use super::suite::Suite;
use super::{Judge, pool, verdict};
use crate::catalog::{Folder, SolutionFile};
use crate::model::refusal::Refusal;
use crate::model::result::{Event, SolutionResult};
use crate::model::solution::{Language, Role};
use crate::model::sorting::Sorting;
use crate::model::verdict::Verdict;
use crate::run::Cores;
use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;

type SharedSuite<'j> = Result<Suite<'j>, Refusal>;

/// Files of one problem that were selected one after another.
struct Group<'j> {
    folder: &'j Folder,
    files: Vec<&'j SolutionFile>,
    taken: AtomicUsize,
    /// Weak, so that a problem's cases leave memory as soon as its files are judged.
    suite: Mutex<Weak<SharedSuite<'j>>>,
}

impl Group<'_> {
    /// Those of its files, and that of the likeliest reference.
    fn languages(&self) -> impl Iterator<Item = Language> {
        let variants = self.folder.files.iter().filter(|file| file.role == Role::Variant);
        self.files.iter().map(|file| file.language).chain(variants.map(|it| it.language).min())
    }
}

impl Judge<'_> {
    /// Judges the files and strays with these ids. `emit` is called on the caller's thread.
    pub fn run(&self, ids: &[&str], emit: &mut dyn FnMut(Event)) {
        let (sender, events) = mpsc::channel();
        let groups = self.plan(ids, &sender);
        let claimed = AtomicUsize::new(0);
        thread::scope(|scope| {
            // Finding a toolchain can take longer than all else in a cached run, so none waits its turn.
            for language in groups.iter().flat_map(Group::languages).collect::<BTreeSet<_>>() {
                scope.spawn(move || self.toolchains.identity(language));
            }
            let (groups, claimed) = (&groups, &claimed);
            scope.spawn(move || {
                let _cores = Cores::offer(self.options.jobs);
                pool::on_workers(self.options.jobs.min(ids.len()), || {
                    let _core = Cores::occupy();
                    // A problem to itself while they last, since its files wait for the same answers.
                    while let Some(group) = groups.get(claimed.fetch_add(1, Ordering::Relaxed)) {
                        self.work_on(group, &sender);
                    }
                    groups.iter().for_each(|group| self.work_on(group, &sender));
                })
            });
            events.into_iter().for_each(emit);
        });
    }

    /// Groups the files, and rules on the strays at once.
    fn plan(&self, ids: &[&str], sender: &Sender<Event>) -> Vec<Group<'_>> {
        let mut positions: HashMap<&str, usize> =
            ids.iter().enumerate().map(|(at, id)| (*id, at)).collect();
        let mut selected = Vec::new();
        for folder in self.catalog.folders.iter().map(Folder::as_far_as_lent) {
            selected.extend(
                folder
                    .files
                    .iter()
                    .filter_map(|file| Some((positions.remove(&*file.id)?, folder, file))),
            );
        }
        selected.order_by_key(|(position, ..)| *position);
        for id in positions.into_keys() {
            let result = match self.catalog.strays.iter().find(|stray| stray.id == id) {
                Some(stray) => SolutionResult {
                    role: stray.role,
                    ..SolutionResult::new(
                        id,
                        &stray.problem_name,
                        Verdict::ProblemError,
                        Some(stray.fault.clone().into()),
                    )
                },
                None => SolutionResult::new(
                    id,
                    "",
                    Verdict::JudgeError,
                    Some(say!("judge.no-such-file")),
                ),
            };
            let _ = sender.send(Event::Finished(Box::new(result)));
        }
        let runs = selected.chunk_by(|(_, a, _), (_, b, _)| a.id == b.id);
        runs.map(|run| Group {
            folder: run[0].1,
            files: run.iter().map(|&(.., file)| file).collect(),
            taken: AtomicUsize::new(0),
            suite: Mutex::default(),
        })
        .collect()
    }

    fn work_on<'j>(&'j self, group: &Group<'j>, sender: &Sender<Event>) {
        let mut suite = None;
        while let Some(file) = group.files.get(group.taken.fetch_add(1, Ordering::Relaxed)) {
            let _ = sender.send(Event::Started(file.id.clone()));
            let judged = pool::guarded(|| {
                let suite: &SharedSuite = suite.get_or_insert_with(|| self.share_suite(group));
                let tell = |verdict, case| {
                    drop(sender.send(Event::Failing { id: file.id.clone(), verdict, case }))
                };
                verdict::judge(suite.as_ref().map_err(Refusal::clone)?, file, &self.options, &tell)
            });
            let result = judged.unwrap_or_else(|Refusal { verdict, message }| SolutionResult {
                expect: file.load().ok().and_then(|solution| solution.tags.expect),
                ..SolutionResult::new(&file.id, &group.folder.name, verdict, Some(message))
            });
            let result = SolutionResult {
                role: file.role,
                is_own: file.is_own(),
                member: file.member.clone(),
                ..result
            };
            let _ = sender.send(Event::Finished(Box::new(result)));
        }
    }

    fn share_suite<'j>(&'j self, group: &Group<'j>) -> Arc<SharedSuite<'j>> {
        let mut shared = group.suite.lock().unwrap_or_else(PoisonError::into_inner);
        let suite =
            shared.upgrade().unwrap_or_else(|| Arc::new(self.suite_even_if_sealed(group.folder)));
        *shared = Arc::downgrade(&suite);
        suite
    }
}
