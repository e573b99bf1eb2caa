// The `process`, `console` and `fs` that a file sees. They keep it off spar's pipes, behave as on
// the judges' Linux on every system, and hold nothing from an earlier run.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { format } = require("node:util");
const { Frame, remark } = require("./channel.cjs");

/** @type {Map<unknown, number>} */
const DESCRIPTORS = new Map();
["stdin", "stdout", "stderr"].forEach((name, fd) => {
  for (const alias of [fd, `/dev/${name}`, `/dev/fd/${fd}`]) DESCRIPTORS.set(alias, fd);
});
const ONLY_READS = /^(access|exists|l?stat|readFile|readdir|createRead)/;

/**
 * Adds a property whose value is made when it is first read.
 * @param {object} owner
 * @param {string} name
 * @param {() => unknown} make
 */
function defineLazily(owner, name, make) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(owner, name, { get: () => set(make()), set, configurable: true });
}

/**
 * @param {Spec} spec
 * @param {Surroundings} around
 * @returns {NodeJS.Process}
 */
function makeProcess(spec, around) {
  const made = {
    __proto__: process,
    // Its listeners are its own.
    _events: Object.create(null),
    _eventsCount: 0,
    platform: "linux",
    argv: global.Array.of(process.execPath, spec.id, ...process.argv.slice(3)),
    /** @type {unknown} */
    exitCode: undefined,
    /** @param {unknown} code */
    exit: (code) => around.exit(Number(code ?? made.exitCode ?? 0)),
  };
  defineLazily(made, "env", () => ({ ...process.env }));
  defineLazily(made, "stdin", () => around.stdin.stream());
  defineLazily(made, "stdout", () => around.stdout.stream(1));
  defineLazily(made, "stderr", () => around.stderr.stream(2));
  return /** @type {any} */ (made);
}

/**
 * @param {Surroundings} around
 * @param {NodeJS.Process} ownProcess
 */
function makeConsole({ stdout, stderr }, ownProcess) {
  /** @type {(output: Surroundings["stdout"]) => (...values: unknown[]) => void} */
  const printer =
    (output) =>
    (...values) => {
      const value = values[0];
      const isPlain =
        typeof value === "string" || (typeof value === "number" && !Object.is(value, -0));
      output.print(isPlain && values.length === 1 ? String(value) : format(...values));
      output.print("\n");
    };
  const [log, error] = [printer(stdout), printer(stderr)];
  /** @type {Console | undefined} */
  let whole;
  // Node's own console is slow to make, and is needed only for `table`, `time` and the like.
  const rest = new Proxy(
    {},
    {
      get(_, name) {
        const { Console } = require("node:console");
        whole ??= new Console(ownProcess.stdout, ownProcess.stderr);
        return name === "Console" ? Console : Reflect.get(whole, name);
      },
    },
  );
  return { __proto__: rest, log, info: log, debug: log, error, warn: error };
}

/**
 * The functions of `fs`, for a standard stream.
 * @param {Surroundings} around
 * @returns {Record<string, (fd: number, ...rest: any[]) => unknown>}
 */
function standardFunctions({ stdin, stdout, stderr }) {
  /** @param {any} options */
  const encodingOf = (options) => (typeof options === "string" ? options : options?.encoding);
  /** @param {any} options */
  const readAll = (options) =>
    encodingOf(options) ? stdin.take().toString(encodingOf(options)) : stdin.take();
  /** @type {(fd: number, data: any, offset?: any, length?: number) => number} */
  const write = (fd, data, offset, length) => {
    const isPart = typeof data !== "string" && typeof offset === "number";
    const part = isPart ? data.subarray(offset, offset + (length ?? Infinity)) : data;
    (fd === 1 ? stdout : stderr).write(part);
    return Buffer.byteLength(part);
  };
  const status = () => ({ size: stdin.contents().length, isFile: () => true, isFIFO: () => false });
  return {
    readFileSync: (_, options) => readAll(options),
    readFile(_, ...rest) {
      const [contents, done] = [readAll(rest[0]), rest.at(-1)];
      return typeof done === "function"
        ? setImmediate(done, null, contents)
        : Promise.resolve(contents);
    },
    readSync(_, buffer, ...rest) {
      const options =
        rest[0] && typeof rest[0] === "object"
          ? rest[0]
          : { offset: rest[0], length: rest[1], position: rest[2] };
      const offset = options.offset ?? 0;
      const length = options.length ?? buffer.byteLength - offset;
      const start = Number(options.position ?? -1);
      const bytes =
        start < 0 ? stdin.take(length) : stdin.contents().subarray(start, start + length);
      return bytes.copy(new Uint8Array(buffer.buffer, buffer.byteOffset), offset);
    },
    createReadStream: (_, options) => stdin.stream(encodingOf(options)),
    createWriteStream: (fd) => (fd === 1 ? stdout : stderr).stream(fd),
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    openSync: (fd) => fd,
    closeSync() {},
    existsSync: () => true,
    fstatSync: status,
    statSync: status,
  };
}

/**
 * @param {object} real is `fs` or `fs.promises`.
 * @param {Surroundings} around
 * @returns {object}
 */
function makeFs(real, around) {
  const standard = standardFunctions(around);
  /** @type {(name: string, original: Function, file: any, rest: any[]) => unknown} */
  const call = (name, original, file, rest) => {
    const fd = DESCRIPTORS.get(rest[0]?.fd ?? file);
    if (fd !== undefined && name in standard) return standard[name](fd, ...rest);
    if (!ONLY_READS.test(name)) around.leavesTrace();
    else if (typeof file === "string" && !path.resolve(file).startsWith(process.cwd())) {
      remark(Frame.PATH, path.resolve(file));
    }
    return original(file, ...rest);
  };
  /** @type {ProxyHandler<object>} */
  const handler = {
    get(changed, name) {
      if (Object.hasOwn(changed, name)) return Reflect.get(changed, name);
      const member = Reflect.get(real, name);
      if (name === "promises" && member) return makeFs(member, around);
      if (typeof member !== "function" || !/^[a-z]/.test(String(name))) return member;
      /** @type {(file: any, ...rest: any[]) => unknown} */
      return (file, ...rest) => call(String(name), member, file, rest);
    },
  };
  return new Proxy({}, handler);
}

/**
 * Sets the globals, and gives the modules that stand in for Node's own.
 * @param {Spec} spec
 * @param {Surroundings} around
 */
function installHost(spec, around) {
  const ownProcess = makeProcess(spec, around);
  const modules = { process: ownProcess, console: makeConsole(around, ownProcess) };
  Object.assign(global, modules);
  defineLazily(modules, "fs", () => makeFs(fs, around));
  defineLazily(modules, "fs/promises", () => makeFs(fs.promises, around));
  defineLazily(modules, "os", () => ({ ...require("node:os"), EOL: "\n" }));
  return modules;
}

module.exports = { defineLazily, installHost };
