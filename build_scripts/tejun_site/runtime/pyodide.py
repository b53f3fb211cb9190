"""Our own copy of Pyodide: found or fetched once, checked against pinned hashes, and cached."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
import urllib.request
from http.client import HTTPException
from pathlib import Path

from platformdirs import user_cache_path

from tejun.base.errors import InputError
from tejun_site.base.generated import write_atomically

VERSION = "314.0.8"
DOWNLOAD = (
    f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
)
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}

Files = dict[str, bytes]
_SECONDS = 300
_PAUSES = 0, 2, 8
"""Seconds before each try."""
_FAILURES = OSError, EOFError, tarfile.TarError, subprocess.TimeoutExpired, HTTPException


def cache_folder() -> Path:
    return Path(os.environ.get("TEJUN_CACHE") or user_cache_path("tejun"))


def folder() -> Path:
    """A folder with the five files: the one that the user names, or else our cache."""
    named = os.environ.get("TEJUN_PYODIDE")
    home = Path(named).absolute() if named else cache_folder() / f"pyodide-{VERSION}"
    if fault := _fault({n: (home / n).read_bytes() for n in HASHES if (home / n).is_file()}):
        if named:
            raise InputError(f"TEJUN_PYODIDE names {named}, where {fault}")
        for name, data in _fetched().items():
            write_atomically(home / name, data)
    return home


def _fetched() -> Files:
    """npm is first because it knows the user's mirror, where the release may be out of reach."""
    print(f"Fetching Pyodide {VERSION}, once only (6 MB)", file=sys.stderr)
    routes = ({"npm": _from_npm} if shutil.which("npm") else {}) | {DOWNLOAD: _from_release}
    faults = {}
    for pause in _PAUSES:
        time.sleep(pause)
        for name, fetch in routes.items():
            try:
                files = _unpacked(fetch())
                if not (fault := _fault(files)):
                    return files
            except _FAILURES as error:
                fault = str(error)
            faults[name] = f"\n  {name}: {fault}"
    raise InputError(
        f"Pyodide {VERSION} could not be had in {len(_PAUSES)} tries.{''.join(faults.values())}\n"
        "Unpack its release into a folder, and name that folder in TEJUN_PYODIDE."
    )


def _fault(files: Files) -> str | None:
    for name, digest in HASHES.items():
        if name not in files:
            return f"{name} is missing"
        if hashlib.sha256(files[name]).hexdigest() != digest:
            return f"{name} is not the file of Pyodide {VERSION}"
    return None


def _from_npm() -> bytes:
    command = [shutil.which("npm") or "npm", "pack", f"pyodide@{VERSION}", "--fetch-retries=0"]
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            [*command, "--ignore-scripts"], cwd=scratch, capture_output=True, timeout=_SECONDS
        )
        if done.returncode:
            raise OSError("\n    ".join(done.stderr.decode(errors="replace").splitlines()[:6]))
        return Path(scratch, f"pyodide-{VERSION}.tgz").read_bytes()


def _from_release() -> bytes:
    with urllib.request.urlopen(DOWNLOAD, timeout=60) as response:
        return bytes(response.read())


def _unpacked(data: bytes) -> Files:
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        wanted = (member for member in archive if Path(member.name).name in HASHES)
        return {Path(m.name).name: file.read() for m in wanted if (file := archive.extractfile(m))}
