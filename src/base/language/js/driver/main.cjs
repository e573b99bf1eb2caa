// Starts the driver on a large stack, and in a realm of its own, so that nothing that a solution
// does to the built-in prototypes can reach it. There, `global` is the solution's realm.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

/** V8 stops a recursion at `--stack-size`, and the system's stack must have room beyond that. */
const SPARE_STACK_BYTES = 4 << 20;

/** @type {Spec} */
const spec = JSON.parse(process.argv[2]);

function mainStackBytes() {
  try {
    const limits = fs.readFileSync("/proc/self/limits", "latin1");
    return Number(/^Max stack size\s+(\d+)/m.exec(limits)?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** @param {string} entry is the module that serves this kind of run. */
function startDriver(entry) {
  // A global of the older kind of context is slow to read, so the usual ones are parameters.
  const parsingContext = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const usual = "{ Array, BigInt, JSON, Math, Number, Object, Reflect, String }";
  const given = { global, process, Buffer, setImmediate };
  const names = { ...vm.runInContext(`(${usual})`, parsingContext), ...given };
  const loaded = new Map();
  /** @param {string} name */
  function requireOwn(name) {
    if (!name.startsWith("./")) return require(name);
    if (!loaded.has(name)) {
      const filename = path.join(__dirname, name);
      const params = ["module", "require", "__filename", ...Object.keys(names)];
      const text = fs.readFileSync(filename, "utf8");
      const module = { exports: {} };
      const run = vm.compileFunction(text, params, { filename, parsingContext });
      run(module, requireOwn, filename, ...Object.values(names));
      loaded.set(name, module.exports);
    }
    return loaded.get(name);
  }
  requireOwn(entry).serve(names.JSON.parse(process.argv[2]));
}

/** Only a thread can be given a stack of any size on every system. */
function startThread() {
  const { Worker } = require("node:worker_threads");
  const thread = new Worker(__filename, {
    argv: process.argv.slice(2),
    env: { ...process.env, SPAR_IN_THREAD: "1" },
    resourceLimits: { stackSizeMb: spec.stack_bytes / (1 << 20) },
    // Otherwise Node would take over the pipes, which the driver writes to itself.
    stdout: true,
    stderr: true,
  });
  thread.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    require("./channel.cjs").reportFullHeap(spec);
  });
  thread.on("exit", (status) => process.exit(status));
}

if (spec.is_debugged) {
  startDriver("./debug.cjs");
} else if (process.env.SPAR_IN_THREAD || mainStackBytes() >= spec.stack_bytes + SPARE_STACK_BYTES) {
  startDriver(spec.shape === "program" ? "./programs.cjs" : "./functions.cjs");
} else {
  startThread();
}
