"""What the rules make of a board as its clues are shown a few at a time, and hidden again."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from tejun.genres.slitherlink import patterns
from tejun.genres.slitherlink.basic_rules import early_loop_rule
from tejun.genres.slitherlink.board import Board, Cell, clue_name
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.sites import EDGE_FACTS
from tejun.proof.trace import Deduction, Fact
from tejun.reason.deduce import Finding, Ladder, LocalRule, settle

_ALWAYS_SEEN = ("point", "early-loop", "shade", "connect")
"""They read no clues but those of the position's board, which has just the ones shown."""


class Shown(NamedTuple):
    """Some clues, and the length of the trail when all that follows from them is known."""

    cells: frozenset[Cell] = frozenset()
    mark: int = 0
    is_enough: bool = False


class Revealer:
    """It runs the whole board's rules, and passes over whatever rests on a hidden clue."""

    def __init__(self, board: Board, ladder: Ladder[SlitherlinkPosition]) -> None:
        self._board, self._known = board, SlitherlinkPosition(board)
        self._cell_of = {clue_name(cell): cell for cell in board.clues}
        """The clue that a step needs if it cites this, or makes this note."""
        for cell, slot in self._known.slots.of_cell.items():
            notes = filter(None, self._known.slots.facts[slot][EDGE_FACTS:])
            self._cell_of.update(dict.fromkeys(notes, cell))
        self._hidden: set[Cell] = set()
        self._gone: set[Cell] = set()
        self._ladder = [
            rule
            if rule.name in _ALWAYS_SEEN
            else rule._replace(find=partial(self._seen, rule.find))
            for rule in ladder
            if rule.name != "closed-loop"
        ]
        self._patterns: dict[Cell | None, list[Deduction]] = {}
        for match in patterns.matches(board) if any(r.name == "pattern" for r in ladder) else ():
            for cell in filter(None, map(self._cell_of.get, match.cites)):
                self._patterns.setdefault(cell, []).append(match)

    def show(self, before: Shown, cells: Sequence[Cell]) -> Shown:
        """Whatever was shown after `before` is forgotten."""
        if before.is_enough:
            return before
        known, shown = self._known, before.cells.union(cells)
        known.undo(before.mark)
        known.board = self._board.showing(shown)
        self._hidden = self._board.clues.keys() - shown
        for finding in self._visible(self._woken_by(cells)):
            known.add(finding.gives)
        # Once the hidden clues' sides are known, the rest follows as it did with those clues.
        steps = settle(known, self._ladder, before.mark)
        for edge in (e for cell in self._hidden - self._gone for e in known.grid.sides[cell]):
            while known.is_open(edge):
                if not next(steps, None):
                    return Shown(shown, len(known.trail))
        return Shown(is_enough=True)

    def lets_go(self, cell: Cell, others: Shown) -> bool:
        """Takes a clue away for good, if the others are enough."""
        if others.is_enough:
            self._gone.add(cell)
        return others.is_enough

    def _woken_by(self, cells: Sequence[Cell]) -> list[Finding]:
        known = self._known
        found: list[Finding] = list(early_loop_rule(known, None))
        for cell in cells:
            found += (m for m in self._patterns.get(cell, ()) if known.known.issuperset(m.because))
            # The top and the bottom between them touch the cell and its four points.
            for edge in known.grid.sides[cell][::2]:
                for rule in self._ladder:
                    if isinstance(rule, LocalRule):
                        found += rule.find(known, "+" + edge)
        return found

    def _seen(self, find: Any, *asked: SlitherlinkPosition | Fact | None) -> Iterable[Deduction]:  # noqa: ANN401
        found = find(*asked)
        return self._visible(found) if found else ()

    def _visible(self, findings: Iterable[Finding]) -> Iterator[Deduction]:
        """A board that has a solution gives no conflicts."""
        hidden, cell_of = self._hidden, self._cell_of.get
        for step in findings:
            assert isinstance(step, Deduction)
            # Between two 3s, any clue that their outline would break does as well as the cited one.
            cites = step.cites[:2] if step.rule == "between-threes" else step.cites
            if not hidden.isdisjoint(map(cell_of, cites)):
                continue
            if hidden.isdisjoint(map(cell_of, step.gives)):
                yield step
            elif gives := tuple([fact for fact in step.gives if cell_of(fact) not in hidden]):
                yield step._replace(gives=gives)
