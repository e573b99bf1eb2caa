//! Whether a text, a graph or a tree has the form that a sentence promises.

use super::fact::Form;
use super::lists::{frequencies, is_mountain, is_prime, numbers};
use spar_values::sorting::Sorting;
use spar_values::tree::Tree;
use spar_values::value::Value;

pub fn has_form(value: &Value, form: Form) -> bool {
    let text = value.as_text().unwrap_or_default();
    let items = value.items();
    match form {
        Form::Trimmed => !text.starts_with(' ') && !text.ends_with(' '),
        Form::NotBlank => text.contains(|letter| letter != ' '),
        Form::SingleSpaces => !text.contains("  "),
        Form::NoLeadingZero => {
            !matches!((text.as_bytes(), items), ([b'0', _, ..], _) | (_, [Value::Int(0), _, ..]))
        }
        Form::Palindrome => text.chars().eq(text.chars().rev()),
        Form::EdgeTree => Graph::of(items)
            .is_some_and(|graph| graph.nodes == items.len() + 1 && graph.is_connected()),
        Form::RootedEdges => Graph::of(items).is_some_and(|graph| graph.has_one_parent_each()),
        Form::Connected => Graph::of(items).is_some_and(|graph| graph.is_connected()),
        Form::Acyclic => Graph::of(items).is_some_and(|graph| graph.is_acyclic()),
        Form::FewEdges(most) => {
            let ends = items.iter().flat_map(|edge| edge.items().iter().take(2).cloned());
            frequencies(&Value::list(ends)).into_iter().all(|count| count <= most)
        }
        Form::Mutual => Graph::of_neighbours(items).is_some_and(|graph| graph.is_mutual()),
        Form::AllLinked => Graph::of_neighbours(items).is_some_and(|graph| graph.is_connected()),
        Form::NoWayBack => Graph::of_neighbours(items).is_some_and(|graph| graph.is_acyclic()),
        Form::Shallow(most) => levels(items) <= most,
        Form::Mountain => is_mountain(&numbers(value)),
        Form::Repeats(repeats) => repeats.describes(value),
        Form::Variety(least, most) => (least..=most).contains(&frequencies(value).len()),
        Form::Primes => numbers(value).into_iter().chain(value.as_int()).all(is_prime),
        Form::SortedColumns => items.windows(2).all(|rows| {
            rows[0].items().iter().zip(rows[1].items()).all(|(a, b)| a.as_int() <= b.as_int())
        }),
        Form::ParentTree => is_parent_tree(items),
        Form::SearchTree => Tree::from_level_order(items).is_ok_and(|tree| is_search_tree(&tree)),
        Form::CompleteTree => !items.iter().any(Value::is_null),
        Form::FullTree => {
            items.len() % 2 == 1
                && items[1..].chunks(2).all(|pair| pair[0].is_null() == pair[1].is_null())
        }
        Form::Rotated => {
            let next = items.iter().cycle().skip(1);
            items.iter().zip(next).filter(|(a, b)| a.as_int() > b.as_int()).count() <= 1
        }
    }
}

/// Edges between the nodes from the lowest named to the highest, renumbered from 0.
struct Graph {
    nodes: usize,
    edges: Vec<(usize, usize)>,
}

impl Graph {
    fn of(rows: &[Value]) -> Option<Graph> {
        const MOST_NODES: i128 = 1 << 26;
        let (mut low, mut high) = (i128::MAX, i128::MIN);
        let mut ends = Vec::with_capacity(rows.len());
        for row in rows {
            let [Value::Int(a), Value::Int(b), ..] = *row.items() else { return None };
            let (least, most) = if a < b { (a, b) } else { (b, a) };
            low = if least < low { least } else { low };
            high = if most > high { most } else { high };
            ends.push((a, b));
        }
        let nodes = if rows.is_empty() { 1 } else { high - low + 1 };
        let edges = ends.iter().map(|(a, b)| ((a - low) as usize, (b - low) as usize));
        (nodes <= MOST_NODES).then(|| Graph { nodes: nodes as usize, edges: edges.collect() })
    }

