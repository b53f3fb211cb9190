"""Mirrors: turn them until the lamp's beam reaches the target.

A board is rows of `.` (empty), `#` (wall), the two slashes (mirrors), `T` (target) and one of
`> < ^ v` (the lamp), one to a line or joined by `|`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from tejun.author import (
    Call,
    Disclosure,
    Game,
    Policy,
    Reply,
    disclose,
    hint_bar,
    markup,
    plain_lines,
    svg,
    words,
)

from . import drawing
from .rules import LAMPS, Board, Cell, Room, distance_map, way

WORDS = words(__name__)
LONGEST_SIDE, MOST_MIRRORS = 20, 14
# Japanese keyboards and fonts give a yen sign for a backslash.
_PLAIN = str.maketrans("tV¥", "Tv\\")


class Mirrors(Game[Board]):
    def read(self, text: str) -> Board:
        rows = _rows(text)
        signs = Counter("".join(rows))
        if sum(signs[lamp] for lamp in LAMPS) != 1 or not signs["T"]:
            raise WORDS.error("lamp-and-target")
        if max(len(rows), len(rows[0])) > LONGEST_SIDE or signs["/"] + signs["\\"] > MOST_MIRRORS:
            raise WORDS.error("too-large", side=LONGEST_SIDE, mirrors=MOST_MIRRORS)
        room = Room(tuple(row.replace("\\", "/") for row in rows))
        return Board(room, sum(b for (r, c), b in room.bits.items() if rows[r - 1][c - 1] == "\\"))

    def write(self, board: Board) -> str:
        signs, width = "".join(map(board.sign, board.room.cells)), len(board.room.rows[0])
        return "|".join(signs[at : at + width] for at in range(0, len(signs), width))

    def picture(self, board: Board, lang: str) -> str:
        alt = _beam_words(board, lang)
        return svg.picture(drawing.size(board), drawing.marks(board), alt, drawing.STYLE)

    def hints(self, board: Board, lang: str) -> Iterator[Disclosure]:
        left = board.distance
        status = "unsolvable" if left is None else "solvable" if left else "solved"
        sentence = WORDS.say(lang, f"hint.{status}", n=1 << len(board.room.bits))
        why_not = {"reason": sentence} if left is None else {}
        yield Disclosure(sentence, {"status": status, "guarantee": "optimal", **why_not})
        if not left:
            return
        yield Disclosure(WORDS.say(lang, "hint.left", n=left), {"distance": left})
        path = list(way(board))
        reason = _reason(board, path[0], lang)
        yield Disclosure(reason, {"move": _code(path[0]), "reason": reason})
        places = WORDS.say(lang, "hint.then").join(_place(cell, lang) for cell in path)
        whole = WORDS.say(lang, "hint.whole", places=places)
        yield Disclosure(whole, {"path": list(map(_code, path))})

    def widgets(self) -> Mapping[str, Callable[[Call], Reply]]:
        return {"play": play}


def play(call: Call) -> Reply:
    lang, policy = call.lang, Policy.of(call)
    start = board = KIND.read(call.get("puzzle", str))
    moves, count = call.strings("moves"), call.get("count", int, 0)
    if call.action == "undo" and moves:
        moves, count = moves[:-1], count + (-1 if policy.undo_lowers_count else 1)
    elif call.action == "reset":
        moves, count = [], 0
    for move in moves:
        board = _turned(board, move)
    if call.action == "turn" and board.beam().end != "target":
        move = call.get("mirror", str)
        board, moves, count = _turned(board, move), [*moves, move], count + 1
    is_won, level = board.beam().end == "target", policy.level(call) if call.action == "hint" else 0
    if is_won:
        said = markup.message(WORDS.say(lang, "play.won", n=count, best=start.distance), "good")
    elif level:
        said = markup.message(disclose(KIND.hints(board, lang), level).text())
    else:
        how = "" if moves else WORDS.say(lang, "play.how")
        said = markup.message(WORDS.joined(lang, [how, _beam_words(board, lang)]))
    hinted = list(way(board))[: None if level == 4 else 1] if level >= 3 else []
    html = markup.beside(
        _playable(board, hinted, lang),
        markup.controls(
            markup.button(WORDS.say(lang, "play.undo"), {"do": "undo"}, enabled=bool(moves)),
            markup.button(WORDS.say(lang, "play.reset"), {"do": "reset"}),
            markup.tag("span", WORDS.say(lang, "play.count", n=count), class_="tj-count"),
        ),
        hint_bar(lang, policy, not is_won),
        said,
    )
    state = call.state | {"moves": moves, "count": count}
    return Reply(state, html, data={"new_game": call.action == "reset"})


def census(board: Board) -> list[int]:
    """For the article: how many settings are 0, 1, 2 and more turns from a win."""
    return [n for _, n in sorted(Counter(distance_map(board.room).values()).items())]


def _rows(text: str) -> list[str]:
    rows: list[str] = []
    for number, line in plain_lines(text):
        if not rows and re.search(r"(?![tTvV]{2})[^\W\d]{2}", line):
            continue
        for part in line.translate(_PLAIN).split("|"):
            row = re.sub(r"[\s,;]", "", part)
            if found := re.search(r"[^.#/\\T<>^v]", row):
                raise WORDS.error("not-a-cell", number, character=found[0])
            if row and rows and len(row) != len(rows[0]):
                raise WORDS.error("ragged", number, found=len(row), expected=len(rows[0]))
            rows += filter(None, [row])
    return rows


def _turned(board: Board, code: str) -> Board:
    for cell in board.room.bits:
        if _code(cell) == code:
            return board.turned(cell)
    raise WORDS.error("no-mirror", code=code[:20])


def _reason(board: Board, mirror: Cell, lang: str) -> str:
    after = board.turned(mirror)
    others = [board.turned(cell).distance for cell in board.room.bits if cell != mirror]
    tied = others.count(after.distance)
    sentences = [
        WORDS.say(lang, "reason.turn", place=_place(mirror, lang)),
        WORDS.say(lang, "reason.leaves" if after.distance else "reason.wins", n=after.distance),
        WORDS.say(lang, "reason.tie" if tied else "reason.only", n=tied),
    ]
    return WORDS.joined(lang, sentences)


def _playable(board: Board, hinted: Sequence[Cell], lang: str) -> str:
    marks = list(drawing.marks(board, hinted))
    for cell in board.room.bits:
        lean = "forward" if board.sign(cell) == "/" else "backward"
        name = WORDS.say(lang, f"play.{lean}", place=_place(cell, lang))
        marks.append(svg.target(drawing.square(cell), name, {"do": "turn", "mirror": _code(cell)}))
    return svg.board(drawing.size(board), marks, _beam_words(board, lang), drawing.STYLE)


def _beam_words(board: Board, lang: str) -> str:
    beam = board.beam()
    place = _place(beam.cells[-2 if beam.end == "outside" else -1], lang)
    return WORDS.say(lang, f"beam.{beam.end}", place=place)


def _place(cell: Cell, lang: str) -> str:
    return WORDS.say(lang, "cell", row=cell[0], column=cell[1])


def _code(cell: Cell) -> str:
    return "r{}c{}".format(*cell)


KIND = Mirrors()
