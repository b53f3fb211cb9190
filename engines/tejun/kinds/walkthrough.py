"""One puzzle told from start to end, as data. The site layer lays it out as a page or a post.

All text is plain text in the request's language. Headings, the title and credits are added later.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from tejun.proof.trace_json import Json

if TYPE_CHECKING:
    from tejun.kinds.kind import B, Kind, Request


@dataclass(frozen=True)
class Figure:
    """A picture from `svg.picture`. Figures that follow one another stand side by side."""

    svg: str
    caption: str = ""


@dataclass(frozen=True)
class Listing:
    """A numbered list. An item is a sentence, or a list that goes under the sentence before it."""

    items: Sequence["str | Listing"]
    start: int = 1


@dataclass(frozen=True)
class Table:
    header: Sequence[object]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Verbatim:
    """Text whose columns must line up."""

    text: str


@dataclass(frozen=True)
class Panel:
    """Markup that needs the page's scripts but no Python, such as a stepper. A post omits it."""

    html: str


@dataclass(frozen=True)
class Folded:
    title: str
    blocks: Sequence["Block"]


Block: TypeAlias = str | Figure | Listing | Table | Verbatim | Panel | Folded
"""A bare string is a paragraph."""


@dataclass(frozen=True)
class Walkthrough:
    """The parts in the order in which they are shown. An empty one is left out."""

    overview: Sequence[Block]
    """The puzzle's picture, and what solving it takes. It gives nothing away."""
    key_step: Sequence[Block] = ()
    """The one idea or move that matters most."""
    steps: Sequence[Block] = ()
    """The whole way, with routine steps grouped."""
    solution: Sequence[Block] = ()
    """This is folded away."""
    widget: tuple[str, Json] | None = None
    """The name and first state of the widget on which the reader tries the puzzle."""


def from_text(kind: "Kind[B]", board: "B", request: "Request") -> Walkthrough:
    """What any kind can give: its hints and its explanation as text, and its `play` widget."""
    puzzle = kind.write(board)
    told = [kind.hint(board, level, None, request).text() for level in (2, 3, 4)]
    explains = kind.offers("explain")
    whole = kind.explain(board, request).text() if explains else told[2].removeprefix(told[1])
    return Walkthrough(
        overview=[Verbatim(puzzle), *told[0].splitlines()],
        key_step=told[1].removeprefix(told[0]).strip().splitlines(),
        solution=[Verbatim(part) if "\n" in part else part for part in whole.strip().split("\n\n")],
        widget=("play", {"puzzle": puzzle}) if "play" in kind.widgets() else None,
    )
