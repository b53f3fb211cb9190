"""For the checker: the shape that each of Sudoku's named steps must have.

A general name may stand for a special case, as `aic` does for an XY-wing, but never the reverse.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tejun.proof.check import Spec
from tejun.proof.trace import Branch, Deduction, Refutation, Split, walk

_ANY_NUMBER = range(1 << 30)
_IN_HOUSES, _IN_CELLS = {"hidden-single"}, {"naked-single"}
_SINGLES = _IN_HOUSES | _IN_CELLS
_IN_SETS = _IN_CELLS | {"locked-set"}


class _Chain(NamedTuple):
    links: set[str]
    """The rules of the steps in its branches."""
    lengths: Sequence[int] = _ANY_NUMBER[2:]
    sorts: tuple[str, ...] = ()
    """Where the links may be, as the first words of what they cite, in alphabetical order."""
    has_one_digit: bool = False
    is_network: bool = False
    """A link may hang on any earlier one, and not only on the last."""
    splits: tuple[str, ...] = ()
    """The sorts of constraint whose options are its cases. With none, the cases are an atom's."""


_CHAINS = {
    "skyscraper": _Chain(_IN_HOUSES, [2], ("row row", "column column"), has_one_digit=True),
    "two-string-kite": _Chain(_IN_HOUSES, [2], ("column row",), has_one_digit=True),
    "turbot-fish": _Chain(_IN_HOUSES, [2], has_one_digit=True),
    "empty-rectangle": _Chain(
        _IN_HOUSES | {"confined"}, [2], ("box column", "box row"), has_one_digit=True
    ),
    "xy-wing": _Chain(_IN_CELLS, [3]),
    "xyz-wing": _Chain(_IN_CELLS, [2], splits=("cell",)),
    "w-wing": _Chain(_SINGLES, [3], ("box cell cell", "cell cell column", "cell cell row")),
    "remote-pair": _Chain(_IN_CELLS, _ANY_NUMBER[4:], is_network=True),
    **dict.fromkeys(
        ("colour-trap", "colour-wrap"),
        _Chain(_IN_HOUSES, _ANY_NUMBER, has_one_digit=True, is_network=True),
    ),
    "x-chain": _Chain(_IN_HOUSES, has_one_digit=True),
    "xy-chain": _Chain(_IN_CELLS),
    **dict.fromkeys(("aic", "nice-loop"), _Chain(_SINGLES)),
    **dict.fromkeys(("grouped-aic", "grouped-loop"), _Chain(_SINGLES | {"confined"})),
    "als-xz": _Chain(_IN_SETS, [2, 3, 4]),
    "als-xy-wing": _Chain(_IN_SETS, [3]),
    "cell-forcing-chain": _Chain(_SINGLES, _ANY_NUMBER, splits=("cell",)),
    "house-forcing-chain": _Chain(_SINGLES, _ANY_NUMBER, splits=("box", "row", "column")),
}
_FISH = ("x-wing", "swordfish", "jellyfish")


def is_named_split(spec: Spec, step: Split) -> bool:
    if not (chain := _CHAINS.get(step.rule)):
        return False
    steps = [each for branch in step.branches for each in branch.steps]
    links = [each for each in steps if isinstance(each, Deduction) and each.rule in chain.links]
    if len(links) != len(steps) or len(links) not in chain.lengths:
        return False
    cites = [name for link in links for name in link.cites]
    if chain.splits:
        has_its_cases = len(step.branches) > 2 and _sorts(step.cites) in chain.splits
    else:
        has_its_cases = len(step.branches) == 2 and not step.cites
    return (
        has_its_cases
        and (not chain.sorts or _sorts(cites) in chain.sorts)
        and (not chain.has_one_digit or _has_one_digit(cites))
        and sum(bool(branch.conflict) for branch in step.branches) == (step.rule == "colour-wrap")
        and all(_is_linked(spec, branch, chain.is_network) for branch in step.branches)
    )


def is_named_refutation(step: Refutation) -> bool:
    inside = list(walk(step.steps))
    rules = {each.rule for each in inside}
    if step.rule == "nishio":
        cites = [name for each in inside if isinstance(each, Deduction) for name in each.cites]
        return rules <= _IN_HOUSES and _has_one_digit([*cites, *step.conflict.cites])
    if step.rule == "dynamic-chain":
        return rules <= _SINGLES
    return step.rule == "nested-assumption"


def is_named_deduction(spec: Spec, step: Deduction) -> bool:
    """What the numbers of its cites and the signs of its facts leave unsaid."""
    if step.rule in _CHAINS:
        return False
    if len(step.cites) < 2:
        is_group = any("|" in fact for fact in step.gives)
        return step.rule == "locked-set" or is_group == (step.rule == "confined")
    size = len(step.cites) // (3 if step.rule.startswith("locked") else 2)
    base, cover = step.cites[:size], step.cites[size:]
    in_base, in_cover = _atoms(spec, base), _atoms(spec, cover)
    excluded, victims = ({fact[1:] for fact in facts} for facts in (step.because, step.gives))
    return (
        len(set(step.cites)) == len(step.cites)
        and in_base <= in_cover | excluded
        and victims <= in_cover - in_base
        and _lies_as_named(step.rule, base, cover)
    )


def _lies_as_named(rule: str, base: Sequence[str], cover: Sequence[str]) -> bool:
    """The base's candidates all lie in the cover, which so loses its others."""
    own, across = ({_sorts([name]) for name in names} for names in (base, cover[: len(base)]))
    if rule.endswith(_FISH):
        crossing = (own, across) in (({"row"}, {"column"}), ({"column"}, {"row"}))
        return crossing and _has_one_digit([*base, *cover])
    if rule.endswith(("pointing", "claiming")):
        return (own == {"box"}) == rule.endswith("pointing")
    return (across if "hidden" in rule else own) == {"cell"}


def _is_linked(spec: Spec, branch: Branch, is_network: bool) -> bool:
    """Whether each link reads what the one before it gave."""
    reached = {branch.assume, *spec.implied(branch.assume)}
    for link in branch.steps:
        if not isinstance(link, Deduction) or reached.isdisjoint(link.because):
            return False
        given = {each for fact in link.gives for each in spec.implied(fact)}
        reached = reached | given if is_network else given
    return True


def _sorts(names: Iterable[str]) -> str:
    return " ".join(sorted(name.partition(" ")[0] for name in names))


def _has_one_digit(names: Iterable[str]) -> bool:
    return len({name.partition(" digit ")[2] for name in names}) <= 1


def _atoms(spec: Spec, names: Iterable[str]) -> set[str]:
    return {atom for each in map(spec.constraint, names) if each for atom in each.atoms}
