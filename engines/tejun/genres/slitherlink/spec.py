"""Slitherlink for the checker: what the atoms mean, and what each rule may cite.

It works the geometry out afresh, so that a slip in the engine's cannot hide here as well.

Atoms: `h3,4` and `v3,4` are lines. `in3,4` is a cell inside the loop. `any3,4ne`, `both3,4ne` and
`one3,4ne` say how many of the two sides at a cell's north-east corner are lines.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tejun.genres.slitherlink.board import Board
from tejun.proof.check import Allowance, RuleForm, Spec
from tejun.proof.constraints import Constraint, Count, Meaning, Parity, SingleLoop
from tejun.proof.trace import Atom, Fact

_CORNER_MARK = re.compile(r"(any|both|one)(\d{1,3}),(\d{1,3})([ns])([ew])")
_CORNER_COUNTS = {"any": (1, 2), "both": (2,), "one": (1,)}

_LINE, _CROSS, _EITHER, _CONFLICT = ("+h", "+v"), ("-h", "-v"), ("+", "-"), ()
_LINES, _CROSSES, _ONE_LINE = r"\++", "-*", r"\+-*"
_CLUE, _POINT, _LOOP, _SIDE = {"clue": 1}, {"point": 1}, {"loop": 1}, {"side": 1}
_RULES: list[tuple[str, Allowance, RuleForm]] = [
    ("clue-zero", _CLUE, RuleForm(_CROSS, "")),
    ("clue-full", _CLUE, RuleForm(_CROSS, _LINES)),
    ("clue-needs", _CLUE, RuleForm(_LINE, _CROSSES)),
    ("clue-over", _CLUE, RuleForm(_CONFLICT, _LINES)),
    ("clue-short", _CLUE, RuleForm(_CONFLICT, _CROSSES)),
    ("point-full", _POINT, RuleForm(_CROSS, _LINES)),
    ("point-onward", _POINT, RuleForm(_LINE, _ONE_LINE)),
    ("point-dead-end", _POINT, RuleForm(_CROSS, _CROSSES)),
    ("point-branch", _POINT, RuleForm(_CONFLICT, _LINES)),
    ("point-stuck", _POINT, RuleForm(_CONFLICT, _ONE_LINE)),
    ("two-loops", _LOOP, RuleForm(_CONFLICT, _LINES)),
    ("no-line", _LOOP, RuleForm(_CONFLICT, _CROSSES)),
    ("cannot-join", _LOOP, RuleForm(_CONFLICT, r"\+\+-*")),
    ("early-loop loop-done", _LOOP, RuleForm(_CROSS, _LINES)),
    ("cut-off", _LOOP, RuleForm(_CROSS, _ONE_LINE)),
    ("early-loop-clue", _LOOP | _CLUE, RuleForm(_CROSS, _LINES)),
    ("corner-one", {"clue 1": 1, "point": 1}, RuleForm(_CROSS, _CROSSES)),
    ("line-into-one", {"clue 1": 1, "point": 1}, RuleForm(_CROSS, _ONE_LINE)),
    ("corner-three", {"clue 3": 1, "point": 1}, RuleForm(_LINE, _CROSSES)),
    ("line-into-three", {"clue 3": 1, "point": 1}, RuleForm(_EITHER, _ONE_LINE)),
    ("line-into-two", {"clue 2": 1, "point": 1}, RuleForm(_EITHER, _ONE_LINE)),
    ("corner-two", {"clue 2": 1, "point": 3}, RuleForm(_LINE, _CROSSES, optional=_POINT)),
    ("three-beside-zero", {"clue 3": 1, "clue 0": 1, "point": 2}, RuleForm(_LINE, "")),
    ("three-diagonal-zero", {"clue 3": 1, "clue 0": 1, "point": 2}, RuleForm(_LINE, "", _POINT)),
    ("adjacent-threes", {"clue 3": 2, "point": 2}, RuleForm(_EITHER, "")),
    ("between-threes", {"clue 3": 2, "loop": 1, "clue": 1}, RuleForm(_LINE, "")),
    (
        "diagonal-threes",
        {"clue 3": 2, "clue 2": 3, "point": 4},
        RuleForm(_LINE, "", optional={"clue 2": 3, "point": 3}),
    ),
    ("ones-on-wall", {"clue 1": 2, "point": 1}, RuleForm(_CROSS, _CROSSES)),
    ("one-three-on-wall", {"clue 1": 1, "clue 3": 1, "point": 1}, RuleForm(_EITHER, _CROSSES)),
    ("corner-carry", _CLUE | _POINT, RuleForm()),
    ("corner-clue", _CLUE, RuleForm()),
    ("corner-clue-broken", _CLUE, RuleForm(_CONFLICT)),
    ("corner-point", _POINT, RuleForm()),
    ("corner-point-broken", _POINT, RuleForm(_CONFLICT)),
    ("shade", _SIDE, RuleForm(("+in", "-in"))),
    ("shade-edge", _SIDE, RuleForm(_LINE + _CROSS)),
    ("shade-broken", _SIDE, RuleForm(_CONFLICT)),
    ("shade-clue", {"clue": 1, "side": 4}, RuleForm()),
    ("shade-clue-broken", {"clue": 1, "side": 4}, RuleForm(_CONFLICT)),
    ("cut", {"cut": 1}, RuleForm()),
    ("cut-odd", {"cut": 1}, RuleForm(_CONFLICT)),
    ("cut-clue", {"cut": 1, "clue": 1}, RuleForm()),
    ("two-ways-out", {"cut": 1, "loop": 1}, RuleForm(_LINE)),
]


class SlitherlinkSpec(Spec):
    allowances = {rule: cites for rules, cites, _ in _RULES for rule in rules.split()}  # noqa: RUF012
    forms = {rule: form for rules, _, form in _RULES for rule in rules.split()}  # noqa: RUF012

    def __init__(self, board: Board) -> None:
        self._rows, self._columns = range(1, board.rows + 1), range(1, board.columns + 1)
        points = [(r, c) for r in range(1, board.rows + 2) for c in range(1, board.columns + 2)]
        self._ends = {f"h{r},{c}": ((r, c), (r, c + 1)) for r, c in points if c in self._columns}
        self._ends |= {f"v{r},{c}": ((r, c), (r + 1, c)) for r, c in points if r in self._rows}
        self._rules: dict[str, Constraint] = {}
        for index, value in enumerate(board.values):
            r, c = index // board.columns + 1, index % board.columns + 1
            if value is not None:
                around = (f"h{r},{c}", f"h{r + 1},{c}", f"v{r},{c}", f"v{r},{c + 1}")
                self._rules[f"clue r{r}c{c}"] = Count(around, (value,))
        for r, c in points:
            near = (f"h{r},{c - 1}", f"h{r},{c}", f"v{r - 1},{c}", f"v{r},{c}")
            meeting = tuple(edge for edge in near if edge in self._ends)
            self._rules[f"point {r},{c}"] = Count(meeting, (0, 2))
        self._rules["loop"] = SingleLoop(self._ends)

    def atoms(self) -> Sequence[Atom]:
        return list(self._ends)

    def rules_of_the_puzzle(self) -> Iterable[str]:
        return self._rules

    def family(self, name: str) -> str:
        family, rule = super().family(name), self._rules.get(name)
        return f"clue {rule.allowed[0]}" if family == "clue" and isinstance(rule, Count) else family

    def constraint(self, name: str) -> Constraint | None:
        family, *edges = name.split(" ")
        if family not in ("side", "cut"):
            return self._rules.get(name)
        if not edges or len(set(edges)) < len(edges) or not all(e in self._ends for e in edges):
            return None
        if family == "side":
            # A line, and nothing else, parts the inside from the outside.
            return Parity((*edges, *self._cells_beside(edges[0]))) if len(edges) == 1 else None
        # A closed path from cell to cell ends on the side of the loop on which it began.
        visits = Counter(cell for edge in edges for cell in self._cells_beside(edge))
        return None if any(count % 2 for count in visits.values()) else Parity(tuple(edges))

    def meaning(self, atom: Atom) -> Constraint | None:
        found = _CORNER_MARK.fullmatch(atom)
        if not found or int(found[2]) not in self._rows or int(found[3]) not in self._columns:
            return None
        r, c = int(found[2]), int(found[3])
        pair = (f"h{r + (found[4] == 's')},{c}", f"v{r},{c + (found[5] == 'e')}")
        return Meaning(atom, Count(pair, _CORNER_COUNTS[found[1]]))

    def implied(self, fact: Fact) -> Iterable[Fact]:
        """An assumption about a corner, spelled out."""
        meaning = self.meaning(fact[1:]) if fact.startswith(("-any", "+both", "+one")) else None
        if meaning and fact.startswith("+one"):
            return "+any" + fact[4:], "-both" + fact[4:]
        return [fact[0] + edge for edge in meaning.atoms] if meaning else ()

    def _cells_beside(self, edge: Atom) -> list[Atom]:
        (r, c), _ = self._ends[edge]
        cells = [(r, c), (r - 1, c) if edge[0] == "h" else (r, c - 1)]
        return [f"in{r},{c}" for r, c in cells if r in self._rows and c in self._columns]
