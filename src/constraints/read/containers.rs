//! Finds the parameter that prose means by "the array", "the tree" or "the graph".

use super::names::has_word;
use super::reader::Reader;
use super::subjects::is_table;
use crate::model::fact::{Fact, Form};
use crate::model::path::{Path, item_type};
use spar_values::node::NodeKind;
use spar_values::types::Type;

impl Reader<'_> {
    /// A list, a text or a tree, by its name or by what it is.
    pub fn container(&mut self) -> Option<Vec<Path>> {
        let named = |reader: &mut Self| {
            let list = reader.expr().and_then(|list| reader.place_of(&list))?;
            item_type(reader.scope.ty(&list))?;
            reader.eat("array|string|tree|list");
            Some(vec![list])
        };
        if let Some(list) = self.attempt(named) {
            return Some(list);
        }
        self.eat("of? input|two|original?");
        if self.sees("bst") || self.sees("binary search tree|trees") {
            // "p is in the BST" may be the only sentence that says what the tree is.
            let trees = self.scope.parameters_where(|ty| *ty == Type::TREE).into_iter();
            self.facts.extend(trees.map(|tree| Fact::Has(tree, Form::SearchTree)));
        }
        self.eat("binary search?");
        let kind = self.next()?.word()?.to_lowercase();
        let is_kind = [
            "tree", "trees", "bst", "list", "lists", "array", "string", "graph", "grid", "matrix",
            "board",
        ]
        .contains(&&*kind);
        if let Some(list) = self.attempt(named).filter(|_| is_kind) {
            return Some(list);
        }
        let all = |wanted: Type| {
            Some(self.scope.parameters_where(|ty| *ty == wanted)).filter(|found| !found.is_empty())
        };
        match &*kind {
            "tree" | "trees" | "bst" => all(Type::TREE),
            "list" | "lists" => all(Type::Node(NodeKind::List)),
            "array" => Some(vec![self.only(|ty| matches!(ty, Type::List(_)))?]),
            "arrays" => all(self
                .scope
                .ty(self.scope.parameters_where(|ty| matches!(ty, Type::List(_))).first()?)
                .clone()),
            "string" => Some(vec![self.only(|ty| *ty == Type::Text)?]),
            "graph" => Some(vec![self.edge_list().or_else(|| self.scope.parameter("graph"))?]),
            "grid" | "matrix" | "board" => {
                Some(vec![self.only(|ty| item_type(ty).and_then(item_type).is_some())?])
            }
            _ => None,
        }
    }

    pub fn only(&self, wanted: impl Fn(&Type) -> bool) -> Option<Path> {
        let mut found = self.scope.parameters_where(wanted);
        found.pop().filter(|_| found.is_empty())
    }

    pub fn edge_list(&self) -> Option<Path> {
        let named =
            ["edges", "roads", "connections"].iter().find_map(|name| self.scope.parameter(name));
        let table =
            named.filter(|list| is_table(self.scope.ty(list))).or_else(|| self.only(is_table))?;
        (!self.is_adjacency(&table)).then_some(table)
    }

    /// Whether its rows hold each node's neighbours, and not pairs of nodes.
    pub fn is_adjacency(&self, table: &Path) -> bool {
        let name = &self.scope.variables[table.variable].name;
        has_word(name, &["graph", "adj", "adjacency", "grid", "matrix"])
    }

    pub fn node_lists(&self) -> Option<Vec<Path>> {
        Some(self.scope.parameters_where(|ty| matches!(ty, Type::Node(_))))
            .filter(|found| !found.is_empty())
    }

    /// Whether it is a list of lists of integers.
    pub fn holds_numbers(&self, table: &Path) -> bool {
        is_table(self.scope.ty(table))
            && matches!(self.scope.ty(&table.each().each()), Type::Int(_))
    }
}
