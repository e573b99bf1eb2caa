//! Lists and trees, built from whichever `ListNode` and `TreeNode` the solution's file sees.

use crate::message::Message;
use crate::{Decode, Encode, Reader, Reply};
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

type Link<N> = Option<Rc<RefCell<N>>>;

pub trait Linked: Sized {
    fn join(value: i32, next: Option<Box<Self>>) -> Self;
    fn split(&self) -> (i32, &Option<Box<Self>>);
}

pub trait Tree: Sized {
    fn join(value: i32, children: [Link<Self>; 2]) -> Self;
    fn split(&self) -> (i32, [&Link<Self>; 2]);
}

#[macro_export]
macro_rules! spar_list_node {
    ($node:ident) => {
        impl $crate::Linked for $node {
            fn join(value: i32, next: Option<Box<Self>>) -> Self {
                $node { val: value as _, next }
            }
            fn split(&self) -> (i32, &Option<Box<Self>>) {
                (self.val as i32, &self.next)
            }
        }
    };
}

#[macro_export]
macro_rules! spar_tree_node {
    ($node:ident) => {
        impl $crate::Tree for $node {
            fn join(
                value: i32,
                [left, right]: [Option<::std::rc::Rc<::std::cell::RefCell<Self>>>; 2],
            ) -> Self {
                $node { val: value as _, left, right }
            }
            fn split(&self) -> (i32, [&Option<::std::rc::Rc<::std::cell::RefCell<Self>>>; 2]) {
                (self.val as i32, [&self.left, &self.right])
            }
        }
    };
}

impl<N: Linked> Decode for Option<Box<N>> {
    fn decode(reader: &mut Reader) -> Self {
        let (mut values, mut head) = (i32::decode_list(reader), None);
        while let Some(value) = values.pop() {
            head = Some(Box::new(N::join(value, head)));
        }
        head
    }
}

impl<N: Linked> Encode for Option<Box<N>> {
    fn encode(&self, reply: &mut Reply) {
        reply.open();
        let mut link = self;
        while let Some(node) = link {
            let (value, next) = node.split();
            value.encode(reply);
            link = next;
        }
        reply.close();
    }
}

impl<N: Tree> Decode for Link<N> {
    fn decode(reader: &mut Reader) -> Self {
        fn build<N: Tree>(nodes: &[(i32, [usize; 2])], index: usize) -> Link<N> {
            let &(value, [left, right]) = nodes.get(index)?;
            Some(Rc::new(RefCell::new(N::join(value, [build(nodes, left), build(nodes, right)]))))
        }
        build(&read_level_order(reader), 0)
    }
}

/// Each node's value and the indices of its children, which are out of range where there are none.
fn read_level_order(reader: &mut Reader) -> Vec<(i32, [usize; 2])> {
    let mut nodes: Vec<(i32, [usize; 2])> = Vec::new();
    let slots = reader.list(|reader| (!reader.null()).then(|| i32::decode(reader)));
    for (slot, value) in slots.into_iter().enumerate() {
        let Some(value) = value else { continue };
        if slot > 0 {
            nodes[(slot - 1) / 2].1[(slot - 1) % 2] = nodes.len();
        }
        nodes.push((value, [usize::MAX; 2]));
    }
    nodes
}

/// The node that a `node_in` parameter names.
pub fn find_node<N: Tree>(root: &Link<N>, wanted: i32) -> Link<N> {
    let node = root.as_ref()?.borrow();
    let (value, [left, right]) = node.split();
    if value == wanted {
        return root.clone();
    }
    find_node(left, wanted).or_else(|| find_node(right, wanted))
}

/// A returned node of an input tree is compared by its value.
pub fn encode_node_value<N: Tree>(link: &Link<N>, reply: &mut Reply) {
    match link {
        Some(node) => node.borrow().split().0.encode(reply),
        None => ().encode(reply),
    }
}

/// A node with its type erased, so that the walks below are compiled once. Null is no node.
type Address = *const ();
type View = fn(Address) -> (i32, [Address; 2]);

fn address<N>(link: &Link<N>) -> Address {
    link.as_ref().map_or(std::ptr::null(), |node| node.as_ptr().cast_const().cast())
}

impl<N: Tree> Encode for Link<N> {
    fn encode(&self, reply: &mut Reply) {
        write_tree(address(self), reply, |node| {
            // SAFETY: every address is that of an `N` which `self` keeps alive, and nothing else runs.
            let (value, [left, right]) = unsafe { &*node.cast::<N>() }.split();
            (value, [address(left), address(right)])
        });
    }
}

fn write_tree(root: Address, reply: &mut Reply, view: View) {
    if let Some(value) = find_cycle(root, view) {
        reply.invalid = Some(Message::new("driver.tree-cycle").with("value", &value));
        return;
    }
    reply.open();
    let (mut queue, mut gaps) = (VecDeque::from([root]), 0);
    while let Some(node) = queue.pop_front() {
        if node.is_null() {
            gaps += 1;
            continue;
        }
        (0..std::mem::take(&mut gaps)).for_each(|_: usize| ().encode(reply));
        let (value, children) = view(node);
        value.encode(reply);
        queue.extend(children);
    }
    reply.close();
}

/// A subtree that two parents share is legal, so only a node on the current path counts.
fn find_cycle(root: Address, view: View) -> Option<i32> {
    let mut on_path: HashMap<Address, bool> = HashMap::new();
    let mut stack = vec![(root, true)];
    while let Some((node, entering)) = stack.pop() {
        match on_path.get(&node) {
            _ if node.is_null() => {}
            Some(true) if entering => return Some(view(node).0),
            Some(_) => drop(on_path.insert(node, false)),
            None => {
                on_path.insert(node, true);
                let [left, right] = view(node).1;
                stack.extend([(node, false), (left, true), (right, true)]);
            }
        }
    }
    None
}
