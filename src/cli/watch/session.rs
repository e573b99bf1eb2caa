//! What `spar watch` does on each save and each key.

use super::keys::{self, Action};
use crate::catalog::{Catalog, Folder, words};
use crate::cli::{Context, Error, editor, hint, learner, mock, new, output, show};
use crate::course::saves::Saves;
use crate::course::{self, Course};
use crate::model::solution::Role;
use crate::model::sorting::Sorting;
use crate::report::screen::Ink;
use crate::report::terminal::heading;
use crate::report::text::name;
use crate::sys::child::{Child, Ending};
use crate::wording::{self, Worded};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Session<'a> {
    root: PathBuf,
    /// Asked for once, since Linux no longer gives a usable path after spar is rebuilt.
    spar: PathBuf,
    saves: Saves,
    has_keys: bool,
    context: &'a Context,
    /// The name of the problem that the keys act on, and the id of the file.
    problem: Option<String>,
    file: Option<String>,
    job: Option<(Child, Job)>,
    /// The files that the editor was last told of.
    served: Option<Vec<String>>,
}

enum Job {
    Judging(Vec<String>),
    Standing,
    Other,
}

impl<'a> Session<'a> {
    pub fn new(root: &Path, saves: Saves, has_keys: bool, context: &'a Context) -> Self {
        let root = root.to_owned();
        Session {
            root,
            spar: std::env::current_exe().unwrap_or_else(|_| "spar".into()),
            saves,
            has_keys,
            context,
            problem: None,
            file: None,
            job: None,
            served: None,
        }
    }

    pub fn begin(&mut self, catalog: &Catalog, folder: Option<&Folder>) {
        self.saves.follow_links(catalog);
        self.serve_editor(catalog);
        self.problem = folder.map(|folder| folder.name.clone());
        self.file = folder.and_then(course::latest_file).map(|file| file.id.clone());
        output::tell(&say!("watch.watching"));
        match (self.file.clone(), folder) {
            (Some(file), _) => self.judge(vec![file]),
            (None, Some(folder)) if self.has_keys => {
                self.prompt(&word!("watch.press-n", problem = name(&folder.name)));
            }
            _ => self.prompt(""),
        }
    }

