"""A server and a browser for tests and screenshots."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

SUB_PATH = "/some/where/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
TIMEOUT_MS = 60_000
MOVE = (Path(__file__).parent / "moves.js").read_text().strip().removesuffix(";")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        hidden = any(part in path for part in self.server.missing)
        if hidden or not path.startswith(SUB_PATH):
            return os.path.join(self.directory, "no-such-file")
        return super().translate_path(path[len(SUB_PATH) - 1 :])

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """Add part of an address to `missing` to have it answered with 404."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.missing = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        """A browser that is closed in mid-download is no fault."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


@contextmanager
def chromium():
    # The shell opens a page in half the time, since it draws no window around it.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    names.insert(0, os.environ.get("TEJUN_CHROMIUM"))
    found = next(filter(None, (name and shutil.which(name) for name in names)), None)
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=_QUIET)
        yield browser
        browser.close()


class Visit:
    def __init__(self, browser, server, **options):
        self.url, self.problems = server.url, []
        self.context = browser.new_context(**(DESKTOP | options))
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.on("request", self._requested)
        self.context.on("response", self._answered)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", lambda m: m.type == "error" and self.problems.append(m.text))

    def open(self, path):
        page = self.context.new_page()
        page.problems, page.home = self.problems, self.url
        page.goto(self.url + path)
        return page

    def close(self):
        self.context.close()
        return self.problems

    def _requested(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"left the site: {request.url}")

    def _answered(self, response):
        if response.status >= 400:
            self.problems.append(f"{response.status}: {response.url}")


def idle(widget):
    """Wait until a widget has had every answer that it asked Python for."""
    widget.page.wait_for_timeout(30)
    expect(widget).not_to_have_attribute("data-busy", "")


def without_script(context, pattern):
    context.route(pattern, lambda route: route.fulfill(content_type="text/javascript", body=""))


def without_search(context):
    """Material indexes the whole site anew for each page, which costs more than the page."""
    without_script(context, "**/workers/search.*.js")


def awake(page):
    """Wait until every widget's own script has loaded."""
    page.wait_for_function("""() => [...document.querySelectorAll(".tj-widget")].every(
        (widget) => "awake" in widget.dataset)""")
