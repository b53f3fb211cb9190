// The pens of every declared genre: shade, line, border, and values with notes.
import { followDrags } from "./grid/drag.js";
import { Ink, WAYS } from "./grid/ink.js";
import { codeOf, Places } from "./grid/places.js";
import { dragging, strokeAt } from "./grid/strokes.js";
import { Writing } from "./grid/writing.js";
import { offerZoom } from "./grid/zoom.js";

/**
 * @typedef {import("./grid/drag.js").Point} Point
 * @typedef {import("./grid/places.js").Place} Place
 */

const BOARD = ".tj-play .tj-board";
const SECOND_FIGURE_MS = 900;

/** @param {string} pen */
const isOnEdges = (pen) => pen === "line" || pen === "border";

export class GridPen {
  /** @type {Point | null} */
  #selected = null;
  /** @type {{text: string, until: number, before: Writing, after: unknown} | null} */
  #typed = null;

  /** @param {any} play */
  constructor(play) {
    this.play = play;
    /** @type {HTMLElement} */
    this.root = play.root;
    this.writing = new Writing(play.game);
    const { board, places, ink } = this.#readBoard();
    this.board = board;
    this.places = places;
    this.ink = ink;
    followDrags(
      this.root,
      BOARD,
      () => this.places.setup,
      (point, event) => strokeAt(this, point, event.button === 2),
    );
    this.root.addEventListener("click", (event) => this.#clicked(event));
    this.root.addEventListener("keydown", (event) => this.#keyDown(event));
    this.root.addEventListener("change", () => this.paint());
    this.root.addEventListener("focusin", ({ target }) => {
      const cell = this.#cellOf(/** @type {Element} */ (target));
      if (cell) this.#select(cell);
    });
    // A tap moves the focus itself, and a key of the pad leaves it on the board.
    this.root.addEventListener("mousedown", (event) => {
      const target = /** @type {Element} */ (event.target);
      if (target.closest(`.tj-keys, [data-erase], ${BOARD}`)) event.preventDefault();
    });
  }

  /** The pen that the player has picked. */
  get picked() {
    const radios = /** @type {NodeListOf<HTMLInputElement>} */ (
      this.root.querySelectorAll('[data-name="pen"]')
    );
    const chosen = [...radios].find((radio) => radio.checked)?.value;
    const value = chosen && chosen !== "move" ? chosen : radios[0].value;
    const variable = Number.parseInt(value, 10);
    const { pen } = this.places.setup.variables[variable];
    const sign = value.slice(-1);
    return { variable, pen, sign, isOnEdges: isOnEdges(pen), isScrolling: chosen === "move" };
  }

  /** The variable that a drag marks, or -1. */
  get dragged() {
    const { variable, pen } = this.picked;
    if (pen !== "digits") return variable;
    return this.places.setup.variables.findIndex((each) => isOnEdges(each.pen));
  }

  /**
   * The picked variable's place in a cell, or else another's.
   * @param {Point} cell
   * @param {string} [pen]
   */
  placeIn(cell, pen) {
    return [this.picked.variable, ...this.places.setup.variables.keys()]
      .map((variable) => this.places.at(variable, cell))
      .find((place) => place && (!pen || place.pen === pen));
  }

  /** @param {{marks: string[]}} game */
  fits({ marks }) {
    this.#catchUp();
    return marks.every((fact) => this.places.atoms.has(fact.slice(1)));
  }

  paint() {
    this.#catchUp();
    const { game } = this.play;
    const writing = new Writing(game);
    this.writing = writing;
    this.ink.paint(writing.marks, game.trial ?? Infinity, (place) => writing.notes(place));
    this.#paintPad();
  }

  /**
   * @param {object | null} game
   * @param {boolean} joined
   */
  change(game, joined = false) {
    if (game) this.play.change(game, joined);
    if (!this.board.contains(document.activeElement)) this.board.focus({ preventScroll: true });
    return Boolean(game);
  }

  /**
   * Give a place the next of its marks.
   * @param {Place} place
   * @param {string} sign
   */
  step(place, sign) {
    const cycle = [...place.cycle(sign), ""];
    const next = cycle.indexOf(place.current(this.writing.marks)) + 1;
    const onward = [...cycle.slice(next), ...cycle.slice(0, next)];
    const changed = onward.some((fact) => this.change(this.writing.marked(place, fact)));
    this.#announce(changed ? place : undefined);
  }

  /**
   * A cell that takes a value is picked first, and changes when it is pressed again.
   * @param {Point} cell
   * @param {string} sign
   */
  press(cell, sign) {
    const place = this.placeIn(cell);
    const isPicked = `${cell}` === `${this.#selected}`;
    this.#target(cell)?.focus({ preventScroll: true });
    if (place && (place.pen !== "digits" || (isPicked && sign === "+"))) this.step(place, sign);
  }

  #catchUp() {
    if (!this.board.isConnected) Object.assign(this, this.#readBoard());
  }

  #readBoard() {
    const board = /** @type {SVGSVGElement} */ (this.root.querySelector(BOARD));
    const setup = board.querySelector("[data-setup]")?.getAttribute("data-setup");
    const places = new Places(JSON.parse(setup ?? ""));
    this.#selected = null;
    offerZoom(this.root, board, places.setup.unit);
    return { board, places, ink: new Ink(board, places) };
  }

  #paintPad() {
    const { picked, writing } = this;
    const place = this.#selected && this.placeIn(this.#selected, "digits");
    const value = place?.current(writing.marks);
    const held = value ? [value] : place ? writing.notes(place) : [];
    const hasPad = this.root.querySelector(".tj-keys");
    this.ink.select(hasPad && this.#selected);
    this.root.dataset.padPen = picked.pen === "digits" && picked.sign === "-" ? "note" : "";
    this.board.classList.toggle("tj-drawing", !picked.isScrolling && this.dragged >= 0);
    for (const key of this.root.querySelectorAll("[data-value]")) {
      const fact = place
        ?.cycle("+")
        .find((each) => place.about(each).value === key.getAttribute("data-value"));
      key.ariaPressed = `${held.includes(fact ?? "")}`;
      key.ariaDisabled = `${Boolean(this.#selected) && !fact}`;
    }
  }

  /** @param {Point} cell */
  #select(cell) {
    this.#selected = cell;
    this.#typed = null;
    this.#paintPad();
  }

