// One run of a program, from its first line until it exits or has nothing left to wait for.
"use strict";

const { startClock } = require("./clock.cjs");

/** @typedef {{ status: number, nanos: number, crash?: { error: unknown } }} Ending */

/** Thrown through the program in place of ending the process. */
const EXIT = Symbol("exit");

/**
 * @param {import("./loader.cjs").Loader} loader
 * @param {Omit<Surroundings, "exit">} around
 * @param {(ending: Ending) => void} onEnd is called once, with all the output written. If it
 *   returns, whatever the program still does is to be ignored.
 * @returns {Promise<void>} is settled when none of the program's code can run any more.
 */
function runProgram(loader, around, onEnd) {
  let [elapsed, isExiting, hasEnded] = [() => 0, false, false];

  /** @type {(status: number, crash?: Ending["crash"]) => void} */
  const end = (status, crash) => {
    if (!isExiting && !crash) {
      isExiting = true;
      run.process.exitCode = status;
      run.process.emit("exit", status);
      status = Number(run.process.exitCode ?? 0);
    }
    if (hasEnded) return;
    isExiting = hasEnded = true;
    around.stdout.flush();
    around.stderr.flush();
    onEnd({ status, nanos: elapsed(), crash });
  };
  /** @type {(work: () => unknown) => void} */
  const guarded = (work) => {
    try {
      work();
    } catch (error) {
      onError(error);
    }
  };
  /** @param {any} error */
  const onError = (error) => {
    try {
      if (!hasEnded && !run.process.emit("uncaughtException", error)) end(1, { error });
    } catch (error) {
      end(1, { error });
    }
  };
  /** @type {(code: number) => never} */
  const exit = (code) => {
    end(code);
    throw EXIT;
  };
  const run = loader.prepare({ ...around, exit });

  return new Promise((resolve) => {
    let hasBeenIdle = false;
    const onIdle = () => {
      const isAwaited = !hasEnded && !hasBeenIdle && run.process.listenerCount("beforeExit") > 0;
      hasBeenIdle = true;
      if (isAwaited) return void setImmediate(() => run.process.emit("beforeExit", 0));
      guarded(() => end(Number(run.process.exitCode ?? 0)));
      process.off("uncaughtException", onError).off("beforeExit", onIdle);
      resolve();
    };
    process.on("uncaughtException", onError).on("beforeExit", onIdle);
    setImmediate(() => {
      elapsed = startClock();
      guarded(run.start);
    });
  });
}

module.exports = { runProgram };
