//! Cuts branches off binary trees.

use super::{Address, Shrinker, at, at_mut};
use spar_values::tree::Tree;
use spar_values::types::Type;
use spar_values::value::Value;

/// Changes a tree at one node, or gives `None` where it does not apply.
type Edit = fn(&mut Tree, usize) -> Option<()>;

const EDITS: [Edit; 5] = [
    cut_off,
    |tree, node| (node > 0).then(|| replace(tree, 0, node)),
    |tree, node| tree.nodes[node].children[0].map(|left| replace(tree, node, left)),
    |tree, node| tree.nodes[node].children[1].map(|right| replace(tree, node, right)),
    join_children,
];

fn cut_off(tree: &mut Tree, node: usize) -> Option<()> {
    let mut links = tree.nodes.iter_mut().flat_map(|parent| &mut parent.children);
    match links.find(|link| **link == Some(node)) {
        Some(link) => *link = None,
        None => tree.nodes.clear(),
    }
    Some(())
}

fn replace(tree: &mut Tree, node: usize, descendant: usize) {
    tree.nodes[node] = tree.nodes[descendant].clone();
}

/// Takes out one node and keeps the order of the rest, so a search tree stays one.
fn join_children(tree: &mut Tree, node: usize) -> Option<()> {
    let [Some(left), Some(right)] = tree.nodes[node].children else { return None };
    let last = std::iter::successors(Some(left), |at| tree.nodes[*at].children[1]).last()?;
    tree.nodes[last].children[1] = Some(right);
    replace(tree, node, left);
    Some(())
}

impl Shrinker<'_> {
    fn tree_at(&self, address: &Address) -> Tree {
        let items = at(&self.best, address).map_or(&[][..], Value::items);
        Tree::from_level_order(items).unwrap_or_default()
    }

    pub(super) fn prune_trees(&mut self) -> Option<()> {
        let trees = self.arguments().into_iter().filter(|(_, ty)| *ty == Type::TREE);
        let trees: Vec<Address> = trees.map(|(address, _)| address).collect();
        // Two trees that are compared with each other must lose the same branch.
        let both = (trees.len() == 2).then_some(&trees[..]);
        both.into_iter().chain(trees.chunks(1)).try_for_each(|group| self.prune(group))
    }

    fn prune(&mut self, group: &[Address]) -> Option<()> {
        // Long strides first, so that a chain of many thousand nodes halves at each step.
        let mut stride = self.tree_at(&group[0]).nodes.len().div_ceil(2);
        while stride > 0 {
            let mut node = if stride == 1 { 0 } else { stride };
            while node < self.tree_at(&group[0]).nodes.len() {
                let mut changed = false;
                for edit in EDITS {
                    changed = changed || self.offer_trees(group, node, edit)?;
                }
                node += if changed { 0 } else { stride };
            }
            stride = if stride == 1 { 0 } else { stride.div_ceil(2) };
        }
        Some(())
    }

    fn offer_trees(&mut self, group: &[Address], node: usize, edit: Edit) -> Option<bool> {
        let mut candidate = self.best.clone();
        for address in group {
            let mut tree = self.tree_at(address);
            if node >= tree.nodes.len() || edit(&mut tree, node).is_none() {
                return Some(false);
            }
            *at_mut(&mut candidate, address)? = Value::List(tree.to_level_order());
        }
        self.offer(candidate)
    }
}
