"""Plain search: branch on the first open atom, false first, and keep the whole tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from tejun.base.budget import Budget
from tejun.proof.trace import Conflict, Fact, Step
from tejun.proof.trace_json import Json
from tejun.reason.deduce import Ladder, P, settle

Outcome = Literal["branch", "conflict", "solution", "unfinished"]


@dataclass
class Node:
    number: int
    """In the order of the search, from 1."""
    assumptions: tuple[Fact, ...]
    steps: tuple[Step, ...]
    conflict: Conflict | None
    outcome: Outcome
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        unvisited = [self]
        while unvisited:
            yield (node := unvisited.pop())
            unvisited += reversed(node.children)

    def counts(self) -> Json:
        outcomes = [node.outcome for node in self.walk()]
        return {
            "nodes": len(outcomes),
            "contradictions": outcomes.count("conflict"),
            "solutions": outcomes.count("solution"),
            "depth": max(len(node.assumptions) for node in self.walk()),
            "complete": "unfinished" not in outcomes,
        }


def search_tree(position: P, ladder: Ladder[P], most_nodes: int, budget: Budget) -> Node:
    """The root. Past `most_nodes`, the nodes that still had a branch to try are `unfinished`."""
    start, visited = len(position.trail), 1
    root = _visit(position, ladder, 1, (), None)
    path = [(root, len(position.trail))]
    while path:
        node, mark = path[-1]
        position.undo(mark)
        if node.outcome != "branch" or len(node.children) == 2:
            path.pop()
        elif visited == most_nodes:
            node.outcome = "unfinished"
        else:
            visited += 1
            atom = next(filter(position.is_open, position.atoms()))
            assumptions = (*node.assumptions, "-+"[len(node.children)] + atom)
            position.add(assumptions[-1:])
            node.children.append(_visit(position, ladder, visited, assumptions, mark))
            path.append((node.children[-1], len(position.trail)))
            budget.spend(len(position.trail) - mark)
    position.undo(start)
    return root


def _visit(
    position: P, ladder: Ladder[P], number: int, assumptions: tuple[Fact, ...], since: int | None
) -> Node:
    findings = list(settle(position, ladder, since))
    steps = tuple(found for found in findings if not isinstance(found, Conflict))
    if findings and isinstance(findings[-1], Conflict):
        return Node(number, assumptions, steps, findings[-1], "conflict")
    is_open = any(map(position.is_open, position.atoms()))
    return Node(number, assumptions, steps, None, "branch" if is_open else "solution")
