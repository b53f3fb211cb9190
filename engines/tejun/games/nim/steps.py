"""The trace of a position: the steps from the rule to the winning moves."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tejun.games.nim.games import Game, MisereNim, MisereSearch
from tejun.games.nim.rules import HeapRule, Tabulated
from tejun.games.nim.terms import Heaps, Move, columns, nim_sum
from tejun.proof.trace_json import Json

_MEX_STEPS = 200
"""Up to this heap, each value has a step of its own. Beyond, only the position's heaps do."""
_LATER_MEX_STEPS = 20
_MEX_STEPS_BESIDE_A_FORMULA = 16


def outcome(is_win: bool) -> str:
    return "win" if is_win else "loss"


def steps_of(game: Game, rule: HeapRule, heaps: Heaps, moves: Sequence[Move]) -> Iterator[Json]:
    if isinstance(game, MisereSearch):
        yield from _searched_positions(game, heaps)
    elif isinstance(game, MisereNim):
        large = sum(heap > 1 for heap in heaps)
        if large:
            yield xor_step(heaps)
        result = outcome(game.is_win(heaps))
        yield {"rule": "misere", "large": large, "ones": heaps.count(1), "outcome": result}
    else:
        yield from _heap_values(rule, heaps)
        yield xor_step([rule.heap_value(heap) for heap in heaps])
    for move in moves:
        yield {
            "rule": "move",
            "number": move.at + 1,
            "heap": move.before[0],
            "to": list(move.after),
        }


def mex_step(rule: HeapRule, heap: int) -> Json:
    reaches = sorted({rule.value(after) for after in rule.options((heap,))})
    return {"rule": "mex", "heap": heap, "reaches": reaches, "value": rule.heap_value(heap)}


def xor_step(values: Sequence[int]) -> Json:
    counted = [column._asdict() for column in columns(values)]
    return {"rule": "xor", "values": list(values), "columns": counted, "value": nim_sum(values)}


def _heap_values(rule: HeapRule, heaps: Heaps) -> Iterator[Json]:
    sizes, period = sorted(set(heaps)), None
    if isinstance(rule, Tabulated):
        last, period, beyond = sizes[-1], rule.period(sizes[-1]), "period"
        if period and rule.proof_end(period) < last:
            last = rule.proof_end(period)
        else:
            period = None
    else:
        last = max((size for size in sizes if size <= _MEX_STEPS_BESIDE_A_FORMULA), default=-1)
        beyond = "formula"
    yield from _table(rule, last, set(sizes[-_LATER_MEX_STEPS:]))
    if period:
        yield {"rule": "period", **period._asdict()}
    for size in sizes:
        if size > last:
            like = {"like": period.reduced(size)} if period else {}
            yield {"rule": f"by-{beyond}", "heap": size, **like, "value": rule.heap_value(size)}


def _table(rule: HeapRule, last: int, wanted: set[int]) -> Iterator[Json]:
    for in_full, run in groupby(range(last + 1), lambda heap: heap <= _MEX_STEPS or heap in wanted):
        heaps = list(run)
        if in_full:
            yield from (mex_step(rule, heap) for heap in heaps)
        else:
            yield {"rule": "table", "from": heaps[0], "values": list(map(rule.heap_value, heaps))}


def _searched_positions(game: MisereSearch, heaps: Heaps) -> Iterator[Json]:
    """Only the positions that the proof needs, each after those that it rests on."""
    start = game.canonical(heaps)
    pending = [start, *(after for after in game.followers(start) if after in game.known)]
    game.is_win(start)
    steps: dict[Heaps, Json] = {}
    order = {position: index for index, position in enumerate(game.known)}
    while pending:
        position = pending.pop()
        if position in steps:
            continue
        is_win, followers = game.known[position], game.followers(position)
        steps[position] = {"rule": "position", "heaps": list(position), "outcome": outcome(is_win)}
        if not is_win:
            pending += followers
        elif (reply := next((a for a in followers if not game.known[a]), None)) is not None:
            steps[position]["to"] = list(reply)
            pending.append(reply)
    last_is_start = sorted(steps, key=lambda position: (position == start, order[position]))
    return (steps[position] for position in last_is_start)
