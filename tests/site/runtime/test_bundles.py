"""What every page downloads is enough for the engines, and waits for no other part."""

import ast
import subprocess
import sys

from tejun_site.runtime import library, packing
from tejun_site.runtime.bundles import SHARED, engine_files, runtime

NEVER_IN_THE_PAGE = {"importlib/metadata", "multiprocessing", "concurrent/futures"}


def imports_of(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_no_engine_imports_from_the_rest_of_the_library():
    built = runtime()
    rest = packing.unpacked(built.files[built.manifest["library"]].read_bytes())
    assert "statistics.py" in rest and not any(map(library.is_imported, rest))
    sources = (source for path, source in engine_files().items() if path.endswith(".py"))
    names = {name.replace(".", "/") for source in sources for name in imports_of(source)}
    late = {name for name in names if f"{name}.py" in rest or f"{name}/__init__.py" in rest}
    assert late <= NEVER_IN_THE_PAGE


def test_the_page_starts_with_the_core_alone():
    script = "import sys, tejun_site.runtime.page_files; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tejun.widget" in loaded
    assert [name for name in loaded if name.rpartition(".")[0] in SHARED.values()] == []
