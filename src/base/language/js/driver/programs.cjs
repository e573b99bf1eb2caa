// Runs a stdin program: once for the process's own stdin, or once for each request.
"use strict";

const { fstatSync, readFileSync } = require("node:fs");
const { Frame, greet, peakBytes, requests, send, writeAll } = require("./channel.cjs");
const { Loader } = require("./loader.cjs");
const { runProgram } = require("./run.cjs");
const { Input, LiveInput, Output } = require("./streams.cjs");
const { supply } = require("./supplied.cjs");

const MOST_SHARED_OUTPUT = 1 << 20;

/** @type {(loader: Loader, ending: import("./run.cjs").Ending) => never} */
function exitWith(loader, { status, crash }) {
  if (crash) {
    const { kind, message } = require("./errors.cjs").explain(crash.error, loader);
    send(kind, message);
  }
  send(Frame.PEAK, String(peakBytes()));
  process.exit(status);
}

/** @param {Loader} loader */
function runAlone(loader) {
  /** @type {Buffer | undefined} */
  let input;
  let mayHaveThreads = false;
  const stdout = new Output((bytes) => writeAll(1, bytes));
  const whole = new Input(() => (input ??= readFileSync(0)));
  const around = {
    stdin: fstatSync(0).isFile() ? whole : new LiveInput(stdout),
    stdout,
    stderr: new Output((bytes) => writeAll(2, bytes)),
    leavesTrace: () => (mayHaveThreads = true),
  };
  return runProgram(loader, around, (ending) => {
    // Without this figure, spar counts the whole process.
    if (!mayHaveThreads) send(Frame.SPENT, String(Math.round(ending.nanos)));
    exitWith(loader, ending);
  });
}

/**
 * Answers only for a run that is plainly clean. On anything else the process ends, and spar runs
 * that case in a process of its own, so no verdict rests on this shortcut.
 * @param {Loader} loader
 */
async function runEach(loader) {
  const giveUp = () => process.exit(0);
  // A timer can be told not to keep its run alive, and would then fire in the next.
  Object.assign(global, { setInterval: giveUp, setTimeout: giveUp });
  const snapshot = new (require("./globals.cjs").Snapshot)();
  loader.onShared = (exported) => snapshot.add(exported);
  send(Frame.LOADED);
  for (const request of requests()) {
    const input = Buffer.from(JSON.parse(request));
    /** @type {Uint8Array[]} */
    const output = [];
    let [written, answer, time] = [0, "", 0];
    /** @param {Uint8Array} bytes */
    const count = (bytes) => (written += bytes.length) < MOST_SHARED_OUTPUT || giveUp();
    const around = {
      stdin: new Input(() => input),
      stdout: new Output((bytes) => count(bytes) && output.push(bytes)),
      stderr: new Output(count),
      leavesTrace: giveUp,
    };
    await runProgram(loader, around, ({ status, nanos }) => {
      if (status !== 0) giveUp();
      [answer, time] = [Buffer.concat(output).toString(), nanos];
    });
    send(Frame.ANSWER, answer, time);
    if (!snapshot.restore()) break;
  }
  giveUp();
}

/** @param {Spec} spec */
function serve(spec) {
  const loader = new Loader(spec);
  supply(spec);
  greet(spec);
  if (spec.duty === "measure") {
    require("./meter.cjs").measureProgram(loader, readFileSync(0), (ending) =>
      exitWith(loader, ending),
    );
  } else if ("SPAR_FORK_MEMORY" in process.env) {
    runEach(loader);
  } else {
    runAlone(loader);
  }
}

module.exports = { serve };
