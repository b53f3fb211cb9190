// Wakes every widget on the page. No puzzle logic lives in any script: Python judges and explains.
import { nameSearch, reachScrollers } from "./access.js";
import { keepPlace } from "./language.js";
import { Widget } from "./widget.js";

const awake = new WeakSet();
function wake() {
  for (const element of document.querySelectorAll(".tj-widget")) {
    if (!awake.has(element)) new Widget(element);
    awake.add(element);
  }
  reachScrollers(document);
  nameSearch();
  keepPlace();
  if (navigator.serviceWorker && document.querySelector('meta[name="tejun-offline"]')) {
    import("./offline.js").then(({ offerToKeep }) => offerToKeep());
  }
}
wake();
// Material's instant navigation swaps pages without loading scripts again.
globalThis.document$?.subscribe(wake);

// Material searches when a key comes up, but a phone's Japanese keyboard, or a paste, lifts none.
document.querySelector(".md-search__input")?.addEventListener("input", ({ target }) => {
  target.dispatchEvent(new Event("keyup"));
});

// On paper, branches are unfolded and the ink is dark, whatever the screen shows.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("article details:not([open], .tj-widget *)")];
  const dark = [...document.querySelectorAll(':is(html, body)[data-md-color-scheme="slate"]')];
  const prepare = (forPaper) => {
    for (const details of folded) details.open = forPaper;
    for (const root of dark) root.dataset.mdColorScheme = forPaper ? "default" : "slate";
  };
  prepare(true);
  addEventListener("afterprint", () => prepare(false), { once: true });
});
