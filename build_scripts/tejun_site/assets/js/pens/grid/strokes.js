// What a tap or a drag does with each sort of variable.
import { around, cellsBeside } from "./drag.js";

/**
 * @typedef {import("./drag.js").Point} Point
 * @typedef {import("./places.js").Place} Place
 * @typedef {import("../grid.js").GridPen} GridPen
 */

/** How far from a cell's centre, in cells, a touch still means the cell and not a side. */
const MIDDLE = 0.25;
const MIDDLE_OF_A_MARKED_CELL = 0.34;

/**
 * A drag is one undo. What it does to the first place that it meets, it does to the rest.
 * @param {GridPen} pen
 * @param {number} variable
 * @param {string} sign
 * @returns {(from: Point, to: Point) => Place | undefined}
 */
export function dragging(pen, variable, sign) {
  let hasChanged = false;
  /** @type {string | undefined} */
  let ink;
  /** @type {string | undefined} */
  let over;
  /** @type {Place | undefined} */
  let last;
  /**
   * @param {Place} place
   * @param {string} fact
   */
  function put(place, fact) {
    hasChanged = pen.change(pen.writing.marked(place, fact), hasChanged) || hasChanged;
  }

  /** From its own mark a drag rubs out; from the other mark it spreads that. @param {Place} place */
  function paint(place) {
    const held = place.current(pen.writing.marks).charAt(0);
    ink ??= held === sign ? "" : held || sign;
    over ??= held === sign ? sign : "";
    if (held === over) put(place, ink && ink + place.atoms[0]);
  }

  /** @param {Place} place */
  function join(place) {
    const held = place.current(pen.writing.marks);
    if (sign === "+" && place.atoms.length > 1) {
      const strands = place.cycle("+").slice(0, -1);
      return put(place, strands[strands.indexOf(held) + 1] ?? "");
    }
    ink ??= held[0] === sign ? "" : sign;
    if (ink || held[0] === sign) put(place, ink && ink + place.atoms[0]);
  }

  return (from, to) => {
    const cells = [from, to].flatMap((cell) => pen.places.at(variable, cell) ?? []);
    cells.forEach(paint);
    const place = pen.places.at(variable, from, to);
    if (!place) return cells.at(-1);
    // A long bridge changes once, as the drag leaves one of its ends.
    const isAtEnd = [place.first, place.last].some((end) => `${end}` === `${from}`);
    if (place.length === 1 || isAtEnd || !last) join(place);
    last = place;
    return place;
  };
}

/**
 * @param {GridPen} pen
 * @param {Point} point
 * @param {boolean} isOpposite Whether the other button of the mouse is down.
 * @returns {import("./drag.js").Stroke}
 */
export function strokeAt(pen, point, isOpposite) {
  const { cell, beyond, offset } = around(point);
  const picked = pen.picked;
  const sign = isOpposite === (picked.sign === "+") ? "-" : "+";
  const variable = pen.dragged;
  const inCell = pen.placeIn(cell);

  function tap() {
    const isForCell = inCell && (!picked.isOnEdges || offset < MIDDLE_OF_A_MARKED_CELL);
    const isOnClue = offset < MIDDLE && pen.places.setup.variables[variable]?.pen === "border";
    const sides = isForCell || isOnClue || !picked.isOnEdges ? [] : beyond;
    const place = sides.flatMap((other) => pen.places.at(variable, cell, other) ?? [])[0];
    const isOnEnd = place && [place.first, place.last].some((end) => `${end}` === `${cell}`);
    if (place && !(isOnEnd && offset < MIDDLE)) pen.step(place, sign);
    else pen.press(cell, sign);
  }

  if (picked.isScrolling || variable < 0) return { tap };
  const own = variable === picked.variable ? sign : isOpposite ? "-" : "+";
  if (pen.places.setup.variables[variable].pen !== "border")
    return { tap, step: dragging(pen, variable, own) };
  if (own === "-" || offset < MIDDLE) return { tap, step: dragging(pen, variable, "-") };
  const step = dragging(pen, variable, "+");
  return { tap, onCorners: true, step: (from, to) => step(...cellsBeside(from, to)) };
}
