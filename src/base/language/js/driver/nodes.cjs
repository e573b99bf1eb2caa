// Linked lists and trees, to and from the judges' notation. A missing node is `null` or `undefined`.
"use strict";

const { inspect } = require("node:util");
const { Frame, Refusal, say } = require("./channel.cjs");

/** @typedef {new (value: unknown) => any} NodeClass */

/** @type {(values: unknown[], Node: NodeClass) => unknown} */
function buildList(values, Node) {
  let head = null;
  for (let at = values.length - 1; at >= 0; at--) {
    const node = new Node(values[at]);
    node.val = values[at];
    node.next = head;
    head = node;
  }
  return head;
}

/** @type {(values: unknown[], Node: NodeClass) => unknown} */
function buildTree(values, Node) {
  const nodes = [];
  for (let slot = 0; slot < values.length; slot++) {
    if (values[slot] === null) continue;
    const node = new Node(values[slot]);
    node.val = values[slot];
    node.left = node.right = null;
    if (slot) nodes[(slot - 1) >> 1][slot % 2 ? "left" : "right"] = node;
    nodes.push(node);
  }
  return nodes[0] ?? null;
}

/** @type {(root: any, value: unknown) => unknown} */
function findNode(root, value) {
  for (const waiting = [root]; waiting.length; ) {
    const node = waiting.pop();
    if (node?.val === value) return node;
    if (node) waiting.push(node.left, node.right);
  }
  return null;
}

/** @type {(node: any, wanted: string) => unknown} */
function valueOf(node, wanted) {
  if (typeof node === "object" && "val" in node) return node.val;
  const found = inspect(node, { depth: 0, maxArrayLength: 8, maxStringLength: 40 });
  throw new Refusal(Frame.INVALID, say("js.not-a-node", { found, wanted }));
}

/** @param {any} head */
function listValues(head) {
  const [values, positions] = [[], new Map()];
  for (let node = head; node != null; node = node.next) {
    if (positions.has(node)) {
      const cycle = { last: values.length, first: positions.get(node), value: inspect(node.val) };
      throw new Refusal(Frame.INVALID, say("driver.list-cycle", cycle));
    }
    positions.set(node, /** @type {unknown[]} */ (values).push(valueOf(node, "ListNode")));
  }
  return values;
}

/** @param {any} root A subtree that two parents share is legal, so only the current path counts. */
function refuseCycle(root) {
  const isOnPath = new Map();
  for (const waiting = [{ node: root, isEntering: true }]; waiting.length; ) {
    const { node, isEntering } = waiting.pop() ?? {};
    if (node == null) continue;
    const state = isOnPath.get(node);
    if (state && isEntering) {
      throw new Refusal(Frame.INVALID, say("driver.tree-cycle", { value: inspect(node.val) }));
    }
    isOnPath.set(node, state === undefined);
    if (state === undefined) {
      waiting.push({ node, isEntering: false });
      waiting.push({ node: node.left, isEntering: true }, { node: node.right, isEntering: true });
    }
  }
}

/** @param {any} root */
function treeValues(root) {
  refuseCycle(root);
  const order = [root];
  for (const node of order) if (node != null) order.push(node.left, node.right);
  while (order.length && order.at(-1) == null) order.pop();
  return order.map((node) => (node == null ? null : valueOf(node, "TreeNode")));
}

/** @type {Record<string, { build: typeof buildList, values: (node: unknown) => unknown[] } | undefined>} */
const NODE_KINDS = {
  ListNode: { build: buildList, values: listValues },
  TreeNode: { build: buildTree, values: treeValues },
};

module.exports = { NODE_KINDS, findNode, valueOf };
