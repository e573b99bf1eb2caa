// Turns what was thrown into an outcome that shows only the learner's own lines.
"use strict";

const { types } = require("node:util");
const { Frame, Refusal, lines, say } = require("./channel.cjs");
const { preview } = require("./encode.cjs");
const { isSupplied } = require("./supplied.cjs");

/** @typedef {import("./loader.cjs").Loader} Loader */

const SHOWN_PLACES = 6;
const FROM_ELSEWHERE = ["alert", "document", "input", "print", "prompt", "readline", "window"];

/** @type {(stack: unknown, loader: Loader) => Message[]} */
function placesIn(stack, { texts }) {
  const places = new Map();
  for (const frame of String(stack).split("\n")) {
    for (const [file, text] of texts) {
      const [before, after] = frame.split(`${file}:`);
      const line = parseInt(after);
      const code = text.split("\n")[line - 1]?.trim().slice(0, 200);
      if (!/^\s+at (.* \(|async )?$/.test(before) || !code) continue;
      const name = /at (?:async )?(?:Object\.)?([^<]+?)(?: \[as .*\])? \($/.exec(before)?.[1];
      const key = `${file}:${line}`;
      const fields = { file, line, name, code };
      if (!places.has(key))
        places.set(key, say(places.size ? "js.called-from" : "js.thrown-at", fields));
    }
  }
  return [...places.values()].slice(0, SHOWN_PLACES);
}

/**
 * The usual cause of an error that beginners meet.
 * @type {(error: NodeJS.ErrnoException, loader: Loader) => Message | null}
 */
function advise({ message, code, path }, { spec, text }) {
  const isProgram = spec.shape === "program";
  const name = /^(\w+) is not defined$/.exec(message)?.[1];
  if (
    name &&
    new RegExp(String.raw`(this|prototype)\.${name}\b|^\s*${name}\(.*\)\s*\{`, "m").test(text)
  ) {
    return say("js.needs-this", { name });
  }
  if (name && isSupplied(name)) return say("js.only-on-leetcode", { name });
  if (isProgram && (code === "ENOENT" || FROM_ELSEWHERE.includes(name ?? "")))
    return say("js.how-to-read");
  if (code === "ENOENT") return say("js.empty-folder", { path });
  if (code === "MODULE_NOT_FOUND") return say("js.where-require-looks");
  if (/^Cannot (read|set) properties of undefined/.test(message)) return say("js.of-undefined");
  if (/^Cannot (read|set) properties of null/.test(message)) return say("js.of-null");
  if (/^Cannot (mix BigInt|convert a BigInt)/.test(message)) return say("js.mixed-bigint");
  return null;
}

/** @type {(error: any, loader: Loader) => Refusal} */
function explain(error, loader) {
  if (error instanceof Refusal) return error;
  if (!types.isNativeError(error))
    return new Refusal(Frame.CRASH, say("js.threw-value", { value: preview(error) }));
  const { name, code, stack } = /** @type {NodeJS.ErrnoException} */ (error);
  const text = String(error.message).split("\nRequire stack")[0].slice(0, 2000);
  const places = placesIn(stack, loader);
  if (code?.startsWith?.("ERR_VM_DYNAMIC_IMPORT")) {
    return new Refusal(Frame.JUDGE_ERROR, lines(say("js.dynamic-import"), ...places));
  }
  if (text === "Maximum call stack size exceeded") {
    return new Refusal(Frame.CRASH, lines(say("js.stack-overflow"), ...places));
  }
  const { adapter, usage } = loader.spec;
  const isMiscalled = name === "TypeError" && !places.length && usage;
  let advice = isMiscalled ? say("language.judge-calls", { usage }) : advise(error, loader);
  if (adapter && !places.length) advice = adapter.mismatch;
  const kind = text === "Array buffer allocation failed" ? Frame.OUT_OF_MEMORY : Frame.CRASH;
  return new Refusal(
    kind,
    lines(say("language.exception", { name, text: text || null }), advice, ...places),
  );
}

module.exports = { explain, placesIn };
