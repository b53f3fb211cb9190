// The shelf: every game of every kind, each under a key of its own. The manual has the format.
import { forget, keysUnder, parsed, store, stored, storedInTab, storeInTab } from "./storage.js";

/**
 * @typedef {Record<string, any>} State
 *
 * @typedef {object} Position What a board has to say of its game.
 * @property {State} state
 * @property {State} [setup] What its first board was set up with, for opening it on another.
 * @property {import("../history.js").Patch[]} [undo]
 * @property {import("../history.js").Patch[]} [redo]
 * @property {boolean | null} [finished] Null until Python has judged it.
 *
 * @typedef {object} Label
 * @property {string} id
 * @property {string} kind
 * @property {string} exercise
 * @property {string} home The board that it was last played on.
 * @property {string} page
 * @property {string} title
 * @property {number} time
 * @property {{used: number, readyAt: number}} hints
 *
 * @typedef {Position & Label} Game
 */

const FORMAT = 2;
const GAME = "tejun/game/";
const PICTURE = "tejun/picture/";
const CURRENT = "tejun/current/";

/** Hears `change` when this page or another changes the shelf. */
export const shelf = new EventTarget();
export const changed = () => shelf.dispatchEvent(new Event("change"));
addEventListener("storage", ({ key }) => (key ?? GAME).startsWith("tejun/") && changed());
// A page that comes back through the browser's history has missed those events.
addEventListener("pageshow", ({ persisted }) => persisted && changed());

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {any} value */
export const isObject = (value) => value?.constructor === Object;

/**
 * @param {Partial<Game> & {kind: string, state: State}} parts
 * @returns {Game}
 */
export function newGame(parts) {
  const label = { id: newId(), exercise: "", home: "", page: "", title: "", time: Date.now() };
  return { ...label, hints: { used: 0, readyAt: 0 }, ...parts };
}

/**
 * @param {any} game
 * @returns {game is Game}
 */
function isGame(game) {
  if (!isObject(game)) return false;
  const { id, kind, exercise, home, page, title, time, hints, undo = [], redo = [] } = game;
  return (
    [id, kind, exercise, home, page, title].every((text) => typeof text === "string") &&
    [time, hints?.used, hints?.readyAt].every((number) => Number.isFinite(number) && number >= 0) &&
    [game.state, game.setup ?? {}].every(isObject) &&
    [undo, redo].every((patches) => Array.isArray(patches) && patches.every(Array.isArray))
  );
}

/**
 * @param {string} id
 * @returns {Game | null | undefined} Null if it is damaged or newer than we know.
 */
export function load(id) {
  const text = stored(GAME + id);
  if (text === null) return undefined;
  const { format, ...game } = parsed(text) ?? {};
  return format === FORMAT && isGame(game) && game.id === id ? game : null;
}

export const count = () => keysUnder(GAME).length;

/** The latest first. */
export function games() {
  const all = keysUnder(GAME).flatMap((key) => load(key.slice(GAME.length)) ?? []);
  return all.sort((one, other) => other.time - one.time);
}

/**
 * @param {Game} game
 * @returns {boolean} Whether it will outlive the page.
 */
export function save(game) {
  const write = () => store(GAME + game.id, JSON.stringify({ format: FORMAT, ...game }));
  let isStored = write();
  // A game is worth more than any picture of one.
  for (const key of isStored ? [] : keysUnder(PICTURE)) {
    forget(key);
    isStored = write();
    if (isStored) break;
  }
  queueMicrotask(changed);
  return isStored;
}

/** @param {string} id */
export function remove(id) {
  forget(GAME + id);
  forget(PICTURE + id);
  changed();
}

/** @param {string} id */
export const pictureOf = (id) => stored(PICTURE + id);

/**
 * @param {string} id
 * @param {unknown} picture Kept only if it is a `data:` address, which can fetch and run nothing.
 */
export function savePicture(id, picture) {
  if (typeof picture !== "string" || !/^data:image\/(png|webp);base64,/.test(picture)) return;
  if (stored(GAME + id) === null) return;
  store(PICTURE + id, picture);
  changed();
}

/**
 * The game that a board shows: this tab's, or else the last of any tab.
 * @param {string} kind
 * @param {string} home
 */
export function currentAt(kind, home) {
  const key = `${CURRENT}${kind}/${home}`;
  return storedInTab(key) ?? stored(key);
}

/**
 * @param {string} kind
 * @param {string} home
 * @param {string} id Empty for the board as the page has it.
 */
export function setCurrent(kind, home, id) {
  const key = `${CURRENT}${kind}/${home}`;
  storeInTab(key, id);
  return store(key, id);
}

/**
 * @param {Game[]} chosen
 * @param {object} [courses] The progress in each, by kind.
 */
export function exported(chosen, courses) {
  const withPictures = chosen.map((game) => ({ ...game, picture: pictureOf(game.id) }));
  return `${JSON.stringify({ format: FORMAT, games: withPictures, courses })}\n`;
}

/**
 * @param {string} text
 * @returns {(Game & {picture?: unknown})[] | null} Null unless it is an export, and whole.
 */
export function gamesInExport(text) {
  const file = parsed(text);
  const isWhole = file?.format === FORMAT && Array.isArray(file.games) && file.games.every(isGame);
  return isWhole ? file.games : null;
}

/**
 * Nothing is overwritten: a game that has gone another way here is added beside it.
 * @param {(Game & {picture?: unknown})[]} incoming
 */
export function add(incoming) {
  /** @param {Game} game */
  const essence = (game) => JSON.stringify([game.kind, game.exercise, game.state]);
  const here = new Set(games().map(essence));
  const fresh = incoming.filter((game) => !here.has(essence(game)));
  let isStored = true;
  for (const { picture, ...game } of fresh) {
    const id = game.id && load(game.id) === undefined ? game.id : newId();
    isStored = save({ ...game, id }) && isStored;
    savePicture(id, picture);
  }
  return { added: fresh.length, isStored };
}
