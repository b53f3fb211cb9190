"""The `region` rung: remove what no filling of one region supports, and say why.

`fillings.supported` tells which candidates can go. The reason given is then a set of cells that
uses up a set of numbers or, failing that, the shortest trial that stays inside the region.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from tejun.genres.kojun import basic_rules
from tejun.genres.kojun.fillings import effort, supported
from tejun.genres.kojun.position import KojunPosition
from tejun.genres.kojun.shape import numbers_in
from tejun.genres.kojun.subsets import closures, matching
from tejun.proof.trace import Conflict, Deduction, Fact, Refutation, length
from tejun.reason.deduce import BoardRule, Finding, Ladder, LocalRule
from tejun.reason.trial import UNBOUNDED, Trial

_INSIDE: Ladder[KojunPosition] = (
    LocalRule("cell", basic_rules.last_number),
    LocalRule("once", basic_rules.only_place),
    LocalRule("once", basic_rules.number_taken),
    LocalRule("order", basic_rules.bounds),
)
_MOST_REMEMBERED = 20_000
_MOST_TRIALS = 24
_SHORT_ENOUGH = 4


def region_rule(known: KojunPosition) -> list[Finding]:
    found = [each for region in range(len(known.shape.regions)) for each in _in(region, known)]
    return sorted(found, key=_hardness)


def _hardness(finding: Finding) -> tuple[int, int]:
    if isinstance(finding, Conflict):
        return 0, 0
    return length(finding), len(finding.because) if isinstance(finding, Deduction) else 0


def _in(region: int, known: KojunPosition) -> list[Finding]:
    cells = known.shape.regions[region]
    key = (region, *[-known.placed[cell] or known.left[cell] for cell in cells])
    if key not in known.region_findings:
        if len(known.region_findings) > _MOST_REMEMBERED:
            known.region_findings.clear()
        found: list[Finding] = []
        if doomed := _unsupported(known, region):
            found = sorted(_subsets(known, cells), key=_hardness)
            found = found or _shortest_trial(known, region, doomed)
        known.region_findings[key] = found
    return known.region_findings[key]


def _unsupported(known: KojunPosition, region: int) -> list[Fact]:
    """The placements that no filling has, those in cells with few candidates first."""
    stacks = known.shape.stacks[region]
    cells = [cell for stack in stacks for cell in stack]
    heights = tuple(map(len, stacks))
    known.budget.spend(effort(heights) // 4)
    kept = supported(heights, tuple([known.left[cell] for cell in cells])) or [0] * len(cells)
    pairs = sorted(zip(cells, kept, strict=True), key=lambda each: known.left[each[0]].bit_count())
    return [
        known.board.put(cell, number)
        for cell, numbers in pairs
        if not known.placed[cell]
        for number in numbers_in(known.left[cell] & ~numbers)
    ]


def _subsets(known: KojunPosition, cells: Sequence[int]) -> Iterator[Finding]:
    cites = (f"region {known.board.codes[cells[0]]}",)
    left = [known.left[cell] for cell in cells]
    owner, crowded = matching(left)
    if crowded:
        inside = [cell for index, cell in enumerate(cells) if crowded >> index & 1]
        numbers = sum(n for n, index in owner.items() if crowded >> index & 1)
        yield Conflict("too-few-numbers", cites, _why_not(known, inside, ~numbers))
        return
    reach = closures(left, owner)
    half = sum(not known.placed[cell] for cell in cells) // 2
    for numbers in dict.fromkeys(reach):
        inside = [cell for cell in cells if not known.left[cell] & ~numbers]
        gives = known.removals((cell for cell in cells if cell not in inside), numbers)
        if gives and 2 <= len(inside) <= half:
            yield Deduction("region-cells", cites, _why_not(known, inside, ~numbers), gives)
    reaching = (sum(m for m, index in owner.items() if reach[index] & n) for n in sorted(owner))
    for numbers in dict.fromkeys(reaching):
        outside = [cell for cell in cells if not known.left[cell] & numbers]
        gives = known.removals((cell for cell in cells if cell not in outside), ~numbers)
        if gives and 2 <= numbers.bit_count() <= half:
            yield Deduction("region-numbers", cites, _why_not(known, outside, numbers), gives)


def _why_not(known: KojunPosition, cells: Iterable[int], numbers: int) -> tuple[Fact, ...]:
    return tuple(fact for cell in cells for fact in known.why_not(cell, numbers))


def _subsets_at(known: KojunPosition, fact: Fact | None) -> Iterator[Finding]:
    for cell in known.cells_at(fact):
        known.budget.spend(len(known.region_at(cell)) // 2)
        yield from _subsets(known, known.region_at(cell))


def _shortest_trial(known: KojunPosition, region: int, doomed: Sequence[Fact]) -> list[Finding]:
    """With the plainest rules that keep it short; nested only when nothing else will do."""
    best: Refutation | None = None
    for ladder in _INSIDE, (*_INSIDE, LocalRule("region", _subsets_at)):
        for fact in doomed[:_MOST_TRIALS]:
            with Trial(known, ladder, fact, known.budget) as trial:
                if trial.spread(len(best.steps) - 1 if best else UNBOUNDED):
                    best = trial.refutation()
        if best and length(best) <= _SHORT_ENOUGH:
            break
    if not best:
        deeper = (*_INSIDE, BoardRule("region", partial(_in, region)))
        with Trial(known, deeper, doomed[0], known.budget) as trial:
            best = trial.refutation() if trial.spread(whole_board=True) else None
    return [best._replace(rule="region-trial")] if best else []
