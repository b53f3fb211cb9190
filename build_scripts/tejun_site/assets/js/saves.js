// A game in progress as a file and as a link. Both forms carry a version.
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
  return code === undefined ? null : decoded(code);
}

/** The same, for a link that was pasted. */
export function textInPasted(text) {
  const code = /^\s*\S*#play\d*=(\S*)\s*$/.exec(text)?.[1];
  return code === undefined ? null : decoded(code);
}

function decoded(code) {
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

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
