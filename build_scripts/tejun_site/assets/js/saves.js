// A game in progress as it is stored and shared. Both forms carry a version.
export const FORMAT = 1;

export const isStrings = (items) =>
  Array.isArray(items) && items.every((item) => typeof item === "string");

/** The game in some JSON, or null if it is damaged, newer than we know, or of another kind. */
export function readGame(text, kind) {
  try {
    const game = JSON.parse(text);
    const { format, puzzle, marks, trial = null, extra = {} } = game;
    const trialFits =
      trial === null || (Number.isInteger(trial) && trial >= 0 && trial <= marks.length);
    const fits =
      typeof puzzle === "string" && isStrings(marks) && trialFits && extra.constructor === Object;
    return format === FORMAT && game.kind === kind && fits ? { puzzle, marks, trial, extra } : null;
  } catch {
    return null;
  }
}

export const writeGame = (game, kind) => JSON.stringify({ format: FORMAT, kind, ...game });

export function linkTo(game, kind, index) {
  const bytes = new TextEncoder().encode(writeGame(game, kind));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}#play${index || ""}=${code}`;
}

/** The JSON in the page's address for this play widget: null if none, empty if it is damaged. */
export function textInLink(index) {
  const [, code] = location.hash.split(`#play${index || ""}=`);
  if (code === undefined) return null;
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
    );
  } catch {
    return "";
  }
}

export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}

export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes what is there. False if the browser would not store it. */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Move what cannot be read to another key, where the next move will not overwrite it. */
export function setAside(key) {
  if (store(`${key}:unreadable`, stored(key))) store(key, null);
}

/** One game for each puzzle, so that opening another never costs the reader the first. */
export class Shelf {
  constructor(kind, home) {
    this.kind = kind;
    this.latestKey = `tejun:${kind}:latest:${home}`;
  }

  keyOf(puzzle) {
    return `tejun:${this.kind}:game:${puzzle}`;
  }

  get latest() {
    return stored(this.latestKey);
  }

  /** Undefined if there is none, and null if it cannot be read. */
  load(puzzle) {
    const text = stored(this.keyOf(puzzle));
    if (text === null) return undefined;
    const game = readGame(text, this.kind);
    return game?.puzzle === puzzle ? game : null;
  }

  setAside(puzzle) {
    setAside(this.keyOf(puzzle));
  }

  /** False if the browser would not store it. */
  save(game) {
    return (
      store(this.keyOf(game.puzzle), writeGame(game, this.kind)) &&
      store(this.latestKey, game.puzzle)
    );
  }
}
