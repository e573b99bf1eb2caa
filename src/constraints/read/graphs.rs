//! Reads what prose says of a graph, whatever its story calls the nodes and the edges.

use super::names::has_word;
use super::reader::Reader;
use crate::model::expr::Expr;
use crate::model::fact::{Fact, Form, Relation, Uniqueness};
use crate::model::path::Path;

/// In these, `N` stands for a word for nodes, `E` for one for edges, and `#` for a number.
const SINGLE_EDGES: [&str; 5] = [
    "there is at most one E between|connecting|joining any? two N",
    "there is at most one E between|connecting|joining any|a? pair of N",
    "any? pair of N has at most one E connecting|between them",
    "any? pair|two of? N is connected|joined by at most one E",
    "no two N is connected|joined by more than one E",
];
const CONNECTED: [&str; 8] = [
    "there is at? least? one|a path between any? two N",
    "there is at? least? one|a path between any|a? pair of N",
    "you can reach any? N from any? other N",
    "it is possible to reach any? N from any? other N",
    "any? N can directly? or? indirectly? reach any? another|other N",
    "any? N can be reached directly? or? indirectly? from any? other N",
    "any? N is reachable from any? other N",
    "N is reachable from other by? traveling? some? roads?",
];
const ACYCLIC: [&str; 1] = ["it is possible to take|complete|finish course|courses|task|tasks"];
const TREE: [&str; 1] =
    ["if E were bi? -? directional|bidirectional|undirected , graph would be a tree"];
const FEW_EDGES: [&str; 3] = [
    "N is connected to at most # other? N",
    "there is at most # E connected to N",
    "N has at most # E coming? into? or? leaving? it?",
];

const NODES: &str = "node|nodes|vertex|vertices|city|cities|town|towns|server|servers|computer|\
                     computers|intersection|intersections|garden|gardens|room|rooms|station|stations|\
                     branch|branches";
const EDGES: &str =
    "edge|edges|road|roads|path|paths|cable|cables|connection|connections|highway|highways";

impl Reader<'_> {
    pub fn graph(&mut self) -> Option<()> {
        if self.attempt(Self::mutual).is_some() {
            return Some(());
        }
        let edges = self.edge_list()?;
        let form = if self.graph_phrase(&SINGLE_EDGES).is_some() {
            self.assumptions.push(Fact::Distinct(edges.clone(), Uniqueness::Ends));
            return self.state(Fact::Distinct(edges, Uniqueness::Columns(vec![0, 1])));
        } else if let Some(most) = self.graph_phrase(&FEW_EDGES) {
            Form::FewEdges(most)
        } else {
            let forms = [
                (&CONNECTED[..], Form::Connected),
                (&ACYCLIC, Form::Acyclic),
                (&TREE, Form::EdgeTree),
            ];
            forms.into_iter().find(|(phrases, _)| self.graph_phrase(phrases).is_some())?.1
        };
        self.state(Fact::Has(edges, form))
    }

    /// The phrase's number, or 0 if it has none.
    fn graph_phrase(&mut self, phrases: &[&str]) -> Option<usize> {
        phrases.iter().find_map(|phrase| {
            self.attempt(|reader| {
                phrase.split(' ').try_fold(0, |number, word| match word {
                    "#" => reader.count(),
                    "N" => reader.eat(NODES).then_some(number),
                    "E" => reader.eat(EDGES).then_some(number),
                    _ => reader.eat(word).then_some(number),
                })
            })
        })
    }

    /// "If graph[u] contains v, then graph[v] contains u"
    fn mutual(&mut self) -> Option<()> {
        let link = |reader: &mut Self, opening: &str| {
            let table = reader.expect(opening).and_then(|()| reader.next()?.word())?;
            let from = reader.expect("[").and_then(|()| reader.next()?.word())?;
            let to = reader.expect("] has").and_then(|()| reader.next()?.word())?;
            Some((reader.scope.parameter(table)?, from, to))
        };
        let ((table, from, to), back) = (link(self, "if")?, link(self, ",? then")?);
        (self.holds_numbers(&table) && back == (table.clone(), to, from)).then_some(())?;
        let node = Expr::value(table.each().each());
        self.compare(&node, Relation::AtLeast, &Expr::Number(0))?;
        self.compare(&node, Relation::Less, &Expr::length(table.clone()))?;
        self.state(Fact::Has(table, Form::Mutual))
    }

    /// Without a direction, "no cycles" would rule out more than this does.
    pub fn no_cycles(&mut self, edges: &Path) -> Option<()> {
        let name = &self.scope.variables[edges.variable].name;
        has_word(name, &["prerequisite", "dependencies", "relation"]).then_some(())?;
        self.expect("cycles|cycle")?;
        self.state(Fact::Has(edges.clone(), Form::Acyclic))
    }
}
