"""The techniques that picture shapes, and the checker's tests of them."""

from random import Random

import pytest

from tejun import catalog
from tejun.base.budget import Budget
from tejun.base.errors import BadTrace
from tejun.proof.check import check_steps
from tejun.proof.trace import Deduction, opposite
from tejun.reason.deduce import offers, settle
from tejun.testing.subject import Subject

PICTURING = {
    "nurikabe": {"dam", "flood", "channel", "causeway"},
    "fillomino": {"small-pocket", "shapes", "elbow-room", "stranded", "leftover"},
    "starbattle": {"elbow-room"},
}


@pytest.mark.parametrize("name", PICTURING)
def test_true_steps_are_proved_and_their_opposites_refused(name):
    """Where the other techniques stall, and in random parts of a solution."""
    kind, rng, seen = catalog.find(name), Random(1), set()
    rules = [rule for rule in kind.rules if rule.name in PICTURING[name]]
    for text in Subject(kind).boards[-2:]:
        board = kind.read(text)
        (solution,), spec = kind.count(board, Budget()).solutions, kind.spec(board)
        true = ["-+"[atom in solution] + atom for atom in spec.atoms()]
        marks = [fact for fact in true if not kind.position(board).is_note(fact)]
        for share in 0, 0.3, 0.4, 0.5, 0.6:
            state = kind.position(board)
            state.add(rng.sample(marks, int(share * len(marks))))
            if not share:
                list(settle(state, [rule for rule in kind.rules if rule not in rules]))
            for rule in rules:
                steps = [each for each in offers(state, rule) if isinstance(each, Deduction)]
                assert {fact for step in steps for fact in step.gives} <= set(true)
                for step in steps[: rule.name not in seen]:
                    seen.add(step.rule)
                    check_steps(spec, [step], start=state.trail)
                    assert "{" not in kind.view(board, "en").sentence(step)
                    with pytest.raises(BadTrace):
                        turned = step._replace(gives=(opposite(step.gives[0]),))
                        check_steps(spec, [turned], start=state.trail)
    assert seen == PICTURING[name]
