"""What a player sees of a game. Only this file knows the markup, and may change with it."""

import re
import time

SECONDS = 60
MARKS = """(atoms) => atoms.filter((atom) => atom.dataset.sign).map(
    ({dataset}) => dataset.sign + dataset.atom + ("trial" in dataset ? " on trial" : ""))"""
DIGITS = """(cells) => cells.map((cell) => [
    cell.dataset.cell,
    [...cell.querySelectorAll("text")].map((text) => text.textContent).join(""),
    cell.querySelector(".tint") ? "coloured" : "",
    cell.querySelector(".trial") ? "on trial" : "",
].filter(Boolean).join(" "))"""


def play_widget(page, kind):
    return page.locator(f'.tj-widget[data-kind="{kind}"][data-widget="play"]').first


def seen(widget):
    """Marks or digits; in a game of moves, the places in the board's name and the moves made."""
    if (cells := widget.locator(".tj-play [data-cell]")).count():
        return sorted(cells.evaluate_all(DIGITS))
    if (atoms := widget.locator(".tj-play [data-atom]")).count():
        return sorted(atoms.evaluate_all(MARKS))
    name = widget.locator(".tj-board").first.get_attribute("aria-label")
    return re.findall(r"\w*\d", name) + re.findall(
        r"(?i)(?:moves|hops): (\d+)", widget.inner_text()
    )


def seen_at_last(widget, wanted):
    """Waits for the game to show, and takes up an offer to continue it."""
    deadline, offer = time.monotonic() + SECONDS, widget.get_by_role("button", name="Continue it")
    while (found := seen(widget)) != wanted and time.monotonic() < deadline:
        offer.evaluate_all("(buttons) => buttons.forEach((button) => button.click())")
        widget.page.wait_for_timeout(200)
    return found


def open_file(widget, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    widget.locator('[type="file"]').first.set_input_files(file)
