"""Runs in the page: a part of the engines or of the library is asked for when it is first imported.

Requests keep no state, so the worker fetches the part and simply makes the request again.
"""

import importlib
import pkgutil
import sys
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from types import ModuleType

INDEX = "library.txt"
"""The modules in the rest of the library."""


class NotFetched(BaseException):
    """No engine's own handling of errors may catch it."""

    def __init__(self, part: str) -> None:
        self.part = part


class Awaited:
    """The last finder. It answers for the modules of parts that have not come."""

    def __init__(self, archives: Iterable[str], packages: Iterable[str]) -> None:
        sys.path[:0] = paths = list(archives)
        self._core = paths[0]
        self._parts = {package: package.rpartition(".")[2] for package in packages}
        index = pkgutil.get_data("tejun_site.runtime", INDEX) or b""
        self._library = set(index.decode().replace("/", ".").split())
        sys.meta_path.append(self)
        # Pyodide has started, and whoever imports these now means the real ones.
        for name in [name for name, module in sys.modules.items() if _stands_in(module)]:
            del sys.modules[name]

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        part = "library" if name in self._library else self._parts.get(name.rpartition(".")[0])
        return ModuleSpec(name, self, loader_state=part) if part else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        raise NotFetched(spec.loader_state)

    def exec_module(self, module: ModuleType) -> None:
        """Never reached, but a loader must have it."""

    def add(self, part: str, archive: str) -> None:
        """As if to the archive where its packages look for their modules and their words."""
        start = importlib.import_module("sitecustomize")
        library = str(start.__file__).rpartition("/")[0]
        start.extend(library if part == "library" else self._core, archive)
        self._parts = {package: each for package, each in self._parts.items() if each != part}
        if part == "library":
            self._library.clear()


def _stands_in(module: object) -> bool:
    return type(module).__name__ == "StandIn"
