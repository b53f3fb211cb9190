// Moves autosaves of format 1 to the shelf. An old key goes only once its game is stored anew.
import { readGame } from "../saves.js";
import { games, isObject, newGame, same, save, setCurrent } from "./games.js";
import { forget, keysUnder, parsed, store, stored } from "./storage.js";

/** @param {string} sorts */
function oldEntries(sorts) {
  const pattern = new RegExp(`^tejun:([^:]+):(${sorts}):(.*)$`, "s");
  return keysUnder("tejun:").flatMap((key) => {
    const [, kind, sort, rest] = pattern.exec(key) ?? [];
    const text = stored(key) ?? "";
    return kind && !key.endsWith(":unreadable") ? [{ key, kind, sort, rest, text }] : [];
  });
}

/** @param {ReturnType<typeof oldEntries>[number]} entry */
function converted({ kind, sort, rest, text }) {
  if (sort === "game") {
    const state = readGame(text, kind);
    if (!state || !`${rest}:`.startsWith(`${state.puzzle}:`)) return null;
    return newGame({ kind, state, exercise: rest.slice(state.puzzle.length + 1) });
  }
  const old = parsed(text);
  if (old?.format !== 1 || old.kind !== kind || !isObject(old.state)) return null;
  return newGame({ kind, state: { puzzle: rest, ...old.state }, setup: { moves: [] }, home: rest });
}

/**
 * @param {string} ownKind
 * @returns {boolean} Whether a game of this kind could not be read, and was set aside.
 */
export function migrate(ownKind) {
  let isDamaged = false;
  for (const entry of oldEntries("game|moves")) {
    const { key, kind, text } = entry;
    const game = converted(entry);
    if (game) {
      const twin = games().find(
        (each) =>
          each.kind === kind &&
          same([each.state, each.exercise, each.home], [game.state, game.exercise, game.home]),
      );
      const isStored = save(twin ?? game);
      if (game.home) setCurrent(kind, game.home, (twin ?? game).id);
      if (isStored) forget(key);
    } else if (kind === ownKind) {
      isDamaged = true;
      if (store(`${key}:unreadable`, text)) forget(key);
    }
  }
  for (const { key, kind, rest: home, text: puzzle } of oldEntries("latest")) {
    const onPuzzle = games().filter((game) => game.kind === kind && game.state.puzzle === puzzle);
    const game =
      onPuzzle.find(({ exercise }) => exercise && home.endsWith(`:${exercise}`)) ??
      onPuzzle.find(({ exercise }) => !exercise);
    if (!game || (save({ ...game, home }) && setCurrent(kind, home, game.id))) forget(key);
  }
  return isDamaged;
}
