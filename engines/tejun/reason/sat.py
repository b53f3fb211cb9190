"""A small clause-learning solver, for answers without reasons.

Variable `v` has the literals `2 * v` (true) and `2 * v + 1` (false).
"""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from tejun.base.budget import Budget

Clause = list[int]

_FIRST_RESTART = 100
_FIRST_CLEAN_UP = 2_000


class Solver:
    """Subclasses add constraints that are too large to write out, through `admit`."""

    def __init__(self, variables: int, clauses: Iterable[Clause], budget: Budget) -> None:
        self.holds = [False] * (2 * variables)
        self.trail: list[int] = []
        self.admitted = 0
        self._budget = budget
        self._watching: list[list[Clause]] = [[] for _ in self.holds]
        self._level = [0] * variables
        self._reason: list[Clause] = [[]] * variables
        self._decisions: list[int] = []
        self._last_literal = list(range(1, 2 * variables, 2))
        # Integers, because float sums differ between the browser and the desktop.
        self._activity = [0] * variables
        self._bump = 1 << 10
        self._queue = [(0, variable) for variable in range(variables)]
        self._queued = [True] * variables
        self._learnt: list[Clause] = []
        self._contradictory = False
        watching = self._watching
        for clause in clauses:
            if len(clause) > 1:
                watching[clause[0]].append(clause)
                watching[clause[1]].append(clause)
            elif not clause or self.holds[clause[0] ^ 1]:
                self._contradictory = True
            elif not self.holds[clause[0]]:
                self._assign(clause[0], clause)

    def admit(self, literal: int) -> Clause | None:
        """Called for each literal in trail order; may return a clause that is now false."""
        return None

    def retract(self, count: int) -> None:
        """Called when only the first `count` literals of the trail remain."""

    def complete(self) -> Clause:
        """Called when every variable has a value; returns a false clause, to search on."""
        return [self.trail[start] ^ 1 for start in self._decisions]

    def satisfied(self) -> bool:
        """Whether to pause the search. Calling `search` again goes on to other solutions."""
        return False

    def search(self) -> None:
        conflicts, restart, clean_up = 0, _FIRST_RESTART, _FIRST_CLEAN_UP
        while not self._contradictory:
            false_clause = self._propagate()
            if false_clause is None:
                if self._decide():
                    continue
                false_clause = self.complete()
            self._learn(false_clause)
            if self.satisfied():
                return
            self._budget.spend(40)
            conflicts += 1
            if conflicts >= restart:
                restart += _FIRST_RESTART + restart // 20
                self._back_to(0)
                if len(self._learnt) > clean_up:
                    clean_up += clean_up // 10
                    self._forget_long_clauses()

    def _assign(self, literal: int, reason: Clause) -> None:
        self.holds[literal] = True
        self._level[literal >> 1] = len(self._decisions)
        self._reason[literal >> 1] = reason
        self.trail.append(literal)

    def _propagate(self) -> Clause | None:
        holds, trail, watching = self.holds, self.trail, self._watching
        level, reason, now = self._level, self._reason, len(self._decisions)
        while self.admitted < len(trail):
            false = trail[self.admitted] ^ 1
            clauses = iter(watching[false])
            staying: list[Clause] = []
            watching[false] = staying
            for clause in clauses:
                other = clause[0]
                if other == false:
                    other = clause[0] = clause[1]
                    clause[1] = false
                if holds[other]:
                    staying.append(clause)
                    continue
                for index in range(2, len(clause)):
                    spare = clause[index]
                    if not holds[spare ^ 1]:
                        clause[1], clause[index] = spare, false
                        watching[spare].append(clause)
                        break
                else:
                    staying.append(clause)
                    if holds[other ^ 1]:
                        staying += clauses
                        return clause
                    holds[other] = True
                    level[other >> 1] = now
                    reason[other >> 1] = clause
                    trail.append(other)
            if (refused := self.admit(false ^ 1)) is not None:
                return refused
            self.admitted += 1
        return None

    def _decide(self) -> bool:
        while self._queue:
            activity, variable = heappop(self._queue)
            if -activity != self._activity[variable]:
                continue
            self._queued[variable] = False
            if not (self.holds[2 * variable] or self.holds[2 * variable + 1]):
                self._budget.spend()
                self._decisions.append(len(self.trail))
                self._assign(self._last_literal[variable], [])
                return True
        return False

    def _learn(self, false_clause: Clause) -> None:
        level = self._level
        top = max((level[literal >> 1] for literal in false_clause), default=0)
        if top == 0:
            self._contradictory = True
            return
        self._back_to(top)
        learnt = self._first_cut(false_clause, top)
        self._back_to(level[learnt[1] >> 1] if len(learnt) > 1 else 0)
        if len(learnt) > 1:
            self._watching[learnt[0]].append(learnt)
            self._watching[learnt[1]].append(learnt)
            self._learnt.append(learnt)
        self._assign(learnt[0], learnt)
        self._bump += self._bump >> 4
        if self._bump >> 60:
            self._rescale()

    def _first_cut(self, clause: Clause, top: int) -> Clause:
        """Resolve until one literal of the latest level is left; it comes first."""
        level, seen, earlier = self._level, set(), []
        latest, index = 0, len(self.trail)
        while True:
            for literal in clause:
                variable = literal >> 1
                if variable not in seen and level[variable]:
                    seen.add(variable)
                    self._activity[variable] += self._bump
                    self._queued[variable] = False
                    if level[variable] == top:
                        latest += 1
                    else:
                        earlier.append(literal)
            index -= 1
            while self.trail[index] >> 1 not in seen:
                index -= 1
            latest -= 1
            if not latest:
                break
            clause = self._reason[self.trail[index] >> 1]
        needed = [
            literal
            for literal in earlier
            if not (reason := self._reason[literal >> 1])
            or any(other >> 1 not in seen and level[other >> 1] for other in reason)
        ]
        return [self.trail[index] ^ 1, *sorted(needed, key=lambda each: -level[each >> 1])]

    def _back_to(self, level: int) -> None:
        if level >= len(self._decisions):
            return
        count = self._decisions[level]
        for literal in self.trail[count:]:
            variable = literal >> 1
            self.holds[literal] = False
            self._last_literal[variable] = literal
            if not self._queued[variable]:
                self._queued[variable] = True
                heappush(self._queue, (-self._activity[variable], variable))
        del self.trail[count:], self._decisions[level:]
        self.admitted = min(self.admitted, count)
        self.retract(count)

    def _rescale(self) -> None:
        self._bump >>= 50
        self._activity = [activity >> 50 for activity in self._activity]
        self._queue = [(-activity, variable) for variable, activity in enumerate(self._activity)]
        self._queued = [True] * len(self._activity)
        heapify(self._queue)

    def _forget_long_clauses(self) -> None:
        self._learnt.sort(key=len)
        half = len(self._learnt) // 2
        dropped = set(map(id, self._learnt[half:]))
        del self._learnt[half:]
        for clauses in self._watching:
            clauses[:] = [clause for clause in clauses if id(clause) not in dropped]
