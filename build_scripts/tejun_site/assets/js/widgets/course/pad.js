// A tap on the board picks a place, and the pad then offers the marks that can be made there.

/** @typedef {[string, [string, string][]]} Row A title, and marks with their labels. */

/**
 * @param {HTMLElement} root
 * @param {(mark: string) => void} onMark
 */
export function wirePad(root, onMark) {
  /** @type {SVGElement | null} */
  let picked = null;

  /** @param {Row} row */
  function rowOf([title, marks]) {
    const row = Object.assign(document.createElement("div"), { className: "tj-controls" });
    if (title)
      row.append(
        Object.assign(document.createElement("span"), {
          className: "tj-title",
          textContent: title,
        }),
      );
    for (const [mark, label] of marks) {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.textContent = label;
      button.dataset.mark = mark;
      if (title) button.ariaLabel = `${picked?.ariaLabel}: ${title} ${label}`;
      row.append(button);
    }
    return row;
  }

  root.addEventListener("click", (event) => {
    const tapped = /** @type {Element} */ (event.target);
    const target = /** @type {SVGElement | null} */ (tapped.closest("[data-choices]"));
    const pad = root.querySelector(".tj-pad");
    if (target && pad) {
      picked?.classList.remove("tj-picked");
      picked = target;
      picked.classList.add("tj-picked");
      pad.replaceChildren(...JSON.parse(target.dataset.choices ?? "[]").map(rowOf));
      root.querySelector(".tj-told")?.replaceChildren();
      pad.scrollIntoView({ block: "nearest" });
      // A key's click has no count.
      if (!event.detail) pad.querySelector("button")?.focus({ preventScroll: true });
    }
    const mark = /** @type {HTMLElement | null} */ (tapped.closest("[data-mark]"))?.dataset.mark;
    if (mark && event.detail < 2) onMark(mark);
  });

  root.addEventListener("keydown", ({ key, target }) => {
    if (!(target instanceof HTMLElement && target.closest(".tj-pad"))) return;
    if (key === "Escape") picked?.focus();
  });
}
