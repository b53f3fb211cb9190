"""One position told in full: how it stands, the move and why, and the line that is expected."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tejun.base import markup, svg
from tejun.games.duel.coach import Coach
from tejun.games.duel.game import WORDS, M, Match, P
from tejun.games.duel.view import SIZE, Scene
from tejun.kinds.kind import Request
from tejun.kinds.stepper import stepper
from tejun.kinds.walkthrough import Block, Figure, Listing, Panel, Table, Walkthrough

if TYPE_CHECKING:
    from tejun.games.duel.kind import DuelKind


def walkthrough(kind: DuelKind[P, M], match: Match[P, M], request: Request) -> Walkthrough:
    position, view = match.position, kind.view(request.lang)
    coach = kind.coach(position, request)
    levels = [level.sentence for level in coach.levels()]
    board = Figure(view.picture(Scene(position, match.last)))
    if coach.ending:
        return Walkthrough([board, levels[0]])
    line, second = coach.advice.best.moves, coach.advice.second
    key_step: list[Block] = [
        Figure(view.picture(Scene(position, None, line[:1], coach.danger()))),
        levels[2],
    ]
    if second and second.score < coach.advice.best.score and (terms := coach.comparison()):
        header = [view.say("compare.term"), *(coach.name(m) for m in (line[0], second.moves[0]))]
        rows = [[term[key] for key in ("name", "best", "second", "gain")] for term in terms]
        key_step += [view.say("compare.about"), Table([*header, view.say("compare.gain")], rows)]
    told = [coach.narrated(*turn) for turn in kind.game.walk(position, line)]
    end = Scene(kind.game.after(position, line), line[-1])
    return Walkthrough(
        overview=[board, WORDS.joined(request.lang, levels[:2])],
        key_step=key_step,
        steps=[Panel(line_stepper(kind, coach)), Listing(told)],
        solution=[Figure(view.picture(end), levels[3])],
        widget=("play", {"puzzle": kind.write(match)}),
    )


def line_stepper(kind: DuelKind[P, M], coach: Coach[P, M]) -> str:
    """The expected line, a move at a time."""
    view, frames = kind.view(coach.lang), list(_frames(kind, coach))
    marks = (view.marks(scene) for scene, _ in frames)
    book = svg.flipbook((SIZE, SIZE), marks, view.describe(frames[0][0]), view.classes)
    return stepper(coach.lang, book, [markup.paragraph(caption) for _, caption in frames])


def _frames(kind: DuelKind[P, M], coach: Coach[P, M]) -> Iterator[tuple[Scene[P, M], str]]:
    yield Scene(coach.position), coach.outlook()
    for before, move in kind.game.walk(coach.position, coach.advice.best.moves):
        after, sentences = kind.game.play(before, move), [coach.narrated(before, move)]
        if ending := kind.game.ending(after):
            sentences.append(kind.coach(after, coach.request).how_it_ended(ending))
        yield Scene(after, move), WORDS.joined(coach.lang, sentences)
