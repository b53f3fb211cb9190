"""Bundles: Python modules, precompiled if that can be done, packed small and cached by name."""

import gzip
import hashlib
import io
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from tejun_site.base.generated import write_atomically
from tejun_site.runtime import pyodide

Members = Mapping[str, bytes]

_COMPILE = """
import runpy, sys
if sys.version_info[:2] != (3, 14):
    sys.exit("it is not Python 3.14")
runpy.run_module("pyodide_cli", run_name="__main__", alter_sys=True)
"""
"""pyodide-build compiles for whichever Python runs it, and does not check which that is."""


def bundle(name: str, members: Callable[[], Members]) -> Path:
    cached = pyodide.cache_folder() / f"{name}.bin"
    if not cached.is_file():
        write_atomically(cached, packed(members()))
    return cached


def packed(members: Members) -> bytes:
    """A zip that is gzipped whole: smaller than file by file, and the browser inflates it.

    It is not named `.gz`, since some servers would have the browser do that twice.
    """
    return gzip.compress(zipped(members), mtime=0)


def unpacked(data: bytes) -> dict[str, bytes]:
    return unzipped(gzip.decompress(data))


def precompiled(
    name: str, members: Callable[[], Members], *options: str, compiles: bool = True
) -> Path | None:
    """A bundle of bytecode, made with these options of Python's. It is not reproducible."""
    cached = pyodide.cache_folder() / f"{name}.bin"
    if cached.is_file():
        return cached
    if not compiles:
        return None
    if not shutil.which(python := python_314()):
        _say_once("there is no Python 3.14 to precompile it")
        return None
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch) / "modules.zip"
        archive.write_bytes(zipped(members()))
        # Without the columns that only a traceback shows, and nothing cached without them.
        start = [python, "-I", "-B", "-X", "no_debug_ranges", *options, "-c", _COMPILE]
        command = [*start, "py-compile", "--silent", "--compression-level", "0", str(archive)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            _say_once(f"{python}: {(done.stderr.strip() or 'it failed').splitlines()[-1]}")
            return None
        return bundle(name, lambda: unzipped(archive.read_bytes()))


def python_314() -> str:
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


def digest(members: Members) -> str:
    return hashlib.sha256(repr(sorted(members.items())).encode()).hexdigest()[:12]


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(members: Members) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(members.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()
