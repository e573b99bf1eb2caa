//! Finds the patterns that all the samples have, by trying each step that their next lines allow.

use super::cost::outline_cost;
use super::pattern::{Count, Cursor, Form, Line, Pattern, Rows, Sample, Step, whole_number};
use crate::model::sorting::Sorting;
use std::collections::BTreeMap;

const MOST_STEPS: usize = 9;
/// No line has more single values, unless it is a list.
const WIDEST: usize = 8;
const MOST_KINDS: usize = 10;
/// How many lines may be looked at, for each way of dividing the samples into tests.
const EFFORT: usize = 60_000;
/// A pattern that costs so much more than one already found is not followed up.
const SLACK: f64 = 7.0;

struct Search<'s> {
    samples: &'s [Sample<'s>],
    found: Vec<Pattern>,
    cheapest: f64,
    effort: usize,
}

/// The start of a pattern, and where it leaves each sample.
struct Partial<'s> {
    pattern: Pattern,
    cursors: Vec<Cursor<'s>>,
    /// The slots that may count what follows.
    singles: Vec<usize>,
    cost: f64,
}

pub fn patterns(samples: &[Sample]) -> Vec<Pattern> {
    let mut search = Search { samples, found: Vec::new(), cheapest: f64::INFINITY, effort: 0 };
    let divisions = [None, Some(Rows::Counted(Count::Fixed(0))), Some(Rows::UntilEnd)];
    for tests in divisions.into_iter().chain(sentinel(samples).map(Some)) {
        let mut cursors: Vec<Cursor> = samples.iter().map(Cursor::new).collect();
        let is_counted = matches!(tests, Some(Rows::Counted(_)));
        if !is_counted || cursors.iter_mut().all(|cursor| cursor.number_of_tests().is_some()) {
            let pattern = Pattern { steps: Vec::new(), tests, slots: 0 };
            search.run(Partial { pattern, cursors, singles: Vec::new(), cost: 0.0 });
        }
    }
    search.found
}

/// The last line of every sample, if it looks like an end mark.
fn sentinel(samples: &[Sample]) -> Option<Rows> {
    let last = samples.first()?.last()?;
    let is_mark = |word: &&str| {
        ["0", "-1", "0.0", "#", "*", ".", "$", "***"].contains(word)
            || ["end", "eof", "eoi", "endofinput", "stop", "quit"].contains(&&*word.to_lowercase())
    };
    (last.iter().all(is_mark) && samples.iter().all(|it| it.len() > 1 && it.last() == Some(last)))
        .then(|| Rows::Until(last.iter().map(|word| word.to_string()).collect()))
}

impl<'s> Search<'s> {
    fn run(&mut self, start: Partial<'s>) {
        // By cost, whose bits are in its order, and then by age.
        let mut open = BTreeMap::from([((0, 0), start)]);
        self.effort = 0;
        while let Some((_, partial)) = open.pop_first() {
            if self.effort > EFFORT || partial.cost > self.cheapest + SLACK {
                return;
            }
            let Partial { pattern, cursors, .. } = &partial;
            let may_end = match (&pattern.tests, &pattern.steps[..]) {
                (None, _) => cursors.iter().all(|it| it.rest.is_empty()),
                // One line for each test is a list of rows.
                (Some(_), steps) => !matches!(steps, [Step { rows: None, .. }]),
            };
            if may_end
                && pattern.slots > 0
                && self.samples.iter().all(|it| pattern.read(it).is_some())
            {
                self.cheapest = self.cheapest.min(partial.cost);
                self.found.push(pattern.clone());
            }
            if pattern.steps.len() < MOST_STEPS {
                for step in partial.next_steps(self.samples) {
                    let Some(longer) = self.extended(&partial, step) else { continue };
                    open.insert((longer.cost.to_bits(), self.effort), longer);
                }
            }
        }
    }

