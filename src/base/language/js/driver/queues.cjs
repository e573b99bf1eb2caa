// A deque, a queue and a stack with the interface of datastructures-js (deque 1.0.8, queue 4.3.0
// and stack 3.1.6). An empty one gives `null`.
"use strict";

/** What the three share: the items from `_start` on, with spare room before them. */
class Sequence {
  /** @param {unknown[]} [items] */
  constructor(items) {
    this._items = Array.isArray(items) ? items : [];
    this._start = 0;
  }

  /** @param {unknown[]} items */
  static fromArray(items) {
    return new this(items);
  }
  size() {
    return this._items.length - this._start;
  }
  isEmpty() {
    return this._items.length === this._start;
  }
  toArray() {
    return this._items.slice(this._start);
  }
  clone() {
    return Reflect.construct(Sequence, [this.toArray()], this.constructor);
  }

  clear() {
    this._items = [];
    this._start = 0;
  }
}

/** @param {Sequence} sequence */
const first = (sequence) => (sequence.isEmpty() ? null : sequence._items[sequence._start]);
/** @param {Sequence} sequence */
const last = (sequence) =>
  sequence.isEmpty() ? null : sequence._items[sequence._items.length - 1];
/** @param {Sequence} sequence */
const takeLast = (sequence) => (sequence.isEmpty() ? null : sequence._items.pop());

/** @param {Sequence} sequence */
function takeFirst(sequence) {
  if (sequence.isEmpty()) return null;
  const item = sequence._items[sequence._start++];
  if (sequence._start > 3 * sequence.size() + 16) {
    sequence._items = sequence.toArray();
    sequence._start = 0;
  }
  return item;
}

/** @type {<Kind extends Sequence>(sequence: Kind, item: unknown) => Kind} */
function append(sequence, item) {
  sequence._items.push(item);
  return sequence;
}

class Deque extends Sequence {
  /** @param {unknown} item */
  pushFront(item) {
    if (this._start === 0) {
      this._start = this.size() + 1;
      this._items = Array(this._start).fill(item).concat(this._items);
    }
    this._items[--this._start] = item;
    return this;
  }

  /** @param {unknown} item */
  pushBack(item) {
    return append(this, item);
  }
  popFront() {
    return takeFirst(this);
  }
  popBack() {
    return takeLast(this);
  }
  front() {
    return first(this);
  }
  back() {
    return last(this);
  }
}

class Queue extends Sequence {
  /** @param {unknown} wanted is an item, or a function that knows one. */
  contains(wanted) {
    return this.toArray().some((item) =>
      typeof wanted === "function" ? wanted(item) : item === wanted,
    );
  }

  /** @param {unknown} item */
  enqueue(item) {
    return append(this, item);
  }
  /** @param {unknown} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return takeFirst(this);
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return first(this);
  }
  back() {
    return last(this);
  }
}

class Stack extends Sequence {
  /** @param {unknown} item */
  push(item) {
    return append(this, item);
  }
  pop() {
    return takeLast(this);
  }
  peek() {
    return last(this);
  }
}

module.exports = { Deque, Queue, Stack };
