// The `rng` that a generator is given. It records its choices, and can replay edited ones, which
// is how a generated input shrinks and still comes from the generator.
"use strict";

/** An input that takes more choices than this is not shrunk. */
const MOST_RECORDED = 20_000;
/** A replay goes on with zeros, and then at random, so that a loop waiting for a new value ends. */
const SPARE_ZEROS = 100;

class Rng {
  #state;
  /** @type {bigint[]} */
  #replay;
  /** @type {bigint[]} */
  #choices = [];
  #count = 0;

  /**
   * @param {number | bigint} seed
   * @param {(number | bigint)[] | null} replay
   */
  constructor(seed, replay) {
    this.#state = BigInt(seed);
    this.#replay = replay ? [...Array.from(replay, BigInt), ...Array(SPARE_ZEROS).fill(0n)] : [];
  }

  /** SplitMix64. */
  #next() {
    let mixed = (this.#state = BigInt.asUintN(64, this.#state + 0x9e3779b97f4a7c15n));
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  }

  /**
   * An integer from `low` to `high`, both included. It is a BigInt if either of them is.
   * @type {(low: number | bigint, high: number | bigint) => any}
   */
  int(low, high) {
    const span = BigInt(high) - BigInt(low);
    if (span < 0n)
      throw new global.RangeError(`rng.int(${low}, ${high}) has nothing to choose from`);
    const wished = this.#replay[this.#count] ?? (this.#next() * (span + 1n)) >> 64n;
    const choice = wished < span ? wished : span;
    if (++this.#count <= MOST_RECORDED) this.#choices.push(choice);
    const value = BigInt(low) + choice;
    return typeof low === "bigint" || typeof high === "bigint" ? value : Number(value);
  }

  /** @param {ArrayLike<unknown>} items */
  choice(items) {
    return items[this.int(0, items.length - 1)];
  }

  /** @param {unknown[]} items */
  shuffle(items) {
    for (let index = 1; index < items.length; index++) {
      const other = index - this.int(0, index);
      [items[index], items[other]] = [items[other], items[index]];
    }
  }

  /** As JSON. */
  recorded() {
    return this.#count <= MOST_RECORDED ? `[${this.#choices}]` : "null";
  }
}

module.exports = { Rng };
