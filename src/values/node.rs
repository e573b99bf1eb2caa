//! The kinds of node that a signature can name. A value of each is a plain list, so constraints,
//! comparing and the cache need to know a kind only where its form matters.

use super::message::Message;
use super::tree::Tree;
use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeKind {
    List,
    Tree,
}

impl NodeKind {
    pub const ALL: [NodeKind; 2] = [NodeKind::List, NodeKind::Tree];

    /// The class that the judge defines.
    pub fn class(self) -> &'static str {
        match self {
            NodeKind::List => "ListNode",
            NodeKind::Tree => "TreeNode",
        }
    }

    pub fn of_class(class: &str) -> Option<NodeKind> {
        NodeKind::ALL.into_iter().find(|kind| kind.class() == class)
    }

    /// The type as a `signature` writes it.
    pub fn spelling(self) -> &'static str {
        match self {
            NodeKind::List => "Option<Box<ListNode>>",
            NodeKind::Tree => "Option<Rc<RefCell<TreeNode>>>",
        }
    }

    /// Whether any list of values is such a structure. If not, `null` marks a missing node.
    pub fn is_sequence(self) -> bool {
        self == NodeKind::List
    }

    /// Checks the form of a list of well-typed items, and gives it its one spelling.
    pub fn conform(self, items: &mut Vec<Value>) -> Result<(), Message> {
        while items.pop_if(|last| last.is_null()).is_some() {}
        match self {
            NodeKind::List => Ok(()),
            NodeKind::Tree => Tree::from_level_order(items).map(drop),
        }
    }

    pub fn describe(self) -> Message {
        match self {
            NodeKind::List => say!("value.a-linked-list"),
            NodeKind::Tree => say!("value.a-tree"),
        }
    }
}
