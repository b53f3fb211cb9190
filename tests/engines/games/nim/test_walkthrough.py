import pytest

from tejun.games.nim.kind import KIND
from tejun.kinds.kind import Request
from tejun.kinds.walkthrough import Figure


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("puzzle", "widget", "is_drawn"),
    [
        ("7 5 3", "play", True),
        ("2 2", "play", True),
        ("0", "play", True),
        ("0 misere", "play", True),
        ("6 3 kayles misere", "play", True),
        ("10^18 3 kayles", "lab", False),
        ("900 primes", "lab", False),
        ("10^18 2 misere", None, False),
    ],
)
def test_any_position_has_a_walkthrough(puzzle, widget, is_drawn, lang):
    told = KIND.walkthrough(KIND.read(puzzle), Request(lang))
    assert isinstance(told.overview[0], Figure) == is_drawn
    assert told.key_step and told.steps and told.solution
    assert (told.widget and told.widget[0]) == widget
