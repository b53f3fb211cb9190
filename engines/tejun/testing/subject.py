"""The genre under test, with its examples."""

import sys
import tomllib
from functools import cached_property
from pathlib import Path

from tejun.base.source_error import SourceError
from tejun.base.words import LANGUAGES, templates
from tejun.kinds.kind import Request
from tejun.model.kind import GenreKind
from tejun.proof.trace_json import Json


class Subject:
    def __init__(self, kind: GenreKind) -> None:
        self.kind, self.name, self.forms = kind, kind.name, kind.genre.forms
        self.folder = Path(sys.modules[kind.words.package].__path__[0])
        self.languages = [lang for lang in LANGUAGES if templates(kind.words.package, lang)]
        file = self.folder / "examples.toml"
        try:
            examples = tomllib.loads(file.read_text("utf-8-sig"))
        except (OSError, ValueError) as error:
            raise SourceError(file, getattr(error, "strerror", error)) from None
        self.boards: list[str] = examples.get("boards", [])
        self.breaches: list[Json] = examples.get("breach", [])
        if not (isinstance(self.boards, list) and self.boards):
            raise SourceError(file, "`boards` must list one puzzle or more")
        if any({"rule", "puzzle", "drawing"} - each.keys() for each in self.breaches):
            raise SourceError(file, "each [[breach]] needs a rule, a puzzle and a drawing")
        self.small = min(self.boards, key=len)

    @cached_property
    def trace(self) -> Json:
        """Of the smallest board."""
        return self.kind.explain(self.kind.read(self.small), Request()).record

    @cached_property
    def written(self) -> dict[str, str]:
        """The smallest board in each of the genre's forms."""
        board = self.kind.read(self.small)
        return {form: self.forms.write(board, form) for form in self.forms.writes}
