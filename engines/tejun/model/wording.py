"""Places, facts and constraints put into words, for one board in one language."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from tejun.base.words import Words
from tejun.grid.board import DOWN, LEFT, RIGHT, UP, Cell, Direction, Line
from tejun.logic.view import Spot
from tejun.model.constraint import Constraint, Term
from tejun.model.facts import cells_in, cells_of, code, is_cell
from tejun.model.network import Network, place_of
from tejun.model.variables import Lines, Shading, Values
from tejun.proof.trace import Fact

_WAYS = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}


def way(direction: Direction) -> Term:
    """A direction, for a constraint's words."""
    return Term(f"way.{_WAYS[direction]}")


class Wording:
    letters: Mapping[Spot, str] = {}

    def __init__(self, network: Network, words: Words, lang: str) -> None:
        self._network, self._words, self._lang = network, words, lang

    def say(self, key: str, /, **values: object) -> str:
        return self._words.say(self._lang, key, **values)

    def first(self, keys: Iterable[str], values: Mapping[str, object]) -> str | None:
        """The first of these templates that there is, with its values put into words."""
        key = next(filter(self._words.has, keys), None)
        if key is None:
            return None
        return self.say(key, **{name: self._slot(value) for name, value in values.items()})

    def phrase(self, value: Any) -> str:  # noqa: ANN401
        """A cell, a line, a constraint, a `Term`, or a list of one of those."""
        if isinstance(value, Constraint):
            letter = self.region_letter(value, value.words)
            named = self.first([f"called.{value.rule}"], value.words | letter)
            return named or self.phrase([*letter.values(), place_of(value)][0])
        if isinstance(value, Term):
            return self.say(value.key)
        if isinstance(value, Line):
            letter_of_line = self._letter(value.cells)
            return letter_of_line or self.say(f"place.{value.axis}", n=1, numbers=value.number)
        if is_cell(value):
            return self._letter([value]) or self.say("place.cell", row=value[0], column=value[1])
        if not isinstance(value, list | tuple):
            return str(value)
        if value and all(map(is_cell, value)):
            return self.cells(value)
        phrases = list(dict.fromkeys(map(self.phrase, value)))
        lines = [place_of(each) if isinstance(each, Constraint) else each for each in value]
        axes = {getattr(each, "axis", None) for each in lines}
        is_lettered = any(self._letter(each.cells) for each in lines if isinstance(each, Line))
        if len(axes) == 1 and all(axes) and phrases[0] == self.phrase(lines[0]) and not is_lettered:
            numbers = sorted({each.number for each in lines})
            return self.say(f"place.{lines[0].axis}", n=len(numbers), numbers=self._span(numbers))
        return self.listed(phrases)

    def _letter(self, cells: Iterable[Cell], is_edge: bool = False) -> str | None:
        return self.letters.get(Spot(frozenset(cells), is_edge)) if self.letters else None

    def region_letter(self, about: Constraint, values: Mapping[str, object]) -> dict[str, str]:
        """If it is about a lettered region, the letter for the slot that says where that is."""
        slot = next((name for name, value in about.words.items() if is_cell(value)), None)
        if not (self.letters and slot and values.get(slot) == about.words[slot]):
            return {}
        own, clues = {*cells_of(about.facts), about.words[slot]}, self._network.board.clues
        for (cells, is_edge), letter in self.letters.items():
            is_region = not is_edge and len(cells) > 1 and about.words[slot] == min(cells)
            if is_region and own <= cells and cells - own <= clues.keys():
                return {slot: letter}
        return {}

    def _slot(self, value: object) -> object:
        return value if isinstance(value, int | str) else _Later(self, value)

    def listed(self, items: Iterable[str], joint: str = "and") -> str:
        *most, last = list(items) or [""]
        start = self.say("list.comma").join(most)
        return self.say(f"list.{joint}", most=start, last=last, n=len(most)) if most else last

    def cells(self, cells: Iterable[Cell]) -> str:
        """By their rows or their columns, whichever are fewer; many scattered ones in short."""
        named = {cell: self._letter([cell]) for cell in set(cells)}
        letters = sorted(filter(None, named.values()))
        ordered = sorted(cell for cell in named if not named[cell])
        if not ordered:
            return self.listed(letters)
        rows: dict[int, list[int]] = {}
        columns: dict[int, list[int]] = {}
        for row, column in ordered:
            rows.setdefault(row, []).append(column)
            columns.setdefault(column, []).append(row)
        axis, lines = ("in-row", rows) if len(rows) <= len(columns) else ("in-column", columns)
        if len(lines) > 3:
            return self.listed([*letters, *map(code, ordered)])
        parts = [
            self.say(f"place.{axis}", line=line, numbers=self._span(numbers))
            if numbers[1:]
            else self.phrase((line, numbers[0]) if lines is rows else (numbers[0], line))
            for line, numbers in sorted(lines.items())
        ]
        return self.listed([*letters, *parts], "places")

    def _span(self, numbers: Sequence[int]) -> str:
        if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
            return self.say("list.range", first=numbers[0], last=numbers[-1])
        return self.listed(map(str, numbers), "numbers")

    def symbol(self, value: object) -> str:
        key = f"symbol.{value}"
        return self.say(key) if self._words.has(key) else str(value)

    def place(self, fact: Fact) -> str:
        first, *other = cells_in(fact)
        if not other:
            return self.phrase(first)
        key = f"place.edge-{_direction(first, other[0])}"
        return self._letter([first, *other], is_edge=True) or self.say(key, cell=self.phrase(first))

    def statement(self, facts: Iterable[Fact]) -> str:
        """A clause that can follow "suppose" or "so"."""
        sorts: dict[tuple[str, object], list[Fact]] = {}
        for fact in facts:
            variable = self._network.variable_of[fact]
            value, is_held = variable.entry(fact)
            if isinstance(variable, Values):
                sort = ("holds", value) if is_held else ("lacks", None)
            elif isinstance(variable, Shading):
                sort = "shaded" if value else "unshaded", None
            elif isinstance(variable, Lines):
                sort = "no-" * (not is_held) + ("line" if value == 1 else "strands"), value
            else:
                sort = "border" if value else "no-border", None
            sorts.setdefault(sort, []).append(fact)
        ordered = sorted(sorts.items(), key=lambda item: item[1][0][0])
        clauses = (clause for sort, own in ordered for clause in self._clauses(*sort, own))
        return self.listed(clauses, "clauses")

    def _clauses(self, sort: str, value: object, facts: Sequence[Fact]) -> Iterator[str]:
        if sort == "lacks":
            yield from self._removals(facts)
        elif len(cells_in(facts[0])) == 1:
            places = self.cells(cells_in(fact)[0] for fact in facts)
            keys = f"say.{sort}-{value}", f"say.{sort}"
            slots = {"n": len(facts), "places": places, "value": self.symbol(value)}
            yield self.first(keys, slots) or ""
        else:
            yield from self._edges(sort, value, [cells_in(fact) for fact in facts])

    def _removals(self, facts: Sequence[Fact]) -> Iterator[str]:
        """Grouped by cell or by value, whichever is the shorter."""
        by_cell: dict[Cell, list[Any]] = {}
        by_value: dict[Any, list[Cell]] = {}
        for fact in facts:
            cell, value = cells_in(fact)[0], self._network.variable_of[fact].entry(fact).value
            by_cell.setdefault(cell, []).append(value)
            by_value.setdefault(value, []).append(cell)
        ways: list[list[tuple[Sequence[Cell], Sequence[Any]]]] = [
            [(cells, values) for values, cells in _inverted(by_cell).items()],
            [(cells, values) for cells, values in _inverted(by_value).items()],
        ]
        for cells, values in min(ways, key=len):
            named = self.listed(map(self.symbol, sorted(values, key=_in_order)), "or")
            keys = [f"say.lacks-{values[0]}"] * (len(values) == 1) + ["say.lacks"]
            yield self.first(keys, {"n": len(cells), "places": list(cells), "values": named}) or ""

    def _edges(self, sort: str, value: object, edges: list[tuple[Cell, ...]]) -> Iterator[str]:
        """Each clause tells of the cell that has the most of the edges that are left."""
        clues, prefix = self._network.board.clues, "side" if "border" in sort else "way"
        named = {edge: self._letter(edge, is_edge=True) for edge in edges}
        if letters := sorted(filter(None, named.values())):
            places = self.listed(letters, "or" if sort == "no-line" else "and")
            yield self.say(f"lettered.{sort}", places=places, n=len(letters), k=value)
        edges = [edge for edge in edges if not named[edge]]
        while edges:
            counts = Counter(cell for edge in edges for cell in edge)
            cell = max(counts, key=lambda each: (counts[each], each in clues))
            ends = [other for edge in edges if cell in edge for other in edge if other != cell]
            edges = [edge for edge in edges if cell not in edge]
            found = {_direction(cell, end) for end in ends}
            ways = [self.say(f"{prefix}.{name}") for name in _WAYS.values() if name in found]
            told = self.listed(ways, "or" if sort.startswith("no-") else "and")
            yield self.say(f"say.{sort}", cell=self.phrase(cell), ways=told, n=len(ways), k=value)


class _Later:
    """A value that is put into words only if the template has a slot for it."""

    def __init__(self, wording: Wording, value: object) -> None:
        self._wording, self._value = wording, value

    def __format__(self, spec: str) -> str:
        return self._wording.phrase(self._value() if callable(self._value) else self._value)


def _direction(start: Cell, end: Cell) -> str:
    down, across = ((b > a) - (b < a) for a, b in zip(start, end, strict=True))
    return _WAYS[down, across]


def _inverted(lists: Mapping[Any, list[Any]]) -> dict[tuple[Any, ...], list[Any]]:
    found: dict[tuple[Any, ...], list[Any]] = {}
    for key, items in lists.items():
        found.setdefault(tuple(sorted(items, key=_in_order)), []).append(key)
    return found


def _in_order(value: object) -> tuple[bool, Any]:
    return isinstance(value, str), value
