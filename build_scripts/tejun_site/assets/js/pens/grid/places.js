// The places of a board that take a mark, and what a game shows in each. See `model/pens.py`.

/**
 * @typedef {import("./drag.js").Point} Point
 * @typedef {{name: string, ink: [number, string][], trial: [number, string][]}} Look
 *
 * @typedef {object} Atom
 * @property {string} atom With `@` for each of its cells.
 * @property {Point} span From its first cell to its last.
 * @property {number} at The cell at which its looks were drawn.
 * @property {string} [value]
 * @property {string} [text] The value as a note.
 * @property {boolean} [blank]
 *
 * @typedef {Atom & Record<string, any>} Described With a `Look` under each sign that has one.
 * @typedef {[atoms: number[], cells: number[], spots: number[][]]} Shape
 * @typedef {{pen: string, atoms: Described[], shapes: Shape[]}} Variable
 *
 * @typedef {object} Setup
 * @property {number[]} origin
 * @property {number} unit
 * @property {number} rows
 * @property {number} columns
 * @property {Variable[]} variables
 * @property {Record<number, string>} clues
 * @property {number[]} regions
 * @property {string[]} lines
 * @property {Record<string, string>} words
 *
 * @typedef {Map<string, number>} Marks Each fact, with its place in the order of the game.
 */

/** @param {Point} cell */
export const codeOf = ([row, column]) => `r${row}c${column}`;

/**
 * @param {string} template
 * @param {unknown[]} parts One for each `@`.
 */
export const filled = (template, parts) => template.replace(/@/g, () => String(parts.shift()));

/** One cell, or one pair of cells, of one variable. */
export class Place {
  /**
   * @param {number} variable
   * @param {string} pen
   * @param {Point} first
   * @param {Described[]} described
   * @param {number[][]} spots Where its notes stand.
   */
  constructor(variable, pen, first, described, spots) {
    const [down, across] = described[0].span;
    this.variable = variable;
    this.pen = pen;
    this.first = first;
    /** @type {Point} */
    this.last = [first[0] + down, first[1] + across];
    this.length = down + across;
    this.described = described;
    this.spots = spots;
    this.atoms = described.map(({ atom }) => filled(atom, [first, this.last].map(codeOf)));
  }

  /** The facts that a player steps through, the pen's own first. @param {string} sign */
  cycle(sign) {
    const held = this.atoms.map((atom) => `+${atom}`);
    if (this.pen === "digits") return held;
    return sign === "+" ? [...held, `-${this.atoms[0]}`] : [`-${this.atoms[0]}`, ...held];
  }

  /** The facts that are drawn: not one line as well as two. @param {Marks} marks */
  shown(marks) {
    const held = this.atoms.findLast((atom) => marks.has(`+${atom}`));
    const denied = this.pen !== "digits" && this.atoms.find((atom) => marks.has(`-${atom}`));
    return [...(held ? [`+${held}`] : []), ...(denied ? [`-${denied}`] : [])];
  }

  /** Its step of the cycle, or "". @param {Marks} marks */
  current(marks) {
    const [fact] = this.shown(marks);
    return this.cycle("+").includes(fact) ? fact : "";
  }

  /** @param {string} fact */
  about(fact) {
    return this.described[this.atoms.indexOf(fact.slice(1))];
  }

  /**
   * @param {string} fact
   * @returns {Look}
   */
  look(fact) {
    return this.about(fact)[fact[0]];
  }

  /**
   * Whether two facts cannot both stand.
   * @param {string} one
   * @param {string} other
   */
  clash(one, other) {
    const [a, b] = [one, other].map((fact) => this.atoms.indexOf(fact.slice(1)));
    if (one[0] === other[0]) return this.pen === "digits" && one[0] === "+" && a !== b;
    return this.pen === "line" ? (one[0] === "+" ? a >= b : b >= a) : a === b;
  }
}

export class Places {
  /** @type {Place[]} */
  all = [];
  /** @type {Map<string, Place>} */
  #byStep = new Map();

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    setup.variables.forEach(({ pen, atoms, shapes }, variable) => {
      for (const [numbers, cells, spots] of shapes) {
        const described = numbers.map((number) => atoms[number]);
        for (const cell of cells)
          this.#add(new Place(variable, pen, this.cell(cell), described, spots));
      }
    });
    this.atoms = new Set(this.all.flatMap((place) => place.atoms));
  }

  /**
   * @param {number} index
   * @returns {Point}
   */
  cell(index) {
    return [Math.floor(index / this.setup.columns) + 1, (index % this.setup.columns) + 1];
  }

  /** The top left of a cell in the picture. @param {Point} cell */
  corner([row, column]) {
    const { origin, unit } = this.setup;
    return [origin[0] + unit * (column - 1), origin[1] + unit * (row - 1)];
  }

  /**
   * The place in a cell, or the one that covers the step from it to a neighbour.
   * @param {number} variable
   * @param {Point} cell
   * @param {Point} other
   */
  at(variable, cell, other = cell) {
    return this.#byStep.get(`${variable} ${cell[0] + other[0]} ${cell[1] + other[1]}`);
  }

  /** @param {Place} place */
  #add(place) {
    const { variable, first, last, length } = place;
    const [down, across] = [0, 1].map((axis) => Math.sign(last[axis] - first[axis]));
    this.all.push(place);
    for (let step = 0; step < Math.max(length, 1); step += 1) {
      const [row, column] = [first[0] + step * down, first[1] + step * across];
      this.#byStep.set(`${variable} ${2 * row + down} ${2 * column + across}`, place);
    }
  }
}
