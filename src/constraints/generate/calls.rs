//! The order in which a class's methods are called.

use super::dice::Dice;
use super::style::{Goal, Pattern, Style};
use crate::model::fact::{Fact, Rule};
use spar_values::shape::Class;

pub fn calls(class: &Class, rules: &[Rule], style: &Style, dice: &mut Dice) -> Vec<usize> {
    let facts = rules.iter().map(|rule| &rule.fact);
    let facts: Vec<&Fact> =
        facts.filter(|fact| matches!(fact, Fact::Calls { .. } | Fact::NotEmpty { .. })).collect();
    let limits = facts.iter().filter_map(|fact| match fact {
        Fact::Calls { most, .. } if *most < usize::MAX => Some(*most),
        _ => None,
    });
    let most = limits.max().unwrap_or(usize::MAX);
    let count = match style.goal {
        Goal::Every => 1 + dice.below(style.size.max(1)),
        Goal::Small => 1 + style.size + dice.below(2 * style.size + 1),
        Goal::Largest => style.size / 5,
        Goal::Medium | Goal::Counted(_) | Goal::Grown => style.size / 3,
    };
    let count = count.clamp(1, most.max(1));
    // Methods that return nothing build the state that the others then ask about.
    let weight = |at: usize| match style.goal {
        Goal::Every => 1,
        Goal::Small => 1 + (style.salt >> (at % 30 * 2) & 3) as usize,
        _ if class.methods[at].params.is_empty() => 1,
        _ => 2 + class.methods[at].returns.is_none() as usize,
    };
    let wheel: Vec<usize> = (0..class.methods.len()).flat_map(|at| vec![at; weight(at)]).collect();
    let builder = (class.methods.iter())
        .position(|method| method.returns.is_none() && !method.params.is_empty())
        .unwrap_or(0);
    let mut tallies = vec![0; facts.len()];
    let mut calls: Vec<usize> = Vec::with_capacity(count);
    for at in 0..count {
        let wish = match style.pattern {
            Pattern::Sorted | Pattern::Reversed | Pattern::AllEqual if at * 2 < count => builder,
            Pattern::Mountain | Pattern::Valley if at * 2 < count => builder,
            // The object is full, and is then emptied or asked by one method after another.
            Pattern::Reversed | Pattern::Mountain | Pattern::Valley => {
                let others = (class.methods.len() - 1).max(1);
                (builder + 1 + (at * 2 - count) * others / count) % class.methods.len()
            }
            Pattern::Chain | Pattern::Periodic => at % class.methods.len(),
            Pattern::Runs if at > 0 && !dice.one_in(count.isqrt() + 1) => calls[at - 1],
            _ => wheel[dice.below(wheel.len())],
        };
        let mut others = (0..class.methods.len()).map(|step| (wish + step) % class.methods.len());
        let Some(method) = others.find(|method| admit(*method, &facts, &mut tallies)) else {
            break;
        };
        calls.push(method);
    }
    calls
}

/// Whether `method` may be called now. If so, it is counted.
fn admit(method: usize, facts: &[&Fact], tallies: &mut [usize]) -> bool {
    let allowed = facts.iter().zip(&*tallies).all(|(fact, tally)| match fact {
        Fact::Calls { methods, most, .. } => tally < most || !methods.contains(&method),
        Fact::NotEmpty { methods, .. } => *tally > 0 || !methods.contains(&method),
        _ => true,
    });
    for (fact, tally) in facts.iter().zip(tallies).filter(|_| allowed) {
        match fact {
            Fact::Calls { methods, .. } => *tally += methods.contains(&method) as usize,
            Fact::NotEmpty { adders, removers, .. } => {
                let held = *tally + adders.contains(&method) as usize;
                *tally = held.saturating_sub(removers.contains(&method) as usize);
            }
            _ => {}
        }
    }
    allowed
}
