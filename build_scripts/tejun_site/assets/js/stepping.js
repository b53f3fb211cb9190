// All the script of a page in one file: its steppers, and its height if it is in a notebook.
import { wireBoardKeys } from "./board-keys.js";
import { wireFrames } from "./frames.js";

const packed = document.querySelector("[data-packed]");
if (packed) {
  const text = atob(packed.getAttribute("data-packed") ?? "");
  const bytes = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
  packed.outerHTML = await new Response(bytes.pipeThrough(new DecompressionStream("gzip"))).text();
}

for (const widget of document.querySelectorAll(".tj-widget")) {
  const live = widget.appendChild(document.createElement("div"));
  live.className = "tj-announce";
  live.role = "status";
  wireFrames(widget, (/** @type {string} */ text) => {
    live.textContent = text;
  });
  wireBoardKeys(widget);
  widget.setAttribute("data-awake", "");
}

const page = document.documentElement;
new ResizeObserver(() => {
  frameElement?.setAttribute("height", `${page.offsetHeight + 1}`);
}).observe(page);
