"""`course(kind)` and `drill(kind, technique)`, and the links to them from a guide."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from functools import cache
from html import escape
from random import Random
from typing import Any

from tejun import catalog
from tejun.base.errors import InputError
from tejun.kinds.course import WORDS
from tejun.kinds.kind import Request
from tejun.logic.drills.bank import Bank, bank_of, drill_of
from tejun.logic.drills.course import game_at, spot_of
from tejun.logic.drills.drill import Drill
from tejun.logic.drills.harvest import Harvest
from tejun.logic.kind import LogicKind
from tejun.logic.walk import Walk
from tejun.widget import respond
from tejun_site.base.advice import did_you_mean
from tejun_site.functions.layout import literal
from tejun_site.functions.logic import Stretch
from tejun_site.functions.page import Page

_BOARDS_GENERATED = 3
"""Of each grade, for a kind that has no bank."""
_SAVE_FORMAT = 1


def functions(page: Page) -> dict[str, object]:
    def widget(name: str, sources: Sequence[str], only: str = "") -> str:
        kind, boards = catalog.find(name), []
        for source in sources:
            with page.reading(source) as text:
                boards.append(kind.write(kind.read(text)))
        if isinstance(kind, LogicKind):
            return course_of(page, kind, tuple(boards), only)
        return page.widget(kind.name, "course", {"only": only} if only else {})

    def course(kind: str, *boards: str) -> str:
        return section(page, widget(kind, boards))

    def drill(kind: str, technique: str, *boards: str) -> str:
        return widget(kind, boards, technique)

    def practice(kind: str, technique: str, step: Stretch | None = None) -> str:
        """The end of a guide's entry. With no `step`, the position is that of a drill."""
        found = catalog.find(kind)
        if not isinstance(found, LogicKind) or technique not in (names := found.technique_names):
            names = found.technique_names
            raise InputError(f"{kind} has no technique {technique}{did_you_mean(technique, names)}")
        spot = escape(spot_of(found, technique, page.lang))
        title = f'<span class="tj-spot">{WORDS.say(page.lang, "spot")}</span>'
        line = f"<p>{title} {spot}</p>\n\n" * bool(spot)
        return line + links(page, found, (), technique, step._walk if step else None)

    def lessons(kind: str) -> list[str]:
        call = {"kind": kind, "widget": "course", "lang": page.lang, "state": {}}
        titles = respond(call | {"event": {"do": "list"}}).data["titles"]
        return list(map(literal, titles))

    return {"course": course, "drill": drill, "practice": practice, "lessons": lessons}


def section(page: Page, course: str) -> str:
    heading, opening = (WORDS.say(page.lang, key) for key in ("heading", "opening"))
    return f"## {heading} {{#course}}\n\n{opening}\n\n{course}"


def course_of(
    page: Page, kind: LogicKind[Any, Any], boards: tuple[str, ...], only: str = ""
) -> str:
    bank, state = drills_for(kind, boards), {"only": only} if only else {}
    if not bank.drills:
        raise InputError(f"{kind.name} has no drills: give it some boards, or run `tejun bank`")
    if bank is not bank_of(kind):
        state["bank"] = bank.written()
    return page.widget(kind.name, "course", state)


def links(
    page: Page, kind: LogicKind[Any, Any], boards: tuple[str, ...], technique: str, use: Walk | None
) -> str:
    """To the page's course, and to its first play widget."""
    bank, addresses = drills_for(kind, boards), {}
    stored = bank.drills.get(technique, {}) | bank.near_misses.get(technique, {})
    if stored:
        addresses["practise"] = f"#practise={technique}"
    drills = (drill_of(kind, technique, *each) for each in stored.items())
    if shown := Drill(kind, use.board, technique, use.start.settled) if use else next(drills, None):
        saved = {"format": _SAVE_FORMAT, "kind": kind.name, **game_at(shown)}
        code = urlsafe_b64encode(json.dumps(saved, separators=(",", ":")).encode())
        addresses["open"] = f"#play={code.decode().rstrip('=')}"
    anchors = (
        f'<a href="{address}">{WORDS.say(page.lang, f"button.{name}")}</a>'
        for name, address in addresses.items()
    )
    return f'<p class="tj-practice">{" ".join(anchors)}</p>\n' * bool(addresses)


@cache
def drills_for(kind: LogicKind[Any, Any], boards: tuple[str, ...]) -> Bank:
    """The kind's own bank, or else one made now from these boards and a few generated ones."""
    if (stored := bank_of(kind)).drills:
        return stored
    harvest = Harvest(kind, Bank())
    found = list(map(kind.read, boards))
    for number, grade in enumerate([*kind.grades] * _BOARDS_GENERATED):
        try:
            found.append(kind.generate(Random(f"bank/{number}"), None, grade, Request()))
        except InputError:
            break
    for board in found:
        if harvest.take(board, Random(kind.write(board))):
            harvest.take_finals(board)
    return harvest.bank
