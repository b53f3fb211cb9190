"""What a genre's `examples.toml` shows: each rule broken, and each technique used and proved."""

import hashlib
import json
import pkgutil
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from tejun.base.budget import Budget, OutOfNodes
from tejun.base.errors import InputError
from tejun.grid.board import Board, Cell
from tejun.kinds.kind import Request
from tejun.logic import story
from tejun.logic.view import Scene
from tejun.logic.walk import Walk
from tejun.model.constraint import Broken, Constraint
from tejun.model.facts import cells_in, cells_of
from tejun.model.kind import GenreKind
from tejun.model.network import Network
from tejun.model.state import State
from tejun.model.techniques import broken
from tejun.model.variables import ONE_VALUE
from tejun.proof.trace import Conflict, Deduction, Fact, Refutation, length, opposite
from tejun.reason.deduce import Finding, Rule
from tejun.reason.refuter import Refuter
from tejun_site.base.generated import write_atomically
from tejun_site.base.styles import ENGINES
from tejun_site.runtime.pyodide import cache_folder

_LONGEST_PROOF = 12
_NODES_FOR_A_PROOF = 3_000


class Examples(NamedTuple):
    boards: Sequence[str]
    breaches: Sequence[Mapping[str, Any]]


class Breach(NamedTuple):
    board: Board
    scene: Scene
    conflict: Conflict


def examples(kind: GenreKind) -> Examples:
    try:
        source = pkgutil.get_data(kind.words.package, "examples.toml") or b""
        found = tomllib.loads(source.decode("utf-8-sig"))
    except OSError:
        found = {}
    except ValueError as error:
        raise InputError(f"examples.toml of {kind.name}: {error}") from None
    boards, listed = found.get("boards", []), found.get("breach", [])
    keys = {"rule", "puzzle", "drawing"}
    if not (isinstance(boards, list) and all(isinstance(each, str) for each in boards)):
        raise InputError(f"examples.toml of {kind.name}: `boards` must be a list of puzzles")
    if not all(isinstance(each, dict) and keys <= set(each) for each in listed):
        advice = "each [[breach]] needs a rule, a puzzle and a drawing"
        raise InputError(f"examples.toml of {kind.name}: {advice}")
    return Examples(boards, listed)


def breaches(kind: GenreKind) -> dict[str, Breach]:
    """The first of each rule."""
    found = {}
    for each in reversed(examples(kind).breaches):
        try:
            found[each["rule"]] = _breach(kind, each["rule"], each["puzzle"], each["drawing"])
        except InputError as error:
            place = f"examples.toml of {kind.name}, the breach of {each['rule']}"
            raise InputError(f"{place}: {error}") from None
    return found


def _breach(kind: GenreKind, rule: str, puzzle: str, drawing: object) -> Breach:
    board = kind.read(puzzle)
    network, state = kind.network(board), kind.position(board)
    try:
        true = kind.solution_from_json(board, drawing)
    except (LookupError, TypeError, ValueError):
        raise InputError("the drawing does not fit the puzzle") from None
    marks = ["+" + atom for atom in network.atoms if atom in true]
    # Not through `add`: what one mark implies may deny another here.
    for fact in (*marks, *("-" + atom for atom in network.atoms if atom not in true)):
        if fact not in state.known:
            state.known.add(fact)
            state.trail.append(fact)
            state.noted(fact)
    conflict = _conflict(state, (each for each in network.named.values() if each.rule == rule))
    if not conflict:
        raise InputError("the drawing does not break that rule")
    if getattr(network.variables[0], "both", False):
        marks = state.trail
    elif network.named[conflict.cites[0]].is_wide or set(marks).isdisjoint(conflict.because):
        marks += [fact for fact in conflict.because if fact[0] == "-"]
    blamed = tuple(fact for fact in conflict.because if fact in marks)
    scene = Scene(tuple(marks), because=blamed, cites=conflict.cites, is_conflict=True)
    return Breach(board, scene, conflict)


def _conflict(state: State, constraints: Iterable[Constraint]) -> Conflict | None:
    for each in constraints:
        for found in each.forces(state.known):
            if isinstance(found, Broken):
                return Conflict(broken(each.rule), (each.name,), state.plainest(found.because))
    return None


@cache
def plainest_uses(kind: GenreKind, boards: tuple[str, ...]) -> dict[str, "Use"]:
    """One step of each technique. The choice is slow, so it is kept until its code changes."""
    path = cache_folder() / "uses" / f"{_digest(kind, boards)}.json"
    try:
        chosen = json.loads(path.read_bytes())
    except (OSError, ValueError):
        chosen = _choose(kind, boards)
        with suppress(OSError):
            write_atomically(path, json.dumps(chosen).encode())
    uses = {}
    for text, facts, (rule, cites, because, gives) in chosen:
        board, step = kind.read(text), Deduction(rule, tuple(cites), tuple(because), tuple(gives))
        start = Walk(kind, board, kind.rules, kind.spec(board), Scene(tuple(facts)))
        uses[rule] = Use(kind, start.then([step]))
    return uses


