"""What a line's two numbers say, given that poles alternate and that some dominoes lie along it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple, TypeAlias

from tejun.author import (
    Area,
    Broken,
    Cell,
    Constraint,
    Fact,
    Facts,
    Forced,
    Found,
    Term,
    cells_of,
    holds,
    opposite,
)

from .dominoes import BLANK, FACING, POLES, in_full, mirrored

_CHARGE = {"+": 1, "-": -1, BLANK: 0}


class _Clues(NamedTuple):
    plus: int | None
    minus: int | None
    along: frozenset[int]
    """Where each domino that lies along the line begins."""

    def number(self, pole: str) -> int | None:
        return self.plus if pole == "+" else self.minus


_Cells: TypeAlias = tuple[str, ...]
"""The values that each cell may still take."""
_Outcome: TypeAlias = list[tuple[int, str]] | None
"""Cells with a sign and a value, such as `(0, "-.")` for not blank; None for a contradiction."""


def _finished(cells: _Cells, clues: _Clues, _: str) -> _Outcome:
    if (cells.count("+"), cells.count("-")) != (clues.plus, clues.minus):
        return []
    return [(n, "+.") for n, values in enumerate(cells) if values not in POLES]


def _blanks_left(cells: _Cells, clues: _Clues) -> int | None:
    if clues.plus is None or clues.minus is None:
        return None
    return len(cells) - clues.plus - clues.minus - cells.count(BLANK)


def _alternate(cells: _Cells, clues: _Clues, _: str) -> _Outcome:
    if (left := _blanks_left(cells, clues)) is None or left > 0:
        return []
    return None if left else [(n, "-.") for n, values in enumerate(cells) if values != BLANK]


def _parity(cells: _Cells, clues: _Clues, _: str) -> _Outcome:
    """Blanks along the line come two at a time."""
    if (left := _blanks_left(cells, clues)) is None or left < 1:
        return []
    unsure = [n for n, values in enumerate(cells) if BLANK in values and values != BLANK]
    along = [n for n in unsure if n in clues.along and n + 1 in unsure]
    across = [n for n in unsure if n not in along and n - 1 not in along]
    if not across and left % 2:
        return None
    if len(across) == 1:
        return [(across[0], "+." if left % 2 else "-.")]
    return [(n, "-.") for n in along if left == 1]


def _room(cells: _Cells, clues: _Clues, pole: str) -> _Outcome:
    """A stretch has room for a pole in every second cell."""
    if (count := clues.number(pole)) is None:
        return []
    runs = groupby(range(len(cells)), lambda n: pole in cells[n])
    stretches = [list(run) for is_open, run in runs if is_open]
    if (room := sum((len(each) + 1) // 2 for each in stretches)) != count:
        return [] if room > count else None
    found = [(n, "+" + pole) for each in stretches if len(each) % 2 for n in each[::2]]
    evens = (n for each in stretches if len(each) % 2 == 0 for n in each[::2])
    return found + [(n, "-.") for n in evens if n in clues.along]


def _pairs(cells: _Cells, clues: _Clues, pole: str) -> _Outcome:
    """Two poles side by side are one of each."""
    if (count := clues.number(pole)) is None:
        return []

    def least(skipped: int) -> int:
        total, waits = 0, False
        for n, values in enumerate(cells):
            is_pole = BLANK not in values and n != skipped
            is_found = is_pole and (waits or values == pole)
            total, waits = total + is_found, is_pole and not is_found
        return total

    if (total := least(-1)) != count:
        return [] if total < count else None
    return [(n, "-" + pole) for n, each in enumerate(cells) if pole in each and least(n) == count]


def _across(cells: _Cells, clues: _Clues, pole: str) -> _Outcome:
    """Only the dominoes that cross the line can make one pole outnumber the other."""
    if clues.plus is None or clues.minus is None:
        return []
    sign, crossing = _CHARGE[pole], {}
    for n, values in enumerate(cells):
        if n not in clues.along and n - 1 not in clues.along:
            crossing[n] = {value: sign * _CHARGE[value] for value in values}
    best = {n: max(gains.values(), default=0) for n, gains in crossing.items()}
    if (spare := sum(best.values()) - sign * (clues.plus - clues.minus)) < 0:
        return None
    found = []
    for n, gains in crossing.items():
        kept = [value for value, gain in gains.items() if best[n] - gain <= spare]
        lost = [(n, "-" + value) for value in gains if value not in kept]
        found += [(n, "+" + kept[0])] if lost and len(kept) == 1 else lost
    return found


_ARGUMENTS: dict[tuple[str, str], Callable[[_Cells, _Clues, str], _Outcome]] = {
    ("finished", ""): _finished,
    ("alternate", ""): _alternate,
    **{("room", pole): _room for pole in POLES},
    **{("pairs", pole): _pairs for pole in POLES},
    **{("across", pole): _across for pole in POLES},
    ("parity", ""): _parity,
}


@lru_cache(maxsize=1 << 15)
def _argued(key: tuple[str, str], cells: _Cells, clues: _Clues) -> _Outcome:
    return _ARGUMENTS[key](cells, clues, key[1])


@lru_cache(maxsize=1 << 13)
def _telling(cells: _Cells, clues: _Clues) -> list[tuple[tuple[str, str], _Outcome]]:
    """The arguments that narrow some cell, or find a contradiction."""

    def is_new(n: int, word: str) -> bool:
        return cells[n] != word[1] if word[0] == "+" else word[1] in cells[n]

    outcomes = ((key, _argued(key, cells, clues)) for key in _ARGUMENTS)
    news = ((key, said and [each for each in said if is_new(*each)]) for key, said in outcomes)
    return [(key, said) for key, said in news if said != []]


class Strip(Constraint):
    """One line can be filled in to suit its numbers. It knows the arguments above."""

    is_redundant = True

    def __init__(
        self,
        cells: Area,
        counts: Sequence[int | None],
        other: Mapping[Cell, Cell],
        **words: Any,  # noqa: ANN401
    ) -> None:
        facts = (holds(cell, value) for cell in cells if cell in other for value in FACING)
        super().__init__("line", facts, **words)
        along = (n for n, (a, b) in enumerate(pairwise(cells)) if other.get(a) == b)
        self._line, self._other = cells, other
        self._clues = _Clues(counts[0], counts[1], frozenset(along))
        self._latest: tuple[Set[Fact] | None, list[tuple[tuple[str, str], _Outcome]]] = None, []
        """Each technique asks in turn about the same facts."""

    @cached_property
    def _watched(self) -> frozenset[Fact]:
        return frozenset(self.watched())

    @cached_property
    def _removals(self) -> list[list[Fact]]:
        return [[opposite(holds(cell, value)) for value in FACING] for cell in self._line]

    def _cells(self, known: Set[Fact]) -> _Cells:
        return tuple(
            [
                "+" * (plus not in known) + "-" * (minus not in known) + "." * (blank not in known)
                if cell in self._other
                else BLANK
                for cell, (plus, minus, blank) in zip(self._line, self._removals, strict=True)
            ]
        )

    def _facts(self, outcome: _Outcome) -> list[Fact]:
        said = ((self._line[n], word) for n, word in outcome or ())
        return [word[0] + holds(cell, word[1])[1:] for cell, word in said if cell in self._other]

    def forces(self, known: Facts) -> list[Found]:
        return list(self.argue(known, "finished"))

    def argue(self, known: Facts, case: str) -> Iterator[Found]:
        if (present := self._watched & known) != self._latest[0]:
            self._latest = present, _telling(self._cells(present), self._clues)
        for key, news in self._latest[1]:
            if key[0] == case:
                because, gives = self._why(known, key, news), self._facts(news)
                yield (
                    Forced(because, in_full(gives, self._other), case) if news else Broken(because)
                )

    def _why(self, known: Facts, key: tuple[str, str], news: _Outcome) -> list[Fact]:
        def suffice(facts: set[Fact]) -> bool:
            found = _argued(key, self._cells(facts), self._clues)
            return found is None if news is None else set(news) <= set(found or ())

        return known.least(self._watched & known, suffice)

    def watched(self) -> Iterable[Fact]:
        return map(opposite, self.facts)

    def words_of(
        self, case: str, because: Sequence[Fact], gives: Sequence[Fact]
    ) -> dict[str, object]:
        """The `pole` that a step counted, its number `n`, and the line's count of `blanks`."""
        known = set(because)
        for fact in (fact for fact in because if fact[0] == "+"):
            known.update(opposite(fact[:-1] + value) for value in FACING if value != fact[-1])
        cells = self._cells(known | {mirrored(fact, self._other) for fact in known})
        if (case, "+") not in _ARGUMENTS:
            blanks = _blanks_left(("",) * len(cells), self._clues)
            is_along = all({c, self._other[c]} <= {*self._line} for c in cells_of(gives))
            return {"blanks": blanks, "n": blanks, "case": "along" if is_along else "across"}
        outcome = _argued((case, "+"), cells, self._clues)
        found = {each for f in self._facts(outcome) for each in (f, mirrored(f, self._other))}
        pole = "+" if (found.issuperset(gives) if gives else outcome is None) else "-"
        return {"pole": Term(f"pole.{pole}"), "n": self._clues.number(pole)}

    @property
    def atoms(self) -> tuple[str, ...]:
        return ()

    def broken(self, values: Mapping[str, bool]) -> bool:
        """Every way to fill the line so far, by its last value and its two counts."""
        wanted, ways = self._clues[:2], {(BLANK, 0, 0)}
        for before, cell in pairwise([(0, 0), *self._line]):
            allowed = [v for v in FACING if values.get(holds(cell, v)[1:]) is not False]
            is_joined = self._other.get(cell) == before
            ways = {
                (value, plus + (value == "+"), minus + (value == "-"))
                for last, plus, minus in ways
                for value in (allowed if cell in self._other else [BLANK])
                if (value == FACING[last] if is_joined else value != last or value == BLANK)
            }
        return not any(wanted[0] in (None, p) and wanted[1] in (None, m) for _, p, m in ways)
