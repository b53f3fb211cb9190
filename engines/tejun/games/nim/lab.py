"""The rule lab: a rule's table, its plot and its period, and the mex behind any cell."""

from collections.abc import Sequence

from tejun.base import markup, svg
from tejun.base.chart import chart
from tejun.games.nim.drawing import STYLE, ValueGrid
from tejun.games.nim.formats import named_rule, read_number
from tejun.games.nim.games import prepare
from tejun.games.nim.periods import Period
from tejun.games.nim.rules import HeapRule
from tejun.games.nim.steps import mex_step
from tejun.games.nim.story import period_sentence, sentence
from tejun.games.nim.terms import WORDS, Heaps
from tejun.kinds.calls import Call, Reply

LARGEST_HEAP = 2_000
_PAGE = 60
_LISTED_MOVES = 100
_EXAMPLES = ("take:1,3,4", "take:2,4,7", "max:3", "primes", "squares", "octal:0.77", "octal:0.6")


def lab(call: Call) -> Reply:
    """What is typed counts only once it is sent with `show`; a pick keeps to the table shown."""
    asked = call if call.action in ("start", "show") else Call(call.state, {}, call.request)
    rule = named_rule(call.get("example", str, "") or asked.get("rule", str, _EXAMPLES[0]))
    upto = read_number(asked.get("upto", str, str(_PAGE - 1)))
    if upto > LARGEST_HEAP:
        raise WORDS.error("lab-size", limit=LARGEST_HEAP)
    picked = max(0, min(upto, call.get("heap", int, 7)))
    prepare(rule, (upto,), call.request)
    values, period = list(map(rule.heap_value, range(upto + 1))), rule.period(upto)
    lang = call.lang
    cell = markup.beside(
        _table(rule, values, period, picked, lang),
        markup.message(sentence(rule, mex_step(rule, picked), lang)),
        _moves(rule, picked, lang),
        _pages(picked, upto, lang),
    )
    state = call.state | {"rule": rule.name, "upto": str(upto), "heap": picked}
    if call.action == "pick":
        return Reply(state, slots={"cell": cell})
    about = WORDS.joined(lang, [rule.describe(lang), period_sentence(rule, period, lang)])
    parts = [markup.message(about), markup.slot("cell", cell), plot(values, period, lang)]
    return Reply(state, _form(rule, upto, lang) + "".join(parts))


def plot(values: Sequence[int], period: Period | None, lang: str) -> str:
    def say(key: str) -> str:
        return WORDS.say(lang, f"lab.{key}", last=len(values) - 1, highest=max(values))

    series: dict[str, Sequence[int | None]] = {say("value"): values}
    if period and 0 < period.start < len(values):
        series = {
            say("periodic"): [v if heap >= period.start else None for heap, v in enumerate(values)],
            say("before"): [v if heap < period.start else None for heap, v in enumerate(values)],
        }
    titles = {"x_title": say("heap"), "y_title": say("value")}
    return chart(range(len(values)), series, say("plot"), form="dots", intervals=None, **titles)


def _form(rule: HeapRule, upto: int, lang: str) -> str:
    plain = {"spellcheck": "false", "autocapitalize": "off"}
    last = markup.text_input("upto", upto, inputmode="numeric", size=5)
    examples = (markup.button(name, {"do": "show", "example": name}) for name in _EXAMPLES)
    return markup.controls(
        markup.field(WORDS.say(lang, "lab.rule"), markup.text_input("rule", rule.name, **plain)),
        markup.field(WORDS.say(lang, "lab.upto"), last),
        markup.button(WORDS.say(lang, "lab.show"), {"do": "show"}, class_="tj-primary"),
    ) + markup.controls(
        markup.tag("span", WORDS.say(lang, "lab.try"), class_="tj-title"), *examples
    )


def _table(
    rule: HeapRule, values: Sequence[int], period: Period | None, picked: int, lang: str
) -> str:
    first = picked - picked % _PAGE
    grid = ValueGrid(range(first, min(first + _PAGE, len(values))))
    reached = {after[0] for after in rule.options((picked,)) if len(after) == 1}
    targets = (
        svg.target(grid.square(heap), f"G({heap}) = {values[heap]}", {"do": "pick", "heap": heap})
        for heap in grid.shown
    )
    marks = [*grid.marks(values, period, picked, reached), *targets]
    return svg.board(grid.size, marks, WORDS.say(lang, "lab.table"), STYLE)


def _moves(rule: HeapRule, heap: int, lang: str) -> str:
    def worked(after: Heaps) -> str:
        names = " ⊕ ".join(f"G({part})" for part in after)
        terms = " ⊕ ".join(str(rule.heap_value(part)) for part in after)
        return f"{names} = {terms}" + (f" = {rule.value(after)}" if len(after) > 1 else "")

    options = list(rule.options((heap,)))
    if not options:
        return ""
    lines = [*map(worked, options[:_LISTED_MOVES]), *"…" * (len(options) > _LISTED_MOVES)]
    title = WORDS.say(lang, "lab.moves", n=len(options))
    return markup.folded(title, markup.numbered(lines), open="" if len(options) <= 6 else None)


def _pages(picked: int, upto: int, lang: str) -> str:
    if upto < _PAGE:
        return ""
    return markup.controls(
        *(
            markup.button(WORDS.say(lang, key), {"do": "pick", "heap": heap}, enabled=enabled)
            for key, heap, enabled in (
                ("lab.earlier", picked - _PAGE, picked >= _PAGE),
                ("lab.later", picked + _PAGE, picked // _PAGE < upto // _PAGE),
            )
        )
    )
