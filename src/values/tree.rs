//! A binary tree as linked nodes, to and from its level order.

use super::message::Message;
use super::value::Value;

/// Nodes sit in one vector with the root first, so no depth can overflow the stack.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    /// Left, then right.
    pub children: [Option<usize>; 2],
}

impl Tree {
    pub fn from_level_order(items: &[Value]) -> Result<Tree, Message> {
        let mut nodes: Vec<Node> = Vec::new();
        for (index, item) in items.iter().enumerate() {
            if item.is_null() {
                continue;
            }
            let id = nodes.len();
            if index > 0 {
                let Some(parent) = nodes.get_mut((index - 1) / 2) else {
                    return Err(say!("value.orphan-node", item, index));
                };
                parent.children[(index - 1) % 2] = Some(id);
            }
            nodes.push(Node { value: item.clone(), children: [None, None] });
        }
        Ok(Tree { nodes })
    }

    /// The nodes that the root reaches, without trailing nulls.
    pub fn to_level_order(&self) -> Vec<Value> {
        let mut order = vec![(!self.nodes.is_empty()).then_some(0)];
        let mut next = 0;
        while next < order.len() {
            if let Some(id) = order[next] {
                order.extend(self.nodes[id].children);
            }
            next += 1;
        }
        while order.last() == Some(&None) {
            order.pop();
        }
        order
            .iter()
            .map(|slot| slot.map_or(Value::Null, |id| self.nodes[id].value.clone()))
            .collect()
    }
}
