"""An author's grid with its constraints, named and checked for sense, and its facts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from tejun.author.puzzle import Cell, Count, Grid, Holds, Puzzle
from tejun.base.errors import InputError
from tejun.base.source_error import SourceError
from tejun.base.words import LANGUAGES, Words
from tejun.proof.trace import Atom, Fact

EMPTY = "."
ONE_SYMBOL = "one-symbol"
"""The rule that every puzzle of three symbols or more has: a cell holds exactly one."""
MOST_CASES = 5_000
"""The most ways to fill the empty cells of one `Holds`."""


def code(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


@lru_cache(maxsize=1 << 14)
def cell_in(name: str) -> Cell:
    """The cell in an atom, a fact or a place's code."""
    row, column = re.findall(r"\d+", name)[:2]
    return int(row), int(column)


def is_cell(value: object) -> bool:
    return isinstance(value, tuple) and [type(part) for part in value] == [int, int]


class Board:
    """With two symbols a cell has one atom, for the first; otherwise it has one for each."""

    def __init__(self, puzzle: Puzzle, grid: Grid, words: Words) -> None:
        self.puzzle, self.grid, self.symbols = puzzle, grid, puzzle.symbols
        self.is_binary = len(self.symbols) == 2
        self.fixed = {c: ch for c, ch in grid.items() if ch != EMPTY and ch not in puzzle.regions}
        named = self.symbols[:1] if self.is_binary else self.symbols
        self.atoms_at: dict[Cell, tuple[Atom, ...]] = {
            cell: tuple(f"{code(cell)}={symbol}" for symbol in named)
            for cell in grid
            if cell not in self.fixed
        }
        self.atoms = [atom for atoms in self.atoms_at.values() for atom in atoms]
        self.atom_set = frozenset(self.atoms)
        self.constraints = dict(self._named(self._stated(words)))

    def fact(self, cell: Cell, symbol: str) -> Fact:
        """That an empty cell holds a symbol."""
        if self.is_binary:
            return "-+"[symbol == self.symbols[0]] + self.atoms_at[cell][0]
        return f"+{code(cell)}={symbol}"

    def symbol_in(self, fact: Fact) -> str | None:
        """The symbol that a fact puts in its cell. None if it only rules one out."""
        return fact[-1] if fact[0] == "+" else self.symbols[1] if self.is_binary else None

    def implied(self, fact: Fact) -> list[Fact]:
        if self.is_binary or fact[0] == "-":
            return []
        return ["-" + atom for atom in self.atoms_at[cell_in(fact)] if atom != fact[1:]]

    def filled(self, true_atoms: Iterable[Atom]) -> Mapping[Cell, str]:
        rest = dict.fromkeys(self.atoms_at, self.symbols[1]) if self.is_binary else {}
        return {**self.grid, **rest, **{cell_in(atom): atom[-1] for atom in true_atoms}}

    def _stated(self, words: Words) -> list[Count | Holds]:
        """Sorted, since an author may loop over a set, whose order differs in the page."""
        stated, source = [], self.puzzle.constraints(self.grid)
        for each in source:
            try:
                self._expect_sense(each, words)
            except SourceError:
                raise
            except InputError as error:
                file, frame = (
                    self.puzzle.constraints.__code__.co_filename,
                    getattr(source, "gi_frame", None),
                )
                raise SourceError(file, error, frame and frame.f_lineno) from None
            stated.append(each)
        return sorted(stated, key=lambda each: (each.cells, each.rule, repr(each.words)))

    def _named(self, constraints: Iterable[Count | Holds]) -> Iterator[tuple[str, Count | Holds]]:
        """A name is the rule and a cell: one that the sentence names, or else the first."""
        used: Counter[str] = Counter()
        for each in constraints:
            places = [*filter(is_cell, each.words.values()), *each.cells, (1, 1)]
            used[name := f"{each.rule} {code(places[0])}"] += 1  # type: ignore[arg-type]
            yield (name if used[name] == 1 else f"{name}#{used[name]}"), each

    def _expect_sense(self, each: Count | Holds, words: Words) -> None:
        if not isinstance(each, Count | Holds):
            raise words.error("not-a-constraint", found=type(each).__name__)
        if each.rule not in self.puzzle.rules:
            raise words.error("unlisted-rule", rule=each.rule)
        for cell in each.cells:
            if not is_cell(cell) or cell not in self.grid:
                raise words.error("off-the-grid", rule=each.rule, cell=cell)
        if isinstance(each, Count):
            if each.symbol not in list(self.symbols):
                raise words.error("not-a-symbol", rule=each.rule, symbol=each.symbol)
        elif len(self.symbols) ** len(self.atoms_at.keys() & each.cells) > MOST_CASES:
            raise words.error("too-many-cases", rule=each.rule, most=MOST_CASES)
        try:
            for lang in LANGUAGES:
                words.say(lang, f"rule.{each.rule}", **each.words)
        except SourceError:
            raise
        except (KeyError, IndexError, ValueError):
            given = ", ".join(f"{{{name}}}" for name in each.words) or "nothing"
            raise words.error("bad-sentence", rule=each.rule, given=given) from None
