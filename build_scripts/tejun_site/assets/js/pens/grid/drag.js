// Taps and drags on a board of square cells, in rows and columns.

/**
 * @typedef {[row: number, column: number]} Point Whole numbers are the centres of cells, from 1.
 * @typedef {{origin: number[], unit: number}} Grid Where the cells lie in the picture.
 *
 * @typedef {object} Stroke
 * @property {() => void} tap
 * @property {(from: Point, to: Point) => void} [step] Called for each move of one cell.
 * @property {boolean} [onCorners] Whether it goes from corner to corner, not centre to centre.
 */

/** Past half a cell, so that a shaky finger does not step to and fro. */
const STEP = 0.62;

/**
 * @param {HTMLElement} root
 * @param {string} selector The board, which may be replaced at any time.
 * @param {() => Grid} grid
 * @param {(point: Point, event: PointerEvent) => Stroke | null} begin
 */
export function followDrags(root, selector, grid, begin) {
  /** @type {{stroke: Stroke, node: Point, hasMoved: boolean} | null} */
  let drag = null;
  /** @param {Event} event */
  const isOnBoard = (event) => /** @type {Element} */ (event.target).closest(selector);

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  function pointOf({ clientX, clientY }) {
    const board = /** @type {SVGSVGElement} */ (root.querySelector(selector));
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      board.getScreenCTM()?.inverse(),
    );
    const { origin, unit } = grid();
    return [(y - origin[1]) / unit + 0.5, (x - origin[0]) / unit + 0.5];
  }

  root.addEventListener("pointerdown", (event) => {
    drag = null;
    const board = isOnBoard(event);
    if (!board || !event.isPrimary || event.button === 1) return;
    const point = pointOf(event);
    const stroke = begin(point, event);
    if (!stroke) return;
    const shift = stroke.onCorners ? 0.5 : 0;
    const node = /** @type {Point} */ (point.map((at) => Math.round(at - shift) + shift));
    drag = { stroke, node, hasMoved: false };
    board.setPointerCapture(event.pointerId);
  });
  root.addEventListener("pointermove", (event) => {
    if (!drag?.stroke.step) return;
    const point = pointOf(event);
    for (;;) {
      const from = drag.node;
      const away = [point[0] - from[0], point[1] - from[1]];
      const axis = Math.abs(away[0]) > Math.abs(away[1]) ? 0 : 1;
      if (Math.abs(away[axis]) < STEP) return;
      drag.node = /** @type {Point} */ (from.with(axis, from[axis] + Math.sign(away[axis])));
      drag.hasMoved = true;
      drag.stroke.step(from, drag.node);
    }
  });
  // Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
  root.addEventListener(
    "touchmove",
    (event) => drag?.stroke.step && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  root.addEventListener("pointerup", () => {
    if (drag && !drag.hasMoved) drag.stroke.tap();
    drag = null;
  });
  root.addEventListener("pointercancel", () => {
    drag = null;
  });
  root.addEventListener("contextmenu", (event) => isOnBoard(event) && event.preventDefault());
}

/**
 * The two cells that a step from corner to corner passes between.
 * @param {Point} from
 * @param {Point} to
 * @returns {[Point, Point]}
 */
export function cellsBeside(from, to) {
  const [row, column] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return [
    [Math.floor(row), Math.floor(column)],
    [Math.ceil(row), Math.ceil(column)],
  ];
}

/**
 * The cell at a point, its neighbours on the two nearest sides, and how far off centre it is.
 * @param {Point} point
 * @returns {{cell: Point, beyond: Point[], offset: number}}
 */
export function around(point) {
  const [row, column] = point.map(Math.round);
  const [down, across] = [point[0] - row, point[1] - column];
  /** @type {Point[]} */
  const beyond = [
    [row + (down < 0 ? -1 : 1), column],
    [row, column + (across < 0 ? -1 : 1)],
  ];
  if (Math.abs(across) > Math.abs(down)) beyond.reverse();
  return { cell: [row, column], beyond, offset: Math.max(Math.abs(down), Math.abs(across)) };
}
