"""The words for facts about digits in cells."""

from collections.abc import Iterable, Iterator

from tejun.base.words import Words
from tejun.kinds.kind import B
from tejun.logic.digits import Cell, cell_code, parts
from tejun.logic.digits.drawing import square
from tejun.logic.view import Place, View
from tejun.proof.trace import Atom, Fact

_WORDS = Words("tejun.logic.digits")


class DigitView(View[B]):
    """A lone cell is named in full. In a list, where commas would confuse, it is `r9c5`."""

    def cells(self, cells: Iterable[Cell]) -> str:
        return self.listed(
            self.letter([at]) or self._word("cell", row=at[0], column=at[1]) for at in cells
        )

    def digits(self, digits: Iterable[int]) -> str:
        return self.listed(map(str, digits))

    def either(self, items: Iterable[object]) -> str:
        *most, last = map(str, items)
        comma = self.say("list.comma")
        return self._word("or", most=comma.join(most), last=last) if most else last

    def place_of(self, atom: Atom) -> Place:
        cell, _ = parts(atom)
        return Place(cell_code(cell), self.cell(cell))

    def area_of(self, atom: Atom) -> str:
        return square(parts(atom)[0])

    def statement(self, fact: Fact) -> str:
        cell, digit = parts(fact)
        return self._word("is" if fact[0] == "+" else "is-not", cell=self.cell(cell), digit=digit)

    def statements(self, facts: Iterable[Fact]) -> str:
        """Many facts as one clause, with the removals grouped."""
        return self._word("clause-break").join(self._clauses(list(facts)))

    def _clauses(self, facts: list[Fact]) -> Iterator[str]:
        removed: dict[Cell, list[int]] = {}
        for fact in sorted(facts, key=parts):
            cell, digit = parts(fact)
            if fact[0] == "+":
                yield self._word("is", cell=self.cells([cell]), digit=digit)
            else:
                removed.setdefault(cell, []).append(digit)
        alike: dict[tuple[int, ...], list[Cell]] = {}
        for cell, digits in removed.items():
            alike.setdefault(tuple(digits), []).append(cell)
        for lost, cells in alike.items():
            yield self._word("cannot", cells=self.cells(cells), digits=self.either(lost))

    def _word(self, key: str, /, **values: object) -> str:
        return _WORDS.say(self.lang, key, **values)
