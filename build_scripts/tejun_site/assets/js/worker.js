// Runs the engines. It holds no state, so the page may end it at any time.
const NEWS_INTERVAL_MS = 100;

let handle;
let awaited;
let engines;
let files;
let lastNews = 0;

const fail = (error) => postMessage({ failed: String(error) });

function tellAtIntervals(news) {
  if (performance.now() - lastNews < NEWS_INTERVAL_MS) return;
  lastNews = performance.now();
  postMessage(news);
}

// Pyodide does its own fetching, and would wait for ever on a file that is missing.
function watchDownloads(runtime) {
  const plainFetch = self.fetch;
  let loaded = 0;
  let total = runtime.bytes;
  async function count({ body, headers, url }) {
    // The reader is told what travels, and most hosts compress the largest file.
    const sent = url.endsWith(".wasm") && Number(headers.get("Content-Length"));
    if (sent) total += sent - runtime.wasm;
    const reader = body.getReader();
    for (let part; !(part = await reader.read()).done;) {
      loaded += Math.ceil(part.value.length * (sent ? sent / runtime.wasm : 1));
      tellAtIntervals({ loaded, total });
    }
    postMessage({ loaded, total });
  }
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(
      (error) => (fail(error), Promise.reject(error)),
    );
    if (response.ok) count(response.clone()).catch(fail);
    else fail(`${response.status} ${response.url}`);
    if (!String(request[0]).endsWith(".bin")) return response;
    const inflated = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
    return new Response(
      await inflated.arrayBuffer().catch((error) => (fail(error), Promise.reject(error))),
    );
  };
}

const bytesAt = async (address) => new Uint8Array(await (await fetch(address)).arrayBuffer());

// Each part, downloaded at most once and only when a page or a request calls for it.
function enginesAt(address, runtime) {
  const names = runtime.packages.map((name) => name.split(".").pop());
  const lacking = new Map(names.map((name) => [name, `${runtime.engines}${name}.bin`]));
  lacking.set("library", runtime.library);
  const downloads = new Map();
  function download(part) {
    if (lacking.has(part) && !downloads.has(part)) {
      downloads.set(part, bytesAt(address(lacking.get(part))));
    }
    return downloads.get(part);
  }
  async function add(part) {
    files.writeFile(`/part-${part}.zip`, await download(part), { canOwn: true });
    awaited.add(part, `/part-${part}.zip`);
    lacking.delete(part);
  }
  // Only a guess, which saves a request from being made again for each part.
  function partsFor(kind) {
    if (kind in runtime.kinds) return ["model", "author"];
    if (kind === "chess" || kind === "othello") return [kind, "duel"];
    if (runtime.tuned.includes(kind)) return [kind];
    return [kind === "auto" ? "desk" : kind, "model", "author"];
  }
  async function addFor(kind) {
    for (const part of partsFor(kind)) if (lacking.has(part)) await add(part);
  }
  const expect = (kind) => partsFor(kind).forEach(download);
  const isKind = (part) =>
    runtime.tuned.includes(part) || runtime.packages.includes(`tejun.genres.${part}`);
  return { expect, isKind, add, addFor, downloadAll: () => names.forEach(download) };
}

async function answer(request, kind) {
  await engines.addFor(kind);
  for (let misses = 0; ; ) {
    const reply = handle(request, report, (steps) => postMessage({ working: true, steps }));
    if (reply[0] !== "?") return reply;
    // It is trying the kinds in turn, as for an ID that names no game.
    if (engines.isKind(reply.slice(1)) && ++misses === 3) engines.downloadAll();
    await engines.add(reply.slice(1));
  }
}

async function start({ runtime, siteRoot }) {
  const address = (path) => new URL(path, siteRoot).href;
  watchDownloads(runtime);
  engines = enginesAt(address, runtime);
  const bundles = runtime.bundles.map((path) => bytesAt(address(path)));
  // Pyodide would ask for its second script only after its first has come.
  import(address(`${runtime.pyodide}pyodide.asm.mjs`)).catch(fail);
  const { loadPyodide } = await import(address(`${runtime.pyodide}pyodide.mjs`));
  const python = await loadPyodide({
    indexURL: address(runtime.pyodide),
    stdLibURL: address(runtime.stdlib),
    lockFileContents: runtime.lock,
  });
  files = python.FS;
  const archives = bundles.map((_, index) => `/${index}.zip`);
  for (const [index, bundle] of bundles.entries()) {
    files.writeFile(archives[index], await bundle, { canOwn: true });
  }
  awaited = python.pyimport("tejun_site.runtime.page_engines").Awaited(archives, runtime.packages);
  for (const [name, module] of Object.entries(runtime.kinds)) {
    python.pyimport("tejun.kinds.own_kinds").add(name, module);
  }
  if (runtime.words) python.pyimport("tejun_words");
  handle = python.pyimport("tejun_site.runtime.page_files").handle;
}

const report = (share) => tellAtIntervals({ working: true, share });

self.onmessage = async ({ data }) => {
  try {
    if (data.start) {
      await start(data.start);
      postMessage({ ready: true });
    } else if (data.expect) {
      engines.expect(data.expect);
    } else {
      postMessage({ reply: await answer(data.request, data.kind) });
    }
  } catch (error) {
    postMessage(data.start ? { failed: String(error) } : { crashed: String(error) });
  }
};
