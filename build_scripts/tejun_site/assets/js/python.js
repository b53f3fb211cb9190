// The page's one Python. It starts at the first sign of intent, and answers requests in order.
import { runtime, siteRoot } from "./settings.js";

const SILENCE_LIMIT_MS = 60_000;

/** `reason` is a key of the page's words: cancelled, failed, crashed or needs-server. */
export class Unanswered extends Error {
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

let worker = null;
let ready = false;
let running = null;
let watchdog = 0;
const waiting = [];
const watchers = new Set();

export const isReady = () => ready;

/** `onShare` hears how much of the download has come, and null when it is over. */
export function warmUp(kind, onShare) {
  if (location.protocol === "file:") return;
  if (onShare && !ready) watchers.add(onShare);
  if (worker) return expect(kind);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => fail();
  worker.postMessage({ start: { runtime, siteRoot } });
  expect(kind);
  expectNews();
}

/** `onProgress` hears `{loaded, total}` during the download, then `{share}` or `{steps}` during long work. */
export function ask(request, owner, onProgress) {
  if (location.protocol === "file:") return Promise.reject(new Unanswered("needs-server"));
  return new Promise((resolve, reject) => {
    waiting.push({ request, owner, onProgress, resolve, reject });
    warmUp(request.kind);
    next();
  });
}

/** Drop one owner's requests. Python cannot be interrupted, so a running one ends the worker. */
export function cancel(owner) {
  const dropped = waiting.filter((job) => job.owner === owner);
  for (const job of dropped) waiting.splice(waiting.indexOf(job), 1);
  if (running?.owner === owner) {
    dropped.push(running);
    stop();
    if (waiting.length) warmUp(waiting[0].request.kind);
  } else if (!ready && !waiting.length) {
    stop();
  }
  for (const job of dropped) job.reject(new Unanswered("cancelled"));
}

// The kind's engine then downloads beside Python, and not after it.
function expect(kind) {
  if (kind) worker.postMessage({ expect: kind });
}

function receive(data) {
  if (data.failed) console.warn(data.failed);
  if (data.failed) return fail();
  if (data.loaded) {
    if (ready) return;
    expectNews();
    const { total } = data;
    const loaded = Math.min(data.loaded, total);
    for (const job of waiting) job.onProgress({ loaded, total });
    for (const onShare of watchers) onShare(loaded / total);
  } else if (data.working) {
    running?.onProgress({ share: data.share, steps: data.steps });
  } else {
    clearTimeout(watchdog);
    ready = true;
    dismissWatchers();
    const job = running;
    running = null;
    if (data.reply) job.resolve(JSON.parse(data.reply));
    if (data.crashed) {
      console.error(data.crashed);
      job.reject(new Unanswered("crashed"));
    }
    next();
  }
}

function next() {
  if (!ready || running || !waiting.length) return;
  running = waiting.shift();
  running.onProgress({});
  worker.postMessage({ request: JSON.stringify(running.request), kind: running.request.kind });
}

function expectNews() {
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, SILENCE_LIMIT_MS);
}

function stop() {
  clearTimeout(watchdog);
  worker?.terminate();
  worker = running = null;
  ready = false;
  dismissWatchers();
}

function dismissWatchers() {
  for (const onShare of watchers) onShare(null);
  watchers.clear();
}

function fail() {
  const jobs = [running, ...waiting.splice(0)].filter(Boolean);
  stop();
  for (const job of jobs) job.reject(new Unanswered("failed"));
}
