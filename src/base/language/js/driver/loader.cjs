// Runs a file and what it requires. Each run has its own modules.
"use strict";

const { existsSync, readFileSync } = require("node:fs");
const { isBuiltin } = require("node:module");
const path = require("node:path");
const { Frame, Refusal, say } = require("./channel.cjs");
const { compile } = require("./compile.cjs");
const { installHost } = require("./host.cjs");
const { ownValue, requirePackage, resolve } = require("./supplied.cjs");

/** Using these changes nothing outside the run. */
const HARMLESS =
  /^(assert|buffer|events|os|path|perf_hooks|readline|stream|string_decoder|url|util)\b/;

class Loader {
  /** @param {Spec} spec */
  constructor(spec) {
    this.spec = spec;
    this.file = path.join(spec.home, path.basename(spec.id));
    /** @type {Map<string, string>} The text of each of the learner's files, by its shown name. */
    this.texts = new Map();
    /** @type {Map<string, Function>} */
    this.compiled = new Map();
    /** @type {(exported: unknown) => void} Is told of each module that the runs share. */
    this.onShared = () => {};
  }

  get text() {
    return this.texts.get(this.spec.id) ?? "";
  }

  /** spar's copy of a file beside the solution is in UTF-8, and is the one that is being judged. */
  copyOf(/** @type {string} */ file) {
    const copy = path.join(this.spec.sources, path.basename(file));
    const isBeside = path.relative(path.dirname(file), this.spec.home) === "";
    return isBeside ? [copy, `${copy}.js`].find((name) => existsSync(name)) : undefined;
  }

  functionOf(/** @type {string} */ file) {
    let made = this.compiled.get(file);
    if (!made) {
      const { adapter, id, root, shape } = this.spec;
      const [isMain, name] = [file === this.file, path.basename(file)];
      const shown = isMain ? id : path.relative(root, file).replaceAll(path.sep, "/");
      const text = readFileSync(this.copyOf(file) ?? file, "utf8").replace(/^\uFEFF/, "");
      const role = shape === "program" ? "program" : "entry";
      if (name !== adapter?.file && !adapter?.helpers.includes(name)) this.texts.set(shown, text);
      made = compile(
        file.endsWith(".json") ? `module.exports = ${text}` : text,
        shown,
        isMain || name === adapter?.file ? role : "helper",
      );
      this.compiled.set(file, made);
    }
    return made;
  }

  /**
   * Sets a run up. Nothing of the file's is run before `start` is called.
   * @param {Surroundings} around
   */
  prepare(around) {
    const { spec } = this;
    const standIns = installHost(spec, around);
    const main = { exports: new global.Object() };
    const modules = new Map([[this.file, main]]);

    /** @type {(name: string, folder: string) => unknown} */
    const requireFrom = (name, folder) => {
      const bare = name.replace(/^node:/, "");
      if (Object.hasOwn(standIns, bare)) return Reflect.get(standIns, bare);
      if (!name.startsWith(".") && !path.isAbsolute(name)) {
        if (!HARMLESS.test(bare)) around.leavesTrace();
        const exported = isBuiltin(name) ? require(name) : requirePackage(name, spec);
        this.onShared(exported);
        return exported;
      }
      const copy = this.copyOf(path.resolve(folder, name));
      const file = copy ? path.join(spec.home, path.basename(copy)) : resolve(name, folder);
      let module = modules.get(file);
      if (!module) {
        modules.set(file, (module = { exports: new global.Object() }));
        run(file, module);
      }
      return module.exports;
    };

    /** @type {(file: string, module: { exports: unknown }) => any} */
    const run = (file, module) => {
      const ownRequire = (/** @type {string} */ name) => requireFrom(name, path.dirname(file));
      ownRequire.main = spec.shape === "program" ? main : undefined;
      // In the case's empty folder it finds no `input.txt` and overwrites nothing. Its name is that
      // of a real file, since some programs start themselves again on a larger stack.
      const values = [module.exports, ownRequire, module, this.copyOf(file) ?? file, process.cwd()];
      return Reflect.apply(this.functionOf(file), module.exports, values);
    };
    return { process: standIns.process, main, start: (file = this.file) => run(file, main) };
  }

  /**
   * Runs a function's or a class's file, and gives what it declares or exports.
   * @param {Surroundings} around
   * @returns {Scope}
   */
  load(around) {
    const { main, start } = this.prepare(around);
    const { adapter, home } = this.spec;
    if (!adapter) return scopeOf(start(), main.exports);
    share(["reject"], new Map([["reject", () => reject]]));
    const adapting = scopeOf(start(path.join(home, adapter.file)), null);
    share(adapter.shared, adapting);
    share(adapter.shared, scopeOf(start(), main.exports));
    return adapting;
  }
}

/** @type {(declared: any, exports: unknown) => Scope} */
function scopeOf(declared, exports) {
  const exported = Object(exports);
  /** @type {Scope} */
  const scope = new Map();
  if (typeof exported === "function") scope.set(exported.name || "default", () => exported);
  for (const name of Object.keys(exported)) scope.set(name, () => exported[name]);
  for (let at = 0; at < declared?.length; at++) {
    const { 0: name, 1: read } = declared[at];
    if (typeof ownValue(name, read) === "function") scope.set(name, read);
  }
  return scope;
}

/**
 * An adapter and a solution see each other's names as globals.
 * @type {(names: string[], scope: Scope) => void}
 */
function share(names, scope) {
  for (const name of names.filter((name) => scope.has(name))) {
    const value = scope.get(name)?.();
    Reflect.defineProperty(global, name, { value, writable: true, configurable: true });
  }
}

/** @param {string} text */
function reject(text) {
  throw new Refusal(Frame.INVALID, say("general.quoted", { text }));
}

module.exports = { Loader };
