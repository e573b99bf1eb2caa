// Turns one request into one call of a function, or into the calls of a class.
"use strict";

const { Frame, Refusal, note, say } = require("./channel.cjs");
const { Decoder, parseRequest } = require("./decode.cjs");
const { Encoder, invalid, preview } = require("./encode.cjs");
const { findClass, findFunction, findMethod, fold } = require("./entry.cjs");
const { NODE_KINDS, valueOf } = require("./nodes.cjs");

/** @typedef {{ run: () => unknown, answer: (result: any) => string }} Call is timed in `run`. */

class Caller {
  /**
   * @param {Spec} spec
   * @param {string} text
   * @param {Scope} scope
   */
  constructor(spec, text, scope) {
    this.spec = spec;
    this.decoder = new Decoder(spec, text, scope);
    this.encoder = new Encoder(spec);
    /** @type {Message | null} Which call of a class is under way. */
    this.context = null;
    /** @type {(callee: Function) => void} A debugger stops at what this is given. */
    this.beforeCall = () => {};
    this.hasPrinted = () => false;
  }

  /** @type {(result: any, signature: Signature) => string} */
  encodeResult(result, { returns, returns_node }) {
    const isNode = returns?.depth === 0 && NODE_KINDS[returns.leaf];
    if (result == null && !isNode) {
      const isPrinter = this.hasPrinted() && result === undefined && this.spec.duty === "solve";
      throw invalid(
        isPrinter
          ? say("judge.printed-not-returned")
          : say("js.returned-nothing", { value: String(result) }),
      );
    }
    if (result === undefined) note(say("js.undefined-for-null"));
    if (!returns_node) return this.encoder.encode(result, returns ?? undefined);
    return this.encoder.encode(result == null ? null : valueOf(result, "TreeNode"));
  }
}

class FunctionCaller extends Caller {
  constructor(/** @type {Spec} */ spec, /** @type {string} */ text, /** @type {Scope} */ scope) {
    super(spec, text, scope);
    this.entry = findFunction(spec, scope);
  }

  /** @param {unknown[]} values */
  call(values) {
    const [callee, owner] = this.entry();
    this.beforeCall(callee);
    return Reflect.apply(callee, owner, values);
  }

  /** @type {(request: string) => Call} */
  prepare(request) {
    const [signature] = this.spec.functions;
    const { values, inexact } = parseRequest(request);
    this.decoder.arguments(values, signature, inexact !== null);
    return { run: () => this.call(values), answer: (result) => this.answer(result, values) };
  }

  /** @type {(result: any, values: any[]) => string} */
  answer(result, values) {
    const [signature] = this.spec.functions;
    if (signature.changed === null) return this.encodeResult(result, signature);
    const [{ name, type }, changed] = [
      signature.params[signature.changed],
      values[signature.changed],
    ];
    if (!signature.is_prefix) return this.encoder.encode(changed, type);
    if (!Number.isInteger(result) || result < 0 || result > changed.length) {
      throw invalid(
        say("driver.bad-length", { length: preview(result), name, available: changed.length }),
      );
    }
    return this.encoder.encode(
      Array.from({ length: result }, (_, at) => changed[at]),
      type,
    );
  }
}

class GeneratorCaller extends FunctionCaller {
  /** @type {(request: string) => Call} */
  prepare(request) {
    const { Rng } = require("./rng.cjs");
    const { 0: seed, 1: replay, 2: size } = parseRequest(request).values;
    const rng = new Rng(seed, replay);
    const { params } = this.spec.functions[0];
    /** @param {any} made */
    const answer = (made) => {
      if (made === undefined) throw invalid(say("js.returned-nothing", { value: "undefined" }));
      const values = params.length !== 1 && Array.isArray(made) ? Array.from(made) : [made];
      const parts = values.map((value, at) => this.encoder.encode(value, params[at]?.type));
      return `[[${parts}],${rng.recorded()}]`;
    };
    return { run: () => this.call([rng, size]), answer };
  }
}

class ClassCaller extends Caller {
  constructor(/** @type {Spec} */ spec, /** @type {string} */ text, /** @type {Scope} */ scope) {
    super(spec, text, scope);
    this.class = findClass(spec, scope);
    /** @type {Map<string, { signature: Signature, key?: string }>} By the name in a request. */
    this.methods = new Map();
  }

  /** @param {string} name */
  method(name) {
    let method = this.methods.get(name);
    if (!method) {
      const [signature] = this.spec.functions.filter(
        (other, at) => at && fold(other.name) === fold(name),
      );
      this.methods.set(name, (method = { signature }));
    }
    return method;
  }

  /** @type {(request: string) => Call} */
  prepare(request) {
    const { values, inexact } = parseRequest(request);
    const { 0: names, 1: lists } = values;
    const methods = Array.from({ length: names.length }, (_, at) => {
      const method = at ? this.method(names[at]) : { signature: this.spec.functions[0], key: "" };
      this.decoder.arguments(lists[at], method.signature, inexact !== null);
      return method;
    });
    const encodes = this.spec.duty !== "measure";
    const run = () => {
      this.beforeCall(this.class);
      const instance = Reflect.construct(this.class, lists[0]);
      const results = ["null"];
      let [at, key] = [1, ""];
      try {
        for (; at < methods.length; at++) {
          const { signature } = methods[at];
          key = methods[at].key ??= findMethod(this.spec, instance, signature.name);
          if (typeof instance[key] !== "function") {
            throw new Refusal(Frame.CRASH, say("js.hidden-method", { name: key }));
          }
          this.beforeCall(instance[key]);
          const result = Reflect.apply(instance[key], instance, lists[at]);
          // A later call may change the list that this one returned.
          if (encodes)
            results.push(signature.returns ? this.encodeResult(result, signature) : "null");
        }
      } catch (error) {
        this.context = say("driver.in-call", { number: at + 1, name: names[at] });
        throw error;
      }
      return results;
    };
    return { run, answer: (results) => `[${results}]` };
  }
}

/** @type {(loader: import("./loader.cjs").Loader, around: Surroundings) => FunctionCaller | ClassCaller} */
function loadCaller(loader, around) {
  const { spec } = loader;
  const Kind =
    spec.duty === "generate"
      ? GeneratorCaller
      : spec.shape === "class"
        ? ClassCaller
        : FunctionCaller;
  const scope = loader.load(around);
  const caller = new Kind(spec, loader.text, scope);
  caller.hasPrinted = () => around.stdout.writes > 0;
  return caller;
}

module.exports = { loadCaller };
