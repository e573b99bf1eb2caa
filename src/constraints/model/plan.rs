//! For each part of an input, the facts that concern it, gathered once for the generator.

use super::expr::{Expr, Measure, Term};
use super::fact::{Comparison, Fact, Form, Relation, Rule, Uniqueness};
use super::path::{Path, Step, Variable, item_type};
use super::pattern::TextPattern;
use super::ranges::Range;
use super::slots::Slots;
use spar_values::sorting::Sorting;
use spar_values::types::Type;
use std::sync::Arc;

/// A number, a character, or a list or text of further nodes.
pub struct PartPlan {
    pub path: Path,
    pub ty: Type,
    /// Of its value, or of its length if it has items.
    pub slot: usize,
    /// The sum that its slot is part of.
    pub sum: Option<usize>,
    pub links: Vec<Link>,
    pub choices: Option<Vec<i128>>,
    pub holes: Vec<i128>,
    pub texts: Option<Vec<String>>,
    /// Where its value is picked from.
    pub pool: Option<Path>,
    /// What it is a rearrangement of.
    pub original: Option<Path>,
    pub item: Option<Box<PartPlan>>,
    /// The items that have facts of their own.
    pub special: Vec<(Step, PartPlan)>,
    pub width: Option<usize>,
    /// Its length is the same in every row.
    pub uniform: bool,
    pub distinct: Vec<Uniqueness>,
    pub order: Option<(Option<usize>, Relation)>,
    pub forms: Vec<Form>,
    /// A text is written to the first, and checked against the others.
    pub patterns: Vec<Arc<TextPattern>>,
}

/// A comparison with other items, which is worked out anew at each place.
pub struct Link {
    /// How the comparison spells this node's place.
    pub steps: Vec<Step>,
    pub slot: usize,
    pub comparison: Comparison,
    /// The comparison solved for this node.
    pub bound: Option<(Relation, Expr)>,
}

pub fn plan(variables: &[Variable], rules: &[Rule], slots: &mut Slots) -> Vec<PartPlan> {
    let facts: Vec<&Fact> = rules.iter().map(|rule| &rule.fact).collect();
    let mut paths: Vec<Path> = facts.iter().flat_map(|fact| fact.paths()).collect();
    for fact in &facts {
        let (list, columns) = match fact {
            Fact::Distinct(list, Uniqueness::Columns(columns)) => (list, columns.clone()),
            Fact::Distinct(list, Uniqueness::Ends) => (list, vec![0, 1]),
            Fact::Has(list, Form::EdgeTree | Form::Connected | Form::Acyclic) => (list, vec![0, 1]),
            Fact::Ordered { list, column: Some(column), .. } => (list, vec![*column]),
            _ => continue,
        };
        paths.extend(columns.into_iter().map(|column| list.each().then(Step::At(column))));
    }
    let mut planner = Planner { variables, facts, paths, slots };
    (0..variables.len()).map(|variable| planner.node(Path::whole(variable))).collect()
}

struct Planner<'a> {
    variables: &'a [Variable],
    facts: Vec<&'a Fact>,
    paths: Vec<Path>,
    slots: &'a mut Slots,
}

impl Planner<'_> {
    fn node(&mut self, path: Path) -> PartPlan {
        let ty = path.ty(self.variables).clone();
        let measure = if item_type(&ty).is_some() { Measure::Length } else { Measure::Value };
        let is_sum =
            |term: &Term| term.summed && term.measure == measure && term.path.covers(&path);
        let mut node = PartPlan {
            sum: self.slots.all.iter().position(|slot| is_sum(&slot.term)),
            slot: self.slots.slot(&path, measure),
            width: self.slots.find(&path, Measure::Width, false),
            links: Vec::new(),
            choices: None,
            holes: Vec::new(),
            texts: None,
            pool: None,
            original: None,
            item: None,
            special: Vec::new(),
            uniform: false,
            distinct: Vec::new(),
            order: None,
            forms: Vec::new(),
            patterns: Vec::new(),
            path,
            ty,
        };
        self.facts.iter().for_each(|fact| node.learn(fact, measure));
        if node.distinct.contains(&Uniqueness::Ends) {
            node.distinct
                .retain(|key| *key != Uniqueness::Item && *key != Uniqueness::Columns(vec![0, 1]));
        }
        node.patterns.order_by_key(|pattern| (pattern.alphabet().is_none(), !pattern.root.nests));
        node.holes.sort_unstable();
        node.holes.dedup();
        if measure == Measure::Length {
            self.add_items(&mut node);
        }
        node
    }

    fn add_items(&mut self, node: &mut PartPlan) {
        let depth = node.path.steps.len();
        let below = self.paths.iter().filter(|path| path.leads_through(&node.path));
        let (mut steps, mut first) = (Vec::new(), 0);
        for step in below.filter_map(|path| path.steps.get(depth)) {
            match *step {
                Step::Each { kind: kind @ Some(_), .. } => {
                    steps.push(Step::Each { index: depth, offset: 0, from: 0, kind })
                }
                Step::Each { from, .. } => first = first.max(from),
                fixed => steps.push(fixed),
            }
        }
        steps.extend((0..first as usize).map(Step::At));
        for step in steps {
            if node.special.iter().all(|(known, _)| *known != step) {
                node.special.push((step, self.node(node.path.then(step))));
            }
        }
        let rest = node.path.then(Step::Each { index: 0, offset: 0, from: first, kind: None });
        node.item = Some(Box::new(self.node(rest.canonical())));
    }
}

