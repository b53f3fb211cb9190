"""Binairo's ladder."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from tejun.author import (
    Basic,
    Broken,
    Constraint,
    Fact,
    Forced,
    Found,
    State,
    Tally,
    Term,
    Use,
    cells_of,
    opposite,
    technique,
)

_COLOURS = {"+": Term("colour.black"), "-": Term("colour.white")}


def colours(because: Sequence[Fact], gives: Sequence[Fact]) -> dict[str, object]:
    """`new` is the colour that a step writes, and `old` the one that it reads."""
    old = opposite(gives[0]) if gives else because[-1]
    return {"old": _COLOURS[old[0]], "new": _COLOURS[opposite(old)[0]]}


def _colours(use: Use) -> dict[str, object]:
    return colours(use.because, use.gives) | {"k": len(use.cites) - 1, "three": _crossing(use)}


def _crossing(use: Use) -> list[object]:
    """The lines that cross the last constraint's own at its cells."""
    is_across, cells = use.cites[-1].words["line"].axis == "row", cells_of(use.cites[-1].facts)
    return [use.board.column(c) if is_across else use.board.row(r) for r, c in cells]


def _stretches(cells: str) -> list[int]:
    """Where threes with no `X` begin, each needing an `X` of its own in a `.` cell."""
    starts, start = [], 0
    while len(three := cells[start : start + 3]) == 3:
        if "X" not in three and "." in three:
            starts.append(start)
            start += three.rindex(".")
        start += 1
    return starts


@lru_cache(maxsize=1 << 12)
def _spare(cells: str, need: int) -> list[tuple[tuple[int, ...], list[int]]]:
    """Sets of threes that take every `X` left, each with the open cells that it leaves out."""
    starts = _stretches(cells)
    if len(starts) != need:
        return [(tuple(starts[: need + 1]), [])] * (len(starts) > need)
    found: dict[tuple[int, ...], list[int]] = {}
    for index in (index for index, cell in enumerate(cells) if cell == "."):
        if len(starts := _stretches(f"{cells[:index]}X{cells[index + 1 :]}")) == need:
            found.setdefault(tuple(starts), []).append(index)
    return sorted(found.items(), key=lambda item: -len(item[1]))


def _runs_to_break(state: State, line: Tally, needs: range) -> Iterator[Found]:
    """Every three cells in a row need each colour, and that may take all that is left of one."""
    known, white = state.known, list(map(opposite, line.facts))
    for own, other in (line.facts, white), (white, line.facts):
        placed = known.true(own)
        if (need := line.high - len(placed)) not in needs:
            continue
        pairs = zip(own, other, strict=True)
        cells = "".join(["X" if x in known else "o" if o in known else "." for x, o in pairs])
        for starts, spare in _spare(cells, need):
            shared = [other[n] for a, b in pairwise(starts) for n in range(b, a + 3)]
            because, cites = shared + placed, _cited(state, line, starts)
            gives = [other[index] for index in spare]
            yield Forced(because, gives, cites=cites) if gives else Broken(because, cites)


def _cited(state: State, line: Tally, starts: Sequence[int]) -> list[Constraint]:
    holding = state.holding("three")
    threes = (line.facts[start : start + 3] for start in starts)
    return [line, *(next(c for c in holding[facts[0]] if c.facts == facts) for facts in threes)]


@technique("last-one", {"half": 1, "three": 2}, "half", words=_colours)
def last_one(state: State, line: Tally) -> Iterator[Found]:
    return _runs_to_break(state, line, range(1, 2))


@technique("last-few", {"half": 1, "three": 11}, "half", "hard", words=_colours)
def last_few(state: State, line: Tally) -> Iterator[Found]:
    return _runs_to_break(state, line, range(2, 11))


@technique("twin", {"unique": 1, "half": 1}, "unique", words=_colours)
def twin(state: State, lines: Constraint) -> Iterator[Found]:
    """A line lacks one of a colour, and has the rest just where a finished line has them."""
    known, half = state.known, len(lines.facts) // 2
    first, second = lines.facts[:half], lines.facts[half:]
    for done, own in (first, second), (second, first):
        if known.open(done):
            continue
        line = next(each for each in state.holding("half")[own[0]] if each.facts == own)
        finished = known.true(done) + known.false(done)
        for sign in "+-":
            pairs = zip(done, own, strict=True)
            copy = [sign + fact[1:] for model, fact in pairs if sign + model[1:] in known]
            missing = [fact for fact in copy if fact not in known]
            if len(missing) == 1 and len(copy) == line.high:
                yield Forced(finished + known.true(copy), [opposite(missing[0])], "", [lines, line])


LADDER = (
    Basic("pair", "three", "pair"),
    Basic("gap", "three", "gap"),
    Basic("full", ("half", "unique")),
    last_one,
    twin,
    last_few,
)
