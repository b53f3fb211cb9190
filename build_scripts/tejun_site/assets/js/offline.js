// The line at the foot of a page by which a reader keeps the site, renews it or removes it.
import { siteRoot } from "./settings.js";

const TAG = 'meta[name="tejun-offline"]';
/** @type {{worker: string, words: Record<string, string>}} */
const { worker, words } = JSON.parse(document.querySelector(TAG)?.getAttribute("content") ?? "");
const family = `tejun-offline ${siteRoot} `;
const { serviceWorker } = navigator;

const line = Object.assign(document.createElement("div"), { className: "tj-offline" });
const text = line.appendChild(Object.assign(document.createElement("span"), { role: "status" }));
const bar = line.appendChild(document.createElement("progress"));
const button = line.appendChild(document.createElement("button"));
bar.ariaLabel = words.keeping;

/** @type {ServiceWorkerRegistration | undefined} */
let copy;
let fault = "";
let isFromCopy = Boolean(serviceWorker.controller);

/** @returns {[sentence: string, label: string, action: () => unknown]} */
function state() {
  const { active, waiting, installing } = copy ?? {};
  if (active && waiting) return ["newer", "renew", () => waiting.postMessage("take-over")];
  if (active) return ["kept", "remove", remove];
  if (installing || waiting) return ["keeping", "cancel", remove];
  return fault ? [fault, "retry", keep] : ["offer", "keep", keep];
}

function paint() {
  const [sentence, label, action] = state();
  if (line.dataset.state !== sentence) text.textContent = words[sentence];
  line.dataset.state = sentence;
  bar.hidden = sentence !== "keeping";
  button.textContent = words[label];
  // The second tap of two would undo the first.
  button.onclick = ({ detail }) => detail > 1 || action();
}

/** Another site on this host may have a worker whose folder holds ours. */
async function follow() {
  const found = await serviceWorker.getRegistration(siteRoot);
  copy = found?.scope === siteRoot ? found : undefined;
  if (copy) copy.onupdatefound = follow;
  for (const each of [copy?.installing, copy?.waiting]) if (each) each.onstatechange = follow;
  paint();
}

async function keep() {
  fault = "";
  bar.value = 0;
  navigator.storage?.persist?.();
  await serviceWorker.register(siteRoot + worker, { updateViaCache: "none" }).catch(() => {
    fault = "failed";
  });
  await follow();
}

async function remove() {
  copy?.installing?.postMessage("cancel");
  await copy?.unregister();
  for (const name of await caches.keys()) if (name.startsWith(family)) await caches.delete(name);
  fault = "";
  await follow();
}

new BroadcastChannel(family).onmessage = ({ data }) => {
  bar.value = data.share ?? 0;
  fault = data.fault ?? fault;
  if (data.fault || !copy) follow();
};

/** A page may have been open since before the release that was kept. */
async function isInCopy() {
  const digest = document.querySelector(TAG)?.getAttribute("data-digest") ?? "";
  return (await (await fetch(location.href)).text()).includes(digest);
}

// No page goes on with the files of another release.
serviceWorker.addEventListener("controllerchange", async () => {
  if (isFromCopy || !(await isInCopy())) location.reload();
  isFromCopy = true;
});

/** Call it for each page that is shown. A new release begins here, before the reader has. */
export async function offerToKeep() {
  await follow();
  if (copy?.active) copy.waiting?.postMessage("take-over-if-alone");
  if (document.documentElement.classList.contains("tj-framed")) return;
  (document.querySelector(".md-footer-meta") ?? document.body).append(line);
}
