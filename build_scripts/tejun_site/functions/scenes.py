"""The scenes and sentences of a logic puzzle as Markdown: a figure, a row of cards, a list."""

import re
from collections.abc import Sequence
from html import unescape
from typing import Any, NamedTuple

from tejun.logic.story import Beat
from tejun.logic.view import Scene, View
from tejun_site.functions.common import row
from tejun_site.functions.layout import literal
from tejun_site.functions.page import Page
from tejun_site.functions.pointing import NOWHERE, Pointing


class Scenes(NamedTuple):
    page: Page
    view: View[Any]
    pointing: Pointing = NOWHERE

    def figure(self, scene: Scene, caption: str) -> str:
        alt = unescape(re.sub(r"\\([^\w\s]|_)|[*`]", r"\1", caption)) or None
        return self.page.figure(self.pointing.over(self.view.picture(scene, alt)), caption)

    def cards(self, beats: Sequence[Beat]) -> str:
        first_inner = next((beat for beat in beats if beat.depth > 1), None)

        def caption(number: int, beat: Beat) -> str:
            text = self.view.joined(beat.sentences)
            if len(beat.sentences) > 2:
                text = self.view.tell("stepper.routine", n=len(beat.sentences))
            elif beat.role == "conflict":
                text = self.view.tell("story.contradiction", sentence=text)
            if beat is first_inner:
                text = self.view.joined([text, self.view.say("stepper.inner")])
            return f"**{number}.** {literal(text)}" if len(beats) > 1 else literal(text)

        return row(*(self.figure(b.scene, caption(n, b)) for n, b in enumerate(beats, 1)))

    def listed(self, beats: Sequence[Beat]) -> str:
        lines = []
        base = min((beat.depth - (beat.role == "assume") for beat in beats), default=0)
        for beat in beats:
            text = literal(self.view.joined(beat.sentences))
            indent = "    " * (beat.depth - (beat.role == "assume") - base)
            lines.append(f"{indent}1. " + (f"**{text}**" if beat.role == "conflict" else text))
        return "\n".join(lines) + "\n"
