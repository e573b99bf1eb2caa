// Heaps and priority queues with the interface of datastructures-js (heap 4.3.7 and
// priority-queue 6.3.5), and with its order among equal items.
"use strict";

/** @typedef {(a: any, b: any) => number} Compare is positive where `b` comes out first. */
/** @typedef {((item: any) => any) | undefined} KeyOf */

/** @type {(keyOf: KeyOf) => Compare} */
const smallestFirst = (keyOf) =>
  typeof keyOf === "function"
    ? (a, b) => (keyOf(a) <= keyOf(b) ? -1 : 1)
    : (a, b) => (a <= b ? -1 : 1);

/** @type {(keyOf: KeyOf) => Compare} */
const largestFirst = (keyOf) =>
  typeof keyOf === "function"
    ? (a, b) => (keyOf(a) < keyOf(b) ? 1 : -1)
    : (a, b) => (a < b ? 1 : -1);

/** @param {{ size(): number, pop(): unknown }} heap gives up its items as they are visited. */
function* drain(heap) {
  for (let left = heap.size(); left > 0; left--) yield heap.pop();
}

class Heap {
  #compare;
  #items;
  #last;

  /**
   * @param {Compare} compare
   * @param {unknown[]} [items] are ordered in place.
   * @param {unknown} [last]
   */
  constructor(compare, items, last = null) {
    if (typeof compare !== "function")
      throw new TypeError("expected a function such as (a, b) => a - b");
    this.#compare = compare;
    this.#last = last;
    this.#items = Array.isArray(items) ? items : [];
    this.fix();
  }

  /** @type {(items: unknown[], order: any) => Heap} */
  static heapify(items, order) {
    return new this(order, items);
  }

  /** @type {(items: unknown[], order: any) => boolean} */
  static isHeapified(items, order) {
    return new this(order, items).isValid();
  }

  /** @type {(a: number, b: number) => boolean} */
  #swapIfAfter(a, b) {
    const items = this.#items;
    const item = items[a];
    if (!(this.#compare(item, items[b]) > 0)) return false;
    items[a] = items[b];
    items[b] = item;
    return true;
  }

  /** @param {number} at */
  #sink(at) {
    const items = this.#items;
    for (let child; (child = 2 * at + 1) < items.length; at = child) {
      if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
      if (!this.#swapIfAfter(at, child)) return;
    }
  }

  /** @param {unknown} item */
  #offerAsLast(item) {
    if (this.#last === null || this.#compare(item, this.#last) > 0) this.#last = item;
  }

  /** @param {unknown} item */
  insert(item) {
    let at = this.#items.push(item) - 1;
    while (at > 0 && this.#swapIfAfter((at - 1) >> 1, at)) at = (at - 1) >> 1;
    this.#offerAsLast(item);
    return this;
  }

  extractRoot() {
    const [first, moved] = [this.root(), this.#items.pop()];
    if (this.#items.length) this.#items[0] = moved;
    this.#sink(0);
    if (first === this.#last) this.#last = null;
    return first;
  }

  fix() {
    const firstLeaf = this.size() >> 1;
    for (let at = firstLeaf - 1; at >= 0; at--) this.#sink(at);
    for (const item of this.#items.slice(firstLeaf)) this.#offerAsLast(item);
    return this;
  }

  /** Leaves the items in reverse order, and so no longer a heap. */
  sort() {
    const items = this.#items;
    for (let end = items.length - 1; end > 0; end--) {
      [items[0], items[end]] = [items[end], items[0]];
      for (let at = 0, child; (child = 2 * at + 1) < end; at = child) {
        if (child + 1 < end && this.#compare(items[child + 1], items[child]) <= 0) child++;
        this.#swapIfAfter(at, child);
      }
    }
    return items;
  }

  isValid() {
    return this.#items.every(
      (item, at, items) => !(at && this.#compare(items[(at - 1) >> 1], item) > 0),
    );
  }

  clone() {
    const last = this.constructor === Heap ? this.#last : null;
    return Reflect.construct(Heap, [this.#compare, this.toArray(), last], this.constructor);
  }

  clear() {
    this.#items = [];
    this.#last = null;
  }

  /** @param {unknown} item */
  push(item) {
    return this.insert(item);
  }
  pop() {
    return this.extractRoot();
  }
  root() {
    return this.#items.length ? this.#items[0] : null;
  }
  top() {
    return this.root();
  }
  leaf() {
    return this.#last;
  }
  size() {
    return this.#items.length;
  }
  isEmpty() {
    return this.#items.length === 0;
  }
  toArray() {
    return [...this.#items];
  }
  [Symbol.iterator]() {
    return drain(this);
  }
}

class MinHeap extends Heap {
  constructor(/** @type {KeyOf} */ keyOf, /** @type {unknown[]} */ items) {
    super(smallestFirst(keyOf), items);
  }
}

class MaxHeap extends Heap {
  constructor(/** @type {KeyOf} */ keyOf, /** @type {unknown[]} */ items) {
    super(largestFirst(keyOf), items);
  }
}

class PriorityQueue {
  #heap;

  constructor(/** @type {Compare} */ compare, /** @type {unknown[]} */ items) {
    this.#heap = new Heap(compare, items);
  }

  /** @type {(items: unknown[], order: any) => PriorityQueue} */
  static fromArray(items, order) {
    return new this(order, items);
  }

  /** @param {unknown} item */
  enqueue(item) {
    this.#heap.insert(item);
    return this;
  }

  /** @param {(item: unknown) => boolean} matches */
  remove(matches) {
    /** @type {unknown[][]} */
    const [removed, kept] = [[], []];
    for (const item of drain(this)) (matches(item) ? removed : kept).push(item);
    for (const item of kept) this.enqueue(item);
    return removed;
  }

  /** @param {(item: unknown) => boolean} matches */
  contains(matches) {
    // Taking items out and putting them back decides the later order of equal ones.
    const taken = [];
    let isFound = false;
    while (!isFound && !this.isEmpty()) {
      taken.push(this.dequeue());
      isFound = Boolean(matches(taken.at(-1)));
    }
    for (const item of taken) this.enqueue(item);
    return isFound;
  }

  /** @param {unknown} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return this.#heap.extractRoot();
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.#heap.root();
  }
  back() {
    return this.#heap.leaf();
  }
  size() {
    return this.#heap.size();
  }
  isEmpty() {
    return this.#heap.isEmpty();
  }
  clear() {
    this.#heap.clear();
  }
  toArray() {
    return this.#heap.clone().sort().reverse();
  }
  [Symbol.iterator]() {
    return drain(this);
  }
}

/** @type {(order: any, byKey: (keyOf: KeyOf) => Compare) => Compare} */
function comparing(order, byKey) {
  if (typeof order?.compare === "function") return (a, b) => (order.compare(a, b) <= 0 ? -1 : 1);
  if (order && typeof order !== "function")
    throw new TypeError("expected a function such as (item) => item.cost");
  return byKey(order);
}

class MinPriorityQueue extends PriorityQueue {
  constructor(/** @type {unknown} */ order, /** @type {unknown[]} */ items) {
    super(comparing(order, smallestFirst), items);
  }
}

class MaxPriorityQueue extends PriorityQueue {
  constructor(/** @type {unknown} */ order, /** @type {unknown[]} */ items) {
    super(comparing(order, largestFirst), items);
  }
}

module.exports = { Heap, MinHeap, MaxHeap, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
