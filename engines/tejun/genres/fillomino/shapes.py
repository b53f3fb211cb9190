"""Picturing the few shapes that a block has left, and what each would spoil."""

from collections.abc import Iterator

from tejun.author import (
    Blocks,
    Broken,
    Fact,
    Forced,
    Found,
    NewShapes,
    Pocket,
    Shapes,
    State,
    Tally,
    Use,
    Way,
    breaking,
    cells_in,
    groups,
    technique,
)

_POCKET = Pocket("pocket", "block")
_LARGEST_POCKET = 4


def _stranding(state: State, _: Way) -> Iterator[Found]:
    return _POCKET.find(state, *state.of("block"))


def _fillings(
    state: State, blocks: Blocks, cells: list[Tally], why: list[Fact]
) -> Iterator[list[Fact]]:
    """Each way to number the cells in which no block is seen to fail. `why` gains the reasons."""
    if not cells:
        yield []
        return
    known, mark = state.known, len(state.trail)
    for fact in known.open(cells[0].facts):
        state.add([fact])
        seen = (each for new in state.trail[mark:] for each in blocks.forces_near(known, new))
        if breach := next((each for each in seen if isinstance(each, Broken)), None):
            why += breach.because
        else:
            yield from ([fact, *rest] for rest in _fillings(state, blocks, cells[1:], why))
        state.undo(mark)


def _size(use: Use) -> dict[str, object]:
    return {"n": len(use.cites) - 1}


@technique("small-pocket", {"block": 1, "cell": _LARGEST_POCKET}, "block", "hard", False, _size)
def small_pocket(state: State, blocks: Blocks) -> Iterator[Found]:
    known = state.known
    empty = {cells_in(c.facts[0])[0]: c for c in state.of("cell") if not known.true(c.facts)}
    for pocket in sorted(groups(empty, state.board.neighbours), key=len):
        if 1 < len(pocket) <= _LARGEST_POCKET:
            cells = [empty[cell] for cell in sorted(pocket)]
            why = [fact for cell in cells for fact in known.false(cell.facts)]
            if fillings := list(_fillings(state, blocks, cells, why)):
                shared = [fact for fact in fillings[0] if all(fact in f for f in fillings)]
                yield Forced(known.true(why), shared, cites=[*cells, blocks])


PICTURING = (
    small_pocket,
    Shapes("shapes", "block", grade="hard"),
    Shapes("elbow-room", "block", breaking("block"), grade="hard"),
    Shapes("stranded", "block", _stranding, ["cell"], grade="hard"),
    NewShapes("leftover", "block", _stranding, ["cell"], grade="hard"),
)
