import importlib.util
import marshal
import subprocess
import sys
from pathlib import Path

from tejun_site.runtime import page_start
from tejun_site.runtime.packing import zipped

SCRIPT = """
import importlib, pkgutil, sys
sys.path.insert(0, sys.argv[1])
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and compiled.append(args[1]))
import pack.source, pack.compiled, bare.日本
importlib.invalidate_caches()
import pack.late
for module in pack, pack.source, pack.compiled, pack.late, bare.日本:
    print(module.__file__, module.__package__, getattr(module, "__path__", 0), ascii(module.VALUE))
print(pkgutil.get_data("pack", "en.toml"), importlib.util.find_spec("pack.missing"))
print(sum(str(name).endswith("source.py") for name in compiled))
"""


def test_modules_load_as_zipimport_loads_them_but_only_once(tmp_path):
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    archive = tmp_path / "bundle.zip"
    members = {
        "pack/__init__.py": b"VALUE = 1",
        "pack/source.py": "\ufeffVALUE = '手順'\r\n".encode(),
        "pack/compiled.pyc": header + marshal.dumps(compile("VALUE = 3", "c.py", "exec")),
        "pack/late.py": b"from . import VALUE",
        "pack/en.toml": b"a = 1",
        "bare/": b"",
        "bare/日本.py": b"VALUE = 4",
    }
    archive.write_bytes(zipped(members))

    def run():
        command = [sys.executable, "-X", "utf8", "-c", SCRIPT, archive]
        printed = subprocess.check_output(command, env={"PYTHONPATH": tmp_path}, encoding="utf-8")
        *facts, compiles = printed.splitlines()
        return facts, int(compiles)

    expected, _ = run()
    (tmp_path / "sitecustomize.py").write_bytes(Path(page_start.__file__).read_bytes())
    assert run() == (expected, 1)


def test_the_colours_of_tracebacks_load_at_their_first_use(tmp_path):
    archive = tmp_path / "library.zip"
    archive.write_bytes(zipped({"_colorize.py": b"print('loaded'); RED = 31"}))
    (tmp_path / "sitecustomize.py").write_bytes(Path(page_start.__file__).read_bytes())
    script = """
import sys
sys.modules.pop("_colorize", None)
sys.path.insert(0, sys.argv[1])
import _colorize
import _colorize
print("imported")
from _colorize import RED
print(RED, hasattr(_colorize, "BLUE"))
"""
    command = [sys.executable, "-c", script, archive]
    printed = subprocess.check_output(command, env={"PYTHONPATH": tmp_path}, encoding="utf-8")
    assert printed.split() == ["imported", "loaded", "31", "False"]
