"""What a search for drills has found: `drills.toml`, beside a kind's words.

It holds positions and no answers. Each is proved again when it is used, so a change to an engine
can cost a bank some drills, but cannot make one wrong.
"""

from __future__ import annotations

import json
import pkgutil
import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tejun.base.errors import InputError
from tejun.logic.drills import WORDS
from tejun.logic.drills.drill import Drill
from tejun.proof.trace import Fact
from tejun.reason.deduce import Position

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

FILE = "drills.toml"
FORMAT = 1


class Final(NamedTuple):
    """A puzzle whose explanation uses a technique."""

    puzzle: str
    beyond: int
    """By how many techniques its hardest step is harder."""


@dataclass
class Bank:
    drills: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each technique, the packed marks on each puzzle."""
    near_misses: dict[str, dict[str, str]] = field(default_factory=dict)
    """The same, where an easier technique applies too. They stand in where drills are too rare."""
    finals: dict[str, Final] = field(default_factory=dict)
    tried: int = 0
    """How many boards have been generated, so that a further search takes new ones."""

    @classmethod
    def read(cls, text: str, name: str = FILE) -> Bank:
        try:
            stored = tomllib.loads(text.removeprefix("\ufeff"))
            if stored["format"] > FORMAT:
                raise WORDS.error("newer-bank", file=name)
            bank = cls(tried=int(stored["tried"]))
            for board in stored.get("board", ()):
                puzzle = _text(board["puzzle"])
                for key, table in bank._tables().items():
                    for technique, marks in board.get(key, {}).items():
                        table.setdefault(technique, {})[puzzle] = _text(marks)
                for technique, beyond in board.get("needs", {}).items():
                    bank.finals[technique] = Final(puzzle, int(beyond))
        except InputError:
            raise
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise WORDS.error("bad-bank", file=name, cause=error) from None
        return bank

    def written(self) -> str:
        lines: dict[str, list[str]] = {}
        for key, table in self._tables().items():
            for technique, found in sorted(table.items()):
                for puzzle, marks in found.items():
                    lines.setdefault(puzzle, []).append(f'{key}.{technique} = "{marks}"')
        for technique, (puzzle, beyond) in sorted(self.finals.items()):
            lines.setdefault(puzzle, []).append(f"needs.{technique} = {beyond}")
        head = f"# Written by `tejun bank`.\nformat = {FORMAT}\ntried = {self.tried}\n"
        return head + "".join(
            "\n".join(
                ["\n[[board]]", f"puzzle = {json.dumps(puzzle, ensure_ascii=False)}", *own, ""]
            )
            for puzzle, own in sorted(lines.items())
        )

    def _tables(self) -> dict[str, dict[str, dict[str, str]]]:
        return {"drill": self.drills, "near": self.near_misses}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not text")
    return value


@cache
def _stored(text: bytes, package: str) -> Bank:
    return Bank.read(text.decode(errors="replace"), f"{package.rpartition('.')[2]}/{FILE}")


def bank_of(kind: LogicKind[Any, Any]) -> Bank:
    """Empty if the kind has none. It is shared, so leave it as it is."""
    try:
        text = pkgutil.get_data(kind.words.package, FILE)
    except OSError:
        text = None
    return _stored(text, kind.words.package) if text else Bank()


def packed(start: Position, facts: Iterable[Fact]) -> str:
    """`+2-+` says true, skip two, false, true, along the atoms. Any other notes follow in full."""
    marks, kept = list(facts), []
    for fact in sorted(marks, key=lambda fact: fact[0]):
        if start.is_open(fact[1:]):
            start.add([fact])
            kept.append(fact)
    signs = {fact[1:]: fact[0] for fact in kept}
    along = "".join(signs.pop(atom, ".") for atom in start.atoms()).rstrip(".")
    others = (sign + atom for atom, sign in signs.items())
    return " ".join([re.sub(r"\.+", lambda gap: str(len(gap[0])), along), *others])


def unpacked(atoms: Sequence[str], text: str) -> tuple[Fact, ...]:
    along, *others = text.split(" ")
    signs = re.sub(r"\d{1,4}", lambda gap: "." * int(gap[0]), along)
    marks = [sign + atom for sign, atom in zip(signs, atoms, strict=False) if sign in "+-"]
    return (*sorted(marks, key=lambda fact: fact[0]), *others)


def drill_of(kind: LogicKind[Any, Any], technique: str, puzzle: str, marks: str) -> Drill:
    board = kind.read(puzzle)
    return Drill(kind, board, technique, unpacked(kind.position(board).atoms(), marks))


def proved(
    kind: LogicKind[Any, Any], technique: str, stored: Iterable[tuple[str, str]]
) -> Iterator[Drill]:
    drills = (drill_of(kind, technique, puzzle, marks) for puzzle, marks in stored)
    return filter(Drill.is_easiest, drills)