def _digest(kind: GenreKind, boards: Sequence[str]) -> str:
    """Of the boards, the genre's own code, and all code that is no kind's."""
    own = Path(import_module(kind.words.package).__path__[0])
    shared = (each for each in sorted(ENGINES.iterdir()) if each.name not in ("genres", "games"))
    files = [Path(__file__), *(p for each in (own, *shared) for p in sorted(each.rglob("*.py")))]
    return hashlib.sha256(repr([boards, *map(Path.read_bytes, files)]).encode()).hexdigest()[:16]


def _choose(kind: GenreKind, boards: Sequence[str]) -> list[tuple[str, Sequence[Fact], Deduction]]:
    """Boards are explained only until every technique has been seen."""
    best: dict[str, tuple[int, str, Sequence[Fact], Deduction]] = {}
    for text in boards:
        board = kind.read(text)
        facts: tuple[Fact, ...] = ()
        for step in kind.explanation(board, Request()).steps:
            if isinstance(step, Deduction):
                cost = _clutter(kind, board, step, facts)
                if step.rule not in best or cost < best[step.rule][0]:
                    best[step.rule] = cost, text, facts, step
            facts += step.gives
        if all(each.name in best for each in kind.taught):
            break
    return [each[1:] for each in best.values()]


def _clutter(kind: GenreKind, board: Board, step: Deduction, facts: Sequence[Fact]) -> int:
    """A pattern is clearest on a bare board, but a basic step there, such as a 0, is too odd."""
    is_odd = not step.because and step.rule in kind.rule_sets["plain"]
    marks = _context(kind.network(board), step, facts)
    return len(board.cells) // 4 + 2 * len(step.because) + len(marks) + 6 * is_odd


def _area(network: Network, step: Deduction) -> set[Cell]:
    cited = (network.named[name].area(step.because, step.gives) for name in step.cites)
    return {*cells_of((*step.because, *step.gives)), *(cell for area in cited for cell in area)}


def _context(network: Network, step: Deduction, facts: Sequence[Fact]) -> list[Fact]:
    """The earlier marks that bear on a step: all of them, if its rule spans the board."""
    if any(network.named[name].is_wide for name in step.cites):
        return list(facts)
    area = _area(network, step)

    def is_near(fact: Fact) -> bool:
        return any(not area.isdisjoint(cells_in(f)) for f in (fact, *network.implied(fact)))

    return list(filter(is_near, facts))


class Use:
    """A walk of one deduction."""

    def __init__(self, kind: GenreKind, walk: Walk) -> None:
        assert isinstance(walk.steps[0], Deduction)
        self.walk, self.step = walk, walk.steps[0]
        self._network = kind.network(walk.board)

    def before(self) -> Scene:
        """Without the marks that have no bearing on the step."""
        start = self.walk.start
        return Scene(tuple(_context(self._network, self.step, start.settled)), start.trials)

    def close_up(self) -> Scene:
        step = self.step
        after = story.after(self.before(), step.gives)
        return after._replace(because=step.because, gives=step.gives, cites=step.cites)

    @cached_property
    def proof(self) -> Refutation | None:
        """The first conclusion's opposite refuted by the cited constraints, if that is short."""
        network, cites, start = self._network, self.step.cites, replace(self.walk, steps=())
        unstated = network.of(ONE_VALUE, *network.genre.unspoken)
        allowed = {*cites, *(each.name for each in unstated)}
        ladder = [_citing_only(rule, allowed) for rule in start.kind.ladder("plain")]
        atoms = list(dict.fromkeys(atom for name in cites for atom in network.named[name].atoms))
        position = start.position()
        position.atoms = lambda: atoms  # type: ignore[method-assign]
        refuter = Refuter(position, ladder, Budget(_NODES_FOR_A_PROOF))
        wrong = opposite(self.step.gives[0])
        with suppress(OutOfNodes):
            for depth in 1, 2:
                found = refuter.refute(wrong, depth) or self._at_once(wrong)
                if found and length(found) <= _LONGEST_PROOF:
                    start.then([found])  # It checks each step.
                    return found
        return None

    def _at_once(self, wrong: Fact) -> Refutation | None:
        """For a constraint that watches nothing, and so is never asked inside an assumption."""
        state = State(self._network)
        state.add([*replace(self.walk, steps=()).facts, wrong])
        conflict = _conflict(state, map(self._network.named.__getitem__, self.step.cites))
        return conflict and Refutation(wrong, (), conflict, (opposite(wrong),))


def _citing_only(rule: Rule[Any], allowed: set[str]) -> Rule[Any]:
    def find(*given: Any) -> Iterator[Finding]:  # noqa: ANN401
        found: Iterable[Any] = rule.find(*given)
        return (each for each in found if allowed.issuperset(each.cites))

    return rule._replace(find=find)
