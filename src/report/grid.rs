//! `spar diff` for a terminal: the grid, then each case on which the outputs part.

use super::failure::Sheet;
use super::grid_table::{Table, cell, is_meant_to_fail};
use super::screen::{Ink, Screen};
use super::terminal::heading;
use super::text::{name, safe_lines};
use crate::model::grid::{Cell, Grid, GridRow};
use crate::model::message::Message;
use crate::model::refusal::Refusal;
use crate::model::solution::Role;
use crate::model::sorting::Sorting;
use crate::model::value::weight;
use crate::model::verdict::{Status, Verdict};
use crate::wording::{Worded, phrase};

const MOST_ROWS: usize = 40;
const MOST_DIFFS: usize = 10;

/// Unless `everything` is asked for, a long grid and a long list of diffs are cut.
pub fn render(grid: &Grid, everything: bool, screen: Screen) -> String {
    let labels = labels(grid.rows.iter().map(|row| (&*row.id, row.role)).collect());
    let (ranked, parting) = ranked(grid);
    let [most_rows, most_diffs] =
        if everything { [usize::MAX; 2] } else { [MOST_ROWS, MOST_DIFFS] };
    let rows = first(&ranked, most_rows);
    let mut text = Table { grid, labels: &labels, cases: &rows, screen }.render(everything);
    text +=
        &left_out(grid.cases.len() - rows.len(), |count| say!("grid.more-cases", count), screen);
    for (row, label) in grid.rows.iter().zip(&labels) {
        if let Err(Refusal { verdict, message }) = &row.cells {
            let title = heading(&format!("{label}: {}", verdict.worded()), screen);
            text += &format!("\n{title}{}\n", safe_lines(&message.worded()));
        }
    }
    let is_cut =
        |row: &GridRow| row.cells.as_ref().is_ok_and(|cells| cells.len() < grid.cases.len());
    for (_, label) in
        grid.rows.iter().zip(&labels).filter(|(row, _)| is_cut(row) && !has_stopped(row))
    {
        text += &format!("\n{}\n", say!("report.out-of-time", label).worded());
    }
    // A lone case is somebody's experiment, so its outputs matter even where they agree.
    let diffs = if grid.cases.len() == 1 { vec![0] } else { first(&ranked[..parting], most_diffs) };
    for index in &diffs {
        text += &format!("\n{}", case(grid, &labels, *index, screen));
    }
    text += &left_out(
        parting.saturating_sub(diffs.len()),
        |count| say!("grid.more-diffs", count),
        screen,
    );
    if parting == 0 && grid.rows.len() > 1 {
        text += &format!("\n{}\n", say!("report.outputs-agree").worded());
    }
    text
}

/// Whether its last case was a limit or a crash, which is why no more were run.
fn has_stopped(row: &GridRow) -> bool {
    row.cells.iter().flatten().last().is_some_and(|cell| cell.fails() && cell.actual.is_none())
}

/// As many cases as a grid shows, in their order, with those that fail among them.
pub fn telling_cases(grid: &Grid) -> Vec<usize> {
    first(&ranked(grid).0, MOST_ROWS)
}

fn first(ranked: &[usize], most: usize) -> Vec<usize> {
    let mut cases = ranked[..ranked.len().min(most)].to_vec();
    cases.order();
    cases
}

/// Whether a file fails that was not meant to.
pub fn has_failure(grid: &Grid) -> bool {
    grid.rows.iter().any(|row| match &row.cells {
        Err(refusal) => refusal.verdict.status(row.expect) == Status::Failed,
        Ok(cells) => !is_meant_to_fail(row) && cells.iter().any(Cell::fails),
    })
}