    fn of_neighbours(rows: &[Value]) -> Option<Graph> {
        let mut edges = Vec::new();
        for (node, row) in rows.iter().enumerate() {
            for next in numbers(row) {
                edges.push((node, usize::try_from(next).ok().filter(|next| *next < rows.len())?));
            }
        }
        Some(Graph { nodes: rows.len(), edges })
    }

    fn is_mutual(&self) -> bool {
        let mut edges = self.edges.clone();
        edges.order();
        edges.iter().all(|&(from, to)| edges.binary_search(&(to, from)).is_ok())
    }

    fn is_connected(&self) -> bool {
        if self.nodes > self.edges.len() + 1 {
            return false;
        }
        let mut leaders: Box<[usize]> = (0..self.nodes).collect();
        let mut parts = self.nodes;
        for &(a, b) in &self.edges {
            let (a, b) = (leader(&mut leaders, a), leader(&mut leaders, b));
            if a != b {
                leaders[a] = b;
                parts -= 1;
            }
        }
        parts == 1
    }

    fn has_one_parent_each(&self) -> bool {
        let mut reached = vec![false; self.nodes];
        reached[0] = true;
        self.edges.iter().all(|&(_, child)| !std::mem::replace(&mut reached[child], true))
    }

    fn is_acyclic(&self) -> bool {
        const NONE: usize = usize::MAX;
        let mut waiting: Box<[usize]> = vec![0; self.nodes].into();
        let mut first: Box<[usize]> = vec![NONE; self.nodes].into();
        let mut next = Vec::with_capacity(self.edges.len());
        for (edge, &(from, to)) in self.edges.iter().enumerate() {
            next.push(std::mem::replace(&mut first[from], edge));
            waiting[to] += 1;
        }
        let mut ready: Vec<usize> = (0..self.nodes).filter(|node| waiting[*node] == 0).collect();
        let mut removed = 0;
        while let Some(node) = ready.pop() {
            removed += 1;
            let mut edge = first[node];
            while edge != NONE {
                let to = self.edges[edge].1;
                waiting[to] -= 1;
                if waiting[to] == 0 {
                    ready.push(to);
                }
                edge = next[edge];
            }
        }
        removed == self.nodes
    }
}

/// Drops each edge that closes a cycle.
pub fn keep_forest(rows: &mut Vec<Value>) {
    let Some(Graph { nodes, edges }) = Graph::of(rows) else { return };
    let (mut leaders, mut edges): (Box<[usize]>, _) = ((0..nodes).collect(), edges.into_iter());
    rows.retain(|_| {
        edges.next().is_some_and(|(a, b)| {
            let (a, b) = (leader(&mut leaders, a), leader(&mut leaders, b));
            leaders[a] = b;
            a != b
        })
    });
}

fn leader(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}

fn is_parent_tree(parents: &[Value]) -> bool {
    let mut edges = Vec::with_capacity(parents.len());
    for (node, parent) in parents.iter().enumerate() {
        match parent {
            Value::Int(-1) => {}
            Value::Int(parent) if (0..parents.len() as i128).contains(parent) => {
                edges.push((node, *parent as usize));
            }
            _ => return false,
        }
    }
    edges.len() + 1 == parents.len() && Graph { nodes: parents.len(), edges }.is_connected()
}

/// Of a binary tree in level order.
fn levels(mut rest: &[Value]) -> usize {
    let (mut levels, mut places) = (0, 1);
    while places > 0 && !rest.is_empty() {
        let level;
        (level, rest) = rest.split_at(rest.len().min(places));
        places = 2 * level.iter().filter(|node| !node.is_null()).count();
        levels += (places > 0) as usize;
    }
    levels
}

/// The nodes' places from left to right.
pub fn in_order(tree: &Tree) -> Vec<usize> {
    let (mut order, mut above) = (Vec::with_capacity(tree.nodes.len()), Vec::new());
    let mut next = (!tree.nodes.is_empty()).then_some(0);
    loop {
        while let Some(node) = next {
            above.push(node);
            next = tree.nodes[node].children[0];
        }
        let Some(node) = above.pop() else { return order };
        order.push(node);
        next = tree.nodes[node].children[1];
    }
}

fn is_search_tree(tree: &Tree) -> bool {
    in_order(tree).into_iter().map(|node| tree.nodes[node].value.as_int()).is_sorted()
}
