"""The page's Python runs this as its `sitecustomize`, before Pyodide imports 150 modules.

`zipimport` opens the archive, inflates a module and loads its code twice for every import: once
only to learn its file name. Here each archive is read once, and each module is loaded once.
"""

import gc
import marshal
import sys
import zipimport
import zlib
from importlib.machinery import ModuleSpec
from types import ModuleType

_ENDINGS = "/__init__.pyc", "/__init__.py", ".pyc", ".py"
_PUT_OFF = "_colorize"
"""The slowest module to import. Pyodide does so as it starts, but only a traceback needs it."""
_PYC_HEADER, _ZIP_HEADER = 16, 30
_contents: dict[str, bytes] = {}


class QuickImporter(zipimport.zipimporter):
    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        stem, members = self.prefix + fullname.rpartition(".")[2], self._members()
        for ending in _ENDINGS:
            if stem + ending in members:
                spec = ModuleSpec(fullname, self, origin=f"{self.archive}/{stem}{ending}")  # type: ignore[arg-type]
                spec.has_location = True
                if ending.startswith("/"):
                    spec.submodule_search_locations = [f"{self.archive}/{stem}"]
                return spec
        return super().find_spec(fullname, target)  # It may be a folder with no `__init__`.

    def exec_module(self, module: ModuleType) -> None:
        def run_at_first_use(name: str) -> object:
            del vars(module)["__getattr__"]
            self._run(module)
            return getattr(module, name)

        if module.__name__ == _PUT_OFF:
            vars(module)["__getattr__"] = run_at_first_use
        else:
            self._run(module)

    def _run(self, module: ModuleType) -> None:
        path = str(module.__file__)
        data = self._read(path.removeprefix(f"{self.archive}/"))
        if path.endswith(".pyc"):
            code = marshal.loads(data[_PYC_HEADER:])
        else:
            code = compile(data, path, "exec", dont_inherit=True)
        exec(code, vars(module))

    def _members(self) -> dict[str, tuple[str, int, int, int, int]]:
        return zipimport._zip_directory_cache.get(self.archive, {})  # type: ignore[attr-defined,no-any-return]

    def _read(self, member: str) -> bytes:
        """Our archives' headers have no extra field, and their names are in UTF-8."""
        if self.archive not in _contents:
            with open(self.archive, "rb") as file:
                _contents[self.archive] = file.read()
        _, is_deflated, size, _, header = self._members()[member][:5]
        start = header + _ZIP_HEADER + len(member.encode())
        data = _contents[self.archive][start : start + size]
        return zlib.decompress(data, -zlib.MAX_WBITS) if is_deflated else data


if __name__ == "sitecustomize":
    sys.path_hooks.insert(0, QuickImporter)
    sys.path_importer_cache.clear()
    # Imports make many objects and little garbage.
    gc.set_threshold(50_000)
