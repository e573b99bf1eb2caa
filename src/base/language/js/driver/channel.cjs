// The driver's end of the protocol, which `docs/protocol.md` describes.
"use strict";

const { readFileSync, readSync, writeSync } = require("node:fs");

const Frame = {
  LOADED: "L",
  NOTE: "N",
  PATH: "F",
  RUNTIME: "B",
  PEAK: "P",
  SPENT: "S",
  ANSWER: "A",
  INVALID: "I",
  UNFIT: "X",
  CRASH: "R",
  OUT_OF_MEMORY: "M",
  COMPILE_ERROR: "C",
  JUDGE_ERROR: "J",
};
const HEADER_BYTES = 13;
const NEWLINE = 10;

/** Frames go to stdout. A program that has a process of its own sends reports to stderr. */
let usesFrames = true;
let isSilent = false;
const remarks = new Set();

/**
 * A finding as data. spar has the words.
 * @param {string} kind
 * @param {Record<string, unknown>} [fields]
 * @returns {Message}
 */
function say(kind, fields) {
  return { kind, ...fields };
}

/** @param {(Message | null | undefined)[]} parts */
function lines(...parts) {
  return say("general.lines", { parts: parts.filter(Boolean) });
}

/** An outcome other than an answer. */
class Refusal {
  /**
   * @param {string} kind
   * @param {Message} message
   */
  constructor(kind, message) {
    this.kind = kind;
    this.message = message;
  }
}

/**
 * @param {number} descriptor
 * @param {Uint8Array} bytes
 */
function writeAll(descriptor, bytes) {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/**
 * @param {string} kind
 * @param {string | Message} payload
 */
function send(kind, payload = "", nanos = 0) {
  if (isSilent) return;
  const text = typeof payload === "string" ? payload : JSON.stringify(payload, wellFormed);
  if (!usesFrames) return writeAll(2, Buffer.from(`\0spar!${kind}${text}\0`));
  const length = Buffer.byteLength(text);
  const frame = Buffer.allocUnsafe(HEADER_BYTES + length);
  frame[0] = kind.charCodeAt(0);
  frame.writeBigUInt64LE(BigInt(Math.round(nanos)), 1);
  frame.writeUInt32LE(length, 9);
  frame.write(text, HEADER_BYTES);
  writeAll(1, frame);
}

/** @type {(key: string, value: unknown) => unknown} */
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

/**
 * Sends a note or a path, each only once.
 * @param {string} kind
 * @param {string | Message} payload
 */
function remark(kind, payload) {
  const key = JSON.stringify(payload);
  if (!remarks.has(key)) send(kind, payload);
  remarks.add(key);
}

/** @param {Message} message */
function note(message) {
  remark(Frame.NOTE, message);
}

/**
 * Ends the process with an outcome that no `catch` in the solution may swallow.
 * @param {Refusal} refusal
 * @returns {never}
 */
function halt({ kind, message }) {
  send(kind, message);
  process.exit(1);
}

/** Only Linux hides a process's peak from spar once it has ended. */
function peakBytes() {
  if (process.platform !== "linux") return process.memoryUsage.rss();
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "latin1"));
  return peak ? Number(peak[1]) * 1024 : process.memoryUsage.rss();
}

/** @param {Spec} spec */
function chooseForm(spec) {
  usesFrames = spec.shape !== "program" || "SPAR_FORK_MEMORY" in process.env;
}

/** Under a debugger, nobody reads frames. */
function silence() {
  isSilent = true;
}

/** @param {Spec} spec */
function greet(spec) {
  chooseForm(spec);
  const idleBytes = peakBytes() + spec.slack_bytes;
  const { user, system } = process.cpuUsage();
  const nanos = String((user + system) * 1000).padStart(20, "0");
  writeAll(usesFrames ? 1 : 2, Buffer.from(`\0spar:${nanos}`));
  send(Frame.RUNTIME, String(idleBytes));
}

/** @param {Spec} spec */
function reportFullHeap(spec) {
  chooseForm(spec);
  const megabytes = Math.round(spec.memory_bytes / (1 << 20));
  send(Frame.OUT_OF_MEMORY, say("run.memory-limit", { megabytes }));
}

/** @returns {Generator<string>} */
function* requests() {
  const chunk = Buffer.allocUnsafe(1 << 16);
  /** @type {Buffer[]} */
  let begun = [];
  for (let length; (length = readSome(chunk)) > 0; ) {
    let rest = chunk.subarray(0, length);
    for (let end; (end = rest.indexOf(NEWLINE)) >= 0; rest = rest.subarray(end + 1)) {
      const last = rest.subarray(0, end);
      const line = (begun.length ? Buffer.concat([...begun, last]) : last).toString();
      begun = [];
      yield line;
    }
    if (rest.length) begun.push(Buffer.from(rest));
  }
}

/** @param {Buffer} chunk */
function readSome(chunk) {
  try {
    return readSync(0, chunk, 0, chunk.length, null);
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EOF") return 0;
    throw error;
  }
}

module.exports = {
  Frame,
  Refusal,
  greet,
  halt,
  lines,
  note,
  peakBytes,
  remark,
  reportFullHeap,
  requests,
  say,
  send,
  silence,
  writeAll,
};
