// The link to the other language leads to the same section. Headings differ between languages,
// so a section goes by its number, in the query; the fragment may hold a game.
const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (
  document.querySelectorAll("a.tj-language")
);
const headings = () =>
  [...document.querySelectorAll("article :is(h2, h3)[id]")].filter((h) => !h.closest(".tj-widget"));

function aim() {
  const begun = headings().findLastIndex(
    (h) => !h.closest("details:not([open])") && h.getBoundingClientRect().top < innerHeight / 3,
  );
  for (const link of links) {
    const there = document.querySelector(`meta[name="tejun-${link.hreflang}"]`);
    link.href = new URL(there?.getAttribute("content") ?? link.href, location.href).href;
    link.search = begun < 0 || !scrollY ? "" : `section=${begun + 1}`;
    link.hash = location.hash.includes("=") ? location.hash : "";
  }
}
for (const link of links) {
  for (const type of ["pointerdown", "click"]) link.addEventListener(type, aim);
}

/** Call it for each page that is shown. */
export function keepPlace() {
  const here = new URL(location.href);
  const heading = headings()[Number(here.searchParams.get("section")) - 1];
  if (heading) {
    here.searchParams.delete("section");
    history.replaceState(history.state, "", here);
    const header = document.querySelector(".md-header")?.clientHeight ?? 0;
    scrollBy(0, heading.getBoundingClientRect().top - header - 16);
  }
  aim();
}
