"""Who wins a position, and by which moves: in normal play, in misère Nim, and by search."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from tejun.base.budget import Budget, OutOfNodes
from tejun.games.nim.rules import HeapRule, Nim, Rule
from tejun.games.nim.search import SEARCH_NODES, Asking, evaluate
from tejun.games.nim.terms import MAX_LISTED, WORDS, Heaps, Move, nim_sum
from tejun.kinds.kind import Request

MAX_SEARCHED_HEAP = 100_000


@dataclass(frozen=True)
class Board:
    heaps: Heaps
    rule: Rule
    misere: bool = False


class Game(ABC):
    """Answers for one board and every position that can follow it."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule

    @abstractmethod
    def is_win(self, heaps: Heaps) -> bool:
        """Whether the player to move can force a win."""

    def grundy(self, heaps: Heaps) -> int | None:
        return None

    def moves(self, heaps: Heaps) -> Iterator[Move]:
        for index, part in enumerate(self.rule.parts(heaps)):
            for after in self.rule.options(part):
                yield Move(index * self.rule.width, part, after)

    def winning_moves(self, heaps: Heaps) -> Iterator[Move]:
        return (move for move in self.moves(heaps) if not self.is_win(move.played(heaps)))

    def listed(self, heaps: Heaps) -> tuple[list[Move], bool]:
        """The first winning moves, and whether there are more."""
        found = list(islice(self.winning_moves(heaps), MAX_LISTED + 1))
        return found[:MAX_LISTED], len(found) > MAX_LISTED

    def is_over(self, heaps: Heaps) -> bool:
        return next(self.moves(heaps), None) is None

    def best_move(self, heaps: Heaps) -> Move | None:
        """The winner hurries, by the winning move that takes most. The loser plays for time."""
        if self.is_win(heaps):
            return max(self.listed(heaps)[0], key=lambda move: move.taken, default=None)
        return self._slowest_move(heaps)

    def line(self, heaps: Heaps) -> Iterator[Heaps]:
        """The position after each move, when both sides play `best_move`."""
        while move := self.best_move(heaps):
            heaps = move.played(heaps)
            yield heaps

    def _slowest_move(self, heaps: Heaps) -> Move | None:
        if isinstance(self.rule, Nim):
            # One stone from the heap with the lowest 1 bit allows only one stone in reply.
            filled = [at for at, heap in enumerate(heaps) if heap]
            at = min(filled, key=lambda at: heaps[at] & -heaps[at], default=None)
            return None if at is None else Move(at, (heaps[at],), (heaps[at] - 1,))
        smallest = (
            Move(index * self.rule.width, part, after)
            for index, part in enumerate(self.rule.parts(heaps))
            for after in islice(self.rule.options(part), 1)
        )
        return min(smallest, key=lambda move: move.taken, default=None)


class NormalPlay(Game):
    """Who cannot move loses. A sum is worth the XOR of its parts, and 0 is a loss."""

    def __init__(self, rule: Rule, budget: Budget) -> None:
        super().__init__(rule)
        self._budget = budget

    def grundy(self, heaps: Heaps) -> int:
        return self.rule.value(heaps)

    def is_win(self, heaps: Heaps) -> bool:
        return self.grundy(heaps) != 0

    def winning_moves(self, heaps: Heaps) -> Iterator[Move]:
        total, hopeless = self.grundy(heaps), set()
        for index, part in enumerate(self.rule.parts(heaps) if total else ()):
            if part not in hopeless:
                hopeless.add(part)
                self._budget.spend(self.rule.nodes_to_scan(part))
                for after in self.rule.options_worth(part, self.rule.value(part) ^ total):
                    hopeless.discard(part)
                    yield Move(index * self.rule.width, part, after)


class MisereNim(Game):
    """Who takes the last stone loses. That changes the outcome only when no heap exceeds 1."""

    def is_win(self, heaps: Heaps) -> bool:
        return (nim_sum(heaps) != 0) == any(heap > 1 for heap in heaps)

    def winning_moves(self, heaps: Heaps) -> Iterator[Move]:
        total, large = nim_sum(heaps), sum(heap > 1 for heap in heaps)
        for at, heap in enumerate(heaps):
            is_endgame = large == (heap > 1)
            left = heap ^ total ^ is_endgame
            if left < heap:
                yield Move(at, (heap,), (left,))


class MisereSearch(Game):
    """Who cannot move wins. Grundy values say nothing here, so positions are searched."""

    def __init__(self, rule: Rule, budget: Budget) -> None:
        super().__init__(rule)
        self.known: dict[Heaps, bool] = {}
        self._budget = budget

    def is_win(self, heaps: Heaps) -> bool:
        try:
            return evaluate(self.canonical(heaps), self.known, self._search)
        except OutOfNodes:
            raise WORDS.error("misere-search", limit=self._budget.limit) from None

    def canonical(self, heaps: Heaps) -> Heaps:
        """One spelling for positions that differ only in order or in empty heaps."""
        if isinstance(self.rule, HeapRule):
            return tuple(sorted(filter(None, heaps)))
        return tuple(chain.from_iterable(sorted(self.rule.parts(heaps))))

    def followers(self, heaps: Heaps) -> Iterator[Heaps]:
        for move in self.moves(heaps):
            yield self.canonical(move.played(heaps))

    def _search(self, heaps: Heaps) -> Asking[bool]:
        is_stuck = True
        self._budget.spend(10)
        for after in self.followers(heaps):
            is_stuck = False
            self._budget.spend(1 + len(after))
            if not (yield after):
                return True
        return is_stuck


def game_of(board: Board, request: Request) -> Game:
    """Raises `InputError` if the board is past a limit."""
    if not board.misere:
        return NormalPlay(board.rule, prepare(board.rule, board.heaps, request))
    if isinstance(board.rule, Nim):
        return MisereNim(board.rule)
    if max(board.heaps) > MAX_SEARCHED_HEAP:
        raise WORDS.error("misere-heap", limit=MAX_SEARCHED_HEAP)
    return MisereSearch(board.rule, request.budget(SEARCH_NODES))


def prepare(rule: Rule, heaps: Heaps, request: Request) -> Budget:
    """Work out the values that these heaps need, and give the budget that is left."""
    budget = request.budget(rule.default_nodes)
    try:
        rule.prepare(heaps, budget)
    except OutOfNodes:
        raise WORDS.error("function-search", rule=rule.name, limit=budget.limit) from None
    return budget
