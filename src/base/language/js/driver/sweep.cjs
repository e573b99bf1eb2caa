// V8 lets dead typed arrays pile up outside its heap, whatever the heap's limit is.
"use strict";

const TYPED_ARRAY = /^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

/** @param {number} bytes of new typed arrays bring on a collection. */
function sweepEvery(bytes) {
  const collect = Reflect.get(globalThis, "gc");
  let unswept = 0;
  /** @type {ProxyHandler<any>} */
  const handler = {
    construct(kind, values, subclass) {
      // No page of it is touched yet, so the dead are gone before it takes any memory.
      const made = Reflect.construct(
        kind,
        values,
        subclass.prototype === kind.prototype ? kind : subclass,
      );
      unswept += /** @type {ArrayBuffer} */ (made).byteLength;
      if (unswept > bytes) {
        unswept = 0;
        collect?.();
      }
      return made;
    },
  };
  for (const name of Object.getOwnPropertyNames(globalThis).filter((name) =>
    TYPED_ARRAY.test(name),
  )) {
    const watched = new Proxy(Reflect.get(globalThis, name), handler);
    // `slice` and `map` make their results through this.
    watched.prototype.constructor = watched;
    Reflect.set(globalThis, name, watched);
  }
}

module.exports = { sweepEvery };