    pub fn ring(&self) {
        if let Some(mock) = mock::running(&self.root, self.context) {
            let bell = if self.has_keys { "\x07" } else { "" };
            self.say(&format!("{bell}{}\n", mock::time_left(&mock, self.context).worded()), "");
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn on_touch(&mut self, paths: &[PathBuf]) {
        let saved = self.saves.saved(paths);
        if saved.is_empty() {
            return self.check_job();
        }
        let catalog = Catalog::discover(&self.root);
        let mut ids: Vec<String> =
            saved.iter().flat_map(|id| self.affected(&catalog, id)).collect();
        let Some(first) = ids.first() else { return self.check_job() };
        if let Some((folder, file)) = catalog.file(first) {
            (self.problem, self.file) = (Some(folder.name.clone()), Some(file.id.clone()));
        }
        // Files whose run is dropped still need their verdicts.
        if let Some((child, Job::Judging(waiting))) = &mut self.job
            && !child.has_exited()
        {
            ids.extend(waiting.iter().filter(|id| catalog.file(id).is_some()).cloned());
        }
        ids.order();
        ids.dedup();
        self.drop_job();
        if self.has_keys && self.context.screen.color {
            output::print("\x1b[H\x1b[2J");
        }
        self.judge(ids);
        self.saves.follow_links(&catalog);
        self.serve_editor(&catalog);
    }

    fn serve_editor(&mut self, catalog: &Catalog) {
        let served = editor::served(catalog);
        if self.served.as_ref().is_none_or(|known| *known != served) {
            self.served = Some(served.into_iter().map(str::to_owned).collect());
            editor::refresh(&self.root, self.context);
        }
    }

    /// The files to judge now that `id` is saved: itself, or else those that depend on it.
    fn affected(&self, catalog: &Catalog, id: &str) -> Vec<String> {
        if let Some((folder, file)) = catalog.file(id)
            && file.load().is_ok_and(|solution| solution.tags.reference)
            && let Some(current) =
                folder.files.iter().find(|file| Some(&file.id) == self.file.as_ref())
        {
            // A new reference is news for the file that the learner is working on.
            return vec![current.id.clone(), id.to_owned()];
        }
        if catalog.file(id).is_some() || catalog.strays.iter().any(|stray| stray.id == id) {
            return vec![id.to_owned()];
        }
        let Some(folder) = catalog.folders.iter().find(|folder| folder.depends_on(id)) else {
            return Vec::new();
        };
        let current = folder.files.iter().find(|file| Some(&file.id) == self.file.as_ref());
        current
            .or_else(|| course::latest_file(folder))
            .map(|file| file.id.clone())
            .into_iter()
            .collect()
    }

    pub fn act(&mut self, action: Action) {
        // Reading a hint while the judge works must not cost the verdict.
        if !matches!(action, Action::Hint | Action::Problem) {
            self.drop_job();
        }
        let catalog = mock::sealed(Catalog::discover(&self.root), self.context);
        if let Err(Error::Usage(cause) | Error::Failed(cause)) = self.try_to_act(action, &catalog) {
            self.context.error(&cause);
            self.prompt("");
        }
    }

    fn try_to_act(&mut self, action: Action, catalog: &Catalog) -> Result<(), Error> {
        let folder = self.problem.as_deref().and_then(|name| catalog.named(name));
        let problem = folder.ok_or_else(|| Error::Usage(say!("watch.no-solution")));
        let file = self.file.clone().ok_or_else(|| Error::Usage(say!("watch.no-file")));
        match action {
            Action::Hint => self.say(&hint::next(catalog, problem?, self.context)?, ""),
            Action::Problem => {
                let folder = problem?;
                let language = learner::likely_language(catalog, folder, self.context);
                self.say(&show::statement(folder, language, self.context)?, "");
            }
            Action::Compare => self.start("diff", &[problem?.name.clone()], Job::Other),
            Action::Stress => self.start("stress", &[file?], Job::Other),
            Action::Bench => self.start("bench", &[file?], Job::Other),
            Action::Rerun => self.judge(vec![file?]),
            Action::Next => self.go_on(catalog, folder)?,
            Action::Quit => {}
        }
        Ok(())
    }

    /// Shows the next problem, with a starter in the language that the learner used last.
    fn go_on(&mut self, catalog: &Catalog, current: Option<&Folder>) -> Result<(), Error> {
        let progress = learner::progress(catalog, self.context);
        let problem = self.problem.as_deref();
        let next = || match mock::running(&self.root, self.context) {
            Some(mock) => catalog.named(mock.after(problem)?),
            None => Course::of(catalog, &progress).after(problem).map(|next| next.folder),
        };
        let Some(folder) = current.filter(|_| self.file.is_none()).or_else(next) else {
            self.say(&(word!("watch.all-solved") + "\n"), "");
            return Ok(());
        };
        self.file = None;
        self.problem = Some(folder.name.clone());
        let language =
            self.context.languages.written.filter(|language| learner::suits(*language, folder));
        let language =
            language.unwrap_or_else(|| learner::likely_language(catalog, folder, self.context));
        let statement = show::statement(folder, language, self.context)?;
        let id = match course::latest_file(folder) {
            Some(file) => {
                learner::update(catalog, self.context, |progress| {
                    progress.turn_to(&folder.name, &file.id)
                });
                file.id.clone()
            }
            None => new::start(catalog, folder, "mine", language, self.context)?,
        };
        // Writing the starter is no save, and must not wipe the statement off the screen.
        self.saves.see(&id);
        self.say(&statement, &word!("watch.open-it", id = name(&id)));
        self.file = Some(id);
        Ok(())
    }

    fn judge(&mut self, ids: Vec<String>) {
        self.start("run", &ids.clone(), Job::Judging(ids));
    }

    fn start(&mut self, command: &str, subjects: &[String], job: Job) {
        let title = name(&format!("{command} {}", subjects.join(" ")));
        output::print(&match self.has_keys {
            true => format!("\n{}", heading(&title, self.context.screen)),
            false => format!("\n> {title}\n"),
        });
        self.spawn(&[command, "--"], subjects, job);
    }

    fn spawn(&mut self, words: &[&str], subjects: &[String], job: Job) {
        let color = if self.context.screen.color { "always" } else { "never" };
        let mut command = Command::new(&self.spar);
        command.args(self.context.dir.iter().flat_map(|dir| [Path::new("--dir"), dir]));
        command
            .args(["--color", color, "--lang", wording::language()])
            .args(words)
            .args(subjects)
            .stdin(Stdio::null());
        match Child::spawn(&mut command) {
            Ok(child) => self.job = Some((child, job)),
            Err(error) => self.context.error(&say!("watch.cannot-start", error)),
        }
    }

    /// Goes on to what follows a job that has ended.
    pub fn check_job(&mut self) {
        let Some((mut child, job)) = self.job.take_if(|(child, _)| child.has_exited()) else {
            return;
        };
        let succeeded = child.end().0 == Ending::Exited(0);
        match job {
            Job::Judging(ids) if succeeded && ids.len() == 1 && self.is_learner_s(&ids[0]) => {
                self.spawn(&["watch", "--standing"], &ids, Job::Standing);
            }
            Job::Judging(_) if !succeeded => self.prompt(&word!("watch.save-again")),
            Job::Standing if succeeded => self.prompt(&word!("watch.solved")),
            _ => self.prompt(""),
        }
    }

    fn is_learner_s(&self, id: &str) -> bool {
        Catalog::discover(&self.root).file(id).is_some_and(|(_, file)| file.role == Role::Learner)
    }

    pub fn drop_job(&mut self) {
        let was_running = self.job.take().is_some_and(|(mut child, _)| !child.has_exited());
        if was_running && self.has_keys {
            // The child may have died in the middle of a colour or a progress line.
            output::print(if self.context.screen.color { "\x1b[0m\r\x1b[K" } else { "\n" });
        }
    }

    fn say(&self, text: &str, advice: &str) {
        output::print(&format!("\n{text}"));
        words::take_warnings().iter().for_each(|warning| self.context.warn(warning));
        self.prompt(advice);
    }

    fn prompt(&self, advice: &str) {
        let screen = self.context.screen;
        if self.has_keys {
            let is_in_mock = mock::running(&self.root, self.context).is_some();
            let advice = if advice.is_empty() {
                String::new()
            } else {
                screen.paint(Ink::Bold, advice) + "\n"
            };
            output::line(&format!("\n{advice}{}", keys::menu(is_in_mock, screen)));
        }
    }
}
