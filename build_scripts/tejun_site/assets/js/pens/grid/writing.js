// How a pen changes a game. A note is kept as the removal of each value that is not noted.
import { listIn } from "../sheet.js";
import { codeOf } from "./places.js";

/** @typedef {import("./places.js").Place} Place */

export class Writing {
  /** @param {{marks: string[], trial: number | null, extra: any}} game */
  constructor(game) {
    this.game = game;
    this.marks = new Map(game.marks.map((fact, index) => [fact, index]));
    /** Cells that show their notes even when nothing is removed. @type {Set<string>} */
    this.noted = new Set(listIn(game.extra, "noted"));
  }

  /** @param {Place} place */
  notes(place) {
    const left = place.atoms.filter((atom) => !this.marks.has(`-${atom}`));
    const isNoted = left.length < place.atoms.length || this.noted.has(codeOf(place.first));
    return isNoted ? left.map((atom) => `+${atom}`) : [];
  }

  /**
   * The game with this as a place's mark, or with none. Notes stay, under a value.
   * @param {Place} place
   * @param {string} fact
   */
  marked(place, fact) {
    const own = this.#own(place);
    const clashes = (/** @type {string} */ other) => Boolean(fact) && place.clash(fact, other);
    if (own.some((other) => this.#isFixed(other) && clashes(other))) return null;
    const gone = own.filter(
      (other) => place.pen !== "digits" || other[0] === "+" || clashes(other),
    );
    return this.#changed(gone, fact ? [fact] : []);
  }

  /**
   * @param {Place} place
   * @param {string} fact The value whose note is written or rubbed out.
   */
  noteToggled(place, fact) {
    const removal = `-${fact.slice(1)}`;
    const notes = this.notes(place);
    if (place.current(this.marks) || this.#isFixed(removal)) return null;
    if (notes.length === 1 && notes[0] === fact) return this.erased(place);
    if (notes.includes(fact)) return this.#changed([], [removal]);
    // A first note does not say that the cell cannot stay blank.
    const others = place.atoms.filter((a) => `+${a}` !== fact && !place.about(`+${a}`).blank);
    const removals = notes.length ? [] : others.map((atom) => `-${atom}`);
    const noted = [...new Set([...this.noted, codeOf(place.first)])];
    return this.#changed([removal], removals, noted);
  }

  /** The mark if there is one, which uncovers the notes; otherwise the notes. @param {Place} place */
  erased(place) {
    if (place.current(this.marks)) return this.marked(place, "");
    const noted = [...this.noted].filter((code) => code !== codeOf(place.first));
    return this.#changed(this.#own(place), [], noted);
  }

  /** @param {Place} place */
  #own(place) {
    return place.atoms.flatMap((atom) => [`+${atom}`, `-${atom}`]).filter((f) => this.marks.has(f));
  }

  /** Part of the real board, while the player is in the sandbox. @param {string} fact */
  #isFixed(fact) {
    return (this.marks.get(fact) ?? Infinity) < (this.game.trial ?? 0);
  }

  /**
   * Null if nothing would change.
   * @param {string[]} gone
   * @param {string[]} made
   * @param {string[]} noted
   */
  #changed(gone, made, noted = [...this.noted]) {
    const { game } = this;
    const stays = (/** @type {string} */ f) =>
      !gone.includes(f) || made.includes(f) || this.#isFixed(f);
    const kept = game.marks.filter(stays);
    const added = made.filter((fact) => !this.marks.has(fact));
    const isNoting = noted.length !== this.noted.size;
    if (kept.length === game.marks.length && !added.length && !isNoting) return null;
    const extra = isNoting ? { ...game.extra, noted } : game.extra;
    return { ...game, marks: [...kept, ...added], extra };
  }
}
