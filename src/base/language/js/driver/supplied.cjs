// What the judges give a file beyond plain Node 20.
"use strict";

const { createRequire } = require("node:module");
const path = require("node:path");
const { Frame, Refusal, halt, note, remark, say } = require("./channel.cjs");
const { defineLazily } = require("./host.cjs");

/** Loads into the solution's realm, and not the driver's. */
const requireForSolution = createRequire(__filename);

/**
 * LeetCode's packages: the globals that each supplies, and our own module for it or the version to
 * install.
 * @type {Record<string, { globals: string[], own?: string, version?: string }>}
 */
const PACKAGES = {
  lodash: { globals: ["_"], version: "4.17.21" },
  "@datastructures-js/priority-queue": {
    globals: ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
    own: "./heaps.cjs",
  },
  "@datastructures-js/heap": { globals: ["Heap", "MinHeap", "MaxHeap"], own: "./heaps.cjs" },
  "@datastructures-js/queue": { globals: ["Queue"], own: "./queues.cjs" },
  "@datastructures-js/deque": { globals: ["Deque"], own: "./queues.cjs" },
  "@datastructures-js/stack": { globals: ["Stack"], own: "./queues.cjs" },
  "@datastructures-js/linked-list": {
    globals: ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
    version: "6.1.4",
  },
  "@datastructures-js/set": { globals: ["EnhancedSet"], version: "4.2.2" },
  "@datastructures-js/binary-search-tree": { globals: [], version: "5.4.0" },
  "@datastructures-js/trie": { globals: [], version: "4.2.3" },
  "@datastructures-js/graph": { globals: [], version: "5.3.1" },
};

/**
 * Where a module is, seen from a folder of the learner's. A remembered pass then depends on it.
 * @param {string} name
 * @param {string} folder
 */
function resolve(name, folder) {
  const file = createRequire(path.join(folder, "_")).resolve(name);
  remark(Frame.PATH, file);
  return file;
}

/**
 * @param {string} name
 * @param {Spec} spec
 */
function requirePackage(name, spec) {
  const wanted = name.split("/", name.startsWith("@") ? 2 : 1).join("/");
  const known = PACKAGES[wanted];
  if (known && spec.site === "programmers") note(say("js.not-for-programmers", { name }));
  if (known?.own) return requireForSolution(known.own);
  try {
    return requireForSolution(resolve(name, spec.home));
  } catch (error) {
    if (!known || /** @type {NodeJS.ErrnoException} */ (error).code !== "MODULE_NOT_FOUND")
      throw error;
    const release = `${wanted}@${known.version}`;
    halt(
      new Refusal(
        Frame.JUDGE_ERROR,
        say("js.no-package", { name: wanted, release, root: spec.root }),
      ),
    );
  }
}

/** @param {string} name */
function isSupplied(name) {
  return Object.values(PACKAGES).some(({ globals }) => globals.includes(name));
}

let isLooking = false;

/**
 * The value of a name in the file, unless it is a global that the file did not make.
 * @param {string} name
 * @param {() => unknown} read
 */
function ownValue(name, read) {
  isLooking = true;
  try {
    const value = read();
    const { enumerable, value: builtIn } = Object.getOwnPropertyDescriptor(global, name) ?? {};
    return value === builtIn && !enumerable ? undefined : value;
  } catch {
    // The name belongs to an inner block, or to a comment.
    return undefined;
  } finally {
    isLooking = false;
  }
}

/** @param {Spec} spec */
function supply(spec) {
  if (!("union" in global.Set.prototype)) requireForSolution("./node22.cjs");
  if (spec.slack_bytes) requireForSolution("./sweep.cjs").sweepEvery(spec.memory_bytes / 32);
  global.Error.stackTraceLimit = 50;
  if (spec.shape === "program") return;
  for (const [name, { globals }] of Object.entries(PACKAGES)) {
    for (const member of globals) {
      defineLazily(global, member, () => {
        if (isLooking) throw new ReferenceError(member);
        const exported = requirePackage(name, spec);
        return member === "_" ? exported : exported[member];
      });
    }
  }
  Object.assign(global, requireForSolution("./node_classes.cjs"));
}

module.exports = { isSupplied, ownValue, requirePackage, resolve, supply };
