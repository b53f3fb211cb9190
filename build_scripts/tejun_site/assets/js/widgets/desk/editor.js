// Gestures for the editor of `desk/editor.py`, which holds all that is known of the genre.
import { around, cellsBeside, followDrags } from "../../pens/grid/drag.js";
import { WAYS } from "../../pens/grid/ink.js";
import { offerZoom } from "../../pens/grid/zoom.js";

/** @typedef {import("../../pens/grid/drag.js").Point} Point */

const BOARD = '[data-slot="editor"] .tj-board';
const MIDDLE = 0.25;
const NEAR_A_SIDE = 0.36;

/**
 * @param {Point} one
 * @param {Point} other
 */
const edgeKey = (one, other) =>
  (one[0] + one[1] < other[0] + other[1] ? [...one, ...other] : [...other, ...one]).join(".");

/** @param {any} desk */
export function wireEditor(desk) {
  /** @type {HTMLElement} */
  const body = desk.body;
  /** @type {{kind: string, draft: any}[]} */
  let history = [];
  /** @type {SVGSVGElement | null} */
  let board = null;
  let selected = "";
  let isFirstKey = true;

  const targets = () => [...(board?.querySelectorAll("path") ?? [])].filter((t) => t.dataset.place);
  const grid = () => JSON.parse(body.querySelector("[data-grid]")?.getAttribute("data-grid") ?? "");
  const hasWalls = () => Boolean(body.querySelector('[name="scrolls"]'));
  /** @param {string} edge */
  const isWall = (edge) => desk.state.draft.walls.includes(edge);

  function paint() {
    for (const target of targets()) {
      target.classList.toggle("tj-selected", target.dataset.place === selected);
      target.ariaDescription = desk.state.draft.words[target.dataset.place ?? ""] ?? null;
    }
    board?.classList.toggle("tj-drawing", hasWalls() && !desk.fields().scrolls);
  }

  /** @param {string} key */
  function type(key) {
    desk.send({ do: "type", at: selected, key, is_first: isFirstKey });
    isFirstKey = false;
  }

  /** A clue that is one of a few symbols changes at the first tap. @param {SVGElement} target */
  function press(target) {
    const { place, takes } = target.dataset;
    if (takes === "tap" || (takes && place === selected)) desk.send({ do: "step", at: place });
    isFirstKey = true;
    target.focus({ preventScroll: true });
  }

  /** What a drag does to the first side that it meets, it does to the rest. */
  function walling(/** @type {boolean | undefined} */ isDrawn) {
    let isJoined = false;
    return (/** @type {Point} */ one, /** @type {Point} */ other) => {
      const edge = edgeKey(one, other);
      isDrawn ??= !isWall(edge);
      desk.send({ do: "wall", edge, is_drawn: isDrawn, is_joined: isJoined });
      isJoined = true;
    };
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    erase() {
      desk.send({ do: "erase", at: selected });
      isFirstKey = false;
    },
    next() {
      const all = targets().filter((target) => target.dataset.takes);
      const at = all.findIndex((target) => target.dataset.place === selected);
      all[(at + 1) % all.length].focus({ preventScroll: true });
    },
    undo() {
      if (history.length > 1) desk.send({ do: "draw", ...history.splice(-2)[0] });
    },
  };

  followDrags(body, BOARD, grid, (point, event) => {
    const target = /** @type {SVGElement} */ (event.target);
    const { cell, beyond, offset } = around(point);
    const canWall = hasWalls() && !desk.fields().scrolls;
    function tap() {
      if (canWall && offset > (target.dataset.takes ? NEAR_A_SIDE : MIDDLE))
        walling(undefined)(cell, beyond[0]);
      else if (target.dataset.place) press(target);
    }
    if (!canWall || /^[a-z]/.test(target.dataset.place ?? ""))
      return { tap: () => target.dataset.place && press(target) };
    if (offset < MIDDLE) return { tap, step: walling(false) };
    const step = walling(undefined);
    return { tap, onCorners: true, step: (from, to) => step(...cellsBeside(from, to)) };
  });

  body.addEventListener("focusin", ({ target }) => {
    const { place } = /** @type {HTMLElement} */ (target).dataset;
    if (!place || place === selected) return;
    selected = place;
    isFirstKey = true;
    paint();
  });
  body.addEventListener("change", paint);
  // A tap moves the focus itself, and a key of the pad leaves it on the board.
  body.addEventListener("mousedown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest(`[data-type], [data-edit], ${BOARD}`)) event.preventDefault();
  });
  body.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("button, [data-place]");
    if (!control) return;
    const { type: key, edit, place } = /** @type {HTMLElement} */ (control).dataset;
    if (key) type(key);
    else if (edit) actions[edit]();
    else if (place && !event.detail) press(/** @type {SVGElement} */ (control));
  });
  body.addEventListener("keydown", (event) => {
    const { place, takes } = /** @type {SVGElement} */ (event.target).dataset;
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (!place || event.altKey || (isCommand && key !== "z")) return;
    const way = event.shiftKey && hasWalls() && WAYS[key.replace("arrow", "")];
    const cell = /** @type {Point} */ (place.split(".").map(Number));
    if (isCommand) actions.undo();
    else if (way) walling(undefined)(cell, [cell[0] + way[0], cell[1] + way[1]]);
    else if (key === "backspace" || key === "delete") actions.erase();
    else if (key === "enter" && takes !== "tap") actions.next();
    else if (key.length === 1 && (key !== " " || takes === "list")) type(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  desk.element.addEventListener("tejun:reply", (/** @type {CustomEvent} */ { detail }) => {
    const { event } = detail;
    const { kind, draft } = desk.state;
    const now = /** @type {SVGSVGElement | null} */ (body.querySelector(BOARD));
    if (now && now !== board) offerZoom(body, now, grid().unit);
    board = now;
    if (!draft) return;
    if (event.do === "edit") [history, selected] = [[], ""];
    if (event.is_joined && history.length > 1) history.pop();
    if (JSON.stringify(history.at(-1)) !== JSON.stringify({ kind, draft }))
      history.push({ kind, draft });
    paint();
    const target = targets().find((each) => each.dataset.place === event.at);
    if (target) desk.announce(`${target.ariaLabel}: ${target.ariaDescription ?? "–"}`);
    if (event.edge) desk.announce(detail.reply.data.said);
  });
}
