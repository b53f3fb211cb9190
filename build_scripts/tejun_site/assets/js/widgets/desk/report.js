// The setter's report under the editor, made again whenever the typing pauses.

const PAUSE = 600;

/** @param {any} desk */
export function wireReport(desk) {
  /** @type {HTMLElement} */
  const slot = desk.body.querySelector('[data-slot="report"]');
  let timer = 0;
  let turn = 0;

  /** @param {number} wait */
  function renew(wait) {
    clearTimeout(timer);
    const own = ++turn;
    // An old report's buttons would put back an old board.
    slot.inert = true;
    if (!desk.fields().is_live) return slot.replaceChildren();
    const isWanted = () => own === turn;
    timer = window.setTimeout(() => desk.send({ do: "inspect" }, isWanted), wait);
  }

  desk.body.addEventListener("change", (/** @type {Event} */ { target }) => {
    if (/** @type {HTMLInputElement} */ (target).name === "is_live") renew(0);
  });
  desk.element.addEventListener("tejun:reply", (/** @type {CustomEvent} */ { detail }) => {
    if (detail.event.do === "inspect") slot.inert = false;
    else renew(detail.event.do === "mend" ? 0 : PAUSE);
  });
}
