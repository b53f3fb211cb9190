"""Runs in the page: a kind's engine is asked for when a request first imports it.

Requests keep no state, so the worker fetches the engine and simply makes the request again.
"""

import importlib
import io
import sys
import zipfile
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from types import ModuleType


class NotFetched(BaseException):
    """No engine's own handling of errors may catch it."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class Awaited:
    """The last finder. It answers for the modules of kinds that the core's archive still lacks."""

    def __init__(self, archive: str, packages: Iterable[str]) -> None:
        self._archive = archive
        self._kinds = {package: package.rpartition(".")[2] for package in packages}
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        kind = self._kinds.get(name.rpartition(".")[0])
        return ModuleSpec(name, self, loader_state=kind) if kind else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        raise NotFetched(spec.loader_state)

    def exec_module(self, module: ModuleType) -> None:
        """Never reached, but a loader must have it."""

    def add(self, kind: str, bundle: Iterable[int]) -> None:
        """Into the same archive, where its package looks for its modules and its words."""
        with (
            zipfile.ZipFile(io.BytesIO(bytes(bundle))) as part,
            zipfile.ZipFile(self._archive, "a") as core,
        ):
            for name in part.namelist():
                core.writestr(name, part.read(name))
        self._kinds = {package: each for package, each in self._kinds.items() if each != kind}
        importlib.invalidate_caches()
