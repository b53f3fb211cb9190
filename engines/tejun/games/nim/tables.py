"""The `table` command: the Grundy values of one heap."""

from collections.abc import Sequence
from itertools import product

from tejun.games.nim.formats import read_rule
from tejun.games.nim.games import prepare
from tejun.games.nim.rules import HeapRule, Rule
from tejun.games.nim.story import period_sentence, value_rows
from tejun.games.nim.terms import WORDS
from tejun.kinds.kind import Answer, Request
from tejun.proof.trace_json import Json

MAX_VALUES = 5_000_000
MAX_FUNCTION_VALUES = 200_000


def table_record(rule: object, upto: int, max_nodes: int | None) -> Json:
    return table_answer(read_rule(rule), upto, Request(max_nodes=max_nodes)).record


def table_answer(rule: Rule, upto: int, request: Request) -> Answer:
    if type(upto) is not int or upto < 0:
        raise WORDS.error("not-a-number", text=str(upto)[:20])
    limit = MAX_VALUES if isinstance(rule, HeapRule) else MAX_FUNCTION_VALUES
    if upto**rule.width > limit:
        raise WORDS.error("long-table", limit=limit)
    values: Sequence[object]
    if isinstance(rule, HeapRule):
        prepare(rule, (upto,), request)
        values, period = list(map(rule.heap_value, range(upto + 1))), rule.period(upto)
    else:
        values, period = _nested_values(rule, upto, request), None

    def text() -> str:
        proved = period_sentence(rule, period, request.lang)
        return "\n\n".join([rule.describe(request.lang), value_rows(values), proved])

    return Answer(
        {"rule": rule.name, "values": values, "period": period and period._asdict()}, text
    )


def _nested_values(rule: Rule, upto: int, request: Request) -> Sequence[object]:
    """A list for a rule of one heap, a list of rows for a rule of two, and so on."""
    parts = list(product(range(upto + 1), repeat=rule.width))
    prepare(rule, tuple(heap for part in parts for heap in part), request)
    values: Sequence[object] = [rule.value(part) for part in parts]
    for _ in range(rule.width - 1):
        values = [values[at : at + upto + 1] for at in range(0, len(values), upto + 1)]
    return values
