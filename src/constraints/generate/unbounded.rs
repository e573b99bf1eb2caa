//! The rules without their upper bounds on sizes, for inputs larger than the statement allows.

use crate::model::expr::{Measure, Term};
use crate::model::fact::{Fact, Relation, Rule, Uniqueness};
use crate::model::plan::PartPlan;
use crate::model::space::{Space, Stage};
use spar_values::types::Type;

pub fn space(space: &Space) -> Space {
    let nodes: Vec<&PartPlan> = space.plan.iter().flat_map(PartPlan::nodes).collect();
    let alone = !space.roles.contains(&Stage::Container);
    let is_size = |term: &Term| {
        let node = nodes.iter().find(|node| node.slot == term.slot);
        let (range, variable) = (space.ranges[term.slot], &space.variables[term.path.variable]);
        match (term.measure, node) {
            _ if range.only().is_some() => false,
            (Measure::Value, _) if term.summed => false,
            (Measure::Value, _) if term.path.steps.is_empty() => {
                match space.roles[term.path.variable] {
                    _ if !matches!(variable.ty, Type::Int(_)) => false,
                    Stage::Count => true,
                    Stage::Limit => variable.is_n(),
                    _ => alone,
                }
            }
            // A longer list of distinct numbers needs more of them.
            (Measure::Value, Some(item)) => {
                matches!(item.ty, Type::Int(_))
                    && nodes.iter().any(|list| {
                        let strict = list.order.is_some_and(|(_, relation)| relation.is_strict());
                        let own = list.item.as_ref().is_some_and(|own| own.slot == item.slot);
                        (own && (strict || !list.distinct.is_empty()))
                            || (list.distinct.contains(&Uniqueness::Cells)
                                && item.path.leads_through(&list.path))
                    })
            }
            (Measure::Length, Some(row)) if !term.path.steps.is_empty() => {
                row.uniform || (row.ty != Type::Text && range.high > 8)
            }
            (measure, _) => measure != Measure::Value,
        }
    };
    let lift = |rule: &Rule| match &rule.fact {
        Fact::Calls { methods, least, .. } => {
            let fact =
                Fact::Calls { methods: methods.clone(), least: *least, most: usize::MAX - 1 };
            Some(Rule { fact, ..*rule })
        }
        Fact::Compare(comparison) => {
            let caps_size = comparison.sides().into_iter().any(|(side, relation, bound)| {
                matches!(relation, Relation::Less | Relation::AtMost)
                    && bound.constant().is_some_and(|bound| bound > 0)
                    && side.terms().into_iter().all(is_size)
            });
            (!caps_size).then(|| rule.clone())
        }
        _ => Some(rule.clone()),
    };
    Space::new(&space.shape, space.rules.iter().filter_map(lift).collect())
}
