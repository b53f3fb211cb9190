"""What the rectangles of a number, or those over a cell, have in common."""

from collections.abc import Iterator, Mapping

from tejun.author import Basic, Forced, Found, OneOf, State, Use, cells_of, technique

from .rectangles import Box, Covered, Number

_FEW = 6
"""A person does not go through more rectangles than this."""
_FEW_NUMBERS = 4


def _open_ways(state: State, number: Number) -> list[tuple[int, Box]]:
    alive = number.alive(state.known)
    return number.each(alive) if 1 < alive.bit_count() <= _FEW else []


def _covers(state: State, cells: list[tuple[int, int]]) -> list[Covered]:
    every, columns = state.of("cover"), state.board.columns
    return [every[(row - 1) * columns + column - 1] for row, column in cells]


@technique("stranded", {"area": 1, "cover": 1}, "area", grade="hard", quick=False)
def stranded(state: State, number: Number) -> Iterator[Found]:
    own, known = _open_ways(state, number), state.known
    near = (n for _, box in own for cell in box.cells for n in state.board.neighbours(cell))
    for cover in _covers(state, list(dict.fromkeys(near))):
        alive = {by: by.alive(known) & ways for by, ways in cover.claims.items()}
        rivals = [b for by, ways in alive.items() if by is not number for _, b in by.each(ways)]
        if 0 < len(rivals) <= _FEW:
            missing = [(bit, box) for bit, box in own if not bit & alive.get(number, 0)]
            if spoilt := sum(bit for bit, box in missing if all(map(box.meets, rivals))):
                rest = number.alive(known) & ~spoilt
                gives, differing = number.agreed(known, rest) if rest else ([], 0)
                because = cover.why_unclaimed(known, alive | {number: -1})
                because += number.why_gone(known, differing & ~spoilt)
                yield Forced(because, gives, cites=[number, cover])


def _shape(use: Use) -> dict[str, object]:
    _, box = use.cites[0].each(use.cites[0].alive(set(use.because)))[0]
    return {"height": box.bottom - box.top + 1, "width": box.right - box.left + 1}


def _taken(use: Use) -> dict[str, object]:
    return {"taken": [cell for cell in cells_of(use.gives) if cell != use.cites[0].cell]}


def _shared(state: State, choice: OneOf, sign: str) -> Iterator[Forced]:
    """The borders (`+`) or the joins (`-`) that all the ways left have."""
    if alive := choice.alive(state.known):
        gives = [fact for fact in choice.agreed(state.known, alive)[0] if fact[0] == sign]
        if gives:
            yield Forced(choice.why_shared(state.known, gives), gives)


@technique("common-cells", {"area": 1}, "area", grade="easy", words=_taken)
def common_cells(state: State, number: Number) -> Iterator[Found]:
    return _shared(state, number, "-")


@technique("common-side", {"area": 1}, "area")
def common_side(state: State, number: Number) -> Iterator[Found]:
    return _shared(state, number, "+")


def _owners(use: Use) -> Mapping[str, object]:
    case = "joined" if use.gives and use.gives[0][0] == "-" else ""
    return {**use.cites[0].describe(use.because, use.gives), "case": case}


@technique("whoever-covers", {"cover": 1}, "cover", grade="hard", quick=False, words=_owners)
def whoever_covers(state: State, cover: Covered) -> Iterator[Found]:
    alive = {by: by.alive(state.known) & ways for by, ways in cover.claims.items()}
    for sign in "-+" if 1 < sum(map(bool, alive.values())) <= _FEW_NUMBERS else "":
        for found in _shared(state, cover.choice, sign):
            yield Forced(cover.why_unclaimed(state.known, alive), found.gives)


TECHNIQUES = (
    Basic("only-rectangle", "area", "only", words=_shape),
    common_cells,
    Basic("one-reaches", "cover", grade="medium"),
    common_side,
    stranded,
    whoever_covers,
)
