//! A row or a column of numbers, laid out in a pattern.

use super::domain::Domain;
use super::style::{Dice, Pattern, Spread};
use crate::constraints::model::fact::Relation;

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
    if need.distinct || need.order.is_some_and(Relation::is_strict) {
        let (mut numbers, sorted) = distinct(domain, count, dice)?;
        let descends = pattern == Pattern::Reversed || need.order.is_some_and(Relation::descends);
        let ordered =
            descends || need.order.is_some() || matches!(pattern, Pattern::Sorted | Pattern::Chain);
        match (ordered, sorted) {
            (true, false) => numbers.sort_unstable(),
            (false, true) => dice.shuffle(&mut numbers),
            _ => {}
        }
        if descends {
            numbers.reverse();
        }
        return Some(numbers);
    }
    let mut numbers = vec![0; count];
    let (cells, mut at) = (numbers.as_mut_slice(), 0);
    let sorts = matches!(pattern, Pattern::Sorted | Pattern::Reversed);
    let usual = match pattern {
        Pattern::AllEqual | Pattern::Star | Pattern::Runs => domain.draw(dice),
        _ => 0,
    };
    let run = count.isqrt() + 2;
    while at < count {
        cells[at] = match pattern {
            Pattern::AllEqual => usual,
            Pattern::Star if !dice.one_in(run + 1) => usual,
            Pattern::Runs if at > 0 && !dice.one_in(run) => cells[at - 1],
            Pattern::Chain => domain.nth((at as i128 + 1) % domain.width),
            Pattern::Mirrored if at * 2 >= count => cells[count - 1 - at],
            _ if sorts && count > FEW => domain
                .nth((domain.width * at as i128 + dice.int(0, domain.width - 1)) / count as i128),
            _ => domain.draw(dice),
        };
        at += 1;
    }
    if sorts && count <= FEW {
        numbers.sort_unstable();
    }
    if matches!(pattern, Pattern::Reversed) {
        numbers.reverse();
    }
    Some(numbers)
}

/// The flag says that they come in order, and not as they were drawn.
fn distinct(domain: &Domain, count: usize, dice: &mut Dice) -> Option<(Vec<i128>, bool)> {
    let wanted = count as i128;
    if wanted > domain.size {
        return None;
    }
    let narrow = matches!(domain.spread, Spread::Narrow(_) | Spread::Top(_));
    let (start, width) =
        domain.window(if narrow { domain.width + (wanted - 2).max(0) } else { domain.size });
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
