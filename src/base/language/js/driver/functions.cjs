// The main loop for a function or a class.
"use strict";

const { loadCaller } = require("./calls.cjs");
const {
  Frame,
  Refusal,
  greet,
  halt,
  lines,
  note,
  requests,
  say,
  send,
  writeAll,
} = require("./channel.cjs");
const { startClock } = require("./clock.cjs");
const { explain, placesIn } = require("./errors.cjs");
const { Loader } = require("./loader.cjs");
const { Input, Output } = require("./streams.cjs");
const { supply } = require("./supplied.cjs");

const MOST_READS = 1000;

/** @param {Spec} spec */
function serve(spec) {
  const loader = new Loader(spec);
  const prints = new Output((bytes) => writeAll(2, bytes));
  let reads = 0;
  /** @type {(message: Message) => never} */
  const crash = (message) => {
    prints.flush();
    halt(new Refusal(Frame.CRASH, lines(message, ...placesIn(new global.Error().stack, loader))));
  };
  /** @type {Surroundings} */
  const around = {
    stdin: new Input(() => {
      note(say("driver.reads-stdin"));
      return ++reads > MOST_READS ? crash(say("driver.waits-for-stdin")) : Buffer.alloc(0);
    }),
    stdout: prints,
    stderr: prints,
    exit: (code) => crash(say("run.called-exit", { code })),
    leavesTrace() {},
  };
  supply(spec);
  const meter = spec.duty === "measure" ? require("./meter.cjs") : null;
  const snapshot = meter ? null : new (require("./globals.cjs").Snapshot)();
  const load = () => {
    snapshot?.restore();
    return loadCaller(loader, around);
  };

  greet(spec);
  let caller;
  try {
    caller = load();
  } catch (error) {
    prints.flush();
    return halt(explain(error, loader));
  }
  prints.flush();
  send(Frame.LOADED);
  const measure = meter?.functionMeter(load, caller);
  let isStale = false;
  for (const request of requests()) {
    if (request === "") {
      isStale = true;
      continue;
    }
    /** @type {[string, string | Message]} */
    let outcome;
    let nanos = 0;
    reads = prints.writes = 0;
    caller.context = null;
    try {
      if (isStale) caller = load();
      const call = measure ? measure(request) : caller.prepare(request);
      const elapsed = startClock();
      let result;
      try {
        result = call.run();
      } finally {
        nanos = elapsed();
      }
      outcome = [Frame.ANSWER, call.answer(result)];
    } catch (error) {
      const { kind, message } = explain(error, loader);
      outcome = [kind, caller.context ? lines(message, caller.context) : message];
    }
    isStale = spec.reloads;
    prints.flush();
    send(...outcome, nanos);
  }
  process.exit(0);
}

module.exports = { serve };
