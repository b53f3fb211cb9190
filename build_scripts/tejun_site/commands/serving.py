"""`tejun serve`: the site on loopback, brought up to date after each save."""

import logging
import mimetypes
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.livereload import LiveReloadServer
from watchdog import events
from watchdog.observers import Observer

from tejun.base.errors import InputError
from tejun_site.articles import dependencies, regenerate
from tejun_site.articles.dependencies import Stamps, stamps
from tejun_site.articles.render import BuildFailed
from tejun_site.base import site_words
from tejun_site.base.project import Project, Tree
from tejun_site.commands.publish import build_tree
from tejun_site.publishing.live import Live

_SECONDS_TO_SETTLE = 0.1
_SECONDS_BETWEEN_LOOKS = 2
"""For a disk that reports no changes, such as one shared with a virtual machine."""
_CHANGES = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirModifiedEvent,
]
_BANNER = (
    '<pre id="tejun-error" role="alert" style="position:fixed;inset:auto 0 0;z-index:99;margin:0;'
    "max-height:45vh;overflow:auto;padding:1em;background:#5c1414;color:#fff;"
    'font:14px/1.5 monospace;white-space:pre-wrap">{}</pre>'
)


def serve_site(project: Project, port: int, only: Sequence[str]) -> None:
    """The served files are in a temporary folder, so `site/` is only ever a real build."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    logging.getLogger("mkdocs.livereload").setLevel(logging.ERROR)
    mimetypes.add_type("text/javascript", ".mjs")  # Windows may have it down as plain text.
    with tempfile.TemporaryDirectory(prefix="tejun-", ignore_cleanup_errors=True) as scratch:
        site = _Site(project, Path(scratch, "site"), only)
        server = _Server(site, port, Path(scratch, "signal"))
        try:
            site.update()
            print(f"Serving on {server.start()}", file=sys.stderr, flush=True)
            while True:
                site.wait_for_a_change()
                site.update()
                server.reload_browsers()
        finally:
            site.close()
            server.shutdown()


class _Site(events.FileSystemEventHandler):
    def __init__(self, project: Project, folder: Path, only: Sequence[str]) -> None:
        self.folder, self.error = folder, ""
        self._project, self._only = project, only
        self._lives: dict[Tree, Live] = {}
        self._sources: Stamps = {}
        self._pages: dict[Tree, Stamps] = {}
        self._configs: Stamps = {}
        self._assets: Stamps = {}
        self._watched = dependencies.watched_folders(project)
        self._worker = regenerate.start(project, only)
        self._touched = threading.Event()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        self._touched.set()

    def wait_for_a_change(self) -> None:
        observer, root = Observer(), self._project.root
        observer.start()
        for folder in root, *self._watched, *(tree.docs for tree in self._project.trees):
            with suppress(OSError):
                observer.schedule(
                    self, str(folder), recursive=folder != root, event_filter=_CHANGES
                )
        while not self._has_changed():
            self._touched.wait(_SECONDS_BETWEEN_LOOKS)
            time.sleep(_SECONDS_TO_SETTLE)
            self._touched.clear()
        observer.stop()

    def _has_changed(self) -> bool:
        return (
            self._source_stamps() != self._sources
            or self._config_stamps() != self._configs
            or any(stamps(tree.docs) != known for tree, known in self._pages.items())
        )

    def update(self) -> None:
        began = time.monotonic()
        remade, self.error = self._regenerate()
        try:
            self._publish()
        except (BuildFailed, InputError, OSError) as error:
            self.error += "" if str(error) in self.error else f"\ntejun: {error}"
        except Exception as error:
            self.error += f"\ntejun: MkDocs: {type(error).__name__}: {error}"
        self.error = self.error.strip()
        done = f"Rebuilt {remade or 'the pages'} in {time.monotonic() - began:.1f} s"
        print(self.error or done, file=sys.stderr, flush=True)
        self._worker = regenerate.start(self._project, self._only)

    def close(self) -> None:
        self._worker.terminate()
        self._worker.communicate()

    def _regenerate(self) -> tuple[str, str]:
        """What was remade, and what failed. A further save ends a run that hangs or is slow."""
        self._sources = self._source_stamps()
        regenerate.release(self._worker)
        while True:
            try:
                remade, messages = self._worker.communicate(timeout=_SECONDS_TO_SETTLE * 3)
                break
            except subprocess.TimeoutExpired:
                if (now := self._source_stamps()) != self._sources:
                    self.close()
                    self._sources, self._worker = now, regenerate.start(self._project, self._only)
                    regenerate.release(self._worker)
        if self._worker.returncode:
            return remade.strip(), messages.strip()
        print(messages, end="", file=sys.stderr)
        return remade.strip(), ""

    def _publish(self) -> None:
        configs, before = self._config_stamps(), self._pages
        assets = {path: stamp for path, stamp in self._sources.items() if not path.endswith(".md")}
        is_reconfigured, has_new_assets = configs != self._configs, assets != self._assets
        self._configs, self._assets = configs, assets
        self._pages = {tree: stamps(tree.docs) for tree in self._project.trees}
        if is_reconfigured:
            self._project = Project.at(self._project.trees[0].config)
            self._watched = dependencies.watched_folders(self._project)
        for tree in self._project.trees:
            live = self._lives.setdefault(tree, Live(self.folder / tree.address))
            if is_reconfigured:
                live.forget()
            pages = self._pages.setdefault(tree, {})
            if is_reconfigured or has_new_assets or pages != before.get(tree) or live.is_unfinished:
                build_tree(tree, self.folder, live)
            if live.is_unfinished:
                live.forget()
                build_tree(tree, self.folder, live)

    def _source_stamps(self) -> Stamps:
        return {path: stamp for each in self._watched for path, stamp in stamps(each).items()}

    def _config_stamps(self) -> Stamps:
        """With the site's own words, which every page's frame may hold."""
        found, words = {}, site_words.files(self._project.explainers).values()
        for path in *self._project.root.glob("mkdocs*.y*ml"), *words:
            with suppress(OSError):
                found[str(path)] = path.stat().st_mtime_ns, path.stat().st_size
        return found


class _Server(LiveReloadServer):
    """MkDocs's server, which reloads the browser when a file that it watches is touched."""

    def __init__(self, site: _Site, port: int, signals: Path) -> None:
        super().__init__(lambda: None, "127.0.0.1", port, str(site.folder), polling_interval=0.05)
        self.build_delay, self._site, self._signal = 0.01, site, signals / "rebuilt"
        self.reload_browsers()
        self.watch(str(signals))
        try:
            super().server_bind()
        except OSError as error:
            self.server_close()
            raise InputError(f"port {port}: {error.strerror}; try another --port") from None

    def server_bind(self) -> None:
        """It is bound at the start, so that a port in use is refused before any building."""

    def start(self) -> str:
        self.server_activate()
        threading.Thread(target=self.serve, daemon=True).start()
        return f"http://127.0.0.1:{self.server_port}/"

    def reload_browsers(self) -> None:
        self._signal.parent.mkdir(exist_ok=True)
        self._signal.write_text(str(time.time_ns()))

    def serve_request(
        self, environ: dict[str, Any], start_response: Callable[..., object]
    ) -> Iterable[bytes]:
        """While something is wrong, every page says so."""
        error, path = self._site.error, environ["PATH_INFO"]
        if not error or not path.endswith(("/", ".html")):
            return super().serve_request(environ, start_response)
        if not (self._site.folder / path.strip("/")).exists():
            environ["PATH_INFO"] = "/404.html"
        body = b"".join(super().serve_request(environ, lambda *_: None))
        start_response("200 OK", [("Content-Type", "text/html; charset=utf-8")])
        return [body + _BANNER.format(escape(error)).encode()]
