"""Sudoku in articles: worked examples, ratings, and candidates cleared house by house."""

from collections.abc import Sequence
from functools import cache

from tejun.genres.sudoku.kind import KIND
from tejun.genres.sudoku.pencilling import Pencilling
from tejun.genres.sudoku.rating import rating
from tejun.logic.offers import uses
from tejun.logic.walk import Walk
from tejun.proof.trace import Fact
from tejun_site.functions.logic import Stretch
from tejun_site.functions.page import FalseClaim, Page


@cache
def _first_step(text: str, rule: str) -> Walk:
    """Found once for both languages."""
    board = KIND.read(text)
    found = next(uses(KIND, KIND.position(board), rule), None)
    if found is None:
        raise FalseClaim(f"that there is a step by {rule}")
    return Walk.begin(KIND, board, None).then([found])


def functions(page: Page) -> dict[str, object]:
    def first_step(source: str, rule: str) -> Stretch:
        return Stretch(page, _first_step(page.read(source), rule))

    def step_rating(stretch: Stretch) -> float:
        return rating(stretch.steps)

    def pencil_marks(source: str, marks: Sequence[Fact] = ()) -> PencilStage:
        return PencilStage(page, Pencilling.begin(KIND.read(page.read(source)), marks))

    return {"first_step": first_step, "step_rating": step_rating, "pencil_marks": pencil_marks}


class PencilStage:
    """`left` and `removed` count candidates; `lone` lists the cells that have one."""

    def __init__(self, page: Page, marks: Pencilling) -> None:
        self._page, self._marks = page, marks
        self.left, self.removed = marks.left.bit_count(), marks.removed.bit_count()
        self.lone = marks.lone_cells()

    def clear(self, houses: str) -> "PencilStage":
        return PencilStage(self._page, self._marks.clear(houses))

    def figure(self, caption: str, struck: bool = False) -> str:
        """With `struck`, what the last clearing removed is still there, struck through."""
        return self._page.figure(self._marks.picture(caption, struck), caption)
