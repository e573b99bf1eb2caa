//! Values that only an adapter can build. Each is a list in the judges' notation, which reaches
//! the adapter, the checker and the generator as its text, so that no driver needs to know it.

use super::message::Message;
use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Structure {
    /// In level order, with `null` after the root and after each node's children.
    NaryTree,
    /// A pair for each node: its value, and the index that its random pointer leads to or `null`.
    RandomList,
    /// The neighbours of each node, which are numbered from 1.
    Graph,
    /// Integers, in lists of any depth.
    NestedList,
    /// Any other list.
    Json,
}

impl Structure {
    pub const ALL: [Structure; 5] = [
        Structure::NaryTree,
        Structure::RandomList,
        Structure::Graph,
        Structure::NestedList,
        Structure::Json,
    ];

    /// As a `signature` writes it.
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    /// Whether the items have its form. It gives them their one spelling.
    pub fn conform(self, items: &mut Vec<Value>) -> bool {
        let count = items.len() as i128;
        let is_in =
            |value: &Value, low, end| value.as_int().is_some_and(|it| low <= it && it < end);
        match self {
            Structure::NaryTree => {
                while items.pop_if(|last| last.is_null()).is_some() {}
                children(items).is_some()
            }
            Structure::RandomList => items.iter().all(|node| match node.items() {
                [Value::Int(_), random] => random.is_null() || is_in(random, 0, count),
                _ => false,
            }),
            Structure::Graph => items.iter().all(|node| {
                matches!(node, Value::List(all) if all.iter().all(|it| is_in(it, 1, count + 1)))
            }),
            Structure::NestedList => items.iter().all(holds_only_integers),
            Structure::Json => true,
        }
    }

    pub fn describe(self) -> Message {
        match self {
            Structure::NaryTree => say!("value.an-n-ary-tree"),
            Structure::RandomList => say!("value.a-random-list"),
            Structure::Graph => say!("value.a-graph"),
            Structure::NestedList => say!("value.a-nested-list"),
            Structure::Json => say!("value.any-list"),
        }
    }
}

/// Each node of an n-ary tree in level order: its value, and the indices of its children.
pub fn children(items: &[Value]) -> Option<Vec<(i128, Vec<usize>)>> {
    let (mut nodes, mut parent): (Vec<(i128, Vec<usize>)>, Option<usize>) = (Vec::new(), None);
    for item in items {
        let next = nodes.len();
        match (item, parent) {
            (Value::Null, _) => parent = Some(parent.map_or(0, |parent| parent + 1)),
            (Value::Int(value), None) if next == 0 => nodes.push((*value, Vec::new())),
            (Value::Int(value), Some(parent)) => {
                nodes.get_mut(parent)?.1.push(next);
                nodes.push((*value, Vec::new()));
            }
            _ => return None,
        }
    }
    Some(nodes)
}

fn holds_only_integers(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().all(holds_only_integers),
        other => other.as_int().is_some(),
    }
}
