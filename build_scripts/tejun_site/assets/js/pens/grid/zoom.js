// A board whose cells are too small for a finger can be enlarged, and then scrolls in its box.
const SMALL_CELL_PX = 30;
const ZOOMED_CELL_PX = 36;

/**
 * @param {HTMLElement} root It holds the button `data-zoom`.
 * @param {SVGSVGElement} board
 * @param {number} unit
 */
export function offerZoom(root, board, unit) {
  const button = /** @type {HTMLElement} */ (root.querySelector("[data-zoom]"));
  const { width, height } = board.viewBox.baseVal;
  button.ariaPressed = `${root.hasAttribute("data-zoomed")}`;
  board.style.setProperty("--zoomed", `${(width / unit) * ZOOMED_CELL_PX}px`);
  new ResizeObserver(([{ contentRect }]) => {
    const scale = Math.min(contentRect.width / width, contentRect.height / height);
    button.hidden = !root.hasAttribute("data-zoomed") && scale * unit >= SMALL_CELL_PX;
  }).observe(board);
  button.addEventListener("click", () => {
    button.ariaPressed = `${root.toggleAttribute("data-zoomed")}`;
    const scrolling = root.querySelector(".tj-when-zoomed :checked");
    scrolling?.closest(".tj-radios, .tj-check")?.querySelector("input")?.click();
  });
}
