"""An author's `Genre` in the catalog: the same kind as ours, with each slip told by its line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache, partial
from typing import Any

from tejun.author.faults import SlotWords, checked_at_yield, fault_in
from tejun.base.errors import BadTrace, InputError
from tejun.grid.board import Board
from tejun.grid.forms import Forms
from tejun.kinds.kind import Answer, Request
from tejun.logic.explanation import Explanation
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.genre import Genre
from tejun.model.kind import GenreKind
from tejun.model.spec import GenreSpec
from tejun.model.state import State
from tejun.model.techniques import GRADES, MOST_CITED, Technique, broken
from tejun.model.variables import Variable
from tejun.proof.check import check_steps
from tejun.proof.trace import Conflict, Deduction, Fact


class OwnGenreKind(GenreKind):
    def __init__(self, name: str, package: str, genre: Genre, file: str) -> None:
        self.words = words = SlotWords(package, ("tejun.author", "tejun.model", "tejun"))
        self._file, self._own = file, genre
        self._expect_declared(genre)
        checked = copy(genre)
        if genre.techniques is not None:
            checked.techniques = list(map(self._watched, genre.techniques))
        checked.variables = self._variables  # type: ignore[method-assign]
        checked.constraints = self._constraints  # type: ignore[method-assign]
        try:
            super().__init__(name, package, checked)
        except InputError as error:
            named = [f"[\"']{re.escape(each)}[\"']" for each in re.findall("“(.*?)”", str(error))]
            raise fault_in(file, error, *named[::-1], r"\brules\b.*=") from None
        self.words = words
        self._spec_of = lru_cache(maxsize=1)(partial(GenreSpec, ladder=self.techniques))

    def explanation(
        self, board: Board, request: Request, facts: Sequence[Fact] = ()
    ) -> Explanation:
        try:
            return super().explanation(board, request, facts)
        except BadTrace as error:
            raise self._disagreement(error) from None

    def hint(self, board: Board, level: int, state: str | None, request: Request) -> Answer:
        try:
            return super().hint(board, level, state, request)
        except BadTrace as error:
            raise self._disagreement(error) from None

    def _disagreement(self, error: BadTrace) -> InputError:
        """Techniques are checked as they yield, so this is a constraint's fault."""
        cause = self.words.error("unsound-constraint", cause=error.cause)
        return fault_in(self._file, cause, r"def forces\b", r"def constraints\b")

    def _expect_declared(self, genre: Genre) -> None:
        def fault(key: str, pattern: str, **values: object) -> InputError:
            cause, start = (
                self.words.error(key, None, None, **values),
                f"class {type(genre).__name__}",
            )
            return fault_in(self._file, cause, pattern, start)

        if not isinstance(getattr(genre, "forms", None), Forms):
            raise fault("no-forms", r"\bforms *=")
        for name in "rules", "unspoken", "techniques", "sizes":
            value, sort = getattr(genre, name, ""), Technique if name == "techniques" else str
            is_listed = isinstance(value, Iterable) and not isinstance(value, str)
            is_listed = is_listed and all(isinstance(each, sort) for each in value)
            if not (is_listed or (value is None and name == "techniques")):
                raise fault("not-a-list", rf"\b{name}\b.*=", name=name, sort=sort.__name__)
        for rule in (rule for rule in genre.unspoken if rule not in genre.rules):
            raise fault("unspoken-rule", r"\bunspoken\b.*=", rule=rule)
        for each in (each for each in genre.techniques or () if each.grade not in GRADES):
            pattern, known = re.escape(each.grade) + "[\"']", ", ".join(GRADES)
            raise fault("bad-choice", pattern, name="grade", value=each.grade, known=known)

    def _variables(self, board: Board) -> Iterator[Variable]:
        def check(each: object) -> None:
            if not isinstance(each, Variable):
                raise self.words.error("not-a-variable", found=type(each).__name__)

        return checked_at_yield(self._own.variables, check, board)

    def _constraints(self, board: Board) -> Iterator[Constraint]:
        def check(each: object) -> None:
            if not isinstance(each, Constraint):
                key = "several-constraints" if isinstance(each, Iterator) else "not-a-constraint"
                raise self.words.error(key, found=type(each).__name__)
            if each.rule not in self._own.rules:
                raise self.words.error("unlisted-rule", rule=each.rule)
            for found in (fact for fact in each.facts if not isinstance(fact, str)):
                raise self.words.error("not-facts", rule=each.rule, found=found)

        return checked_at_yield(self._own.constraints, check, board)

    def _watched(self, technique: Technique) -> Technique:
        if technique.find.__module__.startswith("tejun."):
            return technique

        def find(state: State, at: Any) -> Iterator[Found]:  # noqa: ANN401
            check = partial(self._expect_sound, technique, state, at)
            return checked_at_yield(technique.find, check, state, at)

        watched = copy(technique)
        watched.find = find  # type: ignore[method-assign,assignment]
        return watched

    def _expect_sound(self, technique: Technique, state: State, at: Any, found: Any) -> None:  # noqa: ANN401
        error, name = partial(self.words.error, name=technique.name), technique.name
        if not isinstance(found, Forced | Broken):
            raise error("not-a-finding", found=type(found).__name__)
        gives, cites = getattr(found, "gives", ()), found.cites or [at]
        for fact in (fact for fact in gives if fact not in state.network.variable_of):
            raise error("strange-fact", fact=fact)
        for fact in (fact for fact in found.because if fact not in state.known):
            raise error("unknown-reason", fact=fact)
        if not all(isinstance(each, Constraint) for each in cites):
            raise error("no-cites")
        if not state.known.needs_reasons or len(cites) > MOST_CITED:
            return
        spec, names = self._spec_of(state.network), tuple(each.name for each in cites)
        because = tuple(found.because)
        try:
            if isinstance(found, Broken):
                check_steps(spec, (), Conflict(broken(name), names, because), because)
            elif new := state.fewest(gives):
                check_steps(spec, [Deduction(name, names, because, new)], None, because)
        except BadTrace as bad:
            board = self.write(state.board)
            raise error("unsound", cause=bad.cause, cites=", ".join(names), board=board) from None
