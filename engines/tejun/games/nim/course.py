"""Drills in finding the winning move. A position is drawn at once, so there is no bank."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random

from tejun.base import svg
from tejun.base.words import capitalised
from tejun.games.nim import hint
from tejun.games.nim.drawing import STYLE, HeapLayout, heaps_alt, heaps_picture
from tejun.games.nim.formats import as_line, read_rule, spelled
from tejun.games.nim.games import Board, Game, game_of
from tejun.games.nim.story import move_phrase, position_name, rules_sentence
from tejun.games.nim.terms import WORDS, Heaps
from tejun.kinds.course import Course, Exercise, Lesson, Verdict
from tejun.kinds.kind import Answer, Request

_DRILLS = 8
_MOST_DRAWS = 5_000

_HEAPS: dict[str, Callable[[Random], list[int]]] = {
    "two-heaps": lambda rng: rng.sample(range(1, 10), 2),
    "equal-pair": lambda rng: [*[rng.randint(2, 8)] * 2, *rng.sample(range(1, 9), 2)],
    "three-heaps": lambda rng: rng.sample(range(1, 8), 3),
    "many-heaps": lambda rng: rng.sample(range(1, 16), rng.randint(4, 5)),
    "misere": lambda rng: [rng.randint(2, 8), *[1] * rng.randint(1, 4)],
}
"""For each lesson, easiest first, the heaps of a position."""


def boards(lesson: str, seed: object) -> Iterator[Board]:
    """Positions that can be won. No two have the same heaps, in any order."""
    WORDS.choice("technique", lesson[:40], _HEAPS)
    rng, seen = Random(f"{seed}/{lesson}"), set()
    for _ in range(_MOST_DRAWS):
        heaps = _HEAPS[lesson](rng)
        rng.shuffle(heaps)
        board = Board(tuple(heaps), read_rule("nim"), lesson == "misere")
        if (essence := tuple(sorted(heaps))) not in seen and _game(board).is_win(board.heaps):
            seen.add(essence)
            yield board
    raise WORDS.error("no-more-drills", technique=lesson, n=len(seen))


def answers(lesson: str, seed: object, lang: str) -> Iterator[Answer]:
    return (_answer(lesson, board, lang) for board in boards(lesson, seed))


def _answer(lesson: str, board: Board, lang: str) -> Answer:
    moves, _ = _game(board).listed(board.heaps)
    record = {"kind": "nim", "puzzle": as_line(board), "state": None, "technique": lesson}
    task = WORDS.joined(lang, [rules_sentence(board, lang), WORDS.say(lang, "course.task")])
    lines = [as_line(board), task, *(f"- {move_phrase(move, lang)}" for move in moves)]
    after = [list(move.played(board.heaps)) for move in moves]
    return Answer(record | {"answers": after}, lambda: "\n".join(lines))


def _game(board: Board) -> Game:
    return game_of(board, Request())


@cache
def _stored(lesson: str) -> dict[str, Board]:
    """The last is the game that ends the lesson."""
    drawn = islice(boards(lesson, "course"), _DRILLS + 1)
    return {"-".join(map(str, board.heaps)): board for board in drawn}


class NimCourse(Course):
    def lessons(self) -> Sequence[Lesson]:
        found = []
        for name in _HEAPS:
            *drills, last = _stored(name)
            title, spot = (self._say(f"{key}.{name}") for key in ("lesson", "spot"))
            final = {"puzzle": as_line(_stored(name)[last])}
            found.append(Lesson(name, title, spot, drills, final))
        return found

    def exercise(self, lesson: str, drills: Sequence[str]) -> Exercise:
        board, lang = _stored(lesson)[drills[0]], self.call.lang
        heaps, game = board.heaps, _game(board)
        layout = HeapLayout(heaps, narrowest=8)
        targets = (
            svg.target(
                layout.square(move.at, move.after[0]),
                move_phrase(move, lang),
                data_mark=_mark(move.played(heaps)),
            )
            for move in game.moves(heaps)
        )
        marks = [*layout.marks(heaps, lang), *targets]
        picture = svg.board(layout.size, marks, heaps_alt(heaps, lang), STYLE)
        task = WORDS.joined(lang, [rules_sentence(board, lang), self._say("course.task")])
        right = [_mark(move.played(heaps)) for move in game.listed(heaps)[0]]
        how = self._say("play.how-any")
        return Exercise(drills[0], task, picture, how, right, {"puzzle": as_line(board)})

    def judge(self, lesson: str, drill: str, mark: str | None) -> Verdict:
        board, lang = _stored(lesson)[drill], self.call.lang
        heaps, game = board.heaps, _game(board)
        moves = {_mark(move.played(heaps)): move for move in game.moves(heaps)}
        if not (move := game.best_move(heaps) if mark is None else moves.get(mark)):
            raise WORDS.error("illegal-move", before=spelled(heaps), after=str(mark)[:40])
        after = move.played(heaps)
        told = [each.fields.get("reason", "") for each in hint.levels(game, after, lang)]
        values = {"move": move_phrase(move, lang), "position": position_name(after)}
        if game.is_win(after):
            key = "course.over" if game.is_over(after) else "course.loses"
            return Verdict("wrong", WORDS.joined(lang, [self._say(key, **values), *told]))
        why = WORDS.joined(lang, [self._say("course.wins", **values), *told])
        return Verdict("right", why, heaps_picture(heaps, lang, move))

    def _say(self, key: str, /, **values: object) -> str:
        return capitalised(WORDS.say(self.call.lang, key, **values))


def _mark(heaps: Heaps) -> str:
    return "-".join(map(str, heaps))
