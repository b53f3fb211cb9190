"""The refutations that recur on many boards, as pictures that could take their place."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from tejun.grid.board import DOWN, RIGHT, Board, Cell, moved
from tejun.model.constraint import Constraint
from tejun.model.facts import cells_in, cells_of
from tejun.model.network import Network, place_of
from tejun.model.picturing import Match, matches
from tejun.model.sketches import (
    NO_CLUE,
    NO_WALL,
    OFF_BOARD,
    WALL,
    Sign,
    Sketch,
    framed,
    sign_of,
    spelt,
)
from tejun.model.techniques import MOST_CITED
from tejun.proof.trace import Deduction, Fact, Refutation, Step, length
from tejun.reason.slicing import premises

_MOST_SIDE = 6
_MATCHES_TRIED = 60
_SHAPES_FOR_A_PICTURE = 5
"""How many of the commonest shapes are looked at, for each picture that is wanted."""


class Pattern(NamedTuple):
    sketch: Sketch
    rules: tuple[str, ...]
    uses: int
    """How many of the assumptions it would have replaced."""
    steps: int
    """The length of the longest of them."""


class _Case(NamedTuple):
    network: Network
    known: frozenset[Fact]
    step: Refutation
    cited: Sequence[Constraint]


class Mine:
    """Gathers assumptions. A picture is held only to its matches on the boards that were added."""

    def __init__(self) -> None:
        self.cases: list[_Case] = []
        self._networks: list[Network] = []

    def add(self, network: Network, steps: Iterable[Step]) -> None:
        self._networks.append(network)
        known = list(network.givens)
        for step in steps:
            if isinstance(step, Refutation):
                inner = (each.cites for each in step.steps if isinstance(each, Deduction))
                names = dict.fromkeys(
                    name for cites in (*inner, step.conflict.cites) for name in cites
                )
                facts = frozenset(known).union(*map(network.implied, known))
                self.cases.append(_Case(network, facts, step, [network.named[n] for n in names]))
            known += step.gives

    def arguments(self) -> list[tuple[tuple[str, ...], int]]:
        """The techniques that assumptions use and the rule that they break, commonest first."""
        steps = (case.step for case in self.cases)
        used = ((*dict.fromkeys(each.rule for each in s.steps), s.conflict.rule) for s in steps)
        return Counter(used).most_common()

    def patterns(self, most: int) -> list[Pattern]:
        """Commonest first. No assumption counts for two of them."""
        shapes: dict[Sketch, list[_Case]] = {}
        for case in self.cases:
            if sketch := next(_sketches(case), None):
                shapes.setdefault(sketch.turns()[0], []).append(case)
        ranked = sorted(shapes.values(), key=lambda cases: (-len(cases), len(cases[0].cited)))
        found, left = [], self.cases
        for case, *_ in ranked[: most * _SHAPES_FOR_A_PICTURE]:
            rules = tuple(
                r for r in case.network.genre.rules if any(c.rule == r for c in case.cited)
            )
            sound = (each for each in _sketches(case) if self._holds(each, rules))
            if case in left and (sketch := next(sound, None)):
                sketch = self._plainest(sketch, rules)
                turns = sketch.turns()
                if replaced := [each for each in left if _replaces(turns, each)]:
                    left = [each for each in left if each not in replaced]
                    longest = max(length(each.step) for each in replaced)
                    found.append(Pattern(sketch, rules, len(replaced), longest))
        return sorted(found, key=lambda pattern: -pattern.uses)[:most]

    def _matches(self, sketch: Sketch, trusted: Sketch | None) -> Iterator[tuple[Network, Match]]:
        turns, known = sketch.turns(), trusted.turns() if trusted else []
        for network in self._networks:
            old = {(match.needs, match.gives) for match in matches(known, network.board)}
            new = (m for m in matches(turns, network.board) if (m.needs, m.gives) not in old)
            yield from ((network, usable) for match in new if (usable := match.on(network)))

    def _holds(self, sketch: Sketch, rules: tuple[str, ...], trusted: Sketch | None = None) -> bool:
        """At a spread of its matches, of which there must be some that `trusted` lacks."""
        new = list(islice(self._matches(sketch, trusted), 10 * _MATCHES_TRIED))
        tried = islice(new, 0, None, len(new) // _MATCHES_TRIED + 1)
        return bool(new) and all(match.proved(network, rules) for network, match in tried)

    def _plainest(self, sketch: Sketch, rules: tuple[str, ...]) -> Sketch:
        """Without the signs that the boards show it not to need."""
        for sign in sketch.printed:
            fewer = sketch._replace(printed=tuple(each for each in sketch.printed if each != sign))
            if self._holds(fewer, rules, trusted=sketch):
                sketch = fewer
        return _boxed(*sketch[1:])


def _replaces(turns: Sequence[Sketch], case: _Case) -> bool:
    (given,) = case.step.gives
    cell = cells_in(given)[0]
    origins = [(turn, moved(cell, place[0], -1)) for turn in turns for place, _ in turn.gives]
    found = (m for turn, at in origins for m in matches([turn], case.network.board, [at]))
    usable = filter(None, (match.on(case.network) for match in found))
    return any(given in match.gives and case.known.issuperset(match.needs) for match in usable)


def _sketches(case: _Case) -> Iterator[Sketch]:
    """Pictures of a refutation that show more and more of the board: clues, edge, walls, gaps."""
    network, board = case.network, case.network.board
    read = sorted(premises(case.step, network.implied) - set(network.givens))
    marks = [sign_of(fact, cells_in(fact)) for fact in (*read, *case.step.gives)]
    if None in marks or len(case.cited) > MOST_CITED:
        return
    *needs, given = filter(None, marks)
    places = [place_of(each) for each in case.cited if not each.is_wide]
    givens = cells_of(premises(case.step, network.implied).intersection(network.givens))
    clues = [cell for cell in dict.fromkeys([*places, *sorted(givens)]) if cell in board.clues]
    printed: list[Sign] = [((cell,), spelt(board.clues[cell])) for cell in clues]
    shown = [*clues, *cells_of([*read, *case.step.gives])]
    rows, columns = (range(min(side), max(side) + 1) for side in zip(*shown, strict=True))
    if max(len(rows), len(columns)) > _MOST_SIDE:
        return
    for more in [], *_surroundings(board, list(product(rows, columns)), clues):
        printed += more
        yield _boxed(printed, needs, [given])


def _surroundings(board: Board, box: list[Cell], shown: list[Cell]) -> Iterator[list[Sign]]:
    """One cell beyond each edge of the board is enough to place that edge."""
    (top, left), (bottom, right) = box[0], box[-1]
    row, column = (top + bottom) // 2, (left + right) // 2
    beyond = (0, column), (board.rows + 1, column), (row, 0), (row, board.columns + 1)
    gaps = top, board.rows + 1 - bottom, left, board.columns + 1 - right
    yield [((cell,), OFF_BOARD) for cell, gap in zip(beyond, gaps, strict=True) if gap <= 2]
    if board.regions:
        pairs = [(c, moved(c, way)) for c in box for way in (RIGHT, DOWN) if moved(c, way) in box]
        yield [((a, b), NO_WALL if b in board.region_of.get(a, ()) else WALL) for a, b in pairs]
    rest = [cell for cell in box if cell not in shown]
    yield [((c,), spelt(board.clues[c]) if c in board.clues else NO_CLUE) for c in rest]


def _boxed(*parts: Iterable[Sign]) -> Sketch:
    listed = list(map(list, parts))
    return framed((cell for part in listed for place, _ in part for cell in place), *listed)
