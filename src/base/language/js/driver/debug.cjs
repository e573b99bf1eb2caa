// Runs one case under `node inspect`, stopped at the solution's entry point.
"use strict";

const { readFileSync } = require("node:fs");
const { Session } = require("node:inspector");
const path = require("node:path");
const { inspect } = require("node:util");
const { loadCaller } = require("./calls.cjs");
const { Refusal, silence, writeAll } = require("./channel.cjs");
const { Loader } = require("./loader.cjs");
const { runProgram } = require("./run.cjs");
const { Input, Output } = require("./streams.cjs");
const { supply } = require("./supplied.cjs");

/** Gives a way to stop at each call of a function. */
function startSession() {
  const [session, watched] = [new Session(), new Set()];
  session.connect();
  session.post("Debugger.enable");
  return (/** @type {Function} */ callee) => {
    if (watched.has(callee)) return;
    watched.add(callee);
    // The inspector can name only what an expression reaches.
    Reflect.set(global, "sparCallee", callee);
    session.post("Runtime.evaluate", { expression: "sparCallee" }, (_, { result }) => {
      session.post("Debugger.setBreakpointOnFunctionCall", { objectId: result.objectId });
    });
    Reflect.deleteProperty(global, "sparCallee");
  };
}

/** @param {Spec} spec */
function serve(spec) {
  silence();
  supply(spec);
  const [loader, stopAt] = [new Loader(spec), startSession()];
  const input = readFileSync(path.join(spec.sources, "spar_case.txt"));
  const prints = new Output((bytes) => writeAll(1, bytes));
  const stdin = new Input(() => (spec.shape === "program" ? input : Buffer.alloc(0)));
  const around = { stdin, stdout: prints, stderr: prints, leavesTrace() {} };
  /** @type {(last: string, status: number) => never} */
  const end = (last, status) => {
    prints.print(last);
    prints.flush();
    process.exit(status);
  };
  /** @param {unknown} error */
  const describe = (error) => (error instanceof Refusal ? "=> ?\n" : `${inspect(error)}\n`);
  try {
    if (spec.shape === "program") {
      stopAt(loader.functionOf(loader.file));
      runProgram(loader, around, ({ status, crash }) =>
        end(crash ? describe(crash.error) : "", status),
      );
    } else {
      const caller = loadCaller(loader, { ...around, exit: (status) => end("", status) });
      caller.beforeCall = stopAt;
      const call = caller.prepare(input.toString());
      end(`=> ${call.answer(call.run())}\n`, 0);
    }
  } catch (error) {
    end(describe(error), 1);
  }
}

module.exports = { serve };
