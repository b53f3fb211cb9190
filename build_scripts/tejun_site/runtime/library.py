"""Python's library in two bundles: what the engines and Pyodide's start import, and the rest.

The first is bytecode with no docstrings. The rest is source, and is fetched only if it is imported,
as by an author's own kind.
"""

from functools import cache
from pathlib import Path

import charset_normalizer

from tejun_site.runtime import packing, page_engines, pyodide
from tejun_site.runtime.packing import Members

_IMPORTED = """
    __future__ _collections_abc _opcode_metadata _py_warnings _pyodide _sitebuiltins _weakrefset
    abc annotationlib ast bisect codecs codeop collections contextlib copy copyreg dataclasses dis
    encodings/__init__ encodings/aliases encodings/ascii encodings/cp437 encodings/latin_1
    encodings/utf_8 encodings/utf_8_sig enum fnmatch functools genericpath glob heapq html/__init__
    html/entities importlib/__init__ importlib/_abc importlib/abc importlib/machinery importlib/util
    inspect io json keyword linecache ntpath opcode operator os pathlib pkgutil posixpath
    pyodide/__init__ pyodide/_state pyodide/code pyodide/ffi/__init__ random re reprlib site stat
    string struct textwrap token tokenize tomllib traceback types typing warnings weakref
    _colorize datetime
"""
_OURS = "__init__ base/__init__ base/decoding runtime/__init__ runtime/page_files"
_OURS += " runtime/page_engines"


def is_imported(path: str) -> bool:
    return not {path.removesuffix(".py"), path.partition("/")[0]}.isdisjoint(_IMPORTED.split())


def bundles(stock: Path) -> tuple[Path, Path]:
    start = page_modules() | {
        "sitecustomize.py": Path(__file__).with_name("page_start.py").read_bytes()
    }
    decoder = Path(charset_normalizer.__file__).parent
    added = {f"{decoder.name}/{path.name}": path.read_bytes() for path in decoder.glob("*.py")}
    name = packing.digest(start | added | {pyodide.VERSION: _IMPORTED.encode()})

    @cache
    def whole() -> Members:
        return packing.unzipped(stock.read_bytes()) | added

    def rest() -> Members:
        return {path: data for path, data in whole().items() if not is_imported(path)}

    def first() -> Members:
        names = (path.removesuffix(".py").removesuffix("/__init__") for path in rest())
        index = {f"tejun_site/runtime/{page_engines.INDEX}": " ".join(names).encode()}
        return {path: data for path, data in whole().items() if is_imported(path)} | start | index

    compiled = packing.precompiled(f"stdlib-{name}", first, "-OO")
    return (
        compiled or packing.bundle(f"stdlib-{name}-source", first),
        packing.bundle(f"stdlib-{name}-rest", rest),
    )


def page_modules() -> dict[str, bytes]:
    """Those of the builder that run in the page."""
    home = Path(__file__).parents[1]
    return {f"{home.name}/{name}.py": (home / f"{name}.py").read_bytes() for name in _OURS.split()}
