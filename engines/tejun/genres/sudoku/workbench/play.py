"""The workbench's controls. `pens/workbench.js` draws the marks; `Tools` and `Sandbox` answer."""

import json
from collections.abc import Iterable

from tejun.base import markup, svg
from tejun.genres.sudoku.workbench.sandbox import Sandbox
from tejun.genres.sudoku.workbench.sweep import SORTS
from tejun.genres.sudoku.workbench.tools import Tools
from tejun.kinds.calls import Reply
from tejun.kinds.hint_bar import Policy
from tejun.logic.digits import cell_code

_COLOURS = ("1", "2", "3", "4")
_JUDGE = '{"do":"judge"}'
_SPOILERS = {"singles", "solve_singles", "solve_all", "brute_force", "answer", "chain"}
"""Left out under a hint policy, which they would get round."""


class Workbench(Tools, Sandbox):
    """An article may start it with `target="r9c5"`, or `candidates="possible"` or `"every"`."""

    pen = "workbench"

    def on_start(self) -> Reply:
        target, sheet = self.call.get("target", str, ""), self.sheet()
        candidates = self.call.get("candidates", str, "possible" if target else "none")
        strays = {"none": None, "possible": [], "every": sheet.taken_atoms(sheet.empty)}
        self.kind.words.choice("candidates", candidates, strays)
        if (stray := strays[candidates]) is not None:
            self.extra = self.with_all_noted(stray)
        if target:
            self.kind.words.choice("target", target, [*map(cell_code, sheet.empty)])
            self.trial, self.extra = len(self.marks), self.extra | {"target": target}
        return super().on_start()

    def pens(self) -> dict[str, str]:
        return super().pens() | {"colour": self.say("colour.pen")}

    def beside_pens(self) -> Iterable[str]:
        for name, sign in ("undo", "↶"), ("redo", "↷"):
            label = self.view.say(f"button.{name}")
            yield markup.button(sign, data_play=name, aria_label=label, title=label)

    def html(self) -> str:
        view = self.view
        layers = [
            svg.Mark(-1, svg.element("g", data_slot=name)) for name in ("pointer", "feedback")
        ]
        board = svg.board(view.size(), [*layers, *self.playable()], view.describe(), view.style)
        return markup.div(
            "tj-workbench" + " tj-testing" * (self.trial is not None),
            markup.beside(
                markup.div("tj-play", board, data_script="play", data_pen=self.pen),
                self.pen_controls(),
                self._palette(),
                markup.div("tj-real-tools", self._tabs()),
                markup.div("tj-test-tools", self._test_tools()),
                markup.slot("said"),
                markup.slot("verdict", self._verdict()),
            ),
            markup.slot("hint"),
            markup.folded(self.say("files.title"), self._files()),
            markup.folded(self.say("keys.title"), self._keys()),
        )

    def _palette(self) -> str:
        colours = {colour: self.say(f"colour.{colour}") for colour in _COLOURS}
        return markup.div(
            "tj-controls tj-palette",
            self._radios("colour", self.say("colour.pen"), colours),
            self._pen_button("colour.cell", "colour-cell"),
            markup.tag("span", self.say("colour.help"), class_="tj-legend"),
            self._pen_button("marks.clear-colours", "clear-colours"),
        )

    def _tabs(self) -> str:
        basis = {name: self.say(f"basis.{name}") for name in ("own", "fresh")}
        panes = {
            "marks": self._marks_pane(),
            "hints": self.hint_bar() + markup.controls(self._ask("singles.button", "singles")),
            "solve": "".join(
                self._ask(f"solve.{name}", name)
                for name in ("solve_singles", "solve_all", "brute_force")
            ),
            "game": self._game_pane(),
        }
        names = {name: self.say(f"tab.{name}") for name, pane in panes.items() if pane}
        panes["solve"] = markup.controls(panes["solve"])
        return (
            markup.div(
                "tj-controls tj-tabs",
                self._radios("tab", self.say("tab.title"), names),
                self._pen_button("test.enter", "test"),
            )
            + "".join(markup.div("", panes[name], data_pane=name) for name in names)
            + markup.controls(
                markup.tag("span", self.say("basis.title"), class_="tj-title"),
                self._radios("basis", self.say("basis.title"), basis),
                data_pane="hints solve",
            )
        )

    def _marks_pane(self) -> str:
        sweeps = (
            self._pen_button(f"sweep.button.{sort}", "sweep", data_sort=sort) for sort in SORTS
        )
        switches = (
            markup.checkbox(
                name, self.say(f"marks.{name}"), self.call.get(name, bool, on), data_event=_JUDGE
            )
            for name, on in (("clashes", True), ("wrong", False))
            if on or self.policy == Policy()
        )
        return (
            self._titled(
                "marks.notes",
                self._pen_button("marks.fill", "fill"),
                markup.button(self.say("marks.every", n=self.board.size), data_pad_action="every"),
                self._pen_button("marks.clear-notes", "clear-notes"),
            )
            + self._titled("sweep.title", *sweeps)
            + markup.controls(*switches)
        )

    def _game_pane(self) -> str:
        say, call = self.view.say, self.call
        grades = {grade: say(f"grade.{grade}") for grade in self.grades}
        sizes = {size: f"{size}×{size}" for size in self.sizes}
        selects = (
            markup.select(name, choices, call.get(name, str, ""), aria_label=say(f"play.{name}"))
            for name, choices in (("size", sizes), ("grade", grades))
        )
        blank = "/".join(["." * self.board.size] * self.board.size)
        return (
            markup.controls(*selects, markup.button(say("play.generate"), {"do": "generate"}))
            + markup.controls(
                self._ask("game.check", "check"),
                self._ask("game.answer", "answer"),
                self._pen_button("game.reset", "reset"),
            )
            + markup.controls(
                markup.button(
                    self.say("game.blank"), {"do": "paste", "text": blank, "blank": True}
                ),
                self._ask("game.set-givens", "set_givens"),
            )
        )

    def _test_tools(self) -> str:
        return markup.controls(
            self._ask("test.follow", "follow", "tj-primary"),
            self._ask("test.step", "step"),
            self._pen_button("test.opposite", "opposite"),
            self._pen_button("test.clear", "clear-test"),
        ) + markup.controls(
            self._pen_button("test.target", "target"),
            self._ask("test.chain", "chain"),
            self._pen_button("test.leave", "test"),
        )

    def _files(self) -> str:
        say = self.view.say
        link = {"readonly": "", "hidden": "", "data_link": "", "aria_label": say("play.share")}
        return (
            markup.controls(
                self.action("play.share", "share"),
                markup.button(self.say("files.save"), data_play="save"),
                self._pen_button("files.puzzle", "save-givens"),
                self._pen_button("files.position", "save-digits"),
                self.action("play.load", "load"),
                markup.text_input("", type="file", hidden=""),
                markup.text_input("", **link),
            )
            + markup.controls(markup.field(say("explainer.paste"), markup.text_area("text", "", 3)))
            + markup.controls(
                markup.button(say("play.paste"), {"do": "paste"}),
                self._pen_button("files.restart", "restart"),
            )
        )

    def _keys(self) -> str:
        lines = (line.split(" | ") for line in self.say("keys.table").splitlines())
        rows = (markup.tag("dt", keys) + markup.tag("dd", effect) for keys, effect in lines)
        return markup.tag("dl", *rows, class_="tj-key-list")

    def _titled(self, key: str, *buttons: str) -> str:
        title = markup.tag("span", self.say(key), class_="tj-title")
        return markup.controls(title, *buttons, role="group", aria_label=self.say(key))

    def _radios(self, name: str, title: str, choices: dict[str, str]) -> str:
        return markup.radios(name, title, choices, self.call.get(name, str, next(iter(choices))))

    def _pen_button(self, key: str, action: str, data_sort: str | None = None) -> str:
        return markup.button(self.say(key), data_pad_action=action, data_sort=data_sort)

    def _ask(self, key: str, event: str, style: str | None = None) -> str:
        if event in _SPOILERS and self.policy != Policy():
            return ""
        ask = json.dumps({"do": event})
        return markup.button(self.say(key), data_play="ask", data_ask=ask, class_=style)
