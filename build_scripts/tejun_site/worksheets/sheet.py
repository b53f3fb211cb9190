"""A worksheet from its arguments: new puzzles, what is said of them, and the PDF."""

import shlex
from collections.abc import Mapping
from dataclasses import replace

from tejun._api import generated, prepare, within_budget
from tejun.base.budget import Progress
from tejun.base.words import COMMON
from tejun.logic.kind import LogicKind
from tejun_site.worksheets import content, typesetting
from tejun_site.worksheets.distinct import PATIENCE, WORDS, distinct

MOST_PUZZLES = 500


@within_budget()
def worksheet(
    kind: str,
    *,
    seed: int | str,
    count: int = 6,
    size: int | str | None = None,
    grade: str | None = None,
    technique: str | None = None,
    paper: str = "a4",
    lang: str = "en",
    max_nodes: int | None = None,
    progress: Progress | None = None,
) -> bytes:
    """A PDF of the puzzles that `generate` gives, less any that repeats a solution."""
    found, request = prepare(kind, lang, {}, max_nodes)
    if not isinstance(found, LogicKind):
        raise WORDS.error("not-logic", kind=found.name)
    paper = COMMON.choice("paper", paper.lower(), typesetting.PAPERS)
    if not 1 <= count <= MOST_PUZZLES:
        raise WORDS.error("count", most=MOST_PUZZLES)
    request, size = replace(request, progress=progress), None if size is None else str(size)
    puzzles = generated(found, seed, size, grade, count * PATIENCE, request, technique)
    chosen = distinct(found, puzzles, count, request)
    views = [found.view(each.board, lang) for each in chosen]
    widths, heights = zip(*(view.size() for view in views), strict=True)
    name = found.title(lang)
    needs = technique and WORDS.say(lang, "needs", technique=views[0].technique(technique))
    asked = {"seed": seed, "count": count, "size": size, "grade": grade, "technique": technique}
    sheet = {
        "lang": lang,
        "title": name,
        "rules": content.rules(views[0]),
        "needs": needs or "",
        **{key: WORDS.say(lang, key, name=name) for key in ("name", "hints", "answers")},
        "origin": _command(found.name, asked),
        "entries": [
            content.entry(found, each, request) | {"width": width}
            for each, width in zip(chosen, widths, strict=True)
        ],
    }
    return typesetting.pdf(sheet, (max(widths), max(heights)), paper)


def _command(kind: str, asked: Mapping[str, object]) -> str:
    """For the foot of each page, so that lost answers can be printed again."""
    flags = ((f"--{name}", str(value)) for name, value in asked.items() if value is not None)
    return shlex.join(["tejun", "worksheet", kind, *(word for flag in flags for word in flag)])
