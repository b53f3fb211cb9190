// A small picture of any board, as it looks now.
const SIDE_PX = 160;
const INHERITED = `color fill fill-opacity fill-rule stroke stroke-width stroke-opacity
  stroke-dasharray stroke-linecap stroke-linejoin font-family font-size font-style font-weight
  text-anchor visibility paint-order`.split(/\s+/);

/**
 * An image sees no style sheet, so the copy carries its styles with it.
 * @param {SVGElement} element
 * @param {CSSStyleDeclaration} [outer]
 * @returns {Node[]}
 */
function styledCopy(element, outer) {
  const style = getComputedStyle(element);
  if (element.matches(".tj-target") || (style.display === "none" && !element.closest("defs")))
    return [];
  const copy = /** @type {SVGElement} */ (element.cloneNode());
  copy.removeAttribute("style");
  const own = INHERITED.filter(
    (name) => style.getPropertyValue(name) !== outer?.getPropertyValue(name),
  );
  for (const name of [...own, "opacity", "dominant-baseline"]) {
    copy.style.setProperty(name, style.getPropertyValue(name));
  }
  for (const child of element.childNodes) {
    copy.append(...(child instanceof SVGElement ? styledCopy(child, style) : [child.cloneNode()]));
  }
  return [copy];
}

/**
 * @param {SVGSVGElement} board
 * @returns {Promise<string>} A `data:` address.
 */
export async function thumbnail(board) {
  const copy = /** @type {SVGElement} */ (styledCopy(board)[0]);
  const paper = getComputedStyle(board).backgroundColor;
  for (const side of ["width", "height"]) copy.setAttribute(side, String(SIDE_PX));
  const source = new XMLSerializer().serializeToString(copy);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SIDE_PX;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = paper;
  context.fillRect(0, 0, SIDE_PX, SIDE_PX);
  context.drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", 0.7);
}
