// Runs the engines. It holds no state, so the page may end it at any time.
const NEWS_INTERVAL_MS = 100;

let handle;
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

async function start({ runtime, siteRoot }) {
  const address = (path) => new URL(path, siteRoot).href;
  watchDownloads();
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
    } else {
      postMessage({ reply: handle(data.request, report) });
    }
  } catch (error) {
    postMessage(data.start ? { failed: String(error) } : { crashed: String(error) });
  }
};
