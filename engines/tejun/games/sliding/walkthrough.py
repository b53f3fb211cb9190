"""One board told from start to end, for `explain --out` and `--markdown`."""

from collections.abc import Iterable

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.games.sliding import drawing, formats, hint
from tejun.games.sliding.board import WORDS, Board
from tejun.games.sliding.plan import legs, moves_of
from tejun.kinds.hint_levels import disclose
from tejun.kinds.walkthrough import Block, Figure, Listing, Verbatim, Walkthrough

_MOST_FIGURES = 12


def walkthrough(start: Board, lang: str) -> Walkthrough:
    def figure(board: Board, marks: Iterable[Mark], caption: str = "") -> Figure:
        alt = drawing.describe(board, lang)
        return Figure(svg.picture(drawing.size(board), marks, alt, drawing.STYLE), caption)

    summary = WORDS.joined(lang, disclose(hint.levels(start, lang), 2).text().splitlines())
    overview: list[Block] = [figure(start, drawing.marks(start)), summary]
    widget = "play", {"puzzle": formats.as_line(start), "goal": start.goal}
    if start.is_solved or not start.parity.is_even:
        return Walkthrough(overview, widget=widget)
    plan, first = legs(start), disclose(hint.levels(start, lang), 3).record
    pointed = [*drawing.marks(start, first["aim"]), drawing.arrow(start, first["move"])]
    steps: list[Block] = [Listing([hint.leg_words(leg, lang) for leg in plan])]
    board, stride = start, -(-len(plan) // _MOST_FIGURES)
    for number, leg in enumerate(plan, 1):
        for tile in leg.moves:
            board = board.slide(tile)
        if (len(plan) - number) % stride == 0:
            caption = WORDS.say(lang, "picture.after", step=number)
            steps.append(figure(board, drawing.marks(board, leg.aim.tiles), caption))
    path = list(map(str, moves_of(plan)))
    rows = (" ".join(path[at : at + 15]) for at in range(0, len(path), 15))
    key_step = [figure(start, pointed, first["reason"])]
    return Walkthrough(overview, key_step, steps, [Verbatim("\n".join(rows))], widget)
