"""Answers and steps as sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tejun.games.nim.formats import spelled
from tejun.games.nim.games import Board
from tejun.games.nim.octal import Octal
from tejun.games.nim.periods import Period
from tejun.games.nim.rules import AtMost, Nim, Rule, Tabulated
from tejun.games.nim.terms import WORDS, Heaps, Move, columns, nim_sum
from tejun.proof.trace_json import Json

_TOLD_IN_A_ROW = 12
"""A longer run of like steps is summed up."""
_LONGEST_PRINTED_TABLE = 200
_VALUES_PER_ROW = 10


def rules_sentence(board: Board, lang: str) -> str:
    ending = WORDS.say(lang, "rule.misere" if board.misere else "rule.normal")
    return WORDS.joined(lang, [board.rule.describe(lang), ending])


def position_name(heaps: Sequence[int]) -> str:
    """Such as `(7,5,3)`, which a line never breaks."""
    listed = ",".join(map(str, heaps or (0,)))
    return f"({listed})" if len(heaps) > 1 else listed


def move_phrase(move: Move, lang: str) -> str:
    """Such as "take 1 from heap 2, leaving 4"."""
    key = "part" if len(move.before) > 1 else "split" if len(move.after) > 1 else "take"
    return WORDS.say(
        lang,
        "move.all" if move.after == (0,) else f"move.{key}",
        number=move.at + 1,
        taken=move.taken,
        before=spelled(move.before),
        after=spelled(move.after) if key == "part" else WORDS.listed(lang, map(str, move.after)),
    )


def verdict(heaps: Heaps, record: Json, moves: Sequence[Move], lang: str) -> str:
    """The outcome, and a line for each winning move."""
    sentences = [WORDS.say(lang, f"outcome.{record['outcome']}")]
    if record["grundy"] is not None:
        sentences.insert(0, WORDS.say(lang, "outcome.value", value=record["grundy"]))
    if moves:
        key = "outcome.first-moves" if record["truncated"] else "outcome.moves"
        sentences.append(WORDS.say(lang, key, n=len(moves)))
    lines = (f"  {move_phrase(move, lang)} → {spelled(move.played(heaps))}" for move in moves)
    return "\n".join([WORDS.joined(lang, sentences), *lines])


def paragraphs(board: Board, steps: Sequence[Json], lang: str) -> Iterator[str]:
    """All the steps but the moves, which `verdict` lists."""
    for name, run in groupby(steps, lambda step: step["rule"].replace("table", "mex")):
        group = list(run)
        if name == "mex":
            yield from _mex_paragraphs(board, group, lang)
        elif name == "xor":
            yield WORDS.say(lang, "step.add")
            yield binary_rows(group[0]["values"])
            yield sentence(board.rule, group[0], lang)
        elif name != "move":
            lines = [sentence(board.rule, step, lang) for step in group[-_TOLD_IN_A_ROW:]]
            if untold := len(group) - len(lines):
                lines.insert(0, WORDS.say(lang, "step.untold", n=untold))
            yield "\n".join(lines)


def _mex_paragraphs(board: Board, steps: Sequence[Json], lang: str) -> Iterator[str]:
    yield "\n".join(sentence(board.rule, step, lang) for step in steps[:_TOLD_IN_A_ROW])
    if later := steps[_TOLD_IN_A_ROW:]:
        values = [value for step in steps for value in step.get("values") or [step["value"]]]
        lines = [WORDS.say(lang, "step.and-so-on", last=len(values) - 1)]
        if len(values) <= _LONGEST_PRINTED_TABLE:
            lines.append(value_rows(values))
        own = [step for step in later if step.get("heap") in board.heaps]
        yield "\n".join(lines + [sentence(board.rule, step, lang) for step in own])


def sentence(rule: Rule, step: Json, lang: str) -> str:
    name = step["rule"]
    if name == "mex":
        key = "step.mex" if step["reaches"] else "step.stuck"
        return WORDS.say(lang, key, **step | {"reaches": number_list(step["reaches"])})
    if name == "period":
        return period_sentence(rule, Period(step["start"], step["length"]), lang)
    if name == "by-formula" and isinstance(rule, AtMost):
        return WORDS.say(lang, "step.by-remainder", modulus=rule.most + 1, **step)
    if name == "xor":
        return xor_sentence(step["values"], lang)
    if name == "misere":
        case = "small" if not step["large"] else "one-large" if step["large"] == 1 else "large"
        return WORDS.say(lang, f"step.misere-{case}", ones=step["ones"])
    if name == "position":
        case = "reply" if "to" in step else step["outcome"]
        heaps, to = (position_name(step.get(field, ())) for field in ("heaps", "to"))
        return WORDS.say(lang, f"step.position-{case}", heaps=heaps, to=to)
    return WORDS.say(lang, f"step.{name}", **step)


def xor_sentence(values: Sequence[int], lang: str) -> str:
    odd = [str(column.place) for column in columns(values) if column.is_odd]
    if not odd:
        return WORDS.say(lang, "step.even")
    key = "step.odd" if len(odd) <= _TOLD_IN_A_ROW else "step.many-odd"
    return WORDS.say(lang, key, n=len(odd), places=WORDS.listed(lang, odd), value=nim_sum(values))


def period_sentence(rule: Rule, period: Period | None, lang: str) -> str:
    if not period:
        return WORDS.say(lang, "period.nim" if isinstance(rule, Nim) else "period.none")
    if isinstance(rule, Tabulated):
        end = rule.proof_end(period)
        key = "period.guy-smith" if isinstance(rule, Octal) else "period.window"
        proof = WORDS.say(
            lang, key, end=end, n=end + 1 - period.start - period.length, **period._asdict()
        )
    else:
        proof = WORDS.say(lang, "period.remainder", length=period.length)
    return WORDS.joined(lang, [WORDS.say(lang, "period.found", **period._asdict()), proof])


def number_list(numbers: Sequence[int]) -> str:
    """Increasing numbers, with each long run cut to its ends: `0, …, 7, 9`."""
    pieces = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        pieces += run if len(run) < 5 else [run[0], "…", run[-1]]
    return ", ".join(pieces)


def binary_rows(values: Sequence[int]) -> str:
    total = nim_sum(values)
    digits, bits = len(str(max(total, *values))), len(columns(values))
    rows = [f"  {value:>{digits}} = {value:0{bits}b}" for value in (*values, total)]
    return "\n".join([*rows[:-1], "  " + "-" * (digits + bits + 3), rows[-1]])


def value_rows(values: Sequence[object]) -> str:
    """Ten values to a line, each line led by its first heap."""
    margin, width = len(str(len(values) - 1)), max(len(str(value)) for value in values) + 1
    return "\n".join(
        f"  {at:>{margin}}:" + "".join(f"{v!s:>{width}}" for v in values[at : at + _VALUES_PER_ROW])
        for at in range(0, len(values), _VALUES_PER_ROW)
    )
