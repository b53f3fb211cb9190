// The browser's storage. What it refuses is held in memory, so it lasts as long as the page.

/** @type {Map<string, string>} */
const refused = new Map();

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} Null where storage is blocked or full.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} key */
export const stored = (key) => refused.get(key) ?? attempt(() => localStorage.getItem(key));

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...refused.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it will outlive the page.
 */
export function store(key, text) {
  const isStored = attempt(() => localStorage.setItem(key, text)) !== null;
  if (isStored) refused.delete(key);
  else refused.set(key, text);
  return isStored;
}

/** @param {string} key */
export function forget(key) {
  refused.delete(key);
  attempt(() => localStorage.removeItem(key));
}

/** @param {string} key */
export const storedInTab = (key) => attempt(() => sessionStorage.getItem(key));

/**
 * @param {string} key
 * @param {string} text
 */
export const storeInTab = (key, text) => attempt(() => sessionStorage.setItem(key, text));

/**
 * @param {string | null} text
 * @returns {any} Null if it is no JSON.
 */
export const parsed = (text) => attempt(() => JSON.parse(text ?? "null"));