    fn extended(&mut self, partial: &Partial<'s>, step: Step) -> Option<Partial<'s>> {
        let mut cursors = Vec::new();
        for before in &partial.cursors {
            let mut cursor = before.clone();
            let fits = cursor.step(&step);
            self.effort += 1 + before.rest.len() - cursor.rest.len();
            cursors.push(fits.map(|()| cursor)?);
        }
        let (mut pattern, mut singles) = (partial.pattern.clone(), partial.singles.clone());
        if let (None, [Line { first_slot, form: Form::Values(count) | Form::List(count, _) }]) =
            (&step.rows, &step.lines[..])
        {
            singles.extend(*first_slot..first_slot + count);
        }
        pattern.slots += step.lines.iter().map(|line| line.form.slots()).sum::<usize>();
        pattern.steps.push(step);
        Some(Partial { cost: outline_cost(&pattern), pattern, cursors, singles })
    }
}

impl Partial<'_> {
    fn next_steps(&self, samples: &[Sample]) -> Vec<Step> {
        let Some(lead) = self.cursors.iter().max_by_key(|cursor| cursor.rest.len()) else {
            return Vec::new();
        };
        let Some(next) = lead.rest.first() else { return Vec::new() };
        let (first_slot, counts) = (self.pattern.slots, self.counts());
        let line = |form| Line { first_slot, form };
        let forms = forms(next, lead, first_slot, &counts);
        let mut steps: Vec<Step> =
            forms.iter().map(|form| Step { rows: None, lines: vec![line(form.clone())] }).collect();
        let alike = lead.rest.iter().take_while(|it| it.len() == next.len()).count();
        let fixed = (alike > 2).then_some(Count::Fixed(alike));
        let fits =
            |count: &Count| count.value(&lead.latest, 0).is_some_and(|it| it <= lead.rest.len());
        let mut repeats: Vec<Rows> =
            counts.iter().copied().filter(fits).chain(fixed).map(Rows::Counted).collect();
        if self.pattern.tests.is_none() {
            repeats.extend(sentinel(samples).into_iter().chain([Rows::UntilEnd]));
        }
        let falling = self
            .singles
            .iter()
            .flat_map(|slot| [0, -1].map(|amount| Count::Falling(*slot, amount)));
        let triangles = falling
            .chain([Count::Rising])
            .filter(|it| it.value(&lead.latest, 0) == Some(next.len()));
        let in_rows: Vec<Form> =
            forms.iter().cloned().chain(triangles.map(|count| Form::List(0, count))).collect();
        for rows in repeats {
            for form in in_rows.iter().cloned().chain(self.kinds(&rows)) {
                steps.push(Step { rows: Some(rows.clone()), lines: vec![line(form)] });
            }
            // A row of two lines, the first of which may give the length of the second.
            let is_plain = matches!(rows, Rows::Counted(Count::Scaled(_, 1, 0)));
            if let Some(second) =
                lead.rest.get(1).filter(|_| is_plain && (1..=3).contains(&next.len()))
            {
                let mut after = lead.clone();
                let first = line(Form::Values(next.len()));
                after.step(&Step { rows: None, lines: vec![first.clone()] });
                let own: Vec<Count> =
                    (first_slot..first_slot + next.len()).map(Count::of).collect();
                for form in self::forms(second, &after, first_slot + next.len(), &own) {
                    let lines =
                        vec![first.clone(), Line { first_slot: first_slot + next.len(), form }];
                    steps.push(Step { rows: Some(rows.clone()), lines });
                }
            }
        }
        steps
    }

    fn counts(&self) -> Vec<Count> {
        let is_count = |slot: &usize| {
            self.cursors.iter().all(|it| Count::of(*slot).value(&it.latest, 0).is_some())
        };
        let slots: Vec<usize> =
            self.singles.iter().copied().filter(is_count).take(WIDEST).collect();
        let mut counts = Vec::new();
        for (at, &a) in slots.iter().enumerate() {
            let scales = [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (3, 0)];
            counts.extend(scales.map(|(factor, amount)| Count::Scaled(a, factor, amount)));
            counts.extend([Count::PowerOfTwo(a), Count::Product(a, a)]);
            counts
                .extend(slots[..at].iter().flat_map(|&b| [Count::Product(b, a), Count::Sum(b, a)]));
        }
        counts
    }

    /// Rows whose first word says how long they are, and is not itself a count.
    fn kinds(&self, rows: &Rows) -> Option<Form> {
        let Rows::Counted(count) = rows else { return None };
        let mut kinds: Vec<(String, usize)> = Vec::new();
        for cursor in &self.cursors {
            for line in cursor.rest.get(..count.value(&cursor.latest, 0)?)? {
                let (word, values) =
                    line.split_first().filter(|(_, values)| values.len() < WIDEST)?;
                let is_kind = whole_number(word).is_none_or(|number| (0..10).contains(&number));
                (is_kind && !word.contains('"') && kinds.len() <= MOST_KINDS).then_some(())?;
                match kinds.iter().find(|(known, _)| known == word) {
                    Some((_, known)) => (*known == values.len()).then_some(())?,
                    None => kinds.push((word.to_string(), values.len())),
                }
            }
        }
        kinds.order();
        kinds.iter().any(|(_, values)| *values != kinds[0].1).then_some(Form::Kinds(kinds))
    }
}

/// Those that this one line has.
fn forms(line: &[&str], cursor: &Cursor, first_slot: usize, counts: &[Count]) -> Vec<Form> {
    let mut forms = Vec::new();
    forms.extend((line.len() <= WIDEST).then_some(Form::Values(line.len())));
    forms.extend((line.len() > WIDEST - 2).then_some(Form::List(0, Count::Fixed(line.len()))));
    for count in counts {
        let before =
            count.value(&cursor.latest, 0).and_then(|length| line.len().checked_sub(length));
        let is_likely = |before: &usize| {
            *before == 0 || *before == 1 && matches!(count, Count::Scaled(_, 1, 0))
        };
        forms.extend(before.filter(is_likely).map(|before| Form::List(before, *count)));
    }
    for (own, word) in line.iter().enumerate().take(4) {
        for (before, factor) in [(own + 1, 1), (own + 2, 1), (own + 1, 2)] {
            let length = whole_number(word)
                .and_then(|it| it.checked_mul(factor)?.checked_add(before as i64));
            let count = Count::Scaled(first_slot + own, factor, 0);
            forms.extend(
                (length == Some(line.len() as i64) && before <= line.len())
                    .then_some(Form::List(before, count)),
            );
        }
    }
    let is_numbers = line.iter().all(|word| word.parse::<f64>().is_ok());
    forms.extend((!line.is_empty()).then_some(if is_numbers { Form::AnyList } else { Form::Text }));
    forms
}
