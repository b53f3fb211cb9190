"""What an author needs for a genre in which cells hold digits."""

from tejun.model.digits import (
    digits,
    fish,
    hidden_single,
    hidden_subset,
    intersection,
    latin_square,
    naked_single,
    naked_subset,
)
from tejun.model.narrowing import Candidates, Narrow, Narrowing, from_to, numbers_in, trying
from tejun.model.sighting import Skyline
from tejun.model.summing import Balance, Sum, by_candidates, sum_techniques

__all__ = [
    "Balance",
    "Candidates",
    "Narrow",
    "Narrowing",
    "Skyline",
    "Sum",
    "by_candidates",
    "digits",
    "fish",
    "from_to",
    "hidden_single",
    "hidden_subset",
    "intersection",
    "latin_square",
    "naked_single",
    "naked_subset",
    "numbers_in",
    "sum_techniques",
    "trying",
]