  /** @param {Point} cell */
  #target(cell) {
    return this.ink.cells.get(codeOf(cell));
  }

  /** @param {Element} target */
  #cellOf(target) {
    const numbers = target.getAttribute("data-cell")?.match(/\d+/g)?.map(Number);
    return /** @type {Point | undefined} */ (numbers);
  }

  /** @param {Place | undefined} place */
  #announce(place) {
    const { words } = this.places.setup;
    const refusal = this.#selected ? words.fixed : words.pick;
    this.play.widget.announce(place ? this.ink.describe(place) : refusal);
  }

  /**
   * Write the first value that passes a test in the selected cell. False if there is none.
   * @param {(atom: import("./grid/places.js").Atom) => unknown} test
   * @param {boolean} asNote
   */
  #write(test, asNote, writing = this.writing) {
    const place = this.#selected && this.placeIn(this.#selected, "digits");
    const fact = place?.cycle("+").find((each) => test(place.about(each)));
    if (!place || !fact) return false;
    const isNote = asNote || this.root.dataset.padPen === "note";
    const mark = place.current(writing.marks) === fact ? "" : fact;
    const game = isNote ? writing.noteToggled(place, fact) : writing.marked(place, mark);
    this.#announce(this.change(game, writing.game !== this.play.game) ? place : undefined);
    return true;
  }

  /**
   * Two figures typed in quick succession are one number, where the cell can hold it.
   * @param {string} key
   * @param {boolean} asNote
   */
  #type(key, asNote) {
    const last = this.#typed;
    const until = Date.now() + SECOND_FIGURE_MS;
    const follows = last && last.after === this.play.game && Date.now() < last.until;
    /** @param {string} text */
    const spelt = (text) => (/** @type {import("./grid/places.js").Atom} */ atom) =>
      [
        atom.value,
        atom.value?.replace(/\+$/, ""),
        atom.text,
        atom.blank && ".",
        atom.blank && "0",
      ].some((each) => each && each.toLowerCase() === text);
    const joins = follows && this.#write(spelt(last.text + key), asNote, last.before);
    const before = joins ? last.before : this.writing;
    const isWritten = joins || this.#write(spelt(key), asNote);
    this.#typed = { text: joins ? last.text + key : key, until, before, after: this.play.game };
    return isWritten;
  }

  #erase() {
    const place = this.#selected && this.placeIn(this.#selected);
    this.#announce(place && this.change(this.writing.erased(place)) ? place : undefined);
  }

  /** A pointer's taps on the board are strokes; these are a keyboard's or a screen reader's. */
  #clicked(/** @type {MouseEvent} */ event) {
    const target = /** @type {Element} */ (event.target);
    const value = target.closest("[data-value]")?.getAttribute("data-value");
    const [cell, edge] = [this.#cellOf(target), this.ink.edges.get(target)];
    if (value) this.#write((atom) => atom.value === value, false) || this.#announce(undefined);
    else if (target.closest("[data-erase]")) this.#erase();
    else if (event.detail) return;
    else if (cell) this.press(cell, this.picked.sign);
    else if (edge) this.step(edge, this.picked.sign);
  }

  /**
   * Shift and an arrow is a drag of one step. A border is drawn on that side, with no move.
   * @param {Point} way
   * @param {boolean} isDrawing
   */
  #move([down, across], isDrawing) {
    const from = this.#selected;
    if (!from) return this.#target([1, 1])?.focus();
    /** @type {Point} */
    let to = [from[0] + down, from[1] + across];
    const { dragged, picked } = this;
    if (isDrawing && dragged >= 0) {
      const sign = dragged === picked.variable ? picked.sign : "+";
      const [here, next] = [from, to].map((cell) => this.places.at(dragged, cell));
      const held = here?.current(this.writing.marks).charAt(0);
      const place = held ? next : dragging(this, dragged, sign)(from, to);
      if (held && next) this.change(this.writing.marked(next, held + next.atoms[0]));
      this.#announce(place);
      if (place?.pen === "border" && sign === "+") return;
      if (place?.length) to = down + across > 0 ? place.last : place.first;
    }
    this.#target(to)?.focus();
  }

  #nextPen() {
    const all = /** @type {NodeListOf<HTMLInputElement>} */ (
      this.root.querySelectorAll('[data-name="pen"]:not([value="move"])')
    );
    const next = all[([...all].findIndex((radio) => radio.checked) + 1) % all.length];
    next.checked = true;
    this.play.widget.announce(next.ariaLabel ?? next.parentElement?.textContent);
    this.paint();
  }

  #keyDown(/** @type {KeyboardEvent} */ event) {
    const { code, shiftKey } = event;
    const target = /** @type {Element} */ (event.target);
    const key = event.key.toLowerCase();
    const isTyping = target.matches('textarea, select, input:not([type="radio"])');
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    const way = this.board.contains(target) && WAYS[key.replace("arrow", "")];
    // Some keyboards need Shift for a figure, and the others give a sign with it.
    const figure = shiftKey && !/\d/.test(key) && /^Digit(\d)$/.exec(code)?.[1];
    if (way) this.#move(way, shiftKey);
    else if (key === "backspace" || key === "delete") this.#erase();
    else if (key.length > 1 || key === " ") return;
    else if (!this.#type(figure || key, Boolean(figure)) && !(figure && this.#type(key, false))) {
      if (key !== "p") return;
      this.#nextPen();
    }
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {any} play */
export default (play) => new GridPen(play);
