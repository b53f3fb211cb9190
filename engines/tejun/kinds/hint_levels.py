"""The four levels: it can be solved, how far is left, the next move and why, the whole way."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from tejun.base.words import COMMON
from tejun.kinds.kind import Answer
from tejun.proof.trace_json import Json

LEVELS = (1, 2, 3, 4)


@dataclass(frozen=True)
class Disclosure:
    """What one level adds to the levels before it."""

    sentence: str
    fields: Json = field(default_factory=dict)


def no_way(reason: str, guarantee: str) -> Disclosure:
    """The only level of a board whose goal cannot be reached."""
    return Disclosure(reason, {"status": "unsolvable", "guarantee": guarantee, "reason": reason})


def at_the_goal(sentence: str, guarantee: str) -> list[Disclosure]:
    """The four levels of a board with no move left to make."""
    first = Disclosure(sentence, {"status": "solved", "guarantee": guarantee})
    return [first, Disclosure("", {"distance": 0}), Disclosure(""), Disclosure("", {"path": []})]


def disclose(levels: Iterable[Disclosure], level: int) -> Answer:
    """The first `level` disclosures as one answer.

    Pass a generator: the higher levels are then never worked out, and so can never leak.
    It may stop early, as when the goal cannot be reached.
    """
    COMMON.choice("level", level, LEVELS)
    shown = list(islice(levels, level))
    text = "\n".join(each.sentence for each in shown if each.sentence)
    record = {key: value for each in shown for key, value in each.fields.items()}
    return Answer(record | {"level": level, "text": text}, lambda: text)
