"""A whole trace: its reasoning, then its moves, then its answer."""

from itertools import islice
from typing import Any

from tejun.base.budget import Budget
from tejun.games.nim.check.claims import Step, Steps
from tejun.games.nim.check.misere import Bouton, Searched
from tejun.games.nim.check.normal import Normal
from tejun.games.nim.check.spec import read_spec

_MOST_MOVES = 100


def check_record(record: dict[str, Any], budget: Budget) -> None:
    """Raise `BadTrace` unless the steps prove the outcome, and that no winning move is missed."""
    spec, steps = read_spec(record.get("puzzle")), Steps(record.get("steps"))
    proof: Normal | Bouton | Searched
    if not spec.misere:
        proof = Normal(spec, steps, budget)
    else:
        proof = Bouton(spec, steps) if spec.family == "nim" else Searched(spec, steps, budget)
    heaps = spec.heaps
    every = ((at, result) for at in range(len(heaps)) for result in proof.winning_results(at))
    found = list(islice(every, _MOST_MOVES + 1))
    listed = found[:_MOST_MOVES]
    for at, result in listed:
        steps.take("move").expect(number=at + 1, heap=heaps[at], to=list(result))
    steps.finish()
    Step("the answer", record).expect(
        grundy=proof.grundy,
        outcome="win" if proof.is_win else "loss",
        winning_moves=[[*heaps[:at], *result, *heaps[at + 1 :]] for at, result in listed],
        truncated=len(found) > len(listed),
    )
