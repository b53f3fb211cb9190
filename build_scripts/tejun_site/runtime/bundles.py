"""What the page's Python loads: Pyodide, its standard library and our engines, precompiled.

Start-up is mostly compiling. So the modules that it imports ship as bytecode, made by
pyodide-build under Python 3.14; the rest of the library stays as source, which is smaller.
"""

import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import charset_normalizer

from tejun import catalog
from tejun.kinds import own_kinds
from tejun.proof.trace_json import Json
from tejun_site.base.generated import write_atomically
from tejun_site.base.styles import ENGINES
from tejun_site.runtime import pyodide

_IMPORTED_AT_START = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins _ssl
    _weakrefset abc annotationlib ast asyncio base64 bisect bz2 codecs codeop collections
    compression concurrent contextlib contextvars copy copyreg dataclasses datetime dis
    encodings/__init__ encodings/aliases encodings/cp437 encodings/utf_8 encodings/utf_8_sig enum
    fnmatch functools genericpath glob heapq html/__init__ html/entities importlib/__init__
    importlib/_abc importlib/abc importlib/machinery importlib/util inspect io json keyword
    linecache locale logging/__init__ lzma ntpath opcode operator os pathlib pkgutil posixpath
    pyodide random re reprlib selectors shutil signal site sitecustomize socket ssl stat string
    struct subprocess tempfile textwrap threading token tokenize tomllib traceback types typing
    warnings weakref zipfile
"""
_COMPILE = """
import runpy, sys
if sys.version_info[:2] != (3, 14):
    sys.exit("it is not Python 3.14")
runpy.run_module("pyodide_cli", run_name="__main__", alter_sys=True)
"""
"""pyodide-build compiles for whichever Python runs it, and does not check which that is."""

Members = Mapping[str, bytes]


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
    stock = files.pop(f"{home}/python_stdlib.zip")
    started = set(_IMPORTED_AT_START.split())

    def starts(name: str) -> bool:
        return not started.isdisjoint((name.removesuffix(".py"), name.partition("/")[0]))

    start = {"sitecustomize.py": Path(__file__).with_name("page_start.py").read_bytes()}
    start |= _decoder_files()

    def library() -> Members:
        return _unzipped(stock) | start

    name = f"stdlib-{_digest(start | {pyodide.VERSION: _IMPORTED_AT_START.encode()})}"
    stdlib = _precompiled(name, library, starts) or _cached(f"{name}-source", library)
    sources = engine_files()
    name = f"engines-{_digest(sources)}"
    engines = _precompiled(name, lambda: sources, lambda _: True, compiles=not is_live)
    packages = _kinds_packages(sources)
    core, parts = _split(sources, engines, packages)
    bundles = {"engines": core}
    files[f"{home}/{stdlib.name}"] = stdlib
    kinds = {n: source for n, source in own_kinds.sources().items() if only in (None, n)}
    if kinds:
        own = _own_files(kinds.values())
        bundles["kinds"] = _cached(f"kinds-{_digest(own)}", lambda: own)
    named = {f"assets/{f'{key}.zip' if is_live else p.name}": p for key, p in bundles.items()}
    files |= named
    fetched = [only] if only in parts and not kinds else list(parts)
    folder = f"assets/{'engines' if is_live else name + ('' if engines else '-source')}/"
    manifest = {
        "pyodide": f"{home}/",
        "stdlib": f"{home}/{stdlib.name}",
        "bundles": list(named),
        "engines": folder,
        "packages": [packages[kind] for kind in fetched],
        "kinds": {name: source.module for name, source in kinds.items()},
        "bytes": sum(path.stat().st_size for path in files.values() if path.suffix != ".mjs"),
    }
    return Runtime(files | {f"{folder}{kind}.zip": parts[kind] for kind in fetched}, manifest)


def _kinds_packages(sources: Members) -> dict[str, str]:
    found = (re.fullmatch(r"(tejun/(?:genres|games)/(\w+))/kind\.py", path) for path in sources)
    packages = {each[2]: each[1].replace("/", ".") for each in found if each}
    built_in = (*catalog.MODULES, *catalog.GENRES)
    return {kind: packages[kind] for kind in built_in if kind in packages}


def _split(
    sources: Members, compiled: Path | None, packages: Mapping[str, str]
) -> tuple[Path, dict[str, Path]]:
    """The core, and each kind's folder. Packages stay in the core, so that all can be listed."""
    bytecode = cache(_unzipped)
    kinds = {package.replace(".", "/"): kind for kind, package in packages.items()}

    @cache
    def owner(path: str) -> str:
        *folder, rest = path.split("/", 3)
        return "core" if rest.startswith("__init__.") else kinds.get("/".join(folder), "core")

    def bundle(name: str) -> Path:
        def own(members: Members) -> Members:
            return {path: data for path, data in members.items() if owner(path) == name}

        stem = f"engines-{_digest(own(sources))}"
        if compiled:
            return _cached(f"{stem}_{name}", lambda: own(bytecode(compiled)))
        return _cached(f"{stem}-source", lambda: own(sources))

    return bundle("core"), {kind: bundle(kind) for kind in packages}


