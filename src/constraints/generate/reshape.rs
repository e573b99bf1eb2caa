//! Gives drawn values a form that chance would hardly ever give them.

use super::dice::Dice;
use super::domain::{Domain, letter};
use crate::model::fact::{Fact, Form};
use crate::model::lists::{self, Repeats, is_prime};
use crate::model::plan::PartPlan;
use crate::model::space::Space;
use spar_values::seen::{Seen, mix};
use spar_values::value::Value;

pub fn reshape_list(list: &PartPlan, numbers: &mut [i128], domain: &Domain, dice: &mut Dice) {
    // Counting dice go through every tiny list anyway.
    let is_random = matches!(dice, Dice::Random(_));
    for form in list.forms.iter().filter(|_| is_random) {
        let shaped = match *form {
            Form::Repeats(repeats) => repeated(repeats, numbers, domain, dice),
            Form::Variety(_, most) if (1..numbers.len()).contains(&most) => {
                let mut few = different(numbers, most, None);
                few.sort_unstable();
                let fold = |number: &i128| {
                    few[few.binary_search(number).unwrap_or_else(|at| at % few.len())]
                };
                Some(numbers.iter().map(fold).collect())
            }
            Form::Mountain => mountain(numbers, domain, dice),
            Form::Primes => numbers.iter().map(|number| prime_near(*number, domain)).collect(),
            _ => None,
        };
        let Some(shaped) = shaped else { continue };
        numbers.copy_from_slice(&shaped);
        match list.order {
            Some((_, relation)) if relation.descends() => {
                numbers.sort_unstable();
                numbers.reverse()
            }
            Some(_) => numbers.sort_unstable(),
            None => {}
        }
    }
}

/// Up to `count` different values: those drawn, and then those of the domain that lie nearest.
fn different(drawn: &[i128], count: usize, domain: Option<&Domain>) -> Vec<i128> {
    let spare = domain.into_iter().flat_map(|domain| {
        let (start, width) = domain.window(count as i128);
        (start..start + width).map(|rank| domain.value(rank))
    });
    let mut seen = Seen::with_capacity(count);
    let all = drawn.iter().copied().chain(spare);
    all.filter(|number| seen.insert(mix(0, *number as u64))).take(count).collect()
}

fn repeated(
    repeats: Repeats,
    drawn: &[i128],
    domain: &Domain,
    dice: &mut Dice,
) -> Option<Vec<i128>> {
    let mut numbers = Vec::with_capacity(drawn.len());
    for (at, value) in different(drawn, drawn.len(), Some(domain)).into_iter().enumerate() {
        let (least, most) = if at < repeats.exceptions { repeats.unusual } else { repeats.usual };
        let most = most.min(drawn.len() - numbers.len()) as i128;
        let count = if dice.one_in(2) { least as i128 } else { dice.int(least as i128, most) };
        numbers.extend(std::iter::repeat_n(value, count.min(most) as usize));
    }
    dice.shuffle(&mut numbers);
    (numbers.len() == drawn.len()).then_some(numbers)
}

fn mountain(drawn: &[i128], domain: &Domain, dice: &mut Dice) -> Option<Vec<i128>> {
    let length = drawn.len();
    let mut values = different(drawn, length, Some(domain));
    values.sort_unstable();
    let peak = values.pop().filter(|_| length >= 3)?;
    let longest = values.len().min(length - 2);
    let rising = dice.int((length - 1 - longest) as i128, longest as i128) as usize;
    let mut slope = |count: usize| {
        dice.shuffle(&mut values);
        let mut slope = values.get(..count)?.to_vec();
        slope.sort_unstable();
        Some(slope)
    };
    let (up, down) = (slope(rising)?, slope(length - 1 - rising)?);
    Some(up.into_iter().chain([peak]).chain(down.into_iter().rev()).collect())
}

fn prime_near(number: i128, domain: &Domain) -> Option<i128> {
    let mut near = (0..1000).flat_map(|step| [number - step, number + step + 1]);
    near.find(|number| domain.contains(*number) && is_prime(*number))
}

/// The forms that concern a whole table, or two parameters.
pub fn reshape_input(space: &Space, values: &mut [Value], dice: &mut Dice) {
    for rule in &space.rules {
        match &rule.fact {
            Fact::Has(table, form) if table.steps.is_empty() => {
                reshape_table(&mut values[table.variable], *form, dice)
            }
            Fact::Subsequence(part, whole) if part.steps.is_empty() && whole.steps.is_empty() => {
                let (wanted, text) = (&values[part.variable], &values[whole.variable]);
                if lists::is_subsequence(wanted, text) {
                    continue;
                }
                let (wanted, mut text) = (lists::numbers(wanted), lists::numbers(text));
                let mut places: Vec<usize> = (0..text.len()).collect();
                dice.shuffle(&mut places);
                places.truncate(wanted.len());
                places.sort_unstable();
                places.into_iter().zip(wanted).for_each(|(at, code)| text[at] = code);
                values[whole.variable] = Value::Text(text.into_iter().map(letter).collect());
            }
            _ => {}
        }
    }
}

fn reshape_table(table: &mut Value, form: Form, dice: &mut Dice) {
    if !matches!(form, Form::SortedColumns | Form::Mutual | Form::AllLinked | Form::NoWayBack) {
        return;
    }
    let mut rows: Vec<Vec<i128>> = table.items().iter().map(lists::numbers).collect();
    let mut order: Vec<usize> = (0..rows.len()).collect();
    dice.shuffle(&mut order);
    let mut links: Vec<(usize, i128)> = Vec::new();
    match form {
        // Rows that were sorted stay so.
        Form::SortedColumns => {
            for at in 0..rows.iter().map(Vec::len).min().unwrap_or(0) {
                let mut column: Vec<i128> = rows.iter().map(|row| row[at]).collect();
                column.sort_unstable();
                rows.iter_mut().zip(column).for_each(|(row, number)| row[at] = number);
            }
        }
        Form::NoWayBack => {
            for (node, row) in rows.iter_mut().enumerate() {
                row.retain(|next| order.get(*next as usize) > order.get(node));
            }
        }
        Form::AllLinked => {
            links.extend((1..order.len()).map(|at| (order[at], order[dice.below(at)] as i128)))
        }
        _ => {
            for (node, row) in rows.iter_mut().enumerate() {
                links.extend(
                    row.drain(..).map(|next| (node, next)).filter(|(_, to)| *to > node as i128),
                );
            }
        }
    }
    for (node, next) in links {
        if (0..rows.len() as i128).contains(&next) && !rows[node].contains(&next) {
            rows[node].push(next);
            rows[next as usize].push(node as i128);
        }
    }
    *table = Value::list(rows.into_iter().map(|row| Value::list(row.into_iter().map(Value::Int))));
}
