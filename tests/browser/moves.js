// What to press, in order, to make a move in any widget. `turn` varies it. Empty if there is none.
(widget, turn = 0) => {
  const all = (selector) => [...widget.querySelectorAll(selector)];
  const pick = (items) => items[(7 * turn + 1) % items.length];
  const duel = widget.querySelector(".tj-duel-board");
  if (duel) {
    const { from, to } = pick(JSON.parse(duel.dataset.options)) ?? {};
    return [from, to].flatMap((square) => all(`[data-square="${square}"]`));
  }
  const cell = pick(all("[data-cell]:not([data-given]) .tj-target"));
  if (cell) return [cell, all("[data-digit]")[turn % cell.parentElement.dataset.largest]];
  const choices = widget.dataset.kind
    ? ["[data-key]:enabled", ".tj-play .tj-target", ".tj-target[data-event]"]
    : ['[data-move="forward"]:not([aria-disabled="true"])', "[data-move]:first-child", "[data-go]"];
  if (widget.dataset.widget === "course") choices.unshift('[data-course="next"]');
  if (widget.dataset.widget === "explain") choices.unshift("button[data-event]");
  const found = choices.map(all).find((items) => items.length);
  return found ? [pick(found)] : [];
};
