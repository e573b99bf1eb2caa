// The built-ins that Node 22 has and Node 20 lacks, since LeetCode runs 22.
"use strict";

/** @typedef {(value: any, index: number) => any} Callback */

/**
 * @template {object} Methods
 * @param {object} owner
 * @param {Methods & ThisType<any>} methods
 */
function add(owner, methods) {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in owner))
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

/** @type {(items: Iterable<unknown>, keyOf: Callback) => Map<any, unknown[]>} */
function groupBy(items, keyOf) {
  const groups = new Map();
  let index = 0;
  for (const item of items) {
    const key = keyOf(item, index++);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

add(Map, { groupBy });
add(Object, {
  /** @type {(items: Iterable<unknown>, keyOf: Callback) => object} */
  groupBy(items, keyOf) {
    const groups = Object.create(null);
    let index = 0;
    for (const item of items) (groups[keyOf(item, index++)] ??= []).push(item);
    return groups;
  },
});
add(Array, {
  /** @type {(items: any, change?: Callback) => Promise<unknown[]>} */
  async fromAsync(items, change = (item) => item) {
    const all = [];
    for await (const item of items[Symbol.asyncIterator] ? items : Array.from(items)) {
      all.push(await change(item, all.length));
    }
    return all;
  },
});
add(Promise, {
  withResolvers() {
    const parts = {};
    const promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
    return { promise, ...parts };
  },
});

/** @type {(set: Set<unknown>, other: Set<unknown>, isShared: boolean) => unknown[]} */
const those = (set, other, isShared) =>
  [...set.keys()].filter((item) => other.has(item) === isShared);

add(Set.prototype, {
  /** @param {Set<unknown>} other */
  union(other) {
    return new Set([...this, ...other.keys()]);
  },
  /** @param {Set<unknown>} other */
  intersection(other) {
    return new Set(this.size <= other.size ? those(this, other, true) : those(other, this, true));
  },
  /** @param {Set<unknown>} other */
  difference(other) {
    return new Set(those(this, other, false));
  },
  /** @param {Set<unknown>} other */
  symmetricDifference(other) {
    return new Set([...those(this, other, false), ...those(other, this, false)]);
  },
  /** @param {Set<unknown>} other */
  isSubsetOf(other) {
    return (
      this.size <= other.size && this.keys().every((/** @type {unknown} */ item) => other.has(item))
    );
  },
  /** @param {any} other */
  isSupersetOf(other) {
    return (
      this.size >= other.size && other.keys().every((/** @type {unknown} */ item) => this.has(item))
    );
  },
  /** @param {Set<unknown>} other */
  isDisjointFrom(other) {
    const [few, many] = this.size <= other.size ? [this, other] : [other, this];
    return !few.keys().some((/** @type {unknown} */ item) => many.has(item));
  },
});

function Iterator() {}
Iterator.prototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
add(globalThis, { Iterator });
add(Iterator, {
  /** @param {any} source */
  *from(source) {
    yield* source[Symbol.iterator] ? source : { [Symbol.iterator]: () => source };
  },
});
add(Iterator.prototype, {
  /** @param {Callback} change */
  *map(change) {
    let index = 0;
    for (const item of this) yield change(item, index++);
  },
  /** @param {Callback} keeps */
  *filter(keeps) {
    let index = 0;
    for (const item of this) if (keeps(item, index++)) yield item;
  },
  /** @param {Callback} expand */
  *flatMap(expand) {
    for (const items of this.map(expand)) yield* items;
  },
  /** @param {number} count */
  *take(count) {
    for (const item of count >= 1 ? this : []) {
      yield item;
      if (--count < 1) return;
    }
  },
  /** @param {number} count */
  *drop(count) {
    for (const item of this) if (--count < 0) yield item;
  },
  toArray() {
    return [...this];
  },
  /** @param {Callback} visit */
  forEach(visit) {
    let index = 0;
    for (const item of this) visit(item, index++);
  },
  /** @param {Callback} matches */
  find(matches) {
    for (const item of this.filter(matches)) return item;
  },
  /** @param {Callback} matches */
  some(matches) {
    for (const isMatch of this.map(matches)) if (isMatch) return true;
    return false;
  },
  /** @param {Callback} matches */
  every(matches) {
    for (const isMatch of this.map(matches)) if (!isMatch) return false;
    return true;
  },
  /** @type {(combine: (sum: any, item: any, index: number) => any, ...start: unknown[]) => unknown} */
  reduce(combine, ...start) {
    return Reflect.apply(Array.prototype.reduce, [...this], [combine, ...start]);
  },
});
