"""Masyu's ladder."""

from tejun.author import Basic, Corridor, Picture, ShortCircuit, Use, cells_in


def _how_decided(use: Use) -> dict[str, object]:
    """By a line that is already in place, or by something in the way."""
    pearl = use.cites[0].words["cell"]
    lines = [cells_in(fact) for fact in use.because if fact[0] == "+"]
    return {"case": "entered" if any(pearl in ends for ends in lines) else "blocked"}


def _by_colour(use: Use) -> dict[str, object]:
    return {"case": use.cites[0].rule}


TECHNIQUES = (
    Picture(
        "wall",
        ("white", "black"),
        """
        .   .   .      .   .   .
                           |
        ~   w   .  ->  ~   w x .
                           |
        .   .   .      .   .   .
        """,
        """
        .   .   .   .      .   .   .   .
                                   x
        ~   b   .   .  ->  ~   b - . - .
                                   x
        .   .   .   .      .   .   .   .
        """,
        """
        .   .   .   .   .      .   .   .   .   .
                                           x
        ~   .   b   .   .  ->  ~   . x b - . - .
                                           x
        .   .   .   .   .      .   .   .   .   .
        """,
        grade="easy",
    ),
    Basic("white", words=_how_decided),
    Basic("black", words=_how_decided),
    Basic("white-turn"),
    Basic("passed", "path", "full"),
    Basic("one-way", "path", "needed"),
    Basic("dead-end", "path", "starved"),
    Basic("early-loop", "loop", "early"),
    Basic("closed", "loop", ("closed", "unreachable")),
    Picture("two-blacks", "black", ".   .   b   b   .   .  ->  . - . - b x b - . - ."),
    Picture(
        "three-whites",
        ("white", "white-turn"),
        """
        .   .   .      .   .   .
                       |   |   |
        w   w   w  ->  w x w x w
                       |   |   |
        .   .   .      .   .   .
        """,
    ),
    Picture(
        "diagonal-whites",
        ("black", "white", "white-turn", "path"),
        """
        w   .   w      w   .   w

        .   b   .      .   b   .
                   ->      |
        .   .   .      .   .   .
                           |
        .   .   .      .   .   .
        """,
    ),
    Picture(
        "no-turn",
        ("white", "white-turn"),
        ". - .   w   . - .  ->  . - . x w x . - .",
        ". - .   w   w  ->  . - . x w x w",
    ),
    Picture(
        "arm-into-white",
        ("black", "white", "white-turn"),
        ".   .   b   .   w   w  ->  . - . - b x .   w   w",
        ".   .   b   .   w   . - .  ->  . - . - b x .   w   . - .",
    ),
    ShortCircuit("pearl-loop", ("black", "white"), "loop", words=_by_colour),
    Corridor("corridor", "path", "loop"),
    Basic("fence", grade="hard"),
)
