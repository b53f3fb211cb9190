"""Reading and writing rules and positions."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial

from tejun.base.errors import InputError
from tejun.games.nim.games import Board
from tejun.games.nim.octal import Octal
from tejun.games.nim.rules import AtMost, HeapRule, Nim, Rule
from tejun.games.nim.subtraction import Primes, Squares, Take
from tejun.games.nim.terms import MAX_DIGITS, MAX_HEAP, MAX_HEAPS, WORDS, Heaps
from tejun.reading import Line, Notation, each_line, each_or_error, is_title, no_puzzle, plain_lines
from tejun.reading.lines import at_line

RULE_FORMS = "nim, take:1,3,4, max:3, primes, squares or octal:0.77"
MAX_AMOUNTS = 1_000
MAX_OCTAL_DIGITS = 32

_PLAIN_RULES: dict[str, Callable[[], HeapRule]] = {"nim": Nim, "primes": Primes, "squares": Squares}
_NICKNAMES = {"kayles": "octal:0.77", "dawsons-kayles": "octal:0.07"}
_TOKEN = re.compile(r"""[^\s,;()\[\]{}"'|]+""")
_NUMBER = re.compile(r"([0-9]+)(?:\^([0-9]+)|[eE]\+?([0-9]+)|\.00?)?")
_THOUSANDS = re.compile(r"(?<![0-9,])[0-9]{1,3}(,[0-9]{3}){1,40}(?![0-9]|,[0-9])")
_SPACED_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,3}( [0-9]{3}){1,40}(?![0-9])")
# A spreadsheet's `#N/A` or `#REF!` is a bad heap, and must not hide the heaps after it.
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]{3,8}[!?])|//|^\s*%")
_MISERE = re.compile(r"\bmis[eè]re\b", re.IGNORECASE)
_RULE_IN_LINE = re.compile(
    r"\b(?:(?:take|max|octal)\s*:.*|(?:nim|primes|squares|(?:dawsons-)?kayles)\W*$)", re.IGNORECASE
)
_NOTATION = Notation(
    names=("nim",),
    cell=r"(?!)",
    example="7 5 3",
    variants=r"mis[eè]re|\b(?:take|max|octal)\s*:|primes|squares|kayles"
    r"|last \w+ loses|ミゼール|逆形",
    forms="",
)
_NUMBERED = re.compile(r"[0-9]\s*[)\]}][^0-9]*+(?=[0-9])")
_STARTS_AS_HEAPS = re.compile(r"""[\s,;(\[{"'|]*-?[0-9]""")
_ENDS_AS_HEAPS = re.compile(r"(?<![^\s,;])[0-9]+[\s,;]{1,9}[0-9]+\s*$")


def read_rule(given: object) -> Rule:
    """A rule from its name, or from a function of legal moves."""
    if isinstance(given, Rule):
        return given
    if callable(given):
        from tejun.games.nim.custom import Custom

        return Custom(given)
    return named_rule(str(given))


def named_rule(text: str) -> HeapRule:
    plain = _one_line(text).lower()
    return _named_rule(_NICKNAMES.get(plain, plain))


@lru_cache(maxsize=8)
def _named_rule(text: str) -> HeapRule:
    """Cached, since a rule keeps its table."""
    if text in _PLAIN_RULES:
        return _PLAIN_RULES[text]()
    family, colon, detail = (piece.strip() for piece in text.partition(":"))
    if not colon or family not in ("take", "max", "octal"):
        raise WORDS.error("bad-rule", text=text[:40])
    if family == "octal":
        return _octal(detail)
    tokens = _TOKEN.findall(detail)
    if len(tokens) > MAX_AMOUNTS:
        raise WORDS.error("many-amounts", limit=MAX_AMOUNTS)
    amounts = [_number(token) if _NUMBER.fullmatch(token) else 0 for token in tokens]
    if not amounts or 0 in amounts or (family == "max" and len(amounts) > 1):
        raise WORDS.error(f"bad-{family}", text=detail[:40])
    return Take(amounts) if family == "take" else AtMost(amounts[0])


def forget_tables() -> None:
    _named_rule.cache_clear()


def _octal(code: str) -> Octal:
    found = re.fullmatch(r"([04]?)\.([0-7]*)", code)
    digits = ((found[1] or "0") + found[2]).rstrip("0") if found else ""
    if not digits:
        raise WORDS.error("bad-octal", text=code[:40])
    if len(digits) > MAX_OCTAL_DIGITS + 1:
        raise WORDS.error("long-octal", limit=MAX_OCTAL_DIGITS)
    return Octal([int(digit) for digit in digits])


