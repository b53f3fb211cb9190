"""Using tejun as an author does: by its command, in a folder of their own."""

import os
import queue
import re
import shutil
import subprocess
import sys
import threading
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEJUN = (sys.executable, "-m", "tejun_site")
_SECONDS = 120


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def run(folder, *command, status=0, **options):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def with_engines_copied(folder):
    """An environment in which the engines are a copy in `folder`, which a test may edit."""
    shutil.copytree(ROOT / "engines", folder)
    paths = os.pathsep.join([str(folder), str(ROOT / "build_scripts")])
    return os.environ | {"PYTHONPATH": paths}


def tutorial():
    """The files and the commands of the published tutorial."""
    text = (ROOT / "docs/en/own-puzzle.md").read_text("utf-8")
    files = dict(re.findall(r'(?ms)^```\w+ title="(.*?)"\n(.*?)^```', text))
    return files, "".join(re.findall(r"(?ms)^```sh\n(.*?)^```", text)).splitlines()


class Served:
    def __init__(self, process):
        self._lines = queue.Queue()
        threading.Thread(target=self._listen, args=[process], daemon=True).start()
        self.url = self.wait_for(r"Serving .*(http://[^\s)]+)")[1]

    def _listen(self, process):
        for line in process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def wait_for(self, pattern):
        seen = ""
        while (line := self._lines.get(timeout=_SECONDS)) is not None:
            seen += line
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"the server ended:\n{seen}")

    def open(self, address):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return direct.open(self.url + address, timeout=_SECONDS)

    def get(self, address=""):
        with self.open(address) as response:
            return response.read()


@contextmanager
def serving(folder, *command, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    process = subprocess.Popen(command, cwd=folder, **pipes, **options)
    try:
        yield Served(process)
    finally:
        process.terminate()
        process.wait(_SECONDS)
