"""Every kind, by name. A kind is imported only when it is first used."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from tejun.base.words import COMMON
from tejun.kinds import own_kinds
from tejun.kinds.kind import Kind

MODULES = {
    "slitherlink": "tejun.genres.slitherlink.kind",
    "sudoku": "tejun.genres.sudoku.kind",
    "kojun": "tejun.genres.kojun.kind",
    "nim": "tejun.games.nim.kind",
    "maze": "tejun.games.maze.kind",
    "sliding": "tejun.games.sliding.kind",
    "othello": "tejun.games.othello.kind",
    "chess": "tejun.games.chess.kind",
}
"""The kinds with engines of their own. Each module has a `KIND`."""
GENRES = {
    "akari": ("lightup",),
    "binairo": ("takuzu", "unruly"),
    "fillomino": ("filling",),
    "hashi": ("hashikake", "bridges"),
    "heyawake": (),
    "hitori": ("singles",),
    "kakuro": (),
    "killer": (),
    "lits": (),
    "magnets": (),
    "masyu": ("mashu", "pearl"),
    "nanro": (),
    "nonogram": (),
    "nurikabe": (),
    "ripple": ("hakyuu",),
    "shikaku": ("rect",),
    "skyscrapers": ("towers",),
    "starbattle": (),
    "tents": (),
    "yajilin": ("yajirin",),
}
"""The kinds that are declared in `genres/`, each with the other names that it answers to."""


def find(name: object) -> Kind[Any]:
    """An author's own kind wins over a built-in of the same name."""
    if isinstance(name, str):
        built_in = next((key for key, others in GENRES.items() if name in others), name)
        is_built_in = built_in in MODULES or built_in in GENRES
        if module := own_kinds.find(name, overriding=is_built_in):
            return _adapted(name, module)
        if is_built_in:
            path = MODULES.get(built_in, f"tejun.genres.{built_in}.kind")
            return _adapted(built_in, import_module(path))
    raise COMMON.error("no-such-kind", name=str(name)[:40], known=", ".join(names()))


def genres() -> list[str]:
    return [name for name in GENRES if find_spec(f"tejun.genres.{name}.kind")]


def names() -> list[str]:
    """The built-in kinds, then authors' own."""
    return list(dict.fromkeys([*MODULES, *genres(), *own_kinds.sources()]))


@cache
def _adapted(name: str, module: ModuleType) -> Kind[Any]:
    defined, package = getattr(module, "KIND", None), module.__package__ or module.__name__
    if isinstance(defined, Kind):
        return defined
    from tejun.author import Game, Genre, Puzzle

    if isinstance(defined, Genre):
        from tejun.model.kind import GenreKind

        return GenreKind(name, package, defined)
    if isinstance(defined, Puzzle):
        from tejun.cells.kind import CellKind

        return CellKind(name, package, defined)
    if isinstance(defined, Game):
        from tejun.author.game_kind import GameKind

        return GameKind(name, package, defined)
    from tejun.base.source_error import SourceError

    raise SourceError(
        str(module.__file__),
        "it must end with `KIND = YourClass()`, brackets included, "
        "where the class extends Genre, Puzzle or Game of tejun.author",
    )
