// Measures time for `spar bench`. V8 compiles code only once it has run for a while, so a reading is
// the quickest of many runs: else small inputs would be slow, and the curve too flat.
"use strict";

const { Frame, say, send, writeAll } = require("./channel.cjs");
const { startClock } = require("./clock.cjs");
const { invalid } = require("./encode.cjs");
const { Snapshot } = require("./globals.cjs");
const { Input, Output } = require("./streams.cjs");

/** @typedef {{ prepare: (request: string) => import("./calls.cjs").Call }} Caller */

const MILLISECOND = 1e6;
const SMALL_BYTES = 200;
/** By the number of runs so far, the time below which one more is made. The first may be cold. */
const WORTH_ANOTHER_RUN = [Infinity, 250, 150, 60].map((time) => time * MILLISECOND);

/** Collects the times of one input's runs, and knows when they are enough. */
class Reading {
  /** @param {number} patience is the time to spend on a quick input. */
  constructor(patience) {
    this.patience = patience;
    this.spent = startClock();
    this.runs = 0;
    this.least = Infinity;
  }

  /** @param {number} nanos */
  add(nanos) {
    this.runs++;
    this.least = Math.min(this.least, nanos);
  }

  get isEnough() {
    return this.spent() > (WORTH_ANOTHER_RUN[this.runs] ?? this.patience);
  }
}

/**
 * @param {() => Caller} load
 * @param {Caller} caller
 * @returns {Caller["prepare"]}
 */
function functionMeter(load, caller) {
  let [reloads, patience] = [true, 60 * MILLISECOND];
  /** @type {string | null} A small input that was quick. */
  let primer = null;
  /** @param {string} request */
  const read = (request) => {
    const reading = new Reading(patience);
    patience = 6 * MILLISECOND;
    while (!reading.isEnough) {
      // Decoding a large input drives the code out of the caches, which would look like growth.
      const priming = reloads && primer && request.length > SMALL_BYTES && load().prepare(primer);
      if (reloads) {
        // This forgets what a global memo has learnt, unless the file is slow to load.
        const loading = startClock();
        caller = load();
        reloads = loading() < 20 * MILLISECOND;
      }
      const { run } = caller.prepare(request);
      if (priming) priming.run();
      const elapsed = startClock();
      const result = run();
      reading.add(elapsed());
      if (typeof result === "bigint" && BigInt.asIntN(65, result) !== result) {
        // Long integers cost more than the one step that a claim counts for each.
        throw invalid(say("language.answer-too-wide"));
      }
    }
    if (request.length < SMALL_BYTES && reading.least < MILLISECOND / 100) primer ??= request;
    return reading.least;
  };
  return (request) => ({ run: () => read(request), answer: (nanos) => `[${nanos},0]` });
}

/**
 * @param {import("./loader.cjs").Loader} loader
 * @param {Buffer} input
 * @param {(ending: import("./run.cjs").Ending) => void} exit
 */
async function measureProgram(loader, input, exit) {
  const { runProgram } = require("./run.cjs");
  const [snapshot, reading] = [new Snapshot(), new Reading(40 * MILLISECOND)];
  do {
    const ignored = new Output(() => {});
    const copy = Buffer.from(input);
    const around = {
      stdin: new Input(() => copy),
      stdout: ignored,
      stderr: ignored,
      leavesTrace() {},
    };
    await runProgram(loader, around, (ending) =>
      ending.status ? exit(ending) : reading.add(ending.nanos),
    );
  } while (snapshot.restore() && !reading.isEnough);
  writeAll(2, Buffer.from(`\0spar=[${reading.least},0]`));
  send(Frame.SPENT, String(Math.round(reading.least)));
  exit({ status: 0, nanos: reading.least });
}

module.exports = { functionMeter, measureProgram };
