"""The page's Python runs this as its `sitecustomize`, before Pyodide imports its own modules.

`zipimport` opens the archive, inflates a module and loads its code twice for every import: once
only to learn its file name. Here each module is loaded once.
"""

import gc
import marshal
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import ModuleType

_ENDINGS = "/__init__.pyc", "/__init__.py", ".pyc", ".py"
_PUT_OFF = "_colorize"
"""The slowest module to import. Pyodide does so as it starts, but only a traceback needs it."""
_PYC_HEADER = 16
_STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "SITE_PACKAGES": object(),
        "DSO_DIR": object(),
        "init_loaded_packages": lambda: None,
    },
    "_pyodide.docstring": {"get_cmeth_docstring": lambda function: ""},
}
"""All that the pinned Pyodide asks of these as it starts. They give it an event loop, a package
installer and help texts, which no engine uses, and they import half of all its modules."""

_parts: dict[str, list[zipimport.zipimporter]] = {}


class StandIn(ModuleType):
    pass


def extend(archive: str, part: str) -> None:
    """The files of `part` are from now on found in `archive` too."""
    _parts.setdefault(archive, []).append(zipimport.zipimporter(part))


class QuickImporter(zipimport.zipimporter):
    def get_data(self, pathname: str) -> bytes:
        name = pathname.removeprefix(f"{self.archive}/")
        for part in _parts.get(self.archive, ()):
            try:
                return part.get_data(name)
            except OSError:
                continue
        return super().get_data(name)

    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        for ending in _ENDINGS:
            try:
                data = self.get_data(stem + ending)
            except OSError:
                continue
            spec = ModuleSpec(fullname, self, origin=stem + ending, loader_state=data)  # type: ignore[arg-type]
            spec.has_location = True
            if ending.startswith("/"):
                spec.submodule_search_locations = [stem]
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
        assert module.__spec__
        path, data = str(module.__file__), module.__spec__.loader_state
        module.__spec__.loader_state = None
        if path.endswith(".pyc"):
            code = marshal.loads(data[_PYC_HEADER:])
        else:
            code = compile(data, path, "exec", dont_inherit=True)
        exec(code, vars(module))


if __name__ == "sitecustomize":
    sys.path_hooks.insert(0, QuickImporter)
    sys.path_importer_cache.clear()
    for name, members in _STAND_INS.items():
        vars(sys.modules.setdefault(name, StandIn(name))).update(members)
    # Imports make many objects and little garbage.
    gc.set_threshold(50_000)