def read_all(text: str, options: Mapping[str, object]) -> Iterator[Board | InputError]:
    """One position a line. A title may stand at the top or after a blank line."""
    rule = read_rule(options["rule"]) if "rule" in options else None
    misere, may_be_title, is_empty = bool(options.get("misere")), True, True
    refusal = None
    for number, whole in each_line(text):
        line = Line(number, content := _COMMENT.split(whole, 1)[0])
        if not _TOKEN.search(content) or re.fullmatch(r"\s*[-=]{3,}\s*", content):
            may_be_title = may_be_title or content == whole
        elif may_be_title and _is_title(content):
            # A title may repeat what the options say.
            said = _MISERE.sub("", content) if misere else content
            said = said.lower().replace(str(options.get("rule", "")).lower(), "")
            refusal = refusal or _NOTATION.variant_in(Line(number, said))
        else:
            may_be_title = is_empty = False
            yield from (
                [refusal] if refusal else each_or_error([partial(_board, line, rule, misere)])
            )
            refusal = None
    if refusal or is_empty:
        yield refusal or no_puzzle(text, _NOTATION)


def _is_title(text: str) -> bool:
    has_heaps = _STARTS_AS_HEAPS.match(text) or _ENDS_AS_HEAPS.search(text[-99:])
    return not has_heaps and is_title(text, _NOTATION)


def _board(line: Line, asked: Rule | None, misere: bool) -> Board:
    text, marked_misere = _MISERE.subn(lambda found: " " * len(found[0]), line.text)
    rule = asked or named_rule("nim")
    if found := _RULE_IN_LINE.search(text):
        text, rule = text[: found.start()], _rule_at(line.number, found[0].strip(" \t,;\"'()[]"))
        if asked and asked.name != rule.name:
            raise WORDS.error("two-rules", line.number, own=rule.name, asked=asked.name)
    if rule.width == 1 and (found := _NUMBERED.search(text)):
        raise WORDS.error("numbered", line.number, found.start() + 2)
    heaps = _heaps(Line(line.number, text))
    if len(heaps) % rule.width:
        raise WORDS.error("part-width", line.number, rule=rule.name, n=rule.width)
    return Board(heaps, rule, misere or bool(marked_misere))


def _rule_at(line: int, text: str) -> HeapRule:
    try:
        return named_rule(text)
    except InputError as error:
        raise at_line(error, line) from None


def _heaps(line: Line) -> Heaps:
    if found := _grouped_digits(line.text):
        raise WORDS.error("thousands", line.number, found.start() + 1, text=found[0][:40])
    heaps: list[int] = []
    for token in _TOKEN.finditer(line.text):
        if len(heaps) == MAX_HEAPS:
            raise WORDS.error("many-heaps", line.number, limit=MAX_HEAPS)
        if not _NUMBER.fullmatch(token[0]):
            raise WORDS.error("bad-heap", line.number, token.start() + 1, text=token[0][:20])
        heaps.append(_number(token[0], line.number, token.start() + 1))
    if not heaps:
        raise WORDS.error("no-heaps", line.number)
    return tuple(heaps)


def _grouped_digits(text: str) -> re.Match[str] | None:
    """Groups that may be one number: one starts with 0, or other heaps are parted otherwise."""
    for pattern, mark, others in (
        (_THOUSANDS, ",", r"[0-9]"),
        (_SPACED_THOUSANDS, " ", r"[0-9]\"?[,;\t]|[,;\t]\"?[0-9]"),
    ):
        found = pattern.search(text)
        if found and (mark + "0" in found[0] or re.search(others, text.replace(found[0], "", 1))):
            return found
    return None


def read_number(text: str) -> int:
    plain = _one_line(text)
    if not _NUMBER.fullmatch(plain):
        raise WORDS.error("not-a-number", text=plain[:20])
    return _number(plain)


def _one_line(text: str) -> str:
    return " ".join(line.text for line in plain_lines(text)).strip()


def _number(token: str, line: int | None = None, column: int | None = None) -> int:
    """Digits, or a power such as `10^18` or `1e18`."""
    found = _NUMBER.fullmatch(token)
    assert found
    base, power, zeros = found.groups("")
    if len(base) <= MAX_DIGITS + 1 and len(power + zeros) <= 3:
        number: int = int(base) ** int(power or 1) * 10 ** int(zeros or 0)
        if number <= MAX_HEAP:
            return number
    raise WORDS.error("huge-heap", line, column, digits=MAX_DIGITS)


def spelled(heaps: Heaps) -> str:
    return " ".join(map(str, heaps))


def as_line(board: Board) -> str:
    """The heaps, then whatever differs from plain Nim."""
    rule = "" if isinstance(board.rule, Nim) else f" {board.rule.name}"
    return spelled(board.heaps) + rule + " misere" * board.misere
