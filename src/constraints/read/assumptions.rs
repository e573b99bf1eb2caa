//! What statements mean without saying it. Keeping these can only leave valid inputs out.

use super::names::{ends_with_word, has_word};
use crate::model::expr::{Expr, Measure, Operator, Term};
use crate::model::fact::{Comparison, Fact, Form, Relation, Rule, Uniqueness};
use crate::model::path::{Path, Step, Variable, item_type};
use spar_values::shape::Shape;
use spar_values::types::Type;

const GRID_NAMES: [&str; 15] = [
    "grid",
    "matrix",
    "mat",
    "board",
    "chessboard",
    "image",
    "img",
    "maze",
    "map",
    "picture",
    "land",
    "forest",
    "park",
    "wallpaper",
    "pizza",
];

pub fn assumptions(stated: &[Rule], variables: &[Variable], shape: &Shape) -> Vec<Rule> {
    let facts: Vec<&Fact> = stated.iter().map(|rule| &rule.fact).collect();
    let comparisons = facts.iter().filter_map(|fact| fact.comparison()).collect();
    let mut guess = Assumer { facts, comparisons, variables, found: Vec::new() };
    let arguments = match shape {
        Shape::Class(class) => class.constructor.params.len(),
        _ => variables.len(),
    };
    for variable in 0..variables.len() {
        let whole = Path::whole(variable);
        let argument = if variable < arguments { whole } else { whole.each() };
        guess.not_empty(&argument);
        if variable < arguments {
            guess.rectangular(&argument);
            guess.unspoken_tree(&argument);
        }
    }
    guess.parallel_lists();
    guess.exact_division();
    for rule in stated {
        guess.implications(&rule.fact);
    }
    if let Shape::Function(function) = shape {
        for (at, param) in function.params.iter().enumerate() {
            let Some(tree) = param.node_in.map(Path::whole) else { continue };
            guess.found.push(Fact::Among { item: Path::whole(at), pool: tree.each() });
            guess.found.push(Fact::compare(
                Expr::length(tree.clone()),
                Relation::AtLeast,
                Expr::Number(1),
            ));
            guess.found.push(Fact::Distinct(tree, Uniqueness::Item));
        }
    }
    let Assumer { facts, found, .. } = guess;
    let new = found.into_iter().filter(|fact| !facts.contains(&fact));
    new.map(|fact| Rule { fact, sentence: None }).collect()
}

struct Assumer<'a> {
    facts: Vec<&'a Fact>,
    comparisons: Vec<&'a Comparison>,
    variables: &'a [Variable],
    found: Vec<Fact>,
}

impl<'a> Assumer<'a> {
    /// Each comparison of this list's length, as `length relation bound`.
    fn length_bounds(&self, list: &Path) -> Vec<(Relation, &'a Expr)> {
        let is_length =
            |term: &Term| term.measure == Measure::Length && !term.summed && term.path.covers(list);
        let sides = self.comparisons.iter().flat_map(|comparison| comparison.sides());
        let own = sides.filter(|(side, ..)| side.term().is_some_and(is_length));
        own.map(|(_, relation, bound)| (relation, bound)).collect()
    }

    /// "At most 100 long" does not promise an answer for the empty list.
    fn not_empty(&mut self, list: &Path) {
        if item_type(list.ty(self.variables)).is_none() {
            return;
        }
        let bounds = self.length_bounds(list);
        if bounds.iter().all(|(relation, _)| matches!(relation, Relation::Less | Relation::AtMost))
        {
            self.found.push(Fact::compare(
                Expr::length(list.clone()),
                Relation::AtLeast,
                Expr::Number(1),
            ));
        }
        self.not_empty(&list.each());
    }

