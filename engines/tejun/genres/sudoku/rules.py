"""The ladder, easiest rule first."""

from collections.abc import Callable, Iterable
from functools import partial

from tejun.genres.sudoku import als, chains, colouring, locked, refute, singles, wings
from tejun.genres.sudoku.fish import finned_fish, fish
from tejun.genres.sudoku.forcing import forcing_chain
from tejun.genres.sudoku.nested import nested_assumption
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.subsets import hidden_subset, naked_subset
from tejun.reason.deduce import BoardRule, Finding, Ladder, LocalRule


def _rule(
    name: str, find: Callable[..., Iterable[Finding]], **fixed: object
) -> BoardRule[SudokuPosition]:
    return BoardRule(name, partial(find, **fixed), in_assumptions=False)


LADDER: Ladder[SudokuPosition] = (
    LocalRule("contradiction", singles.contradictions),
    LocalRule("full-house", singles.full_house),
    LocalRule("hidden-single", singles.hidden_single_in_box),
    LocalRule("hidden-single", singles.hidden_single_in_line),
    _rule("direct-pointing", locked.pointing, direct=True),
    _rule("direct-claiming", locked.claiming, direct=True),
    _rule("direct-hidden-pair", hidden_subset, size=2, direct=True),
    LocalRule("naked-single", singles.naked_single),
    _rule("direct-hidden-triple", hidden_subset, size=3, direct=True),
    BoardRule("pointing", locked.pointing),
    BoardRule("claiming", locked.claiming),
    _rule("naked-pair", naked_subset, size=2),
    _rule("x-wing", fish, size=2),
    _rule("hidden-pair", hidden_subset, size=2),
    _rule("naked-triple", naked_subset, size=3),
    _rule("swordfish", fish, size=3),
    _rule("hidden-triple", hidden_subset, size=3),
    _rule("skyscraper", wings.turbot_fish, rule="skyscraper"),
    _rule("two-string-kite", wings.turbot_fish, rule="two-string-kite"),
    _rule("turbot-fish", wings.turbot_fish),
    _rule("xy-wing", wings.xy_wing),
    _rule("empty-rectangle", wings.empty_rectangle),
    _rule("finned-x-wing", finned_fish, size=2),
    _rule("xyz-wing", wings.xyz_wing),
    _rule("naked-quad", naked_subset, size=4),
    _rule("jellyfish", fish, size=4),
    _rule("hidden-quad", hidden_subset, size=4),
    _rule("remote-pair", colouring.remote_pair),
    _rule("finned-swordfish", finned_fish, size=3),
    _rule("w-wing", wings.w_wing),
    _rule("colouring", colouring.simple_colouring),
    _rule("finned-jellyfish", finned_fish, size=4),
    _rule("chain", chains.any_chain),
    _rule("grouped-chain", chains.any_chain, grouped=True),
    _rule("als-xz", als.als_xz),
    _rule("nishio", refute.nishio),
    _rule("als-xy-wing", als.als_xy_wing),
    _rule("forcing-chain", forcing_chain),
    _rule("dynamic-chain", refute.dynamic_chain),
    _rule("nested-assumption", nested_assumption),
)

SORTS_OF_CHAIN: Ladder[SudokuPosition] = (
    _rule("x-chain", chains.x_chain),
    _rule("xy-chain", chains.xy_chain),
    _rule("nice-loop", chains.nice_loop),
    _rule("aic", chains.aic),
)
"""To be asked for by name. On the ladder, `chain` takes the shortest of any sort."""

LAST_RESORTS = ("dynamic-chain", "nested-assumption")
_SINGLES = ("contradiction", "full-house", "hidden-single", "naked-single")
_LOCKED = (*_SINGLES, "pointing", "claiming")
_SUBSETS = tuple(
    f"{sort}-{size}" for sort in ("naked", "hidden") for size in ("pair", "triple", "quad")
)
_NAMES = [rule.name for rule in LADDER]
EASY_RUNGS = LADDER[: _NAMES.index("naked-pair")]
RULE_SETS = {
    "singles": _SINGLES,
    "locked": _LOCKED,
    "basic": (*_LOCKED, *_SUBSETS),
    "patterns": tuple(_NAMES[: _NAMES.index("chain")]),
    "chains": tuple(_NAMES[: _NAMES.index("als-xz")]),
}

RUNG_OF = {
    "colour-trap": "colouring",
    "colour-wrap": "colouring",
    "locked-pair": "naked-pair",
    "locked-triple": "naked-triple",
    "grouped-aic": "grouped-chain",
    "grouped-loop": "grouped-chain",
    "cell-forcing-chain": "forcing-chain",
    "house-forcing-chain": "forcing-chain",
}
