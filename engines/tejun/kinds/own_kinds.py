"""Finding an author's own kinds: a folder of the site that has a `kind.py`, or an entry point."""

import os
import re
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from tejun.base.errors import InputError
from tejun.base.words import templates

ENTRY_POINTS = "tejun.kinds"


@dataclass(frozen=True)
class Source:
    module: str
    """The module that has the `KIND`. Its top-level package is what the page is sent."""
    folder: Path | None = None
    """That package's folder, if Python's own search would not find it."""

    @property
    def package(self) -> str:
        return self.module.partition(".")[0]

    def location(self) -> Path:
        if self.folder:
            return self.folder
        spec = find_spec(self.package)
        if not (spec and spec.submodule_search_locations and "." in self.module):
            raise InputError(f"the entry point {self.module} must name a module inside a package")
        return Path(next(iter(spec.submodule_search_locations)))


_added: dict[str, Source] = {}
_site: Path | None = None


def look_in(site: Path) -> None:
    """Use this site's kinds, and not those of the site around the current folder."""
    global _site
    _site = site


def add(name: str, module: str, folder: Path | None = None) -> None:
    _added[name] = Source(module, folder)


def add_folder(folder: Path) -> str:
    _added[folder.name] = _in_folder(folder)
    return folder.name


def sources() -> dict[str, Source]:
    if sys.platform == "emscripten":
        return dict(_added)
    return _installed() | _in_site() | _added


def find(name: str, overriding: bool = False, installed: bool = True) -> ModuleType | None:
    """`overriding` is for a built-in's name: each site is searched for those just once."""
    source = _added.get(name)
    if not (source or (overriding and name not in _names_in(_site or os.getcwd(), installed))):
        source = sources().get(name)
    return _module(source) if source else None


@cache
def _names_in(place: Path | str, installed: bool) -> frozenset[str]:
    if sys.platform == "emscripten":
        return frozenset()
    packaged = _installed() if installed else {}
    return frozenset([*(path.parent.name for path in _kind_files(Path(place))), *packaged])


def _kind_files(place: Path) -> list[Path]:
    places = [place] if place == _site else [place, *place.parents]
    site = next((each for each in places if any(each.glob("mkdocs.y*ml"))), place)
    return sorted((site / "explainers").rglob("kind.py"))


def module_of(name: str) -> ModuleType:
    known = sources()
    if name not in known:
        others = ", ".join(known) or "none"
        raise InputError(f"“{name}” is not a kind of your own; those are: {others}")
    return _module(known[name])


def _in_site() -> dict[str, Source]:
    found: dict[str, Source] = {}
    for path in _kind_files(_site or Path.cwd()):
        if (name := path.parent.name) in found:
            raise InputError(f"{path}: another folder already holds a kind called {name}")
        found[name] = _in_folder(path.parent)
    return found


def _in_folder(folder: Path) -> Source:
    if not (folder / "kind.py").is_file():
        raise InputError(f"{folder}: there is no kind.py in it")
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", folder.name):
        raise InputError(
            f"{folder}: this folder names a kind, so use lower-case letters, digits and hyphens"
        )
    return Source(f"tejun_kind_{folder.name.replace('-', '_')}.kind", folder)


@cache
def _installed() -> dict[str, Source]:
    # `importlib.metadata` takes longer to import than a puzzle to solve, so look for a sign first.
    lists = (file for folder in sys.path for file in Path(folder).glob("*-info/entry_points.txt"))
    if not any(ENTRY_POINTS.encode() in file.read_bytes() for file in lists):
        return {}
    from importlib.metadata import entry_points

    found = sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name)
    return {entry.name: Source(entry.module) for entry in found}


def _module(source: Source) -> ModuleType:
    loaded = sys.modules.get(source.package)
    if source.folder and not (loaded and list(loaded.__path__) == [str(source.folder)]):
        _make_package(source.package, source.folder)
    return import_module(source.module)


def _make_package(name: str, folder: Path) -> None:
    """The folder needs no `__init__.py`, and replaces any other folder that had this name."""
    for stale in [each for each in sys.modules if each.partition(".")[0] == name]:
        del sys.modules[stale]
    templates.cache_clear()
    start = str(folder / "__init__.py")
    spec = ModuleSpec(name, SourceFileLoader(name, start), origin=start)
    spec.submodule_search_locations, spec.has_location = [str(folder)], True
    sys.modules[name] = module_from_spec(spec)
