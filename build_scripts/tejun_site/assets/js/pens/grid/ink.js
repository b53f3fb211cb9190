// Draws a game's marks on a board, and gives each place a target that says what it holds.
import { codeOf, filled } from "./places.js";

/**
 * @typedef {import("./drag.js").Point} Point
 * @typedef {import("./places.js").Place} Place
 * @typedef {import("./places.js").Marks} Marks
 */

const NOTES_LAYER = 8;
/** @type {Record<string, Point>} */
export const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function drawn(parent, tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return parent.appendChild(element);
}

export class Ink {
  /** @type {Map<Place, {key: string, elements: Element[], said: string}>} */
  #shown = new Map();
  /** Each cell's target, by its code. @type {Map<string, SVGElement>} */
  cells = new Map();
  /** @type {Map<Element, Place>} */
  edges = new Map();
  /** @type {Map<Place, Element>} */
  #edgeTargets = new Map();

  /**
   * @param {SVGSVGElement} board
   * @param {import("./places.js").Places} places
   */
  constructor(board, places) {
    this.places = places;
    this.setup = places.setup;
    this.layers = [...board.querySelectorAll("[data-ink]")];
    for (const layer of this.layers) layer.replaceChildren();
    const top = /** @type {Element} */ (board.querySelector("[data-setup]"));
    const { rows, columns, unit } = this.setup;
    const common = { class: "tj-target", role: "button", tabindex: -1 };
    this.cursor = drawn(top, "rect", { class: "cursor", width: unit - 2, height: unit - 2 });
    for (let index = 0; index < rows * columns; index += 1) {
      const cell = places.cell(index);
      const [x, y] = places.corner(cell);
      const box = { x, y, width: unit, height: unit, "data-cell": codeOf(cell) };
      this.cells.set(codeOf(cell), drawn(top, "rect", { ...common, ...box }));
      this.#label(cell);
    }
    for (const place of places.all.filter(({ length }) => length)) {
      const [[left, upper], [right, lower]] = [place.first, place.last].map((c) =>
        places.corner(c),
      );
      const centre = { cx: (left + right + unit) / 2, cy: (upper + lower + unit) / 2, r: 9 };
      const target = drawn(top, "circle", { ...common, ...centre });
      target.ariaLabel = this.describe(place);
      this.edges.set(target, place);
      this.#edgeTargets.set(place, target);
    }
  }

  /**
   * @param {Marks} marks
   * @param {number} settled How many marks come before the sandbox.
   * @param {(place: Place) => string[]} notesIn
   */
  paint(marks, settled, notesIn) {
    for (const place of this.places.all) {
      const facts = place.shown(marks);
      const notes = place.pen === "digits" && !facts.length ? notesIn(place) : [];
      const roles = facts.map((fact) => (Number(marks.get(fact)) < settled ? "ink" : "trial"));
      const key = [...facts, ...roles, ...notes].join();
      const before = this.#shown.get(place);
      if (key === (before?.key ?? "")) continue;
      for (const element of before?.elements ?? []) element.remove();
      const elements = facts.flatMap((fact, n) => this.#glyph(place, fact, roles[n]));
      const names = facts.map((fact) => place.look(fact).name);
      if (notes.length) {
        elements.push(...this.#notes(place, notes));
        const values = notes.map((fact) => place.look(fact).name);
        names.push([this.setup.words.notes, ...values].join(" "));
      }
      this.#shown.set(place, { key, elements, said: names.join(", ") });
      this.#edgeTargets.get(place)?.setAttribute("aria-label", this.describe(place));
      this.#label(place.first);
      this.#label(place.last);
    }
  }

  /** @param {Point | null} cell */
  select(cell) {
    const [x, y] = this.places.corner(cell ?? [1, 1]);
    this.cursor.setAttribute("transform", `translate(${x + 1} ${y + 1})`);
    this.cursor.setAttribute("display", cell ? "inline" : "none");
  }

  /** A place and what it holds, in words. @param {Place} place */
  describe(place) {
    const { words } = this.setup;
    const said = this.#shown.get(place)?.said || words.empty;
    const name = filled(words.cell, [...place.first]);
    if (said.includes("@")) return said.replace("@", name);
    if (!place.length) return `${name}: ${said}`;
    return `${name}, ${words[place.first[0] === place.last[0] ? "right" : "down"]}: ${said}`;
  }

  /** All that bears on a cell: its marks, its clue, and what leaves it. @param {Point} cell */
  #label(cell) {
    const { words, clues, regions, lines, rows, columns, variables } = this.setup;
    const [row, column] = cell;
    const index = (row - 1) * columns + column - 1;
    const own = variables.flatMap((_, variable) => this.places.at(variable, cell) ?? []);
    const sides = Object.entries(WAYS).flatMap(([way, [down, across]]) =>
      variables.flatMap((_, variable) => {
        const place = this.places.at(variable, cell, [row + down, column + across]);
        const said = place && this.#shown.get(place)?.said;
        return said ? `${words[way]}: ${said}` : [];
      }),
    );
    const parts = [
      own.map((place) => this.describe(place)).join("; ") || filled(words.cell, [...cell]),
      index in clues && `${words.given} ${clues[index]}`,
      ...sides,
      regions.length && `${words.region} ${regions[index]}`,
      lines[row - 1],
      lines[rows + column - 1],
    ];
    this.cells.get(codeOf(cell))?.setAttribute("aria-label", parts.filter(Boolean).join("; "));
  }

  /** @param {number} number */
  #layer(number) {
    const isHighEnough = (/** @type {Element} */ g) => Number(g.getAttribute("data-ink")) >= number;
    return this.layers.find(isHighEnough) ?? this.layers[this.layers.length - 1];
  }

  /**
   * @param {Place} place
   * @param {string} fact
   * @param {"ink" | "trial"} role
   */
  #glyph(place, fact, role) {
    const [x, y] = this.places.corner(place.first);
    const [fromX, fromY] = this.places.corner(this.places.cell(place.about(fact).at));
    const moved = { transform: `translate(${x - fromX} ${y - fromY})`, "data-fact": fact };
    return place
      .look(fact)
      [role].map(([layer, innerHTML]) =>
        Object.assign(drawn(this.#layer(layer), "g", moved), { innerHTML }),
      );
  }

  /**
   * Each value has its own spot, unless the cell may hold too many.
   * @param {Place} place
   * @param {string[]} notes
   */
  #notes(place, notes) {
    const { spots, atoms } = place;
    const [left, top] = this.places.corner(place.first);
    return notes.slice(0, spots.length).map((fact, n) => {
      const spot = spots[atoms.length > spots.length ? n : atoms.indexOf(fact.slice(1))];
      const [x, y] = [left + spot[0], top + spot[1]];
      const isCut = n === spots.length - 1 && notes.length > spots.length;
      const textContent = isCut ? "…" : place.about(fact).text;
      const note = drawn(this.#layer(NOTES_LAYER), "text", { class: "note", x, y });
      return Object.assign(note, { textContent });
    });
  }
}
