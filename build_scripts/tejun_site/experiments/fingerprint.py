"""Digests of what a trial's code does, and of the engine code that it imports.

They are taken from syntax trees, so comments, docstrings, layout and line endings do not count, and
they are the same under every supported Python.
"""

import ast
import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from tejun.base.errors import InputError

_IGNORED_FIELDS = ("ctx", "kind", "type_comment", "type_ignores")
_ENGINE_MODULE = re.compile(r"tejun(\.\w+)+")
_PUBLIC_MODULES = ("tejun", "tejun.author", "tejun.author.markup", "tejun.author.svg")
_WIRING = "what is imported from where"


class _Import(NamedTuple):
    module: str
    name: str = ""
    alias: str = ""

    @property
    def is_of_engine(self) -> bool:
        return self.module.partition(".")[0] == "tejun"

    @property
    def is_private(self) -> bool:
        if not self.is_of_engine or f"{self.module}.{self.name}".strip(".") in _PUBLIC_MODULES:
            return False
        if self.module not in _PUBLIC_MODULES:
            return True
        return self.name not in ("*", *import_module(self.module).__all__)


class _Module(NamedTuple):
    digest: str
    """The same wherever this module, or an engine module that it imports, is moved."""
    format_1_digest: str
    imports: list[_Import]


class Fingerprint:
    """Public names keep their meaning, so the engines count only if a private name is imported.

    `watches_engines` makes them count always.
    """

    def __init__(self, source: Path, engines: Path, watches_engines: bool = False) -> None:
        self._folder, self._engines = source.parent, engines
        self._modules, self._links = self._reach(source, with_engines=False)
        imports = (each for module in self._modules.values() for each in module.imports)
        self._has_engines = watches_engines or any(each.is_private for each in imports)
        if self._has_engines:
            self._modules, self._links = self._reach(source, with_engines=True)

    def digests(self) -> dict[str, str]:
        """One for each module, by its path, and one for the imports that join them."""
        found = {name: module.digest for name, module in sorted(self._modules.items())}
        links = sorted((found[source], name, found[target]) for source, name, target in self._links)
        return found | {_WIRING: _digest(ascii(links))}

    def changes_since(self, stored: Mapping[str, str]) -> list[str]:
        now = self.digests()
        moved = {v for k, v in stored.items() if _is_engine(k)} & set(now.values())
        differing = stored.items() ^ now.items()
        changed = {name for name, digest in differing if not (_is_engine(name) and digest in moved)}
        return sorted(changed - {_WIRING} or changed)

    def changes_since_format_1(self, stored: Mapping[str, str]) -> list[str]:
        """That format lists engines in every case, and libraries installed beside them."""
        now = {name: module.format_1_digest for name, module in self._modules.items()}

        def counts(name: str) -> bool:
            if name.startswith(("tejun/", "tejun_site/")):
                return self._has_engines and _is_engine(name)
            return name in now or not (self._engines / name).is_file()

        return sorted({name for name, _ in stored.items() ^ now.items() if counts(name)})

    def _reach(
        self, source: Path, with_engines: bool
    ) -> tuple[dict[str, _Module], set[tuple[str, str, str]]]:
        modules: dict[str, _Module] = {}
        links, waiting = set(), [(self._folder, source.name)]
        while waiting:
            root, name = waiting.pop()
            if name in modules:
                continue
            modules[name] = _read((root / name).read_bytes(), name)
            for each in modules[name].imports:
                home = self._engines if each.is_of_engine else self._folder
                is_followed = with_engines if each.is_of_engine else root == self._folder
                if is_followed and (target := _file_of(each, home)):
                    links.add((name, each.alias or each.name, target))
                    waiting.append((home, target))
        return modules, links


def _is_engine(name: str) -> bool:
    return name.startswith("tejun/")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@lru_cache(maxsize=512)
def _read(code: bytes, name: str) -> _Module:
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        raise InputError(f"{name}:{line}: {getattr(error, 'msg', error)}") from None
    whole, unplaced = _canonical(tree), _WithoutEnginePaths(name.split("/")[:-1])
    body = _canonical(unplaced.visit(tree))
    names = {(each.name, each.alias) for each in unplaced.imports if each.is_of_engine}
    return _Module(_digest(body + ascii(sorted(names))), _digest(whole), unplaced.imports)


class _WithoutEnginePaths(ast.NodeTransformer):
    """Collects every import, and takes out of the tree whatever says where an engine module is."""

    def __init__(self, package: list[str]) -> None:
        self._package = package
        self.imports: list[_Import] = []

    def visit_Import(self, node: ast.Import) -> ast.AST | None:
        return self._kept(node, [_Import(each.name, "", each.asname or "") for each in node.names])

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        base = self._package[: len(self._package) + 1 - node.level] if node.level else []
        module = ".".join([*base, *filter(None, [node.module])])
        return self._kept(node, [_Import(module, a.name, a.asname or "") for a in node.names])

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        # The catalog names the kinds in strings, and imports them when they are first used.
        if isinstance(node.value, str) and _ENGINE_MODULE.fullmatch(node.value):
            self.imports.append(_Import(node.value))
            return ast.Constant("tejun")
        return node

    def _kept(self, node: ast.AST, imports: list[_Import]) -> ast.AST | None:
        self.imports += imports
        return None if all(each.is_of_engine for each in imports) else node


def _canonical(node: object) -> str:
    """Unlike `ast.dump`, it leaves out empty fields, which each new Python adds more of."""
    if isinstance(node, list):
        return "[" + ",".join(_canonical(each) for each in node if not _is_docstring(each)) + "]"
    if isinstance(node, ast.JoinedStr):
        parts = [each for each in node.values if getattr(each, "value", None) != ""]
        return "JoinedStr" + _canonical(parts)
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = (
        f"{name}={_canonical(value)}"
        for name, value in sorted(ast.iter_fields(node))
        if name not in _IGNORED_FIELDS and value is not None and value != []
    )
    return f"{type(node).__name__}({','.join(fields)})"


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _file_of(wanted: _Import, root: Path) -> str | None:
    """`from a import b` means the module `a.b` if there is one, and otherwise `a`."""
    modules = f"{wanted.module}.{wanted.name}".strip("."), wanted.module
    stems = (module.replace(".", "/") for module in modules if module)
    names = (name for stem in stems for name in (f"{stem}.py", f"{stem}/__init__.py"))
    return next((name for name in names if (root / name).is_file()), None)
