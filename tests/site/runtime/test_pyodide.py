"""Getting Pyodide, with small stand-in files and a server on loopback."""

import hashlib
import shutil
import sys
import tarfile

import pytest

from tejun import InputError
from tejun_site.runtime import packing, pyodide
from tests.browser.driving import Server

FILES = {"pyodide.mjs": b"script", "pyodide.asm.wasm": b"wasm"}


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A folder of the files, also served as the release archive. There is no npm."""
    folder = tmp_path / "pyodide"
    folder.mkdir()
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    with tarfile.open(tmp_path / "core.tar.bz2", "w:bz2") as archive:
        archive.add(folder, "pyodide")
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()}
    monkeypatch.setattr(pyodide, "HASHES", hashes)
    monkeypatch.setenv("TEJUN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(pyodide, "_PAUSES", (0, 0))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("TEJUN_PYODIDE", raising=False)
    with Server(tmp_path) as server:
        monkeypatch.setattr(pyodide, "DOWNLOAD", server.url + "core.tar.bz2")
        yield folder, server


def fetched():
    return {path.name: path.read_bytes() for path in pyodide.folder().iterdir()}


def test_it_is_downloaded_once_and_then_cached(release):
    assert fetched() == FILES
    release[1].missing.append("core")
    assert fetched() == FILES


def test_a_damaged_cache_is_replaced(release):
    (pyodide.folder() / "pyodide.mjs").write_bytes(b"scr")
    assert fetched() == FILES


def test_a_named_folder_needs_no_network(release, monkeypatch):
    folder, server = release
    server.missing.append("core")
    monkeypatch.setenv("TEJUN_PYODIDE", str(folder))
    assert fetched() == FILES


def test_a_named_folder_with_the_wrong_files_is_refused(release, monkeypatch, tmp_path):
    monkeypatch.setenv("TEJUN_PYODIDE", str(tmp_path))
    with pytest.raises(InputError, match=r"TEJUN_PYODIDE names .*pyodide\.mjs is missing"):
        pyodide.folder()


def test_a_failed_download_is_tried_again(release, monkeypatch):
    missing, pauses = release[1].missing, iter([["core"], []])
    monkeypatch.setattr(pyodide.time, "sleep", lambda _: missing.__init__(next(pauses)))
    assert fetched() == FILES and next(pauses, None) is None


def test_each_route_that_failed_gives_its_cause(release, monkeypatch, tmp_path):
    release[1].missing.append("core")
    (tmp_path / "npm").write_text("#!/bin/sh\necho the mirror is down >&2; exit 1\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"npm: the mirror is down\n.*404"):
        pyodide.folder()


def test_wrong_files_are_refused_and_not_cached(release, monkeypatch):
    monkeypatch.setitem(pyodide.HASHES, "pyodide.mjs", "0" * 64)
    with pytest.raises(InputError, match=r"pyodide\.mjs is not the file"):
        pyodide.folder()
    assert not pyodide.cache_folder().exists()


def test_only_python_314_precompiles(tmp_path, monkeypatch, capsys):
    def bundle():
        return packing.precompiled("a", lambda: {"a.py": b"A = 1"})

    monkeypatch.setenv("TEJUN_CACHE", str(tmp_path))
    if sys.version_info[:2] != (3, 14):
        with monkeypatch.context() as wrong:
            wrong.setenv("TEJUN_PYTHON314", sys.executable)
            assert not bundle() and "it is not Python 3.14" in capsys.readouterr().err
    if not shutil.which(packing.python_314()):
        pytest.skip("there is no Python 3.14")
    assert list(packing.unpacked(bundle().read_bytes())) == ["a.pyc"]
