// Arguments from JSON. They are made in the solution's realm, so none of their methods is used here.
"use strict";

const { Frame, Refusal, note, say } = require("./channel.cjs");
const { fold } = require("./entry.cjs");
const { NODE_KINDS, findNode } = require("./nodes.cjs");

const { parse } = global.JSON;
const MAY_BE_SPECIAL = /\d{16}|NaN|Infinity/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?(?:\d[\d.eE+-]*|Infinity)|NaN)/g;

/**
 * An integer that no number holds exactly becomes a BigInt.
 * @param {string} request
 * @returns {{ values: any[], inexact: bigint | null }}
 */
function parseRequest(request) {
  if (!MAY_BE_SPECIAL.test(request)) return { values: parse(request), inexact: null };
  const marked = request.replace(TOKEN, (token, number) =>
    number && /^-?(\d{16,}|Infinity|NaN)$/.test(number) ? `{"digits":"${number}"}` : token,
  );
  /** @type {bigint | null} */
  let inexact = null;
  const values = parse(marked, (_, value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const number = Number(value.digits);
    if (!Number.isFinite(number) || BigInt(number) === BigInt(value.digits)) return number;
    return (inexact = BigInt(value.digits));
  });
  return { values, inexact };
}

/** @type {(value: any, depth: number, change: (leaf: any) => unknown) => unknown} */
function changeLeaves(value, depth, change) {
  if (depth === 0) return change(value);
  for (let at = 0; at < value.length; at++) value[at] = changeLeaves(value[at], depth - 1, change);
  return value;
}

/** @param {any} value */
function refuseBigInts(value) {
  if (typeof value === "bigint") {
    const why = say("js.too-wide");
    note(why);
    throw new Refusal(Frame.UNFIT, why);
  }
  for (let at = 0; Array.isArray(value) && at < value.length; at++) refuseBigInts(value[at]);
}

class Decoder {
  /**
   * @param {Spec} spec
   * @param {string} text is the file's. Its comments may ask for a parameter as a BigInt.
   * @param {Scope} scope has the file's own node classes, if any.
   */
  constructor(spec, text, scope) {
    const tags = text.matchAll(/@param\s*\{\s*bigint[[\]\s]*\}\s*([^\s*]+)/gi);
    this.wide = new Set(Array.from(tags, (tag) => fold(tag[1])));
    this.scope = scope;
    this.isSolution = spec.duty !== "check";
  }

  /**
   * Changes `values` in place.
   * @param {any[]} values
   * @param {Signature} signature
   * @param {boolean} hasInexact
   */
  arguments(values, { params }, hasInexact) {
    for (let at = 0; at < params.length; at++) {
      const { name, type, node_in } = params[at];
      if (this.wide.has(fold(name)) && /^[iu]/.test(type.leaf)) {
        values[at] = changeLeaves(values[at], type.depth, BigInt);
        continue;
      }
      if (hasInexact && this.isSolution) refuseBigInts(values[at]);
      const kind = node_in === null && Array.isArray(values[at]) && NODE_KINDS[type.leaf];
      if (!kind) continue;
      const Node = this.scope.get(type.leaf)?.() ?? Reflect.get(global, type.leaf);
      values[at] = changeLeaves(values[at], type.depth, (leaf) => kind.build(leaf, Node));
    }
    params.forEach(({ node_in }, at) => {
      if (node_in !== null) values[at] = findNode(values[node_in], values[at]);
    });
    return values;
  }
}

module.exports = { Decoder, parseRequest };
