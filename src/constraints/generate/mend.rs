//! Changes to values that are already drawn.

use super::PartialInput;
use super::dice::Dice;
use super::domain::Domain;
use super::domain::{leaf_value, letter};
use super::style::Goal;
use crate::model::fact::{Fact, Form};
use crate::model::plan::PartPlan;
use spar_values::types::Type;
use spar_values::value::Value;

const SPACE: i128 = ' ' as i128;

pub fn mend_forms(list: &PartPlan, numbers: &mut [i128], domain: &Domain, dice: &mut Dice) {
    let length = numbers.len();
    let other_than = |unwanted: i128, dice: &mut Dice| {
        let drawn = if matches!(dice, Dice::Random(_)) { domain.draw(dice) } else { unwanted };
        let mut candidates =
            [drawn, domain.nth(domain.width - 1), domain.value(domain.size - 1)].into_iter();
        candidates.find(|number| *number != unwanted).unwrap_or(domain.value(0))
    };
    super::reshape::reshape_list(list, numbers, domain, dice);
    if list.has(Form::Rotated) {
        numbers.rotate_left(dice.below(length));
    }
    let zero = if list.ty == Type::Text { '0' as i128 } else { 0 };
    if list.has(Form::NoLeadingZero) && length > 1 && numbers[0] == zero {
        numbers[0] = other_than(zero, dice);
    }
    let (trimmed, single) = (list.has(Form::Trimmed), list.has(Form::SingleSpaces));
    for at in (0..length).take_while(|_| trimmed || single) {
        let misplaced =
            if at == 0 || at + 1 == length { trimmed } else { single && numbers[at - 1] == SPACE };
        if numbers[at] == SPACE && misplaced {
            numbers[at] = other_than(SPACE, dice);
        }
    }
}

/// Makes "exactly one" and "at least one" true of a finished parameter.
pub(super) fn mend_counts(draft: &mut PartialInput, node: &PartPlan) -> Option<()> {
    let variable = node.path.variable;
    let counts: Vec<_> = (draft.space.rules.iter())
        .filter_map(|rule| match &rule.fact {
            Fact::Count { cells, number, least, most } if cells.variable == variable => {
                Some((cells, *number, *least, *most))
            }
            _ => None,
        })
        .collect();
    let Some((path, ..)) = counts.first().filter(|_| draft.style.goal != Goal::Every) else {
        return Some(());
    };
    let mut cells = Vec::new();
    path.all_numbers(&draft.values, &mut |cell| {
        cells.push(cell);
        true
    });
    let leaf = node.nodes().pop()?;
    let domain = draft.domain(leaf)?;
    let limited = |cell: i128| counts.iter().any(|count| count.1 == cell && count.3 < usize::MAX);
    let fillers: Vec<i128> = (0..domain.size.min(64))
        .map(|rank| domain.value(rank))
        .filter(|cell| !limited(*cell))
        .collect();
    let mut fixed = vec![false; cells.len()];
    let mut order: Vec<usize> = (0..cells.len()).collect();
    draft.dice.shuffle(&mut order);
    for &(_, number, least, most) in &counts {
        let mut count = 0;
        for &at in &order {
            if cells[at] == number && count == most {
                cells[at] = *fillers.get(draft.dice.below(fillers.len()))?;
            } else if cells[at] == number {
                count += 1;
                fixed[at] = count <= least;
            }
        }
        let open: Vec<usize> = order
            .iter()
            .copied()
            .filter(|at| !fixed[*at] && cells[*at] != number)
            .take(least.saturating_sub(count))
            .collect();
        open.into_iter().for_each(|at| (cells[at], fixed[at]) = (number, true));
    }
    rewrite(&mut draft.values[variable], &leaf.ty, &mut cells.into_iter());
    Some(())
}

fn rewrite(value: &mut Value, leaf: &Type, cells: &mut impl Iterator<Item = i128>) {
    match value {
        Value::Null => {}
        Value::List(items) => items.iter_mut().for_each(|item| rewrite(item, leaf, cells)),
        Value::Text(text) => *text = cells.take(text.chars().count()).map(letter).collect(),
        _ => *value = cells.next().map_or(Value::Null, |cell| leaf_value(leaf, cell)),
    }
}

pub fn shuffled(value: &Value, dice: &mut Dice) -> Value {
    let letters: Vec<char> = value.as_text().unwrap_or_default().chars().collect();
    let mut order: Vec<usize> = (0..letters.len() + value.items().len()).collect();
    dice.shuffle(&mut order);
    match value {
        Value::Text(_) => Value::Text(order.into_iter().map(|at| letters[at]).collect()),
        _ => Value::List(order.into_iter().map(|at| value.items()[at].clone()).collect()),
    }
}
