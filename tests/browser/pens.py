"""Playing a declared genre as a person would: by finger, or from the keyboard."""

from itertools import pairwise

from tejun.base.budget import Budget
from tejun.model.facts import cells_in

_ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}


class Finger:
    """Points are rows and columns; whole numbers are the centres of cells."""

    def __init__(self, widget, first_cell='[data-cell="r1c1"]'):
        self.widget, self._touch = widget, widget.page.context.new_cdp_session(widget.page)
        self._first_cell = widget.locator(first_cell)

    def drag(self, *points):
        left, top, side = self._first_cell.evaluate(
            """(cell) => {
                const box = cell.closest(".tj-play");
                box.scrollIntoView({ block: "center", behavior: "instant" });
                const { x, y, width } = cell.getBoundingClientRect();
                return [x, y, width];
            }"""
        )
        halves = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(points)]
        path = [points[0], *(p for pair in zip(halves, points[1:], strict=True) for p in pair)]
        for n, (row, column) in enumerate(path):
            at = {"x": left + side * (column - 0.5), "y": top + side * (row - 0.5)}
            self._send("touchMove" if n else "touchStart", [at])
        self._send("touchEnd", [])

    tap = drag

    def make(self, pen, fact, value):
        first, *other = cells_in(fact)
        if pen == "line":
            self.drag(first, *other)
        elif pen == "border":
            row, column = other[0]
            end = (row + 0.5, column - 0.5) if row == first[0] else (row - 0.5, column + 0.5)
            self.drag((row - 0.5, column - 0.5), end)
        else:
            self.tap(first)
        if pen == "digits":
            self.widget.locator(f'[data-value="{value}"]').tap()

    def _send(self, sort, points):
        self._touch.send("Input.dispatchTouchEvent", {"type": sort, "touchPoints": points})


class Keys:
    def __init__(self, widget):
        self.widget, self._press = widget, widget.page.keyboard.press
        widget.locator(".tj-board").first.focus()
        self._press("Enter")

    def go_to(self, cell):
        here = cells_in(self.widget.locator(":focus").get_attribute("data-cell"))[0]
        for (down, across), arrow in _ARROWS.items():
            for _ in range(down * (cell[0] - here[0]) + across * (cell[1] - here[1])):
                self._press(arrow)

    def make(self, pen, fact, value):
        first, *other = cells_in(fact)
        self.go_to(first)
        if other:
            self._press("Shift+" + ("ArrowRight" if first[0] == other[0][0] else "ArrowDown"))
        else:
            self._press(str(value) if pen == "digits" else "Space")


def answer(kind, puzzle):
    """The marks that a player must make: each as its pen, its fact and its value."""
    board = kind.read(puzzle)
    solution, first = kind.count(board, Budget()).solutions[0], kind.network(board).variables[0]
    facts = [fact for fact in first.facts if fact[1:] in solution and fact not in first.givens]
    marks = [(first.pen, fact, first.entry(fact).value) for fact in facts]
    return [mark for mark in marks if mark[2] != getattr(first, "blank", None)]
