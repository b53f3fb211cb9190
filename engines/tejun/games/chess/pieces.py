"""The six pieces as outlines in a square of 40, so that no font is needed."""

from tejun.base import svg

_PLINTH = "M9.5 35.5h21V33c0-1.7-1.3-3-3-3h-15c-1.7 0-3 1.3-3 3z"
_PEARLS = ((6.5, 13), (12.8, 8.8), (20, 7), (27.2, 8.8), (33.5, 13))

_SHAPES = {
    "p": (
        "M20 9a4.6 4.6 0 0 0-2.9 8.2c-1.6.6-2.6 1.8-2.6 3.3h3c-.2 4-1.7 7-4 9.5"
        "h13c-2.3-2.5-3.8-5.5-4-9.5h3c0-1.5-1-2.7-2.6-3.3A4.6 4.6 0 0 0 20 9z",
        "",
    ),
    "n": (
        "M13 30c0-5 5-7 6-12-2 1.5-3.5 1.5-5 2.5-1 .8-1.5 2.5-3 2.5-2 0-4-1.5-3.5-3.5"
        "C8.5 17 11 14 12 11.5c.6-1.3 1.7-2.2 3-2.7l.5-4.3L19 8c8 .5 11.5 9 9.5 22z",
        "M14.8 13l-.6.9M21.5 11.5c3.5 3 4.5 9 4 15",
    ),
    "b": (
        "M20 8.5c-4.5 3.3-7.5 6.5-7.5 10.5 0 2.5 1.5 4.5 3.5 5.5L14 30h12l-2-5.5"
        "c2-1 3.5-3 3.5-5.5 0-4-3-7.2-7.5-10.5z" + svg.disc(20, 6.3, 2.2),
        "M22.8 13.8l-3.3 5M16.5 24.5h7",
    ),
    "r": (
        "M11 7.5h4v3h3v-3h4v3h3v-3h4V14l-3.5 3L27 30H13l1.5-13L11 14z",
        "M15 17h10",
    ),
    "q": (
        "M13 30l-1.2-4.5L7.3 15l6.7 6-.8-10.2 4.6 9L20 9l2.2 10.8 4.6-9L26 21l6.7-6"
        "-4.5 10.5L27 30z" + "".join(svg.disc(x, y, 2) for x, y in _PEARLS),
        "M13 25.8c4-1.5 10-1.5 14 0",
    ),
    "k": (
        "M13 30c-.5-5-5.5-6.2-5.5-11 0-4.5 6-6 9.3-2.8C16 13.8 17.2 12 18.7 11.5V8.8"
        "h-2.5V6.2h2.5V3.7h2.6v2.5h2.5v2.6h-2.5v2.7c1.5.5 2.7 2.3 1.9 4.7"
        "C26.5 13 32.5 14.5 32.5 19c0 4.8-5 6-5.5 11z",
        "M17.2 16.8C19 19 20 21.5 20 24.5c0-3 1-5.5 2.8-7.7M13 26.2c4-2 10-2 14 0",
    ),
}
"""Each piece's outline above its plinth, and the lines drawn inside it."""


def drawn(letter: str, x: int, y: int, square: str | None = None) -> str:
    """The piece with this FEN letter, in the square whose top left corner is given."""
    outline, lines = _SHAPES[letter.lower()]
    inner = svg.path("body", outline + _PLINTH) + svg.path("lines", lines + "M14 30h12")
    colour = "white" if letter.isupper() else "black"
    place = f"translate({x} {y})"
    return svg.element("g", inner, class_=f"piece {colour}", transform=place, data_on=square)
