"""The questions that a setter asks of a draft. The solver answers each, on a changed board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from tejun.base.budget import OutOfNodes
from tejun.base.errors import InputError
from tejun.grid.places import Place
from tejun.kinds.kind import Request
from tejun.logic.explanation import Solution
from tejun.logic.inspection.places import cell_of, distance, site_of
from tejun.proof.trace import Atom, Conflict, Fact
from tejun.reason.deduce import settle

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

MOST_REPAIRS = 4
_TRIES_AFTER_A_REPAIR, _TRIES_FOR_A_REPAIR = 20, 120
_MORE_SOLUTIONS = 40
_SLOW_NODES_AN_ATOM, _NEAR = 5, 4
_NODES_FOR_A_QUESTION = 100_000
"""Unless the request names a budget, which any one question may then use up."""


class Change(NamedTuple):
    place: Place
    board: Any


class Survey:
    def __init__(self, kind: "LogicKind[Any, Any]", board: object, request: Request) -> None:
        self.kind, self.board, self._budget = kind, board, request.budget()
        self._share = request.max_nodes or _NODES_FOR_A_QUESTION
        self.counted = kind.count(board, self._budget)
        self.status = self.counted.status
        self.unfinished: list[str] = []
        """The lists that may be wrong for want of nodes. Only `clash` may then be too long."""
        self._atoms = kind.position(board).atoms()
        self._is_slow = self._budget.spent > _SLOW_NODES_AN_ATOM * len(self._atoms)
        self._seen = list(self.counted.solutions)
        is_ambiguous = self.status == "multiple"
        self.settled: list[Fact] = []
        """With several solutions, what they all have."""
        self.open = self._open() if is_ambiguous else []
        self.repairs = self._repairs() if is_ambiguous else []
        self.redundant = list(self._redundant()) if self.status == "unique" else []
        self.clash = self._clash() if self.status == "none" else []

    @cached_property
    def clues(self) -> Sequence[Place]:
        return self.kind.clue_places(self.board)

    def _solve(self, part: str, board: object, most: int, *facts: Fact) -> list[Solution] | None:
        """Up to `most` solutions, or None if the nodes ran out. A short cut names no `part`."""
        share = self._budget.part(self._share if part else self._share // 10 + len(self._atoms))
        found: list[Solution] = []
        try:
            share.spend(len(self._atoms))
            solutions = self.kind.solutions(board, facts, share)
            while len(found) < most and (solution := next(solutions, None)) is not None:
                found.append(solution)
        except (OutOfNodes, InputError):
            # A board with few clues may be past a genre's limits.
            self.unfinished += [part] * (part not in ("", *self.unfinished))
            return None
        finally:
            with suppress(OutOfNodes):
                self._budget.spend(share.spent)
        return found

    def _open(self) -> list[Atom]:
        """Each atom that the rules leave open is denied in turn, unless it was seen to vary."""
        position, ladder, first = self.kind.position(self.board), self.kind.ladder(), self._seen[0]
        varying = set(first ^ self._seen[1])
        for _ in settle(position, ladder):
            pass
        for atom in sorted(position.open_atoms(), key=lambda atom: atom not in first):
            if atom in varying or not position.is_open(atom):
                continue
            # More values of an open cell only serve to suggest repairs.
            if len(self._seen) > _MORE_SOLUTIONS and site_of(atom) in map(site_of, varying):
                continue
            held, denied = ("+" + atom, "-" + atom)[:: 1 if atom in first else -1]
            if found := self._solve("open", self.board, 1, *self._proved(position.trail), denied):
                self._seen += found
                varying |= first ^ found[0]
            elif found is not None:
                mark = len(position.trail)
                position.add([held])
                for _ in settle(position, ladder, mark):
                    pass
        self.settled = [fact for fact in self._proved(position.trail) if fact[0] == "+"]
        return [atom for atom in self._atoms if atom in varying]

    def _proved(self, facts: Sequence[Fact]) -> list[Fact]:
        """Less the notes, which the solver does not read."""
        atoms = set(self._atoms)
        return [fact for fact in facts if fact[1:] in atoms]

    def _repairs(self) -> list[Change]:
        found: dict[Place, Change] = {}
        last_node = self._budget.spent + self._share
        for tries, (place, clue) in enumerate(self._candidates()):
            most = _TRIES_AFTER_A_REPAIR if found else _TRIES_FOR_A_REPAIR
            if tries >= most or self._budget.spent > last_node:
                self.unfinished += ["repairs"] * ("repairs" not in self.unfinished)
                break
            if place in found:
                continue
            with suppress(InputError):
                board = self.kind.with_clues(self.board, {place: clue})
                solutions = self._solve("repairs", board, 2) or []
                self._seen += solutions
                if len(solutions) == 1:
                    found[place] = Change(place, board)
            if len(found) == MOST_REPAIRS:
                break
        if found and "repairs" in self.unfinished:
            self.unfinished.remove("repairs")
        return list(found.values())

    def _candidates(self) -> Iterator[tuple[Place, Any]]:
        """First the clues that only one of the solutions seen has; then any near an open place."""
        counts, read = Counter[tuple[Place, Any]](), set[Solution]()
        tried: set[tuple[Place, Any]] = set()

        def singles() -> Iterator[tuple[Place, Any]]:
            while True:
                for solution in self._seen:
                    if solution not in read:
                        read.add(solution)
                        counts.update(self.kind.clues_from(self.board, solution).items())
                if not (found := [c for c, n in counts.items() if n == 1 and c not in tried]):
                    return
                tried.add(found[0])
                yield found[0]

        yield from singles()
        if counts:
            self._seen += self._solve("", self.board, _MORE_SOLUTIONS) or []
            yield from singles()
        cells = list(dict.fromkeys(map(cell_of, self.open)))
        agreed = {place for (place, _), n in counts.items() if n == len(read)}
        choices = self.kind.clue_choices(self.board)
        places = [place for place in choices if place not in agreed]
        for place in sorted(places, key=lambda p: sorted(distance(p, c) for c in cells)[:4]):
            yield from ((place, clue) for clue in choices[place] if (place, clue) not in counts)

    def _redundant(self) -> Iterator[Change]:
        for place in self.clues:
            board = self.kind.with_clues(self.board, {place: None})
            if not (self._is_slow and self._varies_near(place, board)):
                found = self._solve("redundant", board, 2) or []
                if len(found) == 1 and self._seen[0] <= found[0]:
                    yield Change(place, board)

    def _varies_near(self, place: Place, board: object) -> bool:
        """A second solution mostly differs only near the lost clue, and is quick to find there."""
        with suppress(InputError):
            atoms, true = self.kind.position(board).atoms(), self._seen[0]
            far = (atom for atom in atoms if distance(place, cell_of(atom)) > _NEAR)
            return len(self._solve("", board, 2, *("-+"[a in true] + a for a in far)) or ()) == 2
        return False

    def _clash(self) -> list[Place]:
        """Clues go in halves, then quarters and so on, while there is still no solution."""
        gone: dict[Place, None] = {}

        def drop(part: Sequence[Place], has_needed: bool) -> bool:
            if not has_needed:
                board = self.kind.with_clues(self.board, gone | dict.fromkeys(part))
                if self._solve("clash" * (len(part) == 1), board, 1) == []:
                    gone.update(dict.fromkeys(part))
                    return True
            if half := len(part) // 2:
                drop(part[half:], drop(part[:half], False) and len(part) - half > 1)
            return False

        drop(self._farthest_first(), False)
        return [place for place in self.clues if place not in gone]

    def _farthest_first(self) -> Sequence[Place]:
        """From where the rules break down, so that the clues that stay lie close together."""
        *_, last = None, *settle(self.kind.position(self.board), self.kind.ladder())
        if not (isinstance(last, Conflict) and last.because):
            return self.clues
        centre = cell_of(last.because[-1])
        return sorted(self.clues, key=lambda place: -distance(place, centre))
