"""What a clue says of its line. Each argument takes the line's candidates, nearest first."""

from tejun.author import (
    Candidates,
    Narrow,
    Skyline,
    Use,
    fish,
    from_to,
    hidden_single,
    hidden_subset,
    naked_single,
    naked_subset,
    trying,
)

_LINES = ("row", "column")
_MOST_ORDERS = 4


def _placing(candidates: Candidates, heights: dict[int, int]) -> Candidates:
    return tuple(
        [b & 1 << heights[at] - 1 if at in heights else b for at, b in enumerate(candidates)]
    )


def one(clue: Skyline, candidates: Candidates) -> Candidates:
    return _placing(candidates, {0: clue.most}) if clue.n == 1 else candidates


def staircase(clue: Skyline, candidates: Candidates) -> Candidates:
    if clue.n != clue.most:
        return candidates
    return _placing(candidates, {at: at + 1 for at in range(clue.most)})


def summit(clues: Skyline, candidates: Candidates) -> Candidates:
    if clues.is_listed and clues.n + (clues.far or 0) == clues.most + 1:
        return _placing(candidates, {clues.n - 1: clues.most})
    return candidates


def _unless_showing(clue: Skyline, counts: range, candidates: Candidates) -> Candidates:
    """Less those that the line has room for, but never with one of these counts."""
    allowed = clue.showing(counts, candidates)
    if allowed == candidates:
        return candidates
    possible = clue.showing(range(clue.most + 1), candidates)
    return tuple([c & (a | ~p) for c, a, p in zip(candidates, allowed, possible, strict=True)])


def too_many(clue: Skyline, candidates: Candidates) -> Candidates:
    return _unless_showing(clue, range(clue.n + 1), candidates)


def too_few(clue: Skyline, candidates: Candidates) -> Candidates:
    return _unless_showing(clue, range(clue.n, clue.most + 1), candidates)


def screen(clue: Skyline, candidates: Candidates) -> Candidates:
    """Under a 2, the first building hides all that are sure to stand before the tallest."""
    if clue.n != 2 or not clue.is_listed:
        return candidates
    tallest = 1 << clue.most - 1
    reach = next((at for at, bits in enumerate(candidates) if at and bits & tallest), 0)
    between = candidates[1:reach]
    least = max([len(between), *((bits & -bits).bit_length() for bits in between)])
    first = candidates[0] & from_to(least + 1, clue.most - 1)
    lower = from_to(1, first.bit_length() - 1) | tallest
    return (first, *(b & lower if at <= reach else b for at, b in enumerate(candidates[1:], 1)))


def few_orders(clue: Skyline, candidates: Candidates) -> Candidates:
    return clue.fitting(candidates) if clue.orders(candidates, _MOST_ORDERS) else candidates


def _tallest(use: Use) -> dict[str, object]:
    return {"tallest": use.board.rows}


def _listing(use: Use) -> dict[str, object]:
    clue = use.cites[0]
    orders = clue.orders(clue.shown(use.because), _MOST_ORDERS)
    listed = ["-".join(map(str, order)) for order in orders]
    return {"orders": listed, "case": clue.rule + "-only" * (len(orders) == 1)}


TECHNIQUES = (
    Narrow("one", "clue", one, words=_tallest),
    Narrow("staircase", "clue", staircase, words=_tallest),
    hidden_single(*_LINES),
    naked_single(),
    Narrow("summit", "facing", summit, words=_tallest),
    Narrow("distance", "clue", Skyline.by_distance),
    Narrow("screen", "clue", screen, words=_tallest),
    naked_subset(2, _LINES),
    hidden_subset(2, _LINES),
    Narrow("too-few", "clue", too_few, "medium", trying, by_cell=True),
    Narrow("too-many", "clue", too_many, "medium", trying, by_cell=True),
    Narrow("orders", ("clue", "facing"), few_orders, "hard", _listing, quick=False),
    fish(2),
    Narrow(
        "no-order", ("clue", "facing"), Skyline.fitting, "hard", trying, by_cell=True, quick=False
    ),
)
