"""What each explainer was last made from, so that only those with a changed input are remade."""

import hashlib
import json
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from tejun.kinds import own_kinds
from tejun_site.base import site_words, styles
from tejun_site.base.generated import write_atomically
from tejun_site.base.project import Project
from tejun_site.runtime import pyodide

Stamps = dict[str, tuple[int, int]]

_FORMAT = 1
_CHANGED_WHILE_READ = "unknown"


def code_folders() -> list[Path]:
    """Ours, and those of authors' own kinds."""
    kinds = (source.location() for source in own_kinds.sources().values())
    return [styles.ENGINES, Path(__file__).parents[1], *kinds]


def watched_folders(project: Project) -> list[Path]:
    others = (each for each in code_folders() if not each.is_relative_to(project.explainers))
    return list(dict.fromkeys([project.explainers, *others]))


def stamps(folder: Path | str) -> Stamps:
    """Each file's time and size, without Python's caches, hidden files or editors' backups."""
    found: Stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith((".", "#", "__pycache__")) or entry.name.endswith("~"):
                continue
            with suppress(OSError):
                if entry.is_dir():
                    found |= stamps(entry.path)
                else:
                    found[entry.path] = entry.stat().st_mtime_ns, entry.stat().st_size
    return found


class Dependencies:
    """Kept in the user's cache. If it is lost or unreadable, everything is made again."""

    def __init__(self, project: Project) -> None:
        self._project, self._began = project, time.time_ns()
        name = hashlib.sha256(str(project.trees).encode()).hexdigest()[:16]
        self._path = pyodide.cache_folder() / "sites" / f"{name}.json"
        self._digests: dict[str, str] = {}
        self._records: dict[str, dict[str, dict[str, str]]] = {}
        with suppress(OSError, ValueError, LookupError, TypeError):
            stored = json.loads(self._path.read_bytes())
            self._records = dict(stored["explainers"]) if stored["format"] == _FORMAT else {}

    def is_fresh(self, slug: str) -> bool:
        record = self._records.get(slug)
        if not record or any(str(path) not in record["inputs"] for path in self._beside(slug)):
            return False
        files = record["inputs"] | record["outputs"]
        return all(self._digest(name) == digest for name, digest in files.items())

    def record(self, slug: str, opened: Iterable[Path], outputs: Iterable[Path]) -> None:
        folders = [self._project.explainers, *code_folders()]
        ours = (path for path in opened if any(map(path.is_relative_to, folders)))
        inputs = {*(path for path in ours if "__pycache__" not in path.parts), *self._beside(slug)}
        self._records[slug] = {
            "inputs": {str(path): self._input_digest(path) for path in sorted(inputs)},
            "outputs": {str(path): _digest(path) for path in outputs},
        }

    def save(self) -> None:
        kept = {
            slug: self._records[slug] for slug in self._project.slugs() if slug in self._records
        }
        with suppress(OSError):
            write_atomically(
                self._path, json.dumps({"format": _FORMAT, "explainers": kept}).encode()
            )

    def _beside(self, slug: str) -> Iterator[Path]:
        """These count even if they were not read: a new translation or module changes things."""
        yield from map(Path, stamps(self._project.explainers / slug))
        yield from site_words.files(self._project.explainers).values()

    def _input_digest(self, path: Path) -> str:
        digest = _digest(path)
        with suppress(OSError):
            if self._began <= path.stat().st_mtime_ns <= time.time_ns():
                return _CHANGED_WHILE_READ
        return digest

    def _digest(self, name: str) -> str:
        if name not in self._digests:
            self._digests[name] = _digest(Path(name))
        return self._digests[name]


def _digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()[:16]
    except OSError:
        return "missing"
