"""Whether a logic puzzle's sentences are whole."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import contextmanager
from itertools import islice, takewhile
from random import Random
from typing import Any
from unittest.mock import patch

from tejun import catalog
from tejun.base.budget import OutOfNodes
from tejun.base.words import LANGUAGES, Words
from tejun.kinds.kind import Request
from tejun.logic import story
from tejun.logic.brief import Brief
from tejun.logic.explanation import Explanation
from tejun.logic.kind import LogicKind
from tejun.logic.view import Scene, View
from tejun.proof.trace import Conflict, Step
from tejun.reason.deduce import Finding, settle

SECONDS_A_BOARD = 5
"""Of processor time. A board that takes longer is checked as far as it has got."""

FAULTS = {
    "a stray brace": r"[{}\[\]]",
    "a Python value": r"\b(None|True|False)\b(?! of)|\(['\d]+, ['\d]+\)",
    "an atom's name": r"(?<![a-z])[a-z]+\d+,\d|r\d+c\d+=",
    "broken spacing": r"^\s|\s$|\s\s|\s[.,:;)]|\(\s",
    "doubled punctuation": r"[.,:;、。：「（(][.,:;、。：」）)]|^[.,:;、。：]",
    "no full stop": r"(?<![.!?。！？])$",
}
FAULTS_IN = {
    "en": {
        "a small first letter": r"(^|[.!?] )(?!r\d)[a-z]",
        "a capital in a cell's name": r"R\d+c\d",
        "a plural of one": r"(?<![\d.])1 (cell|edge|line|side|step|place|digit|number|part)s\b",
        "a missing word": r"\b(so|and|or|the|in|of|because|suppose|but)[.,:;]|\b([a-z]+) \2\b",
        "Japanese": r"[\u3040-\u30ff\u4e00-\u9fff]",
    },
    "ja": {
        "English": r"[a-z]{3}",
        "a missing word": r"(^|[、。：]|よって)(です。|なので|[はがをにの]、)",
    },
}


def faults_in(sentence: str, lang: str, atoms: Set[str] = frozenset()) -> list[str]:
    """What is wrong with some running text. A cell may go by a name such as r1c2."""
    patterns = FAULTS | FAULTS_IN[lang]
    found = [name for name, pattern in patterns.items() if re.search(pattern, sentence)]
    names = set(re.findall(r"[a-z][!-~]*\d[a-z]*", sentence)) & atoms
    if any(not re.fullmatch(r"r\d+c\d+", name) for name in names):
        found.append("an atom's name")
    pairs = zip("(（「“", ")）」”", strict=True)
    if any(sentence.count(left) != sentence.count(right) for left, right in pairs):
        found.append("an unmatched bracket")
    return found


@contextmanager
def empty_slots() -> Iterator[list[str]]:
    """Collects each slot that is filled with nothing, which the text alone may not show."""
    found, say = list[str](), Words.say

    def watched(words: Words, lang: str, key: str, /, **values: object) -> str:
        text = say(words, lang, key, **values)
        for name in (name for name, value in values.items() if value == ""):
            if say(words, lang, key, **values | {name: "?"}) != text:
                found.append(f"an empty {{{name}}} in {key}: {text}")
        return text

    with patch.object(Words, "say", watched):
        yield found


def wrong_turns(
    kind: LogicKind[Any, Any], board: object, steps: Sequence[Step], rng: Random
) -> Iterator[Finding]:
    """What follows from random marks along the way, for the rules that a sound path never meets."""
    for _ in range(4):
        position = kind.position(board)
        position.add(story.facts_of(steps[: rng.randrange(len(steps) + 1)]))
        if atoms := position.open_atoms():
            position.add([rng.choice("+-") + rng.choice(atoms)])
            yield from islice(settle(position, kind.rules), 40)


def sentences_of(
    kind: LogicKind[Any, Any], view: View[Any], told: Explanation, findings: Iterable[Finding]
) -> Iterator[str]:
    """Everything said of an explanation and of other findings, in a stepper or as a hint."""
    yield kind.verdict(view, told)
    if told.steps:
        yield (brief := Brief(kind, view, told)).overview()
        yield from brief.lines()
    for found in (*told.steps, *filter(None, [told.conflict]), *findings):
        if isinstance(found, Conflict):
            yield story.conflict_sentence(view, found)
            continue
        yield from (s for beat in story.beats(view, Scene(), [found]) for s in beat.sentences)
        place, technique = view.where_to_look(found).words, view.technique(found.rule)
        yield view.tell("hint.look", n=2, place=place, technique=technique)


def check_board(
    name: str, puzzle: str, languages: Sequence[str] = LANGUAGES
) -> tuple[list[str], int, bool]:
    """The faults in one puzzle's sentences, how many were read, and whether it was finished."""
    kind: Any = catalog.find(name)
    deadline = time.process_time() + SECONDS_A_BOARD

    def stop_in_time(*_: object) -> None:
        if time.process_time() > deadline:
            raise OutOfNodes

    board = kind.read(puzzle)
    told = kind.explanation(board, Request(progress=stop_in_time))
    turns = wrong_turns(kind, board, told.steps, Random(puzzle))
    findings = list(takewhile(lambda _: time.process_time() < deadline, turns))
    atoms, faults, count = frozenset(kind.spec(board).atoms()), list[str](), 0
    for lang in languages:
        with empty_slots() as empty:
            sentences = set(sentences_of(kind, kind.view(board, lang), told, findings))
        faults += empty
        faults += (f"{f}: {s}" for s in sorted(sentences) for f in faults_in(s, lang, atoms))
        count += len(sentences)
    return faults, count, told.status != "undecided"
