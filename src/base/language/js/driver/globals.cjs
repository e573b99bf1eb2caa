// Puts the solution's realm back as it was: its globals, and the built-in objects and prototypes.
"use strict";

const { isSupplied } = require("./supplied.cjs");

const BUILT_IN = `Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean Buffer DataView Date
  Error Float32Array Float64Array Function Int16Array Int32Array Int8Array JSON Map Math Number
  Object Promise RangeError Reflect RegExp Set String Symbol TypeError Uint16Array Uint32Array
  Uint8Array Uint8ClampedArray WeakMap WeakSet`.split(/\s+/);

/**
 * Node loads its classes for the web, such as `Request`, at the first look at them. That takes as
 * long as starting Node, so only their presence is watched.
 * @param {string | symbol} key
 */
function isWebClass(key) {
  const isOurs = isSupplied(String(key)) || /^(Buffer|\w+Node)$/.test(String(key));
  return typeof key === "string" && /^[A-Z]/.test(key) && !(key in globalThis) && !isOurs;
}

class Snapshot {
  constructor() {
    /** @type {Map<any, { keys: (string | symbol)[], properties: (PropertyDescriptor | undefined)[] }>} */
    this.saved = new Map();
    this.add(global);
    for (const name of BUILT_IN) this.add(Reflect.get(global, name));
    for (const kind of [global.Array, global.Map, global.Set]) {
      this.add(Object.getPrototypeOf(Reflect.construct(kind, []).keys()));
    }
  }

  /** @param {any} object is kept with its prototypes. */
  add(object) {
    if (Object(object) !== object || this.saved.has(object)) return;
    const keys = Reflect.ownKeys(object);
    const properties = keys.map((key) =>
      object === global && isWebClass(key)
        ? undefined
        : Object.getOwnPropertyDescriptor(object, key),
    );
    this.saved.set(object, { keys, properties });
    this.add(object.prototype);
    this.add(Object.getPrototypeOf(object));
  }

  /** Says whether every change could be undone. */
  restore() {
    let isWhole = true;
    for (const [object, { keys, properties }] of this.saved) {
      const present = Reflect.ownKeys(object);
      let hasNewKeys = present.length !== keys.length;
      for (let at = 0; at < keys.length; at++) {
        const key = keys[at];
        const was = properties[at];
        const isInPlace = present[at] === key;
        hasNewKeys ||= !isInPlace;
        if (!was) continue;
        const isSame = was.get
          ? Object.getOwnPropertyDescriptor(object, key)?.get === was.get
          : isInPlace && Object.is(object[key], was.value);
        if (!isSame) isWhole = Reflect.defineProperty(object, key, was) && isWhole;
      }
      for (const key of hasNewKeys ? present : []) {
        if (!keys.includes(key)) isWhole = Reflect.deleteProperty(object, key) && isWhole;
      }
      isWhole &&= Object.isExtensible(object);
    }
    return isWhole;
  }
}

module.exports = { Snapshot };
