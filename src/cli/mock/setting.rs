//! Chooses a mock test's problems, and writes their starters.

use crate::catalog::library::Entry;
use crate::catalog::{Catalog, Folder};
use crate::cli::list::holds;
use crate::cli::{Context, Error, learner, new, plan, text_of, texts_of};
use crate::coach::mock::{Candidate, Mock, draw};
use crate::course::entry::Event;
use crate::course::plans::Step;
use crate::course::progress::Progress;
use crate::course::{self, Course, Lesson};
use crate::model::naming::Naming;
use crate::model::rng::Rng;
use crate::model::solution::Language;
use crate::model::sorting::Sorting;
use crate::sys::clock;
use crate::wording::{term, translations};
use clap::ArgMatches;

const USUAL_COUNT: u16 = 3;
const MINUTES_EACH: i64 = 30;

/// Gives the catalog too, which now has the starters and any library's problems.
pub fn start(
    mut catalog: Catalog,
    arguments: &ArgMatches,
    context: &Context,
) -> Result<(Catalog, Mock), Error> {
    let preferred = learner::preferred_languages(&catalog.root, context).next();
    let language = context.languages.for_starter()?.or(preferred);
    let language = language.unwrap_or_else(|| catalog.usual_language());
    let progress = learner::progress(&catalog, context);
    let mut pool = candidates(&catalog, &progress, arguments)?;
    let count = usize::from(arguments.get_one("count").copied().unwrap_or(USUAL_COUNT));
    let mut rng =
        Rng::new(arguments.get_one("seed").copied().unwrap_or(clock::now().seconds as u64));
    let mut chosen: Vec<Candidate> = Vec::new();
    while chosen.len() < count
        && let Some(drawn) = draw(&mut pool, &chosen, &mut rng)
    {
        // A library's problem may turn out not to import. There are others.
        if !catalog.has_exactly(&drawn.name) {
            catalog = context.catalog_for_filters(&[&drawn.name]).unwrap_or(catalog);
        }
        if let Ok(folder) = catalog.find(&drawn.name)
            && chosen.iter().all(|other| other.name != folder.name)
            && can_be_set(catalog.lent_to(folder), &progress, language)
        {
            chosen.push(Candidate { name: folder.name.clone(), ..drawn });
        }
    }
    match chosen.len() {
        0 => return Err(Error::Usage(say!("mock.none-fits", language = language.name))),
        found if found < count => context.warn(&say!("mock.fewer", found)),
        _ => {}
    }
    let problems = Vec::from_iter(chosen.into_iter().map(|it| it.name));
    // The first is started last, so that it is the one that the learner is on.
    for folder in problems.iter().rev().filter_map(|name| catalog.named(name)) {
        new::start(&catalog, folder, "mine", language, context)?;
        learner::update(&catalog, context, |progress| progress.add(&folder.name, Event::Mock));
    }
    let minutes = arguments.get_one::<u16>("minutes").map(|minutes| i64::from(*minutes));
    let minutes = minutes.unwrap_or(MINUTES_EACH * problems.len() as i64);
    let mock = Mock { started: clock::now(), minutes, problems };
    Mock::save(&catalog.root, &|warning| context.warn(warning), Some(&mock));
    Ok((context.catalog()?, mock))
}

/// Those of the plan, or else the workspace's with the libraries' to spare.
fn candidates(
    catalog: &Catalog,
    progress: &Progress,
    arguments: &ArgMatches,
) -> Result<Vec<Candidate>, Error> {
    let course = Course::of(catalog, progress);
    let own = |lesson: &Lesson| Candidate {
        name: lesson.folder.name.clone(),
        difficulty: lesson.about.difficulty.clone().unwrap_or_default(),
        topic: lesson.topic().to_owned(),
        is_spare: false,
    };
    let lent = |entry: Entry, is_spare| {
        let topic = entry.tags.last().cloned().unwrap_or_default();
        let Entry { key: name, difficulty, is_problem, has_tests, .. } = entry;
        (is_problem && has_tests).then_some(Candidate { name, difficulty, topic, is_spare })
    };
    let of_step = |step: Step| {
        let entry =
            || catalog.libraries().holding(&Naming::of_words(step.listing.key)).entry().cloned();
        let found = step.lesson.map(own).or_else(|| lent(entry()?, false))?;
        Some(Candidate { topic: step.listing.section.to_owned(), ..found })
    };
    let mut pool = match text_of(arguments, "plan") {
        Some(name) => {
            let plans = plan::asked_for(name)?.into_iter();
            Vec::from_iter(plans.flat_map(|plan| plan.steps(catalog, &course)).filter_map(of_step))
        }
        None => {
            let indexes = catalog.libraries().0.iter().filter_map(|library| library.index().ok());
            let spares = indexes.flat_map(|it| it.search(&[])).filter_map(|it| lent(it, true));
            course.lessons.iter().map(own).chain(spares).collect()
        }
    };
    let wanted = texts_of(arguments, "difficulty");
    if !wanted.is_empty() {
        let mut known = Vec::from_iter(pool.iter().map(|it| it.difficulty.clone()));
        known.order();
        known.dedup();
        let is_meant = |level: &str, word| translations("", level).iter().any(|it| holds(it, word));
        if let Some(word) = wanted.iter().find(|word| !known.iter().any(|it| is_meant(it, word))) {
            let known = Vec::from_iter(known.iter().filter(|it| !it.is_empty()).map(|it| term(it)));
            return Err(Error::Usage(say!("mock.no-such-difficulty", word, known)));
        }
        known.retain(|level| wanted.iter().any(|word| is_meant(level, word)));
        pool.retain(|it| known.contains(&it.difficulty));
    }
    Ok(pool)
}

/// It is new to the learner, is offered in their language, and has a solution to give answers.
fn can_be_set(folder: &Folder, progress: &Progress, language: Language) -> bool {
    let is_seen = progress.knows(&folder.name) || course::latest_file(folder).is_some();
    let has_tests = course::variants(folder).next().is_some() && folder.read().is_ok();
    !is_seen && has_tests && learner::suits(language, folder)
}
