// Runs the engines. It holds no state, so the page may end it at any time.
const NEWS_INTERVAL_MS = 100;

let handle;
let awaited;
let engines;
let lastNews = 0;

const fail = (error) => postMessage({ failed: String(error) });

function tellAtIntervals(news) {
  if (performance.now() - lastNews < NEWS_INTERVAL_MS) return;
  lastNews = performance.now();
  postMessage(news);
}

// Pyodide does its own fetching, and would wait for ever on a file that is missing.
function watchDownloads() {
  const plainFetch = self.fetch;
  let loaded = 0;
  async function count(body) {
    const reader = body.getReader();
    for (let part; !(part = await reader.read()).done;) {
      loaded += part.value.length;
      tellAtIntervals({ loaded });
    }
    postMessage({ loaded });
  }
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(
      (error) => (fail(error), Promise.reject(error)),
    );
    if (response.ok) count(response.clone().body).catch(fail);
    else fail(`${response.status} ${response.url}`);
    return response;
  };
}

// Each kind's engine, downloaded at most once and only when a page or a request names it.
function enginesAt(folder, packages) {
  const lacking = new Set(packages.map((name) => name.split(".").pop()));
  const downloads = new Map();
  function download(kind) {
    if (lacking.has(kind) && !downloads.has(kind)) {
      downloads.set(kind, fetch(`${folder}${kind}.zip`).then((reply) => reply.arrayBuffer()));
    }
    return downloads.get(kind);
  }
  async function add(kind) {
    const bundle = new Uint8Array(await download(kind));
    awaited.add(kind, bundle);
    lacking.delete(kind);
  }
  return { download, add, downloadAll: () => lacking.forEach(download) };
}

async function answer(request) {
  for (let misses = 0; ; misses++) {
    const reply = handle(request, report);
    if (reply[0] !== "?") return reply;
    // It is trying the kinds in turn, as for an ID that names no game.
    if (misses === 2) engines.downloadAll();
    await engines.add(reply.slice(1));
  }
}

async function start({ runtime, siteRoot }) {
  const address = (path) => new URL(path, siteRoot).href;
  watchDownloads();
  engines = enginesAt(address(runtime.engines), runtime.packages);
  const bundles = runtime.bundles.map(async (path) => (await fetch(address(path))).arrayBuffer());
  // Pyodide would ask for its second script only after its first has come.
  import(address(`${runtime.pyodide}pyodide.asm.mjs`)).catch(fail);
  const { loadPyodide } = await import(address(`${runtime.pyodide}pyodide.mjs`));
  const python = await loadPyodide({
    indexURL: address(runtime.pyodide),
    stdLibURL: address(runtime.stdlib),
  });
  for (const [index, bundle] of bundles.entries()) {
    python.FS.writeFile(`/${index}.zip`, new Uint8Array(await bundle));
    python.runPython(`import sys; sys.path.insert(${index}, "/${index}.zip")`);
  }
  awaited = python
    .pyimport("tejun_site.runtime.page_engines")
    .Awaited("/0.zip", runtime.packages);
  for (const [name, module] of Object.entries(runtime.kinds)) {
    python.pyimport("tejun.kinds.own_kinds").add(name, module);
  }
  handle = python.runPython(`
from tejun_site.runtime.page_files import handle
handle`);
}

const report = (share) => tellAtIntervals({ working: true, share });

self.onmessage = async ({ data }) => {
  try {
    if (data.start) {
      await start(data.start);
      postMessage({ ready: true });
    } else if (data.expect) {
      engines.download(data.expect);
    } else {
      postMessage({ reply: await answer(data.request) });
    }
  } catch (error) {
    postMessage(data.start ? { failed: String(error) } : { crashed: String(error) });
  }
};
