"""A `Puzzle` restated as a `Genre`, with the facts and names that stored traces cite."""

from collections.abc import Iterator, Mapping, Set
from itertools import product
from typing import Any

from tejun.author.faults import checked_at_yield
from tejun.author.puzzle import Cell, Count, Holds, Puzzle
from tejun.author.puzzle_text import PuzzleForms, as_rows
from tejun.base.source_error import SourceError
from tejun.base.words import LANGUAGES, Words
from tejun.grid.board import Board
from tejun.model.choosing import OneOf
from tejun.model.constraint import Constraint
from tejun.model.counting import Tally
from tejun.model.facts import cells_in, holds
from tejun.model.genre import Genre
from tejun.model.variables import Shading, Values, Variable
from tejun.proof.trace import Atom, Fact, opposite

ONE_SYMBOL = "one-symbol"
_MOST_CASES = 5_000


class _Spelt(Variable):
    """The `solution` field is the grid with its symbols in."""

    choices: dict[Cell, dict[int | str, Fact]]

    def solution(self, board: Board, true_atoms: Set[Atom]) -> list[str]:
        pairs = ((cell, each) for cell, facts in self.choices.items() for each in facts.items())
        held = {c: str(s) for c, (s, fact) in pairs if (fact[1:] in true_atoms) == (fact[0] == "+")}
        return as_rows(board.settings["grid"], {**board.settings["grid"], **held})

    def true_in(self, solution: Any) -> list[Fact]:  # noqa: ANN401
        held = (facts.get(solution[r - 1][c - 1], "-") for (r, c), facts in self.choices.items())
        return [fact for fact in held if fact[0] == "+"]


class Symbols(_Spelt, Values):
    def constraints(self) -> Iterator[Constraint]:
        for cell, facts in self.choices.items():
            yield Tally(ONE_SYMBOL, (1,), facts.values(), cell=cell)


class TwoSymbols(_Spelt, Shading):
    """A cell has one atom, for the first symbol."""

    def __init__(self, cells: list[Cell], symbols: str) -> None:
        super().__init__(cells, both=True)
        self.facts = [holds(cell, symbols[0]) for cell in cells]
        self.choices = {
            cells_in(fact)[0]: {symbols[0]: fact, symbols[1]: opposite(fact)} for fact in self.facts
        }


class PuzzleGenre(Genre):
    """Each constraint's words have the author's own `Count` or `Holds`, as `stated`."""

    forms: PuzzleForms
    techniques = ()

    def __init__(self, name: str, puzzle: Puzzle, words: Words) -> None:
        self.puzzle, self._words, self.is_binary = puzzle, words, len(puzzle.symbols) == 2
        self.forms = PuzzleForms(name, puzzle)
        self.rules = [ONE_SYMBOL] * (not self.is_binary) + list(dict.fromkeys(puzzle.rules))

    def variables(self, board: Board) -> list[Symbols | TwoSymbols]:
        cells, symbols = [c for c in board.cells if c not in board.clues], self.puzzle.symbols
        if not cells:
            raise self._words.error("no-empty-cell")
        return [
            TwoSymbols(cells, symbols) if self.is_binary else Symbols(dict.fromkeys(cells, symbols))
        ]

    def constraints(self, board: Board) -> Iterator[Constraint]:
        """Sorted, since an author may loop over a set, whose order differs in the page."""
        choices: Mapping[Cell, Mapping[Any, Fact]] = self.variables(board)[0].choices
        grid, state = board.settings["grid"], self.puzzle.constraints
        stated = checked_at_yield(state, lambda each: self._expect_sense(each, board), grid)
        for each in sorted(stated, key=lambda each: (each.cells, each.rule, repr(each.words))):
            places: list[Any] = [*filter(names_a_cell, each.words.values()), *each.cells, (1, 1)]
            words = {"cell": tuple(places[0]), "stated": each}
            own = {cell: choices[cell] for cell in each.cells if cell in choices}
            if isinstance(each, Count):
                given = [board.clues.get(cell) for cell in each.cells].count(each.symbol)
                facts = [facts[each.symbol] for facts in own.values()]
                yield Tally(each.rule, (n - given for n in each.allowed), facts, **words)
            else:
                options = [list(facts.values()) for facts in own.values()]
                yield OneOf(each.rule, _ways(each, own, board), **words, options=options)

    def draw(self, value: bool | str, x: int, y: int) -> str:
        symbol = value if isinstance(value, str) else self.puzzle.symbols[not value]
        return self.puzzle.draw(symbol, x, y)

    def _expect_sense(self, each: Count | Holds, board: Board) -> None:
        puzzle, words = self.puzzle, self._words
        if not isinstance(each, Count | Holds):
            raise words.error("not-a-count", found=type(each).__name__)
        if each.rule not in puzzle.rules:
            raise words.error("unlisted-rule", rule=each.rule)
        for cell in each.cells:
            if cell not in board.settings["grid"]:
                raise words.error("off-the-grid", rule=each.rule, cell=cell)
        if isinstance(each, Count):
            if each.symbol not in list(puzzle.symbols):
                raise words.error("not-a-symbol", rule=each.rule, symbol=each.symbol)
        elif len(puzzle.symbols) ** len(set(each.cells) - board.clues.keys()) > _MOST_CASES:
            raise words.error("too-many-cases", rule=each.rule, most=_MOST_CASES)
        try:
            for lang in LANGUAGES:
                words.say(lang, f"rule.{each.rule}", **each.words)
        except SourceError:
            raise
        except (KeyError, IndexError, ValueError):
            given = ", ".join(f"{{{name}}}" for name in each.words) or "nothing"
            raise words.error("bad-sentence", rule=each.rule, given=given) from None


def _ways(
    stated: Holds, own: Mapping[Cell, Mapping[str, Fact]], board: Board
) -> Iterator[list[Fact]]:
    """A symbol for each empty cell, and then the removals that go with those."""
    every = [fact for facts in own.values() for fact in facts.values()]
    for symbols in product(*own.values()):
        chosen = dict(zip(own, symbols, strict=True))
        if stated.test(*(chosen.get(cell) or board.clues[cell] for cell in stated.cells)):
            held = [own[cell][symbol] for cell, symbol in chosen.items()]
            yield list(dict.fromkeys([*held, *(opposite(f) for f in every if f not in held)]))


def names_a_cell(value: Any) -> bool:  # noqa: ANN401
    return isinstance(value, tuple) and [type(part) for part in value] == [int, int]
