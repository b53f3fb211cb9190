"""`kojun`: counts, pictures of solutions, and the bank, for articles on Kojun."""

from collections.abc import Iterable, Sequence
from math import factorial

from tejun.base.budget import Budget
from tejun.genres.kojun.board import Board
from tejun.genres.kojun.census import count_solutions
from tejun.genres.kojun.fixpoint import grade
from tejun.genres.kojun.kind import KIND
from tejun.kinds.kind import Request
from tejun.logic.view import Scene
from tejun_site.experiments.results import Sample
from tejun_site.functions.logic import Stretch
from tejun_site.functions.page import FalseClaim, Page


def functions(page: Page) -> dict[str, object]:
    return {"kojun": KojunHelper(page)}


class KojunHelper:
    def __init__(self, page: Page) -> None:
        self._page = page

    def empty_cells(self, stretch: Stretch) -> int:
        return len({atom.partition("=")[0] for atom in stretch.open})

    def givens(self, source: str) -> int:
        return sum(map(bool, self._board(source).givens))

    def census(self, source: str) -> int:
        """The number of solutions, by the enumerator that shares no code with the ladder."""
        board = self._board(source)
        return count_solutions(board.in_rows(board.shape.region_of), board.in_rows(board.givens))

    def grade(self, source: str) -> str:
        board = self._board(source)
        return grade(board.shape, board.givens, Budget())

    def multinomial(self, rows: int, columns: int) -> int:
        return int(factorial(rows * columns) // factorial(rows) ** columns)

    def solved(self, source: str, caption: str = "") -> str:
        board = self._board(source)
        counted = KIND.count(board, Budget())
        if counted.status != "unique":
            raise FalseClaim("that this puzzle has exactly one solution")
        return self._figure(board, counted.solutions[0], (), caption)

    def swap(self, source: str, captions: Sequence[str]) -> list[str]:
        """Two pictures, of two solutions that differ by one exchange."""
        board = self._board(source)
        solutions = KIND.explanation(board, Request()).solutions
        if len(solutions) < 2 or len(solutions[0] - solutions[1]) != 2:
            raise FalseClaim("that this puzzle has a swap")
        differing = solutions[0] ^ solutions[1]
        pairs = zip(solutions, captions, strict=True)
        return [self._figure(board, each, each & differing, caption) for each, caption in pairs]

    def bank(self, shelves: Iterable[Sample]) -> dict[str, dict[str, list[str]]]:
        """The stored puzzles by size and grade, as the play widget takes them."""
        bank: dict[str, dict[str, list[str]]] = {}
        for shelf in shelves:
            links = [KIND.write(KIND.read(text)) for text in shelf.values("puzzles")[0]]
            bank.setdefault(str(shelf.settings["size"]), {})[shelf.settings["grade"]] = links
        return bank

    def _board(self, source: str) -> Board:
        with self._page.reading(source) as text:
            return KIND.read(text)

    def _figure(
        self, board: Board, atoms: Iterable[str], ringed: Iterable[str], caption: str
    ) -> str:
        settled, gives = (tuple("+" + atom for atom in sorted(each)) for each in (atoms, ringed))
        view = KIND.view(board, self._page.lang)
        return self._page.figure(
            view.picture(Scene(settled, gives=gives), caption or None), caption
        )
