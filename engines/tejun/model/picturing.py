"""Techniques that are written as small pictures."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from tejun.grid.board import Board, Cell, moved
from tejun.model import WORDS, sketches
from tejun.model.constraint import Constraint
from tejun.model.facts import cells_in, cells_of, code
from tejun.model.network import Network, place_of
from tejun.model.proving import proof
from tejun.model.sketches import Letters, Sketch
from tejun.model.state import State
from tejun.model.techniques import MOST_CITED, Describer, Grade, Technique, Use, names
from tejun.proof.trace import Deduction, Fact
from tejun.reason.deduce import Finding, LocalRule, Rule


class Match(NamedTuple):
    """A sketch at a place where the board fits it."""

    sketch: Sketch
    origin: Cell
    letters: Letters
    needs: tuple[Fact, ...]
    gives: tuple[Fact, ...]

    @property
    def clues(self) -> list[Cell]:
        return [moved(cell, self.origin) for cell, _ in self.sketch.clues]

    def on(self, network: Network) -> "Match | None":
        """Less the facts with no variable, which are false. None if it has no use."""
        exists = network.variable_of.__contains__
        if all(map(exists, self.needs)) and all(map(exists, self.gives)):
            return self
        if not all(exists(fact) or fact[0] == "-" for fact in (*self.needs, *self.gives)):
            return None
        needs, gives = tuple(filter(exists, self.needs)), tuple(filter(exists, self.gives))
        return self._replace(needs=needs, gives=gives) if gives else None

    def proved(self, network: Network, rules: tuple[str, ...]) -> Deduction | None:
        """A step with no name. It cites the clues that are shown before anything else."""
        cells, clues = [moved(cell, self.origin) for cell in self.sketch.cells], self.clues
        index, wide = _by_cell(network, rules), [c for c in network.wide if c.rule in rules]
        near = list(dict.fromkeys(each for cell in cells for each in index.get(cell, ())))
        near.sort(key=lambda each: (place_of(each) not in clues, rules.index(each.rule)))
        unshown = network.board.clues.keys() - clues
        inside = [c for c in near if place_of(c) in cells and place_of(c) not in unshown]
        givens = [fact for fact in network.givens if cells_in(fact)[0] in clues]
        for tried in inside, near:
            found = proof(network, [*tried, *wide], [*self.needs, *givens], self.gives)
            if found and 0 < len(found[0]) <= MOST_CITED and network.named:
                because = tuple(dict.fromkeys([*self.needs, *found[1]]))
                return Deduction("", tuple(each.name for each in found[0]), because, self.gives)
        return None


def matches(turns: Iterable[Sketch], board: Board, origins: Sequence[Cell] = ()) -> Iterator[Match]:
    for sketch in turns:
        for origin, letters in sketch.fitting(board, origins or sketch.origins(board)):
            needs = sketches.facts(sketch.needs, origin, letters)
            yield Match(
                sketch, origin, letters, needs, sketches.facts(sketch.gives, origin, letters)
            )


@lru_cache(maxsize=32)
def _by_cell(network: Network, rules: tuple[str, ...]) -> dict[Cell, list[Constraint]]:
    index: dict[Cell, list[Constraint]] = {}
    for each in network.of(*rules):
        for cell in () if each.is_wide else cells_of(each.facts):
            index.setdefault(cell, []).append(each)
    return index


class Picture(Technique):
    """Wherever a board looks like the left half of a picture, the right half follows.

    Each use is proved from constraints of the rules `cites`. Its sentence has `clues` (the cells of
    those shown), `at` (the first of them), any letters, and the picture's number for its case.
    """

    def __init__(
        self,
        name: str,
        cites: str | Iterable[str],
        *pictures: str,
        grade: Grade = "medium",
        words: Describer | None = None,
    ) -> None:
        super().__init__(name, dict.fromkeys(names(cites), MOST_CITED), grade=grade, words=words)
        self._pictures = pictures
        self._on_board = lru_cache(maxsize=2)(lambda board: list(matches(self._numbers, board)))
        self._watching = lru_cache(maxsize=2)(self._index)
        self._steps = lru_cache(maxsize=2)(
            lambda network: lru_cache(None)(partial(self._step, network))
        )

    @cached_property
    def _numbers(self) -> dict[Sketch, int]:
        read = enumerate((sketches.read(self.name, text) for text in self._pictures), 1)
        return {turn: number for number, sketch in read for turn in sketch.turns()}

    def rungs(self) -> Iterator[Rule[State]]:
        yield LocalRule(self.name, self._near)

    def _index(self, network: Network) -> dict[Fact | None, list[Match]]:
        index: dict[Fact | None, list[Match]] = {}
        for each in self._on_board(network.board):
            if match := each.on(network):
                for fact in (None, *match.needs):
                    index.setdefault(fact, []).append(match)
        return index

    def _near(self, state: State, fact: Fact | None) -> list[Finding]:
        known, findings = state.known, list[Finding]()
        for match in self._watching(state.network).get(fact, ()):
            if known.issuperset(match.needs) and not known.issuperset(match.gives):
                step = Deduction(self.name, (), match.needs, state.fewest(match.gives))
                if known.needs_reasons:
                    _, cites, because, _ = self._steps(state.network)(match)
                    step = step._replace(cites=cites, because=state.plainest(because))
                findings.append(step)
        return findings

    def _step(self, network: Network, match: Match) -> Deduction:
        if step := match.proved(network, tuple(self.cites)):
            return step
        place, number = code(cells_in(match.gives[0])[0]), self._numbers[match.sketch]
        rules = ", ".join(self.cites)
        raise WORDS.error("picture-unproved", name=self.name, number=number, at=place, rules=rules)

    def describe(self, use: Use) -> Mapping[str, object]:
        """A trace does not keep the match, so this takes the one that fits the step best."""
        places, told = [place_of(each) for each in use.cites], {*use.because, *use.gives}

        def misfit(match: Match) -> tuple[int, ...]:
            unused = sum(fact[0] == "+" and fact not in told for fact in match.needs)
            cited = [cell in places for cell in match.clues]
            return unused, -len(told.intersection(match.needs)), cited.count(False), -len(cited)

        fitting = (m for m in self._on_board(use.board) if set(m.gives).issuperset(use.gives))
        match = min(fitting, key=misfit)
        words = {
            "clues": match.clues,
            "at": (match.clues or cells_of(match.needs + match.gives))[0],
        }
        case = {"case": self._numbers[match.sketch]}
        return {**dict(match.letters), **words, **case, **super().describe(use)}
