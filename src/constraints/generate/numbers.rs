//! A row or a column of numbers, laid out in a pattern.

use super::dice::Dice;
use super::domain::Domain;
use super::style::{Pattern, Spread};
use crate::model::fact::Relation;

/// Up to this many are drawn freely and sorted. More are drawn in order, which is far quicker.
const FEW: usize = 48;

/// What the constraints ask of the numbers.
#[derive(Clone, Copy, Default)]
pub struct Need {
    pub distinct: bool,
    pub order: Option<Relation>,
}

pub fn numbers(
    domain: &Domain,
    count: usize,
    need: Need,
    pattern: Pattern,
    dice: &mut Dice,
) -> Option<Vec<i128>> {
    let pattern = match need.order {
        Some(_) if matches!(pattern, Pattern::AllEqual) => pattern,
        Some(relation) if relation.descends() => Pattern::Reversed,
        Some(Relation::Less | Relation::AtMost) => Pattern::Sorted,
        _ => pattern,
    };
    let descends = pattern == Pattern::Reversed || need.order.is_some_and(Relation::descends);
    let is_ordered = need.order.is_some_and(|relation| relation != Relation::Unequal)
        || matches!(
            pattern,
            Pattern::Sorted
                | Pattern::Reversed
                | Pattern::Mountain
                | Pattern::Valley
                | Pattern::Zigzag
        );
    let is_permutation = domain.spread == Spread::Consecutive
        && count as i128 <= domain.size
        && (pattern == Pattern::Random || is_ordered && pattern != Pattern::AllEqual);
    let mut numbers;
    if need.distinct || need.order.is_some_and(Relation::is_strict) || is_permutation {
        let is_sorted;
        (numbers, is_sorted) = distinct(domain, count, dice)?;
        match (is_ordered || pattern == Pattern::Chain, is_sorted) {
            (true, false) => numbers.sort_unstable(),
            (false, true) => dice.shuffle(&mut numbers),
            _ => {}
        }
    } else if is_ordered && pattern != Pattern::AllEqual {
        numbers = ascending(domain, count, dice);
    } else {
        return Some(drawn(domain, count, pattern, dice));
    }
    if descends {
        numbers.reverse();
    }
    Some(folded(numbers, pattern))
}

fn drawn(domain: &Domain, count: usize, pattern: Pattern, dice: &mut Dice) -> Vec<i128> {
    let mut cells = vec![0; count];
    let usual = match pattern {
        Pattern::AllEqual | Pattern::Star | Pattern::Mostly => domain.draw(dice),
        _ => 0,
    };
    let period = match pattern {
        Pattern::Periodic if domain.width > 2 => 2 + dice.below(3) * dice.below(4),
        _ => 2,
    };
    let run = count.isqrt() + 2;
    for at in 0..count {
        cells[at] = match pattern {
            Pattern::AllEqual => usual,
            Pattern::Star if !dice.one_in(run + 1) => usual,
            Pattern::Mostly if !dice.one_in(3) => usual,
            Pattern::Runs if at > 0 && !dice.one_in(run) => cells[at - 1],
            Pattern::Chain => domain.nth((at as i128 + 1) % domain.width),
            Pattern::Mirrored if at * 2 >= count => cells[count - 1 - at],
            Pattern::Periodic if at >= period => cells[at - period],
            Pattern::Periodic if domain.width == 2 => domain.nth(at as i128),
            _ => domain.draw(dice),
        };
    }
    cells
}

fn ascending(domain: &Domain, count: usize, dice: &mut Dice) -> Vec<i128> {
    if count <= FEW {
        let mut numbers = drawn(domain, count, Pattern::Random, dice);
        numbers.sort_unstable();
        return numbers;
    }
    let place = |at| (domain.width * at + dice.int(0, domain.width - 1)) / count as i128;
    (0..count as i128).map(place).map(|place| domain.nth(place)).collect()
}

/// Lays sorted numbers out in the patterns that rise and fall.
fn folded(sorted: Vec<i128>, pattern: Pattern) -> Vec<i128> {
    let last = sorted.len().saturating_sub(1);
    let summit = |at: usize| if at * 2 <= last { at * 2 } else { (last - at) * 2 + 1 };
    let rank = |at: usize| match pattern {
        Pattern::Mountain => summit(at),
        Pattern::Valley => last - summit(at),
        _ if at.is_multiple_of(2) => at / 2,
        _ => last - at / 2,
    };
    match pattern {
        Pattern::Mountain | Pattern::Valley | Pattern::Zigzag => {
            (0..sorted.len()).map(|at| sorted[rank(at)]).collect()
        }
        _ => sorted,
    }
}

/// The flag says that they come in order, and not as they were drawn.
fn distinct(domain: &Domain, count: usize, dice: &mut Dice) -> Option<(Vec<i128>, bool)> {
    let wanted = count as i128;
    if wanted > domain.size {
        return None;
    }
    let (start, width) = domain.window(match domain.spread {
        Spread::Consecutive => wanted,
        Spread::Narrow(_) | Spread::Top(_) | Spread::Bottom(_) => {
            domain.width + (wanted - 2).max(0)
        }
        _ => domain.size,
    });
    let narrow = width < domain.size || domain.size <= FEW as i128;
    let (start, width) = if width < wanted { domain.window(wanted) } else { (start, width) };
    let mut ranks: Vec<i128> = Vec::with_capacity(count);
    if count > FEW {
        for at in 0..wanted {
            let rank = start + dice.int(width * at / wanted, width * (at + 1) / wanted - 1);
            ranks.push(domain.value(rank));
        }
        return Some((ranks, true));
    }
    if narrow {
        let mut left: Vec<i128> = (start..start + width).collect();
        ranks.extend((0..count).map(|_| left.remove(dice.below(left.len()))));
    }
    while ranks.len() < count {
        let mut rank = domain.draw_rank(dice);
        let step = if rank * 2 > domain.size { -1 } else { 1 };
        while ranks.contains(&rank) {
            rank = (rank + step).rem_euclid(domain.size);
        }
        ranks.push(rank);
    }
    Some((ranks.into_iter().map(|rank| domain.value(rank)).collect(), false))
}
