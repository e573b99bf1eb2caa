// The standard streams as a file sees them. Writing never waits for the event loop, so
// `process.exit()` loses nothing and an endless loop of prints fills no memory.
"use strict";

/** As much as Node reads from a file at once. */
const CHUNK_BYTES = 1 << 16;
const MOST_PENDING = 1 << 14;
/** So many prints go out at once, so that they are seen even if the solution then hangs. */
const EAGER_WRITES = 400;

class Input {
  /** @param {() => Buffer} contents is asked at each read. */
  constructor(contents) {
    this.contents = contents;
    this.position = 0;
  }

  take(most = Infinity) {
    const bytes = this.contents().subarray(this.position, this.position + most);
    this.position += bytes.length;
    return bytes;
  }

  /** @param {BufferEncoding} [encoding] */
  stream(encoding) {
    const { Readable } = require("node:stream");
    const read = () => {
      const bytes = this.take(CHUNK_BYTES);
      stream.push(bytes.length ? bytes : null);
    };
    const stream = new Readable({ encoding, read: () => void setImmediate(read) });
    this.contents();
    return Object.assign(stream, { fd: 0 });
  }
}

/** A pipe, whose other end waits for what has been printed. */
class LiveInput extends Input {
  /** @param {Output} output */
  constructor(output) {
    super(() => Buffer.alloc(0));
    this.output = output;
  }

  take(most = Infinity) {
    const { readFileSync, readSync } = require("node:fs");
    this.output.flush();
    if (most === Infinity) return readFileSync(0);
    const bytes = Buffer.alloc(most);
    return bytes.subarray(0, readSync(0, bytes));
  }
}

class Output {
  /** @param {(bytes: Uint8Array) => void} sink */
  constructor(sink) {
    this.sink = sink;
    this.pending = Buffer.alloc(0);
    this.length = 0;
    this.writes = 0;
  }

  /** @param {string} text */
  print(text) {
    if (++this.writes <= EAGER_WRITES) return this.sink(Buffer.from(text));
    if (this.length + text.length * 3 > this.pending.length) {
      this.flush();
      this.pending = Buffer.allocUnsafe(Math.max(MOST_PENDING, text.length * 3));
    }
    const { pending, length } = this;
    // For a short text in ASCII, this loop is several times quicker than a call into Node.
    let at = 0;
    if (text.length < 32) {
      for (let code; at < text.length && (code = text.charCodeAt(at)) < 128; at++)
        pending[length + at] = code;
    }
    this.length += at === text.length ? at : pending.write(text, length);
  }

  /**
   * @param {any} chunk
   * @param {unknown} [encoding]
   */
  write(chunk, encoding) {
    const named = typeof encoding === "string" ? /** @type {BufferEncoding} */ (encoding) : null;
    if (typeof chunk === "string" && !named) return this.print(chunk);
    // For anything but a text or bytes, this throws as Node does.
    Buffer.byteLength(chunk);
    this.flush();
    this.sink(Buffer.from(chunk, named ?? undefined));
  }

  flush() {
    const bytes = this.pending.subarray(0, this.length);
    this.pending = this.pending.subarray(this.length);
    this.length = 0;
    if (bytes.length) this.sink(bytes);
  }

  /** @param {number} fd */
  stream(fd) {
    const { Writable } = require("node:stream");
    /** @type {(chunk: any, ...rest: any[]) => boolean} */
    const write = (chunk, encoding, callback) => {
      this.write(chunk, encoding);
      const done = typeof encoding === "function" ? encoding : callback;
      if (done) process.nextTick(done);
      return true;
    };
    return Object.assign(new Writable({ write }), { fd, write });
  }
}

module.exports = { Input, LiveInput, Output };
