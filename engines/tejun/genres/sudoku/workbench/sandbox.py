"""Test mode in the page: its buttons, its account of the chain so far, and its arrows."""

from collections.abc import Iterator, Sequence
from math import hypot

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.genres.sudoku.board import bits, removals
from tejun.genres.sudoku.target import shortest_chain
from tejun.genres.sudoku.workbench.bench import Bench
from tejun.genres.sudoku.workbench.chase import Chase, Move
from tejun.kinds.calls import Reply
from tejun.logic.digits import Cell, cell_code, parts
from tejun.logic.digits import drawing as digits
from tejun.proof.check import check_steps
from tejun.proof.trace import Fact, Refutation, Split

_MOST_MOVES_SHOWN = 12
"""Beyond this, the list is folded and only the latest arrows are drawn."""


class Sandbox(Bench):
    """`extra["target"]` is the target cell, and `extra["half"]` the marks of the other half."""

    @property
    def target(self) -> Cell | None:
        cells = (cell for cell in self.layout.largest if cell not in self.layout.givens)
        return next((cell for cell in cells if cell_code(cell) == self.extra.get("target")), None)

    def on_step(self) -> Reply:
        return self.on_follow(most=1)

    def on_follow(self, most: int | None = None) -> Reply:
        if refusal := self.refusal(self.settled):
            return refusal
        chase = self._chase()
        facts = chase.follow() if chase.moves else []
        if not facts:
            return self.on_judge()
        return self.answer("", change={"marks": [*self.marks, *facts[:most]]})

    def on_chain(self) -> Reply:
        if refusal := self.refusal(self.settled):
            return refusal
        if not self.target:
            return self.answer(self.message("test.no-target"))
        known = self.position(self.settled)
        known.budget = self.call.request.budget()
        step = shortest_chain(known, self.target)
        if not step:
            return self.answer(self.message("test.no-chain", cell=self.view.cells([self.target])))
        check_steps(self.kind.spec(self.board), [step], start=self.settled)
        self.view.with_candidates = True
        lost = self._chase([fact for fact in step.gives if "|" not in fact]).lost
        result = self.message("test.result", result=self.view.statements(removals(lost)))
        return self.answer("", result + self._told(self.settled, [step]) + self._keep(step.gives))

    def feedback(self) -> Iterator[Mark]:
        if self.trial is None or self.refusal(self.settled):
            yield from super().feedback()
            return
        chase = self._chase()
        if chase.conflict:
            because = chase.conflict.because
            cells = list(dict.fromkeys(parts(fact)[0] for fact in because))
            yield from self.faults(cells)
            for cause in chase.causes(because) if len(cells) == 1 else ():
                yield from _arrow(parts(cause.fact)[0], cells[0])
        for move in chase.moves[-_MOST_MOVES_SHOWN:]:
            for cause in chase.causes(move.reason.because if move.reason else ()):
                yield from _arrow(parts(cause.fact)[0], parts(move.fact)[0])
        for move in chase.moves:
            if not move.reason:
                yield Mark(0, svg.path("assumed", digits.square(parts(move.fact)[0])))

    def _verdict(self) -> str:
        if self.trial is None:
            return super()._verdict()
        if self.refusal(self.settled):
            return self.message("test.unsound", "bad")
        chase = self._chase()
        return self._outcome(chase) + self._account(chase.moves)

    def _chase(self, tried: Sequence[Fact] | None = None) -> Chase:
        tried = self.marks[len(self.settled) :] if tried is None else tried
        cell = 9 * self.target[0] + self.target[1] - 10 if self.target else None
        return Chase(self.board, self.settled, tried, cell)

    def _other_half(self) -> Chase:
        return self._chase(self.marks_under("half"))

    def _outcome(self, chase: Chase) -> str:
        view = self.view
        if not chase.moves:
            return self._invitation(chase)
        lost = chase.moves[-1].lost
        changed = self.tell("test.changed", result=view.statements(removals(lost))) if lost else ""
        if chase.conflict:
            broken = view.tell("story.contradiction", sentence=view.sentence(chase.conflict))
            proof = chase.refutation()
            rest = self._proved("test.refuted", proof) if proof else self.message("test.several")
            return markup.message(view.joined([changed, broken]), "bad") + rest
        other = self._other_half()
        if agreed := chase.agreement(other):
            return self._proved("test.agreed", agreed)
        if (refuted := other.refutation()) and refuted.gives == (chase.moves[0].fact,):
            return self._proved("test.other-refuted", refuted)
        if changed:
            return markup.message(view.joined([changed, self.tell("test.half")]))
        if not chase.known.open:
            return self.message("test.lucky")
        return self.message("test.go-on" if next(chase.forced(), None) else "test.stalled")

    def _invitation(self, chase: Chase) -> str:
        options = [candidate // 81 + 1 for candidate in bits(chase.target & chase.known.open)]
        if not self.target or not options:
            return self.message("test.no-target")
        cell = self.view.cells([self.target])
        return self.message("test.begin", cell=cell, digits=self.view.either(options))

    def _proved(self, key: str, proof: Refutation | Split) -> str:
        check_steps(self.kind.spec(self.board), [proof], start=self.settled)
        said = self.message(key, "good", result=self.view.statements(proof.gives))
        return said + self._keep(proof.gives)

    def _keep(self, facts: Sequence[Fact]) -> str:
        proved = {fact[1:]: fact for fact in facts if "|" not in fact}
        kept = [fact for fact in self.real_marks if fact[1:] not in proved]
        return self.offer("test.keep", [*kept, *proved.values()], "tj-primary")

    def _account(self, moves: Sequence[Move]) -> str:
        listed = markup.numbered(map(self._sentence, moves)) if moves else ""
        if len(moves) > _MOST_MOVES_SHOWN:
            return markup.folded(self.say("test.moves", n=len(moves)), listed)
        return listed

    def _sentence(self, move: Move) -> str:
        view = self.view
        if move.reason:
            told = view.sentence(move.reason)
        else:
            told = self.tell("test.suppose", statement=view.statements([move.fact]))
        if not move.lost:
            return told
        lost = view.either(candidate // 81 + 1 for candidate in bits(move.lost))
        return view.joined([told, self.tell("test.loses", digits=lost)])


def _arrow(start: Cell, end: Cell) -> Iterator[Mark]:
    """From rim to rim, so that it crosses neither digit."""
    if start == end:
        return
    (x, y), (to_x, to_y) = digits.centre(start), digits.centre(end)
    distance = hypot(to_x - x, to_y - y)
    dx, dy = (to_x - x) / distance, (to_y - y) / distance

    def point(along: float, aside: float = 0) -> str:
        return f"{x + along * dx - aside * dy:.1f} {y + along * dy + aside * dx:.1f}"

    tip = distance - 13
    head = f"M{point(tip - 7, 4)}L{point(tip)}L{point(tip - 7, -4)}"
    yield Mark(1, svg.path("follows", f"M{point(13)}L{point(tip)}{head}"))