/// The file's name, with its folder where another file has the same name or it is a pitfall.
pub fn labels(files: Vec<(&str, Role)>) -> Vec<String> {
    let tail = |id: &str, parts: usize| {
        let start = id.rmatch_indices('/').nth(parts - 1).map_or(0, |(slash, _)| slash + 1);
        name(&id[start..])
    };
    let label = |(id, role): &(&str, Role)| {
        // A group's file keeps its member's folder.
        let depth = id.matches('/').count();
        let least = match role {
            Role::Pitfall => 2,
            Role::Learner if depth > 2 => depth,
            _ => 1,
        };
        let is_unique = |parts: &usize| {
            files.iter().filter(|(other, _)| tail(other, *parts) == tail(id, *parts)).count() == 1
        };
        (least..4).find(is_unique).map_or_else(|| name(id), |parts| tail(id, parts))
    };
    files.iter().map(label).collect()
}

/// The cases, most telling first, and how many of them show a difference.
fn ranked(grid: &Grid) -> (Vec<usize>, usize) {
    let rank = |index: usize| {
        let failing = grid.rows.iter().filter(|row| cell(row, index).is_some_and(Cell::fails));
        let size = || weight(&grid.cases[index].input);
        let mut unchecked = (grid.rows.iter().filter_map(|row| cell(row, index)))
            .filter(|cell| cell.verdict == Verdict::Unchecked);
        let unjudged_difference = unchecked.next().is_some_and(|first| {
            grid.cases[index].expected.is_some()
                || unchecked.any(|cell| cell.actual != first.actual)
        });
        match failing.map(is_meant_to_fail).min() {
            Some(only_pitfalls) => (usize::from(only_pitfalls), size(), index),
            None if unjudged_difference => (1, size(), index),
            None => (2, 0, index),
        }
    };
    let mut ranks: Vec<_> = (0..grid.cases.len()).map(rank).collect();
    ranks.order();
    (ranks.iter().map(|rank| rank.2).collect(), ranks.iter().filter(|rank| rank.0 < 2).count())
}

fn left_out(number: usize, note: fn(usize) -> Message, screen: Screen) -> String {
    match number {
        0 => String::new(),
        _ => screen.paint(Ink::Dim, &note(number).worded()) + "\n",
    }
}

/// One case, with the solutions grouped by what they did.
fn case(grid: &Grid, labels: &[String], index: usize, screen: Screen) -> String {
    let (problem, case) = (&*grid.problem, &grid.cases[index]);
    let mut groups: Vec<(&Cell, Vec<&str>)> = Vec::new();
    for (row, label) in grid.rows.iter().zip(labels) {
        let Some(cell) = cell(row, index) else { continue };
        let outcome = |cell: &'_ Cell| (cell.verdict, cell.message.clone(), cell.printed.clone());
        match groups
            .iter_mut()
            .find(|(known, _)| known.actual == cell.actual && outcome(known) == outcome(cell))
        {
            Some((_, files)) => files.push(label),
            None => groups.push((cell, vec![label])),
        }
    }
    groups.order_by_key(|(cell, _)| cell.fails());

    let mut sheet = Sheet::new(screen);
    sheet.input(problem, &case.input);
    let first_answer =
        groups.iter().find_map(|(cell, files)| Some((cell.actual.as_ref()?, files[0])));
    let (baseline, is_right, source) = match (&case.expected, first_answer) {
        (Some(expected), _) => (Some(expected), true, case.expected_by.as_deref().map(name)),
        (None, first) => (first.map(|first| first.0), false, first.map(|first| first.1.to_owned())),
    };
    for (cell, files) in &groups {
        sheet.text.push('\n');
        sheet.message(
            &word!("sheet.files"),
            Some(&format!("{} ({})", files.join(", "), cell.verdict.worded())),
        );
        match cell.actual.as_ref() {
            Some(actual) if cell.verdict == Verdict::Accepted || Some(actual) == baseline => {
                sheet.row(&word!("sheet.output"), sheet.alone(problem, actual));
            }
            actual => {
                sheet.answers(problem, &case.input, (is_right, source.clone()), baseline, actual);
            }
        }
        sheet.why(problem, cell.verdict, cell.message.as_ref());
        sheet.printed(&cell.printed);
    }
    let is_numbered = case.name.starts_with('#') || grid.cases.len() == 1;
    let number = if is_numbered { String::new() } else { format!("#{} ", index + 1) };
    heading(&(number + &name(&phrase(&problem.folder, &case.name))), screen) + &sheet.text
}
