"""Which helper module gives which template function, found without importing any of them.

An article then loads only the helpers that it uses, and so depends only on their engines.
"""

import ast
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from tejun_site.functions.page import Page


class Helper(NamedTuple):
    module: str
    names: tuple[str, ...] | None
    """None if its `functions` does not end by returning a dict written out in full."""
    has_finish: bool

    def load(self, hook: str) -> Callable[..., Any]:
        found: Callable[..., Any] = getattr(import_module(f"{__package__}.{self.module}"), hook)
        return found


@cache
def index() -> list[Helper]:
    return [_scan(path) for path in sorted(Path(__file__).parent.glob("[!_.]*.py"))]


def _scan(path: Path) -> Helper:
    body = ast.parse(path.read_bytes(), path).body
    defined = {node.name: node for node in body if isinstance(node, ast.FunctionDef)}
    names: tuple[str, ...] | None = ()
    if "functions" in defined:
        match defined["functions"].body[-1]:
            case ast.Return(ast.Dict(keys)) if all(isinstance(key, ast.Constant) for key in keys):
                names = tuple(ast.literal_eval(key) for key in keys if key)
            case _:
                names = None
    return Helper(path.stem, names, "finish" in defined)


def finished(page: Page, markdown: str) -> str:
    for helper in index():
        if helper.has_finish:
            markdown = helper.load("finish")(page, markdown)
    return markdown


class Functions(Mapping[str, object]):
    """One page's template functions."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._loaded: dict[str, object] = {}
        self._homes = {name: helper for helper in index() for name in helper.names or ()}
        for helper in index():
            if helper.names is None:
                self._loaded |= helper.load("functions")(page)

    def __getitem__(self, name: str) -> object:
        if name not in self._loaded:
            self._loaded |= self._homes[name].load("functions")(self._page)
        return self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._homes | self._loaded)

    def __len__(self) -> int:
        return len(self._homes | self._loaded)