def engine_files() -> dict[str, bytes]:
    paths = (path for path in sorted(ENGINES.rglob("*")) if path.suffix in (".py", ".toml"))
    return {path.relative_to(ENGINES.parent).as_posix(): path.read_bytes() for path in paths}


def _decoder_files() -> dict[str, bytes]:
    """The library is imported only when a reader opens a file."""
    library = Path(charset_normalizer.__file__).parent
    files = {f"{library.name}/{p.name}": p.read_bytes() for p in sorted(library.glob("*.py"))}
    ours = "__init__ base/__init__ base/decoding runtime/__init__ runtime/page_files"
    ours += " runtime/page_engines"
    home = Path(__file__).parents[1]
    return files | {f"{home.name}/{n}.py": (home / f"{n}.py").read_bytes() for n in ours.split()}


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


def _python_314() -> str:
    """Nothing is searched for: it is named, or running, or where `make` put it."""
    made = str(Path(sys.prefix, "py314", "bin", "python"))
    usual = sys.executable if sys.version_info[:2] == (3, 14) else made
    return os.environ.get("TEJUN_PYTHON314") or usual


@cache
def _say_once(cause: str) -> None:
    print(
        f"Python ships as source, so widgets take about twice as long to start ({cause}). "
        "Install tejun under Python 3.14, or name one that has pyodide-build in TEJUN_PYTHON314.",
        file=sys.stderr,
    )


def _precompiled(
    name: str, members: Callable[[], Members], wanted: Callable[[str], bool], compiles: bool = True
) -> Path | None:
    """A zip with the wanted modules as bytecode. That is not reproducible, so it is cached."""
    cached = pyodide.cache_folder() / f"{name}.zip"
    if cached.is_file():
        return cached
    if not compiles:
        return None
    if not shutil.which(python := _python_314()):
        _say_once("there is no Python 3.14 to precompile it")
        return None
    everything = members()
    chosen = {path: data for path, data in everything.items() if wanted(path)}
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch) / "modules.zip"
        archive.write_bytes(_zipped(chosen))
        command = [python, "-I", "-c", _COMPILE, "py-compile", "--silent", str(archive)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            _say_once(f"{python}: {(done.stderr.strip() or 'it failed').splitlines()[-1]}")
            return None
        compiled = _unzipped(archive)
    rest = {path: data for path, data in everything.items() if path not in chosen}
    write_atomically(cached, _zipped(compiled | rest))
    return cached


def _cached(name: str, members: Callable[[], Members]) -> Path:
    cached = pyodide.cache_folder() / f"{name}.zip"
    if not cached.is_file():
        write_atomically(cached, _zipped(members()))
    return cached


def _digest(members: Members) -> str:
    return hashlib.sha256(repr(sorted(members.items())).encode()).hexdigest()[:12]


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _zipped(members: Members) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(members.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
