// Python starts to download when a reader turns to a widget, and a thin line shows how far it is.
import { warmUp } from "./python.js";

const LINGERING_MS = 400;

/** @param {HTMLElement} widget @param {HTMLElement} body */
export function startOnIntent(widget, body) {
  const listening = new AbortController();
  const { signal } = listening;
  let timer = 0;

  /** @param {number | null} share */
  function show(share) {
    widget.toggleAttribute("data-loading", share !== null);
    widget.style.setProperty("--tj-loaded", `${share ?? 0}`);
  }

  function start() {
    clearTimeout(timer);
    listening.abort();
    warmUp(widget.dataset.kind, show);
  }

  /** @param {Event} event @param {string} selector */
  const isOn = ({ target }, selector) => target instanceof Element && target.closest(selector);

  // A hint may need no Python, nor may the buttons that step through it. One that does will ask.
  for (const type of ["click", "focusin"]) {
    const chosen = (/** @type {Event} */ event) =>
      isOn(event, '[data-hint], [data-slot="hint"]') || start();
    body.addEventListener(type, chosen, { signal });
  }
  // A finger on a board may only be scrolling, and so may a mouse that has not moved.
  const pointed = (/** @type {PointerEvent} */ event) => {
    const hasMoved = event.pointerType === "mouse" && (event.movementX || event.movementY);
    if (!isOn(event, ".tj-board")) forget();
    else if (hasMoved) timer ||= setTimeout(start, LINGERING_MS);
  };
  function forget() {
    clearTimeout(timer);
    timer = 0;
  }
  body.addEventListener("pointermove", pointed, { signal });
  body.addEventListener("pointerleave", forget, { signal });
}
