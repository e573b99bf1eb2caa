// Answers to JSON. A value of the wrong type is written as it is, and spar says what is wrong.
"use strict";

const { inspect, types } = require("node:util");
const { Frame, Refusal, note, say } = require("./channel.cjs");
const { NODE_KINDS } = require("./nodes.cjs");

const DEEPEST = 64;
/** @type {Type} */
const UNTYPED = { leaf: "", depth: 0 };

/** @param {unknown} value */
function preview(value) {
  return inspect(value, {
    breakLength: Infinity,
    compact: true,
    maxArrayLength: 20,
    maxStringLength: 80,
  });
}

/** @param {Message} message */
const invalid = (message) => new Refusal(Frame.INVALID, message);

class Encoder {
  /** @param {Spec} spec */
  constructor(spec) {
    this.isSolution = spec.duty === "solve";
    this.site = this.isSolution ? spec.site : null;
    /** @type {unknown} */
    this.whole = null;
    this.leaf = "";
    /** @type {Set<string>} */
    this.noted = new Set();
  }

  /**
   * @param {unknown} value
   * @param {Type} type
   */
  encode(value, { leaf, depth } = UNTYPED) {
    this.whole = value;
    this.leaf = leaf;
    return this.write(value, depth, 0);
  }

  /** @type {(value: any, depth: number, level: number) => string} */
  write(value, depth, level) {
    const kind = depth === 0 && NODE_KINDS[this.leaf];
    // A generator may give nodes in the judges' notation.
    if (kind && (this.isSolution || !Array.isArray(value))) {
      return this.writeList(kind.values(value), -1, level);
    }
    switch (typeof value) {
      case "number":
        return this.writeNumber(value, depth);
      case "string":
        if (
          this.site === "leetcode" &&
          depth === 0 &&
          /^[iu]/.test(this.leaf) &&
          /^(0|-?[1-9]\d*)$/.test(value)
        ) {
          return this.converted(value, "string", "Number(...)");
        }
        if (value.isWellFormed()) return JSON.stringify(value);
        throw invalid(say("js.half-a-character", { answer: preview(this.whole) }));
      case "boolean":
        return String(value);
      case "bigint":
        return this.site === "leetcode"
          ? this.converted(String(value), "BigInt", "Number(...)")
          : String(value);
      case "undefined":
        throw invalid(say("js.holds-undefined", { answer: preview(this.whole) }));
    }
    if (value === null) return "null";
    if (Array.isArray(value)) return this.writeList(value, depth, level);
    const name = value.constructor?.name ?? "Object";
    if (types.isTypedArray(value))
      return this.converted(this.writeList(value, depth, level), name, "Array.from(...)");
    const advice = types.isPromise(value)
      ? say("js.not-async")
      : value[Symbol.iterator]
        ? say("js.spread-it")
        : null;
    throw invalid(
      say("language.unreadable-type", { name: value[Symbol.toStringTag] ?? name, advice }),
    );
  }

  /** @type {(items: ArrayLike<unknown>, depth: number, level: number) => string} */
  writeList(items, depth, level) {
    if (level > DEEPEST)
      throw invalid(say("judge.unreadable-answer", { cause: say("language.has-a-cycle") }));
    const parts = [];
    for (let at = 0; at < items.length; at++)
      parts.push(this.write(items[at], depth - 1, level + 1));
    return `[${parts.join(",")}]`;
  }

  /** @type {(number: number, depth: number) => string} */
  writeNumber(number, depth) {
    if (
      this.leaf === "bool" &&
      this.site === "leetcode" &&
      depth === 0 &&
      (number === 0 || number === 1)
    ) {
      return this.converted(String(number === 1), "number", "Boolean(...)");
    }
    // `String` would pad the digits of a large integer with zeros.
    const isLarge = Math.abs(number) > Number.MAX_SAFE_INTEGER && Math.abs(number) <= 2 ** 64;
    return String(isLarge ? BigInt(number) : number);
  }

  /** @type {(text: string, name: string, remedy: string) => string} */
  converted(text, name, remedy) {
    if (this.isSolution && !this.noted.has(name))
      note(say("language.unlisted-answer", { name, remedy }));
    this.noted.add(name);
    return text;
  }
}

module.exports = { Encoder, invalid, preview };
