"""What the page's Python loads: Pyodide, its standard library and our engines, each in parts.

Start-up is mostly compiling, so what it imports ships as bytecode.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tejun import catalog
from tejun.base.words import own_in_use
from tejun.kinds import own_kinds
from tejun.proof.trace_json import Json
from tejun_site.base.styles import ENGINES
from tejun_site.runtime import library, packing, pyodide
from tejun_site.runtime.packing import Members

_SOMETIMES = "model author desk games.duel logic.drills logic.inspection"
SHARED = {name.rpartition(".")[2]: f"tejun.{name}" for name in _SOMETIMES.split()}
"""Packages that only some kinds or widgets import, and `tejun.widget` itself must not."""


@dataclass(frozen=True)
class Runtime:
    files: dict[str, Path]
    """By their paths within the site."""
    manifest: Json
    """For the page's worker."""


def runtime(only: str | None = None, is_live: bool = False) -> Runtime:
    """`only` leaves out the other kinds, except any of ours that an author's kind might call.

    A live site must follow each edit quickly: its names are fixed, and it waits for no compiler.
    """
    source, home = pyodide.folder(), f"assets/pyodide-{pyodide.VERSION}"
    files = {f"{home}/{name}": source / name for name in pyodide.HASHES}
    stdlib, rest = library.bundles(files.pop(f"{home}/python_stdlib.zip"))
    lock = json.loads(files.pop(f"{home}/pyodide-lock.json").read_bytes())
    sources = engine_files()
    name = f"engines-{packing.digest(sources)}"
    engines = packing.precompiled(name, lambda: sources, compiles=not is_live)
    packages = _kinds_packages(sources) | SHARED
    core, parts = _split(sources, engines, packages)
    bundles = {"engines": core}
    files[f"{home}/{stdlib.name}"] = stdlib
    kinds = {n: source for n, source in own_kinds.sources().items() if only in (None, n)}
    if kinds:
        own = _own_files(kinds.values())
        bundles["kinds"] = packing.bundle(f"kinds-{packing.digest(own)}", lambda: own)
    if own_in_use() or is_live:
        code = f"from tejun.base.words import use_own\nuse_own({own_in_use()!r})\n"
        words = {"tejun_words.py": code.encode()}
        bundles["words"] = packing.bundle(f"words-{packing.digest(words)}", lambda: words)
    named = {f"assets/{f'{key}.bin' if is_live else p.name}": p for key, p in bundles.items()}
    files |= named
    fetched = [only, *SHARED] if only in parts and not kinds else list(parts)
    folder = f"assets/{'engines' if is_live else name + ('' if engines else '-source')}/"
    manifest = {
        "pyodide": f"{home}/",
        "lock": {"info": {"abi_version": lock["info"]["abi_version"]}, "packages": {}},
        "stdlib": f"{home}/{stdlib.name}",
        "library": f"{home}/{rest.name}",
        "bundles": list(named),
        "engines": folder,
        "packages": [packages[part] for part in fetched],
        "tuned": list(catalog.MODULES),
        "kinds": {name: source.module for name, source in kinds.items()},
        "words": "words" in bundles,
        "bytes": sum(path.stat().st_size for path in files.values() if path.suffix != ".mjs"),
        "wasm": (source / "pyodide.asm.wasm").stat().st_size,
    }
    later = {f"{folder}{part}.bin": parts[part] for part in fetched}
    return Runtime(files | later | {f"{home}/{rest.name}": rest}, manifest)


def _kinds_packages(sources: Members) -> dict[str, str]:
    found = (re.fullmatch(r"(tejun/(?:genres|games)/(\w+))/kind\.py", path) for path in sources)
    packages = {each[2]: each[1].replace("/", ".") for each in found if each}
    built_in = (*catalog.MODULES, *catalog.GENRES)
    return {kind: packages[kind] for kind in built_in if kind in packages}


def _split(
    sources: Members, compiled: Path | None, packages: Mapping[str, str]
) -> tuple[Path, dict[str, Path]]:
    """The core, and each package's folder.

    A package itself stays in the core, so that all can be listed. So do a shared layer's words,
    which may be read with none of its modules.
    """
    folders = {package.replace(".", "/") + "/": part for part, package in packages.items()}

    @cache
    def bytecode(bundle: Path) -> Members:
        return packing.unpacked(bundle.read_bytes())

    @cache
    def owner(path: str) -> str:
        folder = next(filter(path.startswith, folders), "")
        is_shared_words = folders.get(folder) in SHARED and path.endswith(".toml")
        stays = is_shared_words or path.startswith(f"{folder}__init__.")
        return "core" if stays else folders.get(folder, "core")

    def bundle(name: str) -> Path:
        def own(members: Members) -> Members:
            return {path: data for path, data in members.items() if owner(path) == name}

        stem = f"engines-{packing.digest(own(sources))}"
        if compiled:
            return packing.bundle(f"{stem}_{name}", lambda: own(bytecode(compiled)))
        return packing.bundle(f"{stem}-source", lambda: own(sources))

    return bundle("core"), {part: bundle(part) for part in packages}


def engine_files() -> dict[str, bytes]:
    paths = (path for path in sorted(ENGINES.rglob("*")) if path.suffix in (".py", ".toml"))
    used = (path for path in paths if not path.is_relative_to(ENGINES / "testing"))
    return {path.relative_to(ENGINES.parent).as_posix(): path.read_bytes() for path in used}


def _own_files(kinds: Iterable[own_kinds.Source]) -> dict[str, bytes]:
    """Authors' code and words. They are small and often edited, so they ship as source."""
    files = {}
    for source in kinds:
        folder = source.location()
        files[f"{source.package}/__init__.py"] = b""
        for path in (*folder.rglob("*.py"), *folder.rglob("*.toml")):
            if not (source.folder and path == folder / "__init__.py"):
                files[f"{source.package}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    return files
