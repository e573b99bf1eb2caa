// Finds a file's entry point.
"use strict";

const { Frame, Refusal, note, say } = require("./channel.cjs");
const { NODE_KINDS } = require("./nodes.cjs");

/** @param {string} name */
const fold = (name) => name.replaceAll("_", "").toLowerCase();

/** @type {(wanted: string, names: string[]) => string | undefined} */
function named(wanted, names) {
  const matches = names.filter((name) => fold(name) === fold(wanted));
  // `_twoSum` is a helper of `twoSum`, not another spelling.
  return (
    matches.find((name) => name === wanted) ?? matches.find((name) => name[0] !== "_") ?? matches[0]
  );
}

/** @param {any} object is an instance, or a class for its static methods. */
function methodsOf(object) {
  const names = new Set();
  const roots = [null, global.Object.prototype, global.Function.prototype];
  for (let owner = object; !roots.includes(owner); owner = Object.getPrototypeOf(owner)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value === "function" && name !== "constructor") names.add(name);
    }
  }
  return [...names];
}

/** @param {Function} value */
const isClass = (value) => /^class\b/.test(Function.prototype.toString.call(value));

/** @type {(spec: Spec, what: Message, found: string[]) => Refusal} */
function missing({ id: file, usage, if_a_helper: helper }, what, found) {
  return new Refusal(
    Frame.COMPILE_ERROR,
    say("language.not-found", { file, what, usage, found, helper }),
  );
}

/**
 * Letter case is left open: `is_valid_bst` does not say that the name is `isValidBST`.
 * @type {(spec: Spec, name: string, wanted: string) => void}
 */
function noteSpelling({ duty, site, usage }, name, wanted) {
  if (duty === "solve" && site === "leetcode" && name.toLowerCase() !== wanted.toLowerCase()) {
    note(say("language.not-for-leetcode", { usage }));
  }
}

/** @param {Scope} scope */
function functionsOf(scope) {
  return [...scope.keys()].filter(
    (name) => typeof scope.get(name)?.() === "function" && !NODE_KINDS[name],
  );
}

/**
 * Gives a way to get the function and its `this`, since each case has its own `Solution`.
 * @type {(spec: Spec, scope: Scope) => () => [Function, unknown]}
 */
function findFunction(spec, scope) {
  const wanted = spec.functions[0].name;
  const Solution = scope.get("Solution")?.();
  const hasMethods =
    Solution?.prototype && (isClass(Solution) || methodsOf(Solution.prototype).length);
  const methods = hasMethods ? [new Solution(), Solution].flatMap(methodsOf) : [];
  const free = functionsOf(scope).filter(
    (name) => !isClass(scope.get(name)?.()) && !(hasMethods && name === "Solution"),
  );
  const open = (methods.length ? methods : free).filter(
    (name) => name[0] !== "_" && name !== "main",
  );
  // One function may be both declared and exported.
  const distinct = methods.length ? open : new Set(open.map((name) => scope.get(name)?.()));
  const only = [...distinct].length === 1 ? [open[0]] : [];
  for (const candidate of [wanted, "solution", ...only]) {
    const [name, method] = [named(candidate, free), named(candidate, methods)];
    if (name) {
      noteSpelling(spec, name, wanted);
      return () => [scope.get(name)?.(), undefined];
    }
    if (method) {
      noteSpelling(spec, `Solution.${method}`, wanted);
      return () => {
        const owner = Object.hasOwn(Solution, method) ? Solution : new Solution();
        return [owner[method], owner];
      };
    }
  }
  throw missing(spec, say("language.entry-point"), [...methods, ...free]);
}

/** @type {(spec: Spec, scope: Scope) => Function} */
function findClass(spec, scope) {
  const found = functionsOf(scope);
  const name = named(spec.class ?? "", found);
  if (!name) throw missing(spec, say("language.class", { name: spec.class }), found);
  return scope.get(name)?.();
}

/**
 * A constructor may add the methods, so they are looked for on an instance.
 * @type {(spec: Spec, instance: unknown, wanted: string) => string}
 */
function findMethod(spec, instance, wanted) {
  const found = methodsOf(instance);
  const name = named(wanted, found);
  if (!name) throw missing(spec, say("language.method", { name: wanted }), found);
  noteSpelling(spec, name, wanted);
  return name;
}

module.exports = { findClass, findFunction, findMethod, fold };
