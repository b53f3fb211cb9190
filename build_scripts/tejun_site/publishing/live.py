"""What a served site remembers between MkDocs's runs, so that each redoes only what changed."""

import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

import jinja2
from mkdocs.structure.files import File, Files
from mkdocs.theme import Theme


class Live:
    """One language's tree. MkDocs's own dirty build forgets titles, and empties the search."""

    def __init__(self, site: Path) -> None:
        self._index = site / "search" / "search_index.json"
        self._stamps: dict[str, object] = {}
        self._pending: dict[str, object] = {}
        self._titles: dict[str, str | None] = {}
        self._unchanged: set[str] = set()
        self._entries: list[dict[str, str]] = []
        self._shared: object = None
        self._passed_over_too_much = False
        self.is_unfinished = False
        """The last run failed, or passed over pages though something that all show had changed."""

    def forget(self) -> None:
        """Have the next run redo everything."""
        self._stamps = dict.fromkeys(self._stamps)

    def select(self, files: Files) -> None:
        self.is_unfinished = True
        self._pending = {file.abs_dest_path: _stamp(file) for file in files}
        for file in files:
            is_new = self._stamps.get(file.abs_dest_path) != self._pending[file.abs_dest_path]
            file.is_modified = partial(bool, is_new)  # type: ignore[method-assign]

    def recall_titles(self, files: Files, shared: object) -> None:
        """`shared` is whatever else is in every page."""
        pages = [file.page for file in files.documentation_pages() if file.page]
        self._unchanged = {page.url for page in pages if page.content is None}
        for page in pages:
            if page.url in self._unchanged:
                page.title = self._titles.get(page.url)
        titles = {page.url: page.title for page in pages}
        differs = (titles, shared) != (self._titles, self._shared)
        self._passed_over_too_much = differs and bool(self._unchanged)
        self._titles, self._shared = titles, shared

    def finish(self) -> None:
        for gone in self._stamps.keys() - self._pending.keys():
            Path(gone).unlink(missing_ok=True)
        self._stamps, self.is_unfinished = self._pending, self._passed_over_too_much
        with suppress(OSError, ValueError, LookupError):
            index = json.loads(self._index.read_bytes())
            kept = [e for e in self._entries if e["location"].partition("#")[0] in self._unchanged]
            self._entries = index["docs"] = [*kept, *index["docs"]]
            self._index.write_text(json.dumps(index), "utf-8")


def quicken(theme: Theme) -> None:
    """Compiling the theme and listing its icons would otherwise be most of a small rebuild."""
    plain = theme.get_env

    def get_env() -> jinja2.Environment:
        env = plain()
        env.loader, env.bytecode_cache = _UnhiddenFiles(theme.dirs), _COMPILED
        return env

    theme.get_env = get_env  # type: ignore[method-assign]


class _UnhiddenFiles(jinja2.FileSystemLoader):
    """MkDocs publishes nothing from a hidden folder, such as Material's `.icons`."""

    def list_templates(self) -> list[str]:
        names = set()
        for top in self.searchpath:
            for folder, inner, files in os.walk(top):
                inner[:] = [name for name in inner if not name.startswith(".")]
                names |= {Path(folder, name).relative_to(top).as_posix() for name in files}
        return sorted(names)


class _CompiledTemplates(jinja2.BytecodeCache):
    def __init__(self) -> None:
        self._known: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if bucket.key in self._known:
            bucket.bytecode_from_string(self._known[bucket.key])

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._known[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


def _stamp(file: File) -> object:
    if file.abs_src_path is None:
        return hash(file.content_bytes)
    status = Path(file.abs_src_path).stat()
    return file.abs_src_path, status.st_mtime_ns, status.st_size
