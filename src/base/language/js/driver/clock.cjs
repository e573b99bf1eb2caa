// Times the solution's thread alone, without Node's compiler and collector threads.
"use strict";

const { openSync, readSync } = require("node:fs");

/** Windows counts CPU time in ticks of 16 ms, which only a longer call can use. */
const SHORTEST_CPU_NANOS = process.platform === "win32" ? 50e6 : 0;

const { bigint: wallNanos } = process.hrtime;

/** @param {NodeJS.CpuUsage} usage */
const nanosOf = ({ user, system }) => (user + system) * 1000;

function schedulerClock() {
  try {
    const [file, bytes] = [openSync("/proc/thread-self/schedstat", "r"), Buffer.alloc(24)];
    const read = () => {
      // Asking for the process's time brings the thread's figure up to date.
      process.cpuUsage();
      return parseInt(bytes.toString("latin1", 0, readSync(file, bytes, 0, bytes.length, 0)));
    };
    return read() > 0 ? read : null;
  } catch {
    return null;
  }
}

function portableClock() {
  const usage = Reflect.get(process, "threadCpuUsage") ?? process.cpuUsage;
  return () => nanosOf(usage());
}

const cpuNanos = schedulerClock() ?? portableClock();

/** Gives a function that tells the nanoseconds since now. One thread cannot outrun the wall clock. */
function startClock() {
  const cpu = cpuNanos();
  const wall = wallNanos();
  return () => {
    const passed = Number(wallNanos() - wall);
    return passed < SHORTEST_CPU_NANOS ? passed : Math.min(passed, cpuNanos() - cpu);
  };
}

module.exports = { startClock };
