// The shelf's view of a game that lives in Python's state: Nim, a maze, chess, an author's own.
import { same } from "./games.js";
import { Keeper } from "./keeper.js";

/** @typedef {import("./games.js").Game} Game */

/** @param {any} widget */
export function keepMoves(widget) {
  const first = widget.state;

  /** What the player changed is kept apart, so that the author's later settings still apply. */
  function position() {
    const entries = Object.entries(widget.state).filter(([name]) => name !== "policy");
    const own = entries.filter(([name, value]) => name === "puzzle" || !same(value, first[name]));
    const hints = [...widget.body.querySelectorAll("[data-hint]")];
    const hasNoHint = hints.length > 0 && hints.every((button) => button.disabled);
    return {
      state: Object.fromEntries(own),
      setup: Object.fromEntries(entries.filter((entry) => !own.includes(entry))),
      finished: widget.data.finished ?? (hasNoHint && !widget.data.then),
    };
  }

  /**
   * @param {Game} game
   * @returns {import("./games.js").State}
   */
  function stateOf({ home, setup, state }) {
    const whole = { ...first, ...(home !== keeper.home && setup), ...state };
    return { ...whole, policy: first.policy };
  }

  const keeper = new Keeper(widget, {
    first,
    position,
    showAtOnce: (game) => same(stateOf(game), { ...widget.state, policy: first.policy }),
    request: (game) => ({ do: "start", resumes: stateOf(game) }),
  });
  widget.element.addEventListener("tejun:reply", (/** @type {CustomEvent} */ { detail }) => {
    const { event, reply } = detail;
    if (event.opens) return;
    const { state } = position();
    const isNew =
      reply.data.new_game || event.do === "reset" || !same(state.puzzle, keeper.game.state.puzzle);
    if (!isNew) return keeper.save();
    const fresh = keeper.fresh(state);
    keeper.replace({ ...(keeper.twinOf(state) ?? fresh), hints: fresh.hints });
  });
  keeper.start();
}
