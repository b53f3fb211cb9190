// The page that takes any puzzle. Its address carries the puzzle, and play is the kind's own widget.
import { textInLink, textInPasted } from "../saves.js";
import { say } from "../settings.js";
import * as shelf from "../shelf/games.js";
import { parsed } from "../shelf/storage.js";
import { Widget } from "../widget.js";
import { wireEditor } from "./desk/editor.js";
import { wireReport } from "./desk/report.js";

/** @typedef {{kind: string, view: string, puzzle?: string, draft?: object}} Shown */

const FORMAT = "1";

/** @param {Shown} shown */
function writeAddress({ kind, view, puzzle, draft }) {
  /** @type {Record<string, string>} */
  const held = draft ? { draft: JSON.stringify(draft) } : { puzzle: puzzle ?? "" };
  const query = `${new URLSearchParams({ v: FORMAT, kind, view, ...held })}`;
  history.replaceState(history.state, "", `#${query.replaceAll("%2F", "/")}`);
}

/** The event that opens what the address holds: undefined if nothing, null if it is damaged. */
function eventInAddress() {
  const query = new URLSearchParams(location.hash.slice(1));
  /**
   * The play widget takes up a shared or shelved game itself, once it is on the page.
   * @param {unknown} genre
   * @param {unknown} text
   */
  const resuming = (genre, text) =>
    typeof genre === "string" && typeof text === "string"
      ? { do: "open", view: "play", genre, text, is_resumed: true }
      : null;
  if (textInLink(0) !== null) {
    const game = parsed(textInLink(0));
    return resuming(game?.kind, game?.puzzle);
  }
  if (query.has("game")) {
    const game = shelf.load(query.get("game") ?? "");
    return resuming(game?.kind, game?.home);
  }
  if (!query.has("puzzle") && !query.has("draft")) return undefined;
  if ((query.get("v") ?? FORMAT) !== FORMAT) return null;
  const [kind, view] = [query.get("kind") ?? "", query.get("view") ?? "play"];
  if (query.has("puzzle")) return { do: "open", view, genre: kind, text: query.get("puzzle") };
  const draft = parsed(query.get("draft"));
  return draft ? { do: "draw", kind, draft } : null;
}

/** @param {any} desk */
export default function wireDesk(desk) {
  const { element, body } = desk;
  const [text, genre] = ["text", "genre"].map((name) => body.querySelector(`[name="${name}"]`));
  /** @type {HTMLElement | null} */
  let playing = null;

  /**
   * @param {Shown} shown
   * @param {{state: any, html: string}} start
   * @param {boolean} isResumed
   */
  function play(shown, { state, html }, isResumed) {
    const { kind } = shown;
    if (!isResumed) {
      // The board shows this puzzle, even if the player once went on from it to another.
      const begun = shelf.games().find((g) => g.kind === kind && g.state.puzzle === state.puzzle);
      shelf.setCurrent(kind, state.puzzle, (!state.marks.length && begun?.id) || "");
    }
    const board = Object.assign(document.createElement("div"), { className: "tj-widget" });
    const { lang } = element.dataset;
    Object.assign(board.dataset, { kind, widget: "play", lang, state: JSON.stringify(state) });
    board.innerHTML = `<div class="tj-body">${html}</div>`;
    element.after(board);
    const widget = /** @type {any} */ (new Widget(board));
    let { puzzle } = state;
    function follow() {
      if (!board.isConnected || (location.hash && puzzle === widget.state.puzzle)) return;
      ({ puzzle } = widget.state);
      show({ ...shown, puzzle });
    }
    // After the play frame, which first takes its own link out of the address.
    board.addEventListener("tejun:reply", () => setTimeout(follow));
    board.scrollIntoView({ block: "nearest" });
    return board;
  }

  /** @param {Shown} shown */
  function show(shown) {
    writeAddress(shown);
    if (!shown.puzzle || shown.puzzle === text.dataset.puzzle) return;
    text.value = text.dataset.puzzle = shown.puzzle;
    genre.value = shown.kind;
  }

  function followAddress() {
    const event = element.isConnected ? eventInAddress() : undefined;
    if (event === undefined) return;
    playing?.remove();
    if (event) desk.send({ ...event, is_addressed: true });
    else desk.complain(say("bad-link"));
  }

  element.addEventListener("tejun:reply", (/** @type {CustomEvent} */ { detail }) => {
    const { event, reply } = detail;
    const { shown, play: start } = reply.data;
    playing?.remove();
    // What the reader pasted stays in the box; a puzzle from anywhere else is put there.
    const isPasted = event.do === "open" && !event.is_addressed;
    text.dataset.puzzle = isPasted ? shown.puzzle : "";
    if (shown.draft) genre.value = shown.kind;
    if (!event.is_resumed) show(shown);
    playing = start ? play(shown, start, event.is_resumed) : null;
    if (["steps", "report"].includes(shown.view)) desk.reveal('[data-slot="result"]');
    if (event.do === "edit") desk.reveal('[data-slot="editor"]');
  });
  text.addEventListener("input", () => {
    if (textInPasted(text.value) !== null) location.hash = text.value.trim().split("#")[1];
  });
  genre.addEventListener("change", () => desk.state.draft && desk.send({ do: "edit", text: "" }));
  addEventListener("hashchange", followAddress, { capture: true });
  wireEditor(desk);
  wireReport(desk);
  followAddress();
}
