// The nodes that LeetCode defines. They are functions, as there, so a file may call or extend them.
"use strict";

/**
 * @this {{ val: unknown, next: unknown }}
 * @param {unknown} val
 * @param {unknown} next
 */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

/**
 * @this {{ val: unknown, left: unknown, right: unknown }}
 * @param {unknown} val
 * @param {unknown} left
 * @param {unknown} right
 */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

module.exports = { ListNode, TreeNode };