    /// Rows are equally long unless something shows that they need not be.
    fn rectangular(&mut self, table: &Path) {
        let rows = table.each();
        let Type::List(row_type) = table.ty(self.variables) else { return };
        let bounds = self.length_bounds(&rows);
        if item_type(row_type).is_none() || bounds.iter().any(|bound| bound.0 == Relation::Equal) {
            return;
        }
        let terms: Vec<&Term> = self.comparisons.iter().flat_map(|found| found.terms()).collect();
        let own = || terms.iter().filter(|term| term.path.variable == table.variable);
        let is_grid = own().any(|term| term.measure == Measure::Width)
            || ends_with_word(&self.variables[table.variable].name, &GRID_NAMES);
        let drawn = self.facts.iter().any(|fact| {
            matches!(fact, Fact::OneOf(path, letters) if path.variable == table.variable
                && letters.len() <= 8 && !letters.iter().all(|code| (48..58).contains(code)))
        });
        let ragged = own().any(|term| term.summed && term.measure == Measure::Length)
            || own().any(|term| term.path.steps.iter().any(|step| step.kind().is_some()))
            || bounds.contains(&(Relation::AtLeast, &Expr::Number(0)))
            || (**row_type != Type::Text && !matches!(**row_type, Type::List(_)))
            || (**row_type == Type::Text && !drawn)
            || self.facts.iter().any(|fact| match fact {
                Fact::Distinct(list, _) | Fact::Ordered { list, .. } => list.covers(&rows),
                Fact::Matches(texts, _) => texts.covers(&rows),
                _ => false,
            });
        if is_grid || !ragged {
            self.found.push(Fact::compare(
                Expr::length(rows),
                Relation::Equal,
                Expr::width(table.clone()),
            ));
        }
    }

    /// `start[i] < end[i]` speaks of lists of one length.
    fn parallel_lists(&mut self) {
        for comparison in &self.comparisons {
            let terms = comparison.terms();
            let lists: Vec<&Path> =
                (terms.iter().filter(|term| !term.summed).map(|term| &term.path))
                    .filter(|path| path.steps.first().is_some_and(|step| step.index().is_some()))
                    .collect();
            for pair in lists.windows(2).filter(|pair| pair[0].variable != pair[1].variable) {
                let length = |path: &Path| Expr::length(path.prefix(0));
                self.found.push(Fact::compare(length(pair[0]), Relation::Equal, length(pair[1])));
            }
        }
    }

    /// `n / 2 <= k` may not mean to round down.
    fn exact_division(&mut self) {
        for (side, relation, other) in self.comparisons.iter().flat_map(|found| found.sides()) {
            if let Expr::Binary(Operator::Divide, number, by) = side
                && matches!(relation, Relation::AtMost | Relation::Equal)
                && by.constant().is_some_and(|by| by > 0)
            {
                let scaled = Expr::binary(Operator::Multiply, other.clone(), (**by).clone());
                self.found.push(Fact::compare((**number).clone(), Relation::AtMost, scaled));
            }
        }
    }

    fn implications(&mut self, fact: &Fact) {
        match fact {
            Fact::Has(tree, Form::SearchTree) => {
                self.found.push(Fact::Distinct(tree.clone(), Uniqueness::Item))
            }
            Fact::Has(text, Form::SingleSpaces) => {
                self.found.push(Fact::Has(text.clone(), Form::Trimmed))
            }
            Fact::Has(edges, form @ (Form::EdgeTree | Form::Connected)) => {
                self.spans_nodes(edges, *form)
            }
            Fact::Distinct(list, key @ (Uniqueness::Item | Uniqueness::Columns(_))) => {
                self.distinct_rows(list, key)
            }
            Fact::SameItems(a, b) => {
                self.found.push(Fact::compare(
                    Expr::length(a.clone()),
                    Relation::Equal,
                    Expr::length(b.clone()),
                ));
            }
            Fact::Among { item, pool } => {
                let (Some((list, _)), Some((pool, _))) = (item.parent(), pool.parent()) else {
                    return;
                };
                if self.facts.contains(&&Fact::Distinct(list.clone(), Uniqueness::Item))
                    && pool.steps.is_empty()
                {
                    self.found.push(Fact::compare(
                        Expr::length(list),
                        Relation::AtMost,
                        Expr::length(pool),
                    ));
                }
            }
            _ => {}
        }
    }

