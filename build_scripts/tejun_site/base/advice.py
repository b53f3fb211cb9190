"""From an exception to a message that names the file and line, and suggests the fix."""

import difflib
import inspect
import re
import sys
import traceback
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import FrameType

import jinja2
from jinja2.runtime import Undefined

from tejun.base.errors import InputError
from tejun.kinds import own_kinds

_RAW = "To show {{ or {% as they are, as in LaTeX, put them between {% raw %} and {% endraw %}."


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    """The end of a message: the nearest choice, or else all of them if they are few."""
    known = sorted(choice for choice in choices if not choice.startswith("_"))
    if near := difflib.get_close_matches(name, known, 1):
        return f"; did you mean {near[0]}?"
    return f"; there is {', '.join(known)}" if 0 < len(known) <= 12 else ""


def undefined_with_advice(names: Sequence[str]) -> type[Undefined]:
    """Jinja's strict value for a missing name, which also looks for the name that was meant."""

    class Advising(jinja2.StrictUndefined):
        __slots__ = ()

        @property
        def _undefined_message(self) -> str:
            message, owner = super()._undefined_message, self._undefined_obj
            if self._undefined_hint or not isinstance(self._undefined_name, str):
                return message
            if owner is jinja2.utils.missing:
                choices: Iterable[object] = [*names, *_variables_in_use()]
            else:
                choices = owner if isinstance(owner, Mapping) else dir(owner)
            advice = did_you_mean(self._undefined_name, map(str, choices))
            return re.sub(r"'tejun[\w.]*\.(\w+) object'", r"a \1", message) + advice

    return Advising


def template_line() -> tuple[Path, int] | None:
    """The line of a template that is being rendered now."""
    for frame in _template_frames():
        template = frame.f_globals["__jinja_template__"]
        return Path(template.filename), template.get_corresponding_lineno(frame.f_lineno)
    return None


def _template_frames() -> Iterable[FrameType]:
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    return (frame for frame in frames if "__jinja_template__" in frame.f_globals)


def _variables_in_use() -> list[str]:
    """Jinja compiles the variable `x` to a local such as `l_0_x`."""
    values = (item for frame in _template_frames() for item in frame.f_locals.items())
    known = (name for name, value in values if value is not jinja2.utils.missing)
    return [found[1] for name in known if (found := re.fullmatch(r"l_\d+_(\w+)", name))]


def lines_within(error: BaseException, folders: Iterable[Path]) -> list[tuple[Path, int]]:
    """The lines of files in these folders through which the error passed, outermost first."""
    places = [(Path(f.f_code.co_filename), n) for f, n in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno or 1))
    wanted = list(folders)
    return [place for place in places if any(map(place[0].is_relative_to, wanted))]


def quoted(path: Path, line: int) -> str:
    """That line of the file, to go under a message."""
    lines = path.read_text("utf-8", errors="replace").splitlines() if path.is_file() else []
    return f"\n    {lines[line - 1].strip()[:160]}" if 0 < line <= len(lines) else ""


def cause(error: Exception, functions: Mapping[str, object]) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no file {error.name}; it is sought beside the explainer, then above it"
    if isinstance(error, jinja2.TemplateSyntaxError):
        is_about_names = isinstance(error, jinja2.TemplateAssertionError) or "tag" in str(error)
        return f"{error.message}" + ("" if is_about_names else f"\n  {_RAW}")
    if isinstance(error, InputError | jinja2.TemplateError):
        return str(getattr(error, "message", None) or error)
    if isinstance(error, TypeError) and (call := re.match(r"([\w.<>]+)(\(\).*)", str(error))):
        return call[1].rpartition(".")[2] + call[2] + _usage(call[1], functions)
    if isinstance(error, AttributeError) and error.name:
        return f"AttributeError: {error}{did_you_mean(error.name, dir(error.obj))}"
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"


def _usage(qualified: str, functions: Mapping[str, object]) -> str:
    """Python names what was called, as in `Stretch.figure`: a template function, or a method."""
    owner, _, name = qualified.rpartition(".")
    ours = (module for key, module in list(sys.modules.items()) if key.startswith("tejun"))
    methods = (getattr(vars(module).get(owner), name, None) for module in ours)
    for function in functions.get(name), *methods:
        if inspect.isroutine(function) and function.__qualname__ == qualified:
            given = inspect.signature(function).parameters.values()
            bare = (str(p.replace(annotation=p.empty)) for p in given if p.name != "self")
            return f"; write {name}({', '.join(bare)})"
    return ""


def own_code_fault(error: Exception) -> str | None:
    """The message for an error that came from an author's own kind, if this one did."""
    folders = [source.location() for source in own_kinds.sources().values()]
    for path, line in lines_within(error, folders)[-1:]:
        return f"{path}:{line}: {cause(error, {})}{quoted(path, line)}"
    return None
