// The worker behind Material's search box. Japanese has no spaces, and an index of words finds
// only what was split as the query is. So this looks for the query in the text itself.
/** @typedef {{location: string, title: string, text: string, boost?: number}} Section */
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const [BEFORE, TEASER] = [30, 160];
/** @type {Record<string, string>} */
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'" };
/** @type {Map<string, Section[]>} */
const pages = new Map();

/** @param {string} html */
const plain = (html) => html.replace(/<[^>]*>/g, "").replace(/&#?\w+;/g, (e) => ENTITIES[e] ?? e);
/** @param {string} text */
const escaped = (text) => text.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);
/** Japanese is parted only at a particle before a new word. @param {string} text */
function wordsOf(text) {
  const parted = text.normalize("NFKC").replace(/(?<=[^ぁ-ゖ])[のをはがにとで](?=[ァ-龯])/g, " ");
  return parted.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Either kana matches the other, and a Latin word matches from its start. @param {string} word */
function pattern(word) {
  const either = word.replace(/[ぁ-ゖァ-ヶ]/g, (kana) => {
    return `[${kana}${String.fromCharCode(kana.charCodeAt(0) + (kana < "ァ" ? 96 : -96))}]`;
  });
  return /^[a-z]/.test(word) ? `(?<![a-z])${either}` : either;
}

/** The pages that hold every word, each as its sections, best first. @param {string[]} words */
function search(words) {
  const each = words.map((word) => new RegExp(pattern(word), "giu"));
  const any = new RegExp(`(${words.map(pattern).join("|")})`, "iu");
  /** @param {string} text */
  const marked = (text) =>
    text
      .split(any)
      .map((part, at) => (at % 2 ? `<mark>${escaped(part)}</mark>` : escaped(part)))
      .join("");
  /** @param {Section} section @param {number} place */
  function scored({ location, title, text, boost = 1 }, place) {
    const inTitle = each.filter((word) => title.match(word)).length / words.length;
    const inText = each.reduce((sum, word) => sum + Math.log1p(text.match(word)?.length ?? 0), 0);
    const isTitle = `${wordsOf(title)}` === `${words}`;
    const score = ((isTitle ? 1000 : 0) + 100 * inTitle ** 3) * (place ? 1 : 4) + inText;
    const start = Math.max(0, text.search(any) - BEFORE);
    let teaser = text.slice(start, start + TEASER);
    if (start) teaser = teaser.replace(/^\w*/, "…");
    if (start + TEASER < text.length) teaser = teaser.replace(/\w*$/, "…");
    const terms = Object.fromEntries(words.map((word) => [word, true]));
    return { location, title: marked(title), text: marked(teaser), score: score * boost, terms };
  }
  return [...pages.values()]
    .filter((page) => each.every((word) => page.some((s) => `${s.title} ${s.text}`.match(word))))
    .map((page) => page.map(scored).filter(({ score }, place) => score || !place))
    .map((page) => page.sort((a, b) => b.score - a.score))
    .sort((a, b) => b[0].score - a[0].score);
}

/** @param {{docs: Section[]}} index */
function learn({ docs }) {
  for (const section of docs) {
    const [page] = section.location.split("#");
    const read = { ...section, title: plain(section.title), text: plain(section.text) };
    pages.set(page, [...(pages.get(page) ?? []), read]);
  }
}

/** @type {Promise<void> | undefined} */
let fetching;

/** The theme is given an empty index, so that no page pays for the real one until it is used. */
function fetchIndex() {
  fetching ??= fetch(new URL("../../search/search_index.json", location.href))
    .then((reply) => reply.json())
    .then(learn)
    .catch(() => {
      fetching = undefined;
    });
  return fetching;
}

addEventListener("message", async ({ data: { type, data } }) => {
  if (type === SETUP) {
    learn(data);
    postMessage({ type: READY });
  } else if (type === QUERY) {
    if (!pages.size && (data || fetching)) await fetchIndex();
    // A Japanese phrase that is nowhere is tried again as its words in kanji and katakana.
    const tries = [data, data.replace(/[ぁ-ゖ]+/g, " ")].map(wordsOf).filter((w) => w.length);
    postMessage({ type: RESULT, data: { items: tries.map(search).find((r) => r.length) ?? [] } });
  }
});