    /// "No repeated edges" may count `[a, b]` and `[b, a]` as one edge, whatever their weights,
    /// and "the values of grid are distinct" may mean its cells.
    fn distinct_rows(&mut self, list: &Path, key: &Uniqueness) {
        let rows = list.each();
        if !matches!(rows.ty(self.variables), Type::List(cell) if matches!(**cell, Type::Int(_))) {
            return;
        }
        let is_record = self
            .length_bounds(&rows)
            .iter()
            .any(|(relation, width)| *relation == Relation::Equal && width.constant().is_some());
        let ends = [0, 1].map(|column| {
            Expr::value(rows.then(Step::At(column))).term().map(|term| term.path.canonical())
        });
        let joins_nodes = self.comparisons.iter().any(|found| {
            let sides = [&found.left, &found.right]
                .map(|side| side.term().map(|term| term.path.canonical()));
            found.relation == Relation::Unequal
                && (sides == ends || [sides[1].clone(), sides[0].clone()] == ends)
        });
        let name = &self.variables[list.variable].name;
        let is_graph = joins_nodes || has_word(name, &["edge", "road", "connection"]);
        // Courses that wait for each other are the very case that such a problem is about.
        let is_directed = has_word(name, &["prerequisite", "trust", "flight", "times"]);
        let stricter = match key {
            Uniqueness::Columns(columns) if columns[..] != [0, 1] => return,
            // The second is left where an example has an edge in both directions.
            _ if is_graph && !is_directed => {
                vec![Uniqueness::Ends, Uniqueness::Columns(vec![0, 1])]
            }
            Uniqueness::Item if is_graph => vec![Uniqueness::Columns(vec![0, 1])],
            Uniqueness::Item if !is_record => vec![Uniqueness::Cells],
            _ => return,
        };
        self.found.extend(stricter.into_iter().map(|key| Fact::Distinct(list.clone(), key)));
    }

    /// The lowest node that edges may name, and the highest where that is not a constant.
    fn node_names(&self, edges: &Path) -> Option<(i128, Option<Expr>)> {
        let ends = [0, 1].map(|column| edges.each().then(Step::At(column)));
        let bounds = self.comparisons.iter().filter_map(|comparison| comparison.as_bound());
        let (mut first, mut last) = (None, None);
        for (_, relation, bound) in bounds.filter(|(term, ..)| {
            term.measure == Measure::Value && ends.iter().any(|end| term.path.covers(end))
        }) {
            match (relation, bound.constant()) {
                (Relation::AtLeast, Some(number)) => first = Some(number),
                (Relation::Greater, Some(number)) => first = Some(number + 1),
                (Relation::AtMost, None) => last = Some(bound.clone()),
                (Relation::Less, None) => last = Some(bound.clone().plus(-1)),
                _ => {}
            }
        }
        Some((first?, last))
    }

    /// A tree or a connected graph reaches every node that its edges could name.
    fn spans_nodes(&mut self, edges: &Path, form: Form) {
        let Some((first, last)) = self.node_names(edges) else { return };
        let named_n = self.variables.iter().position(|variable| variable.is_n());
        let last = last.or(named_n.map(|n| Expr::value(Path::whole(n)).plus(first - 1)));
        let length = Expr::length(edges.clone());
        if let Some(last) = last.map(|last| last.plus(-first)).filter(|last| *last != length) {
            let relation = if form == Form::EdgeTree { Relation::Equal } else { Relation::AtLeast };
            self.found.push(Fact::compare(length, relation, last.clone()));
            self.found.push(Fact::Reaches { edges: edges.clone(), first, last: last.plus(first) });
        }
    }

    /// `n - 1` edges between `n` nodes are a tree, and so are parents that start with -1.
    fn unspoken_tree(&mut self, list: &Path) {
        let Type::List(item) = list.ty(self.variables) else { return };
        let has_form = |fact: &&Fact| matches!(fact, Fact::Has(path, _) if path == list);
        if !matches!(item.leaf(), Type::Int(_)) || self.facts.iter().any(has_form) {
            return;
        }
        let root =
            Fact::compare(Expr::value(list.then(Step::At(0))), Relation::Equal, Expr::Number(-1));
        if matches!(**item, Type::Int(_)) {
            let is_parents = has_word(&self.variables[list.variable].name, &["par", "parent"])
                && self.facts.contains(&&root);
            return self
                .found
                .extend(is_parents.then(|| Fact::Has(list.clone(), Form::ParentTree)));
        }
        let Some((first, Some(last))) = self.node_names(list) else { return };
        let in_tree = last.plus(-first);
        if in_tree == Expr::length(list.clone())
            || self.length_bounds(list).contains(&(Relation::Equal, &in_tree))
        {
            self.found.push(Fact::Has(list.clone(), Form::EdgeTree));
            self.spans_nodes(list, Form::EdgeTree);
        }
    }
}
