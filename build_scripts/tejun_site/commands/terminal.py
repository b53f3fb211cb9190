"""Input from a path, a pipe or the command line itself, and progress on standard error."""

import argparse
import json
import os
import re
import sys
import time

from tejun.base.errors import InputError
from tejun.base.words import COMMON, languages
from tejun.reading import MAX_BYTES
from tejun_site.base.decoding import decode

_EXTENSION = r"[a-z]{2}[a-z0-9]{0,4}|TXT|CSV|PGN|FEN|EPD|SDK|SDM|OBF"
_FILE_NAME = re.compile(rf"(?!.*\b\d+\.[a-h]x[a-h]\d$)[^\n?#]*\w\.(?:{_EXTENSION})")
_SECONDS_BEFORE_PROGRESS = 2


def read_input(source: str) -> str:
    """The text of a file, of standard input for `-`, or else the argument itself."""
    if source == "-":
        return read_file(source)
    # `.` and `../..` are folders, but on a command line they are rows of empty cells.
    if os.path.exists(source) and source.strip("./"):
        return read_file(source)
    rows = source.split("/")
    if _FILE_NAME.fullmatch(source) and not (rows[2:] and len(set(map(len, rows))) == 1):
        raise InputError(f"{source}: there is no such file")
    return source


def read_file(path: str, most: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input for `-`."""
    if path == "-" and (sys.stdin is None or sys.stdin.closed):
        raise InputError("standard input can be read only once: give the other input as a path")
    if path != "-" and os.path.getsize(path) > most:
        raise COMMON.error("too-large", megabytes=most // 1_000_000)
    with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise COMMON.error("too-large", megabytes=most // 1_000_000)
    return decode(data)


def report(message: str, as_json: bool) -> None:
    """An error goes to standard error, and also takes the place of an answer in JSON."""
    print(f"tejun: {message}", file=sys.stderr)
    if as_json:
        print_error_record(message)


def print_error_record(message: str) -> None:
    print(json.dumps({"status": "error", "error": message}, ensure_ascii=False), flush=True)


def add_answer_flags(parser: argparse.ArgumentParser) -> None:
    """The flags of every command that answers a question."""
    parser.add_argument("--json", action="store_true", help="one JSON object a line")
    parser.add_argument("--lang", choices=languages(), default="en")
    parser.add_argument("--max-nodes", type=at_least_one, metavar="N", help="the search budget")


def at_least_one(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text) or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


class ProgressLine:
    """Says nothing for quick work; then one line that updates, or a line now and then in a log."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _SECONDS_BEFORE_PROGRESS
        self._shown = False

    def __call__(self, share_done: float | None, nodes: int) -> None:
        if time.monotonic() < self._due:
            return
        done = "" if share_done is None else f"{share_done:.0%} decided, "
        self._shown = sys.stderr.isatty()
        print(f"working: {done}{nodes:,} nodes", end="\r" if self._shown else "\n", file=sys.stderr)
        self._due = time.monotonic() + (0.2 if self._shown else 5)

    def clear(self) -> None:
        if self._shown:
            print(" " * 60, end="\r", file=sys.stderr)
        self._shown = False