impl PartPlan {
    fn learn(&mut self, fact: &Fact, measure: Measure) {
        let here = |path: &Path| path.covers(&self.path);
        match fact {
            Fact::Compare(comparison) => self.learn_comparison(comparison, measure),
            Fact::OneOf(path, numbers) if here(path) => {
                self.choices.get_or_insert_with(|| numbers.clone()).retain(|n| numbers.contains(n));
            }
            Fact::OneOfTexts(path, texts) if here(path) => self.texts = Some(texts.clone()),
            Fact::Distinct(list, key) if here(list) => self.distinct.push(key.clone()),
            Fact::Ordered { list, column, relation } if here(list) => {
                self.order = Some((*column, *relation));
            }
            Fact::Among { item, pool } if here(item) => self.pool = Some(pool.clone()),
            Fact::SameItems(original, copy) if here(copy) => self.original = Some(original.clone()),
            Fact::Has(path, form) if here(path) => self.forms.push(*form),
            Fact::Matches(path, pattern) if here(path) => self.patterns.push(Arc::clone(pattern)),
            _ => {}
        }
    }

    fn learn_comparison(&mut self, comparison: &Comparison, measure: Measure) {
        let terms = comparison.terms();
        let inner: Vec<&Term> = terms
            .iter()
            .copied()
            .filter(|term| !term.summed && !term.path.steps.is_empty())
            .collect();
        for own in terms.iter().filter(|term| term.measure == measure && !term.summed) {
            if !own.path.covers(&self.path) {
                continue;
            }
            let atom = Expr::Term((*own).clone());
            let bound = comparison.sides().into_iter().find_map(|(side, relation, other)| {
                let (bound, flipped) = side.isolate(&atom, other.clone())?;
                Some((if flipped { relation.flipped() } else { relation }, bound))
            });
            match &bound {
                Some((Relation::Unequal, Expr::Number(hole))) if own.path.is_plain() => {
                    self.holes.push(*hole);
                    continue;
                }
                // Its slot's range holds this one already.
                Some((relation, bound))
                    if *relation != Relation::Unequal
                        && inner.len() == 1
                        && own.path.is_plain()
                        && bound.is_single() =>
                {
                    self.uniform |= *relation == Relation::Equal;
                    continue;
                }
                _ => {}
            }
            let waits = inner.iter().any(|other| comes_later_in_row(&other.path, &own.path));
            if !self.path.steps.is_empty() && !waits && terms.iter().all(|term| !term.summed) {
                let steps = own.path.steps.clone();
                self.links.push(Link {
                    steps,
                    slot: own.slot,
                    comparison: comparison.clone(),
                    bound,
                });
            }
        }
    }

    /// The node for the item at `position` of `length`.
    pub fn item_at(&self, position: usize, length: usize) -> &PartPlan {
        for (step, node) in &self.special {
            match *step {
                Step::At(own) if own == position => return node,
                Step::Last if position + 1 == length => return node,
                _ => {}
            }
        }
        self.item.as_deref().unwrap_or(self)
    }

    /// The nodes for its rows, where they are of several kinds.
    pub fn kinds(&self) -> Vec<&PartPlan> {
        self.special
            .iter()
            .filter(|(step, _)| step.kind().is_some())
            .map(|(_, node)| node)
            .collect()
    }

    /// Itself and every node below it.
    pub fn nodes(&self) -> Vec<&PartPlan> {
        let below = self.special.iter().map(|(_, node)| node).chain(self.item.as_deref());
        [self].into_iter().chain(below.flat_map(PartPlan::nodes)).collect()
    }

    /// Whether it, or a list inside it, is sorted.
    pub fn has_order(&self) -> bool {
        self.order.is_some()
            || self.item.as_ref().is_some_and(|item| item.has_order())
            || self.special.iter().any(|(_, node)| node.has_order())
    }

    /// How many values it holds at least.
    pub fn fewest_values(&self, ranges: &[Range]) -> i128 {
        let Some(item) = &self.item else { return 1 };
        ranges[self.slot].low.saturating_mul(item.fewest_values(ranges)).max(1)
    }

    /// Whether its length follows from its neighbour's, as in a triangle.
    pub fn follows_neighbour(&self) -> bool {
        let is_equal = |link: &Link| matches!(link.bound, Some((Relation::Equal, _)));
        !self.is_leaf() && self.links.iter().any(is_equal)
    }

    pub fn has(&self, form: Form) -> bool {
        self.forms.contains(&form)
    }

    pub fn is_leaf(&self) -> bool {
        self.item.is_none()
    }
}

fn comes_later_in_row(other: &Path, own: &Path) -> bool {
    match (other.parent(), own.parent()) {
        (Some((row, Step::At(later))), Some((own_row, Step::At(at)))) => {
            row == own_row && later > at
        }
        _ => false,
    }
}
