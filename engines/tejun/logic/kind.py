"""The commands of a logic puzzle, built from its rules, its fast solver, its spec and its view.

What `solve` does not need is imported on first use, so that it starts fast.
"""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from tejun.base.budget import Budget, OutOfNodes
from tejun.base.words import COMMON
from tejun.kinds.kind import Answer, B, Kind, Request, Streamer
from tejun.logic import story
from tejun.logic.explanation import Explanation, Solution
from tejun.logic.view import View
from tejun.proof.trace import Atom, Fact, Step, depth, longest, walk
from tejun.proof.trace_json import FORMAT, Json, conflict_to_json, step_to_json
from tejun.reason.deduce import Ladder, P

if TYPE_CHECKING:
    from tejun.grid.board import Board
    from tejun.grid.places import Place
    from tejun.kinds.calls import Widget
    from tejun.kinds.walkthrough import Walkthrough
    from tejun.logic.hint import Hinter
    from tejun.logic.search_tree import Node
    from tejun.proof.check import Spec
    from tejun.reason.driver import Driver

_STATUS_BY_COUNT = ("none", "unique", "multiple")


class LogicKind(Kind[B], Generic[B, P]):
    rules: Ladder[P]
    """Easiest first."""
    rule_sets: Mapping[str, Sequence[str]] = {}
    """Named choices of rules, besides `all`."""

    @abstractmethod
    def position(self, board: B) -> P:
        """The board with its givens, and nothing deduced."""

    @abstractmethod
    def solutions(self, board: B, facts: Sequence[Fact], budget: Budget) -> Iterator[Solution]:
        """The solutions that agree with `facts`, fast. It need not give more than two."""

    @abstractmethod
    def spec(self, board: B) -> "Spec": ...

    @abstractmethod
    def view(self, board: B, lang: str) -> View[B]: ...

    @abstractmethod
    def solution_to_json(self, board: B, solution: Set[Atom]) -> object: ...

    @abstractmethod
    def solution_from_json(self, board: B, value: Any) -> Solution:  # noqa: ANN401
        """May raise ValueError, TypeError or LookupError on a value of the wrong shape."""

    @abstractmethod
    def read_state(self, board: B, text: str) -> list[Fact]:
        """A player's marks on `board`, in the order in which they were made if that is known."""

    @abstractmethod
    def grading(self, steps: Sequence[Step]) -> Json:
        """`grade`, and anything else that the summary says of difficulty."""

    @abstractmethod
    def as_grid(self, board: B) -> "Board":
        """Its size, clues and regions, in the shape that all genres share."""

    def board_text(self, board: B) -> str:
        """The bare board, for a terminal."""
        from tejun.grid.terminal import drawn

        return drawn(self.as_grid(board))

    def clue_places(self, board: B) -> Sequence["Place"]:
        """Those of the clues that can be taken away."""
        return list(self.as_grid(board).clues)

    @abstractmethod
    def with_clues(self, board: B, changes: Mapping["Place", Any]) -> B:
        """None takes a clue away."""

    def clues_from(self, board: B, solution: Set[Atom]) -> Mapping["Place", Any]:
        """Clues that could be added to fit a solution: here, its digits as givens."""
        grid, rows = self.as_grid(board), (re.findall(r"\d+", atom) for atom in sorted(solution))
        found = {(int(row), int(column)): int(digit) for row, column, digit in rows}
        return {cell: digit for cell, digit in found.items() if cell not in grid.clues}

    def clue_choices(self, board: B) -> Mapping["Place", Sequence[Any]]:
        """Other clues that could be added, which only the solver can judge."""
        return {}

    def drawn(self, board: B, known: Set[Fact]) -> Set[Atom]:
        """The atoms that a player's marks make true, if the player has finished."""
        return {fact[1:] for fact in known if fact[0] == "+"}

    def nodes_if_ambiguous(self, board: B) -> int:
        """The budget for what several solutions share, which may be endless to look for."""
        return 400_000

    def ladder(self, names: str | Iterable[str] = "all") -> Ladder[P]:
        """The rules of a named set, or the named rules, easiest first."""
        if names == "all":
            return self.rules
        if isinstance(names, str):
            names = self.rule_sets.get(names, names.split(","))
        wanted, offered = list(names), dict.fromkeys(rule.name for rule in self.rules)
        for name in wanted:
            if name not in offered:
                known = ", ".join(["all", *self.rule_sets, *offered])
                raise COMMON.error("bad-choice", name="rules", value=name, known=known)
        return [rule for rule in self.rules if rule.name in wanted]

    def finders(self, technique: str) -> Ladder[P]:
        """The rules whose steps may bear this name."""
        return [rule for rule in self.rules if rule.name == technique]

    def count(self, board: B, budget: Budget, facts: Sequence[Fact] = ()) -> Explanation:
        """Whether there are no solutions, one or several, without any steps."""
        found: list[Solution] = []
        try:
            for solution in self.solutions(board, facts, budget):
                found.append(solution)
                if len(found) == 2:
                    break
        except OutOfNodes:
            return Explanation("undecided", found)
        return Explanation(_STATUS_BY_COUNT[len(found)], found)

    def driver(
        self,
        board: B,
        counted: Explanation,
        ladder: Ladder[P],
        budget: Budget,
        facts: Sequence[Fact] = (),
    ) -> "Driver[P]":
        """A driver that starts from `facts`, guided by what `count` found for them."""
        from tejun.reason.driver import Driver, Guide

        guide = Guide(list(counted.solutions))
        if counted.status in ("multiple", "undecided"):
            share = self.nodes_if_ambiguous(board) * (8 if budget.effort == "best" else 1)
            budget = budget.part(share)
            guide.solve_with = lambda fact: next(
                self.solutions(board, [*facts, fact], budget), None
            )
        position = self.position(board)
        position.add(facts)
        return Driver(position, ladder, guide, budget)

    def explanation(self, board: B, request: Request, facts: Sequence[Fact] = ()) -> Explanation:
        """The steps from `facts` to the end, already checked."""
        from tejun.proof.check import check_steps

        budget = request.budget()
        counted = self.count(board, budget, facts)
        ladder = self.ladder(str(request.options.get("rules", "all")))
        driver = self.driver(board, counted, ladder, budget, facts)
        try:
            driver.run()
            finished = bool(driver.conflict) or not driver.position.open_atoms()
        except OutOfNodes:
            finished = False
        steps = driver.needed_steps()
        check_steps(self.spec(board), steps, driver.conflict, facts)
        status = counted.status if finished or counted.status == "multiple" else "undecided"
        return Explanation(status, counted.solutions, steps, driver.conflict)

    def search_tree(
        self,
        board: B,
        most_nodes: int,
        budget: Budget,
        rules: str | Iterable[str] = "plain",
        facts: Sequence[Fact] = (),
    ) -> "Node":
        """Plain search from `facts`, with every node checked."""
        from tejun.logic.search_tree import search_tree
        from tejun.proof.check import check_steps

        position, spec = self.position(board), self.spec(board)
        position.add(facts)
        root = search_tree(position, self.ladder(rules), most_nodes, budget)
        unchecked = [(root, set(facts))]
        while unchecked:
            node, before = unchecked.pop()
            known = check_steps(spec, node.steps, node.conflict, [*before, *node.assumptions])
            unchecked += ((child, known) for child in node.children)
        return root

    def summary(self, board: B, told: Explanation, budget: Budget) -> Json:
        """What a trace says of its own steps. `verify` works it out again."""
        techniques = Counter(step.rule for step in walk(told.steps))
        return {
            "depth": depth(told.steps),
            "longest": longest(told.steps),
            "techniques": dict(sorted(techniques.items())),
            **self.grading(told.steps),
        }

    def record(self, board: B, told: Explanation) -> Json:
        """The trace as it is stored."""
        return {
            "format": FORMAT,
            "kind": self.name,
            "puzzle": self.write(board),
            **self._outcome(board, told),
            "summary": self.summary(board, told, Budget()),
            "steps": [step_to_json(step) for step in told.steps],
            **({"conflict": conflict_to_json(told.conflict)} if told.conflict else {}),
        }

    def verdict(self, view: View[B], told: Explanation) -> str:
        """One or two sentences on how many solutions there are, and where two differ."""
        sentence = view.tell(f"status.{told.status}")
        if told.status != "multiple":
            return sentence
        differing = told.solutions[0] ^ told.solutions[1]
        atoms = [atom for atom in self.spec(view.board).atoms() if atom in differing]
        return view.joined([sentence, story.difference_sentence(view, atoms)])

    def solve(self, board: B, request: Request) -> Answer:
        counted = self.count(board, request.budget())
        return Answer(self._outcome(board, counted), lambda: self._text(board, counted, request))

    def explain(self, board: B, request: Request) -> Answer:
        if request.stream and not request.is_brief:
            return self._streamed(board, request, request.stream)
        told = self.explanation(board, request)
        text = self._in_brief if request.is_brief else self._text
        return Answer(self.record(board, told), lambda: text(board, told, request))

    def _streamed(self, board: B, request: Request, send: Streamer) -> Answer:
        from tejun.logic.streaming import Stream

        def show(steps: Sequence[Step], first: int) -> None:
            send("\n".join(story.outline(self.view(board, request.lang), steps, first=first)))

        stream = Stream(self, board, show)
        told = self.explanation(board, replace(request, watcher=stream))
        rest = told._replace(steps=stream.rest(told.steps))
        text = partial(self._text, board, rest, request, stream.count)
        return Answer(self.record(board, told), text)

    def hint(self, board: B, level: int, state: str | None, request: Request) -> Answer:
        marks = [] if state is None else self.read_state(board, state)
        return self.hinter(board, marks, request).answer(level)

    def inspect(self, board: B, request: Request) -> Answer:
        from tejun.logic.inspection.report import Report

        report = Report(self, board, request)
        return Answer(report.record(), report.text)

    def hinter(self, board: B, marks: Sequence[Fact], request: Request) -> "Hinter[B, P]":
        from tejun.logic.hint import Hinter

        return Hinter(self, board, marks, request)

    def needing(
        self, technique: str, seed: object, size: str | None, grade: str | None, request: Request
    ) -> Iterator[B]:
        from tejun.logic.drills.search import needing

        return needing(self, technique, seed, size, grade, request)

    def drill(self, technique: str, seed: object, request: Request) -> Iterator[Answer]:
        from tejun.logic.drills.search import drills

        return (each.answer(request.lang) for each in drills(self, technique, seed, request))

    def verify(self, record: Json, request: Request) -> None:
        from tejun.logic.verify import verify_record

        verify_record(self, record, request)

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.logic.widgets import common_widgets

        return common_widgets(self)

    def walkthrough(self, board: B, request: Request) -> "Walkthrough":
        from tejun.logic.walkthrough import Teller

        return Teller(self, board, request).walkthrough()

    def _outcome(self, board: B, told: Explanation) -> Json:
        found = [self.solution_to_json(board, solution) for solution in told.solutions]
        outcome: Json = {"status": told.status, "solution": found[0] if found else None}
        return outcome | ({"other": found[1]} if len(found) > 1 else {})

    def _text(self, board: B, told: Explanation, request: Request, shown: int = 0) -> str:
        view = self.view(board, request.lang)
        lines = list(story.outline(view, told.steps, first=shown + 1))
        if told.conflict:
            broken = story.conflict_sentence(view, told.conflict)
            lines.append(view.tell("story.contradiction", sentence=broken))
        parts = ["\n".join(lines), self.verdict(view, told)]
        return "\n\n".join(filter(None, [*parts, *map(view.solution_text, told.solutions)]))

    def _in_brief(self, board: B, told: Explanation, request: Request) -> str:
        from tejun.logic.brief import Brief

        brief = Brief(self, self.view(board, request.lang), told)
        parts = [self.board_text(board), brief.overview(), "\n".join(brief.lines())]
        return "\n\n".join(filter(None, parts))
