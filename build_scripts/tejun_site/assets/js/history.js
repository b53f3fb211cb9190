// Undo and redo, as patches to a game's JSON: small enough to be saved with it at every move.

/** @typedef {[start: number, end: number, text: string]} Patch Replaces that part of the JSON. */

const MOST_STEPS = 1000;

/**
 * @param {string} from
 * @param {string} to
 * @returns {Patch}
 */
function patchBetween(from, to) {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  let tail = 0;
  while (start < shorter && from[start] === to[start]) start += 1;
  while (start + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail += 1;
  return [start, from.length - tail, to.slice(start, to.length - tail)];
}

/**
 * @param {string} json
 * @param {Patch} patch
 */
const patched = (json, [start, end, text]) => json.slice(0, start) + text + json.slice(end);

export class History {
  /** @param {{undo?: Patch[], redo?: Patch[]}} saved */
  constructor({ undo = [], redo = [] } = {}) {
    this.undo = undo;
    this.redo = redo;
  }

  /**
   * @param {string} before
   * @param {string} after
   * @param {boolean} joined Whether it is one undo with the change before.
   */
  record(before, after, joined = false) {
    const last = joined ? this.undo.at(-1) : undefined;
    const earlier = this.undo.slice(1 - MOST_STEPS, last && -1);
    this.undo = [...earlier, patchBetween(after, last ? patched(before, last) : before)];
    this.redo = [];
  }

  /**
   * @param {"undo" | "redo"} way
   * @param {string} now
   * @returns {string | null} Null if there is no step to take.
   */
  travel(way, now) {
    const patch = this[way].at(-1);
    if (!patch) return null;
    const then = patched(now, patch);
    const back = way === "undo" ? "redo" : "undo";
    this[way] = this[way].slice(0, -1);
    this[back] = [...this[back], patchBetween(then, now)];
    return then;
  }
}
