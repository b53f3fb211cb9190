"""Every kind, by name or by what a link or file says it is. A kind is imported when first used."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from tejun import reading
from tejun.base.errors import InputError
from tejun.base.words import COMMON
from tejun.kinds import own_kinds
from tejun.kinds.kind import Kind, Request
from tejun.reading import GameId, Piece, Text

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
    "binairo": ("takuzu", "binoxxo", "unruly"),
    "fillomino": ("filling",),
    "hashi": ("hashikake", "hashiwokakero", "bridges"),
    "heyawake": (),
    "hitori": ("singles",),
    "kakuro": (),
    "killer": ("killersudoku", "sumdoku"),
    "lits": (),
    "magnets": ("magnetic", "magnete"),
    "masyu": ("mashu", "pearl"),
    "nanro": (),
    "nonogram": ("nonograms", "pattern"),
    "nurikabe": (),
    "ripple": ("hakyuu", "hakyukoka"),
    "shikaku": ("sikaku", "rectangles", "rect"),
    "skyscrapers": ("skyscraper", "building", "wolkenkratzer", "towers"),
    "starbattle": ("sternenschlacht",),
    "tents": ("tent", "zeltlager"),
    "yajilin": ("yajirin",),
}
"""The kinds that are declared in `genres/`, each with the other names that it answers to."""
_TUNED = {
    "slitherlink": ("slither", "loopy"),
    "sudoku": ("solo",),
    "kojun": ("cojun",),
    "sliding": ("fifteen",),
}
"""Those of `MODULES` that have links or files, with their other names there."""
_NAMED = {word: name for name, others in (_TUNED | GENRES).items() for word in (name, *others)}
_EXAMPLE = "https://puzz.link/p?slither/4/3/h730bgd"


def find(name: object) -> Kind[Any]:
    """A site's own kind wins over a built-in of the same name, and a package's over a genre."""
    if isinstance(name, str):
        built_in = next((key for key, others in GENRES.items() if name in others), name)
        is_built_in = built_in in MODULES or built_in in GENRES
        if module := own_kinds.find(name, overriding=is_built_in, installed=name not in MODULES):
            return _adapted(name, module)
        if is_built_in:
            path = MODULES.get(built_in, f"tejun.genres.{built_in}.kind")
            return _adapted(built_in, import_module(path))
    if name == "auto":
        raise COMMON.error("auto-needs-a-puzzle")
    raise COMMON.error("no-such-kind", name=str(name)[:40], known=", ".join(names()))


def is_auto(name: str) -> bool:
    return name == "auto" and not own_kinds.find(name, overriding=True)


def genres() -> list[str]:
    return list(GENRES)


def names() -> list[str]:
    """The built-in kinds, then authors' own."""
    return list(dict.fromkeys([*MODULES, *genres(), *own_kinds.sources()]))


@cache
def _adapted(name: str, module: ModuleType) -> Kind[Any]:
    defined, package = getattr(module, "KIND", None), module.__package__ or module.__name__
    if isinstance(defined, Kind):
        return defined
    from tejun.author import Game, Genre, Puzzle

    if isinstance(defined, Genre) and not package.startswith("tejun.genres."):
        from tejun.author.genre_kind import OwnGenreKind

        return OwnGenreKind(name, package, defined, str(module.__file__))
    if isinstance(defined, Genre):
        from tejun.model.kind import GenreKind

        return GenreKind(name, package, defined)
    if isinstance(defined, Puzzle):
        from tejun.author.puzzle_kind import PuzzleKind

        return PuzzleKind(name, package, defined)
    if isinstance(defined, Game):
        from tejun.author.game_kind import GameKind

        return GameKind(name, package, defined)
    from tejun.base.source_error import SourceError

    raise SourceError(
        str(module.__file__),
        "it must end with `KIND = YourClass()`, brackets included, "
        "where the class extends Genre, Puzzle or Game of tejun.author",
    )


def read_any(text: str, request: Request) -> Iterator[tuple[Kind[Any], Any] | InputError]:
    """Each puzzle with its kind, or the reason why it cannot be read; never nothing."""
    for piece in _pieces(text):
        try:
            if isinstance(piece, InputError):
                raise piece
            kind = find(_name_of(piece))
            yield kind, kind.read_piece(piece, request)
        except InputError as error:
            yield error


def kind_of(text: str) -> str:
    """The kind of the one puzzle in a link or a file. Raises `InputError` if it does not say."""
    return _name_of(reading.only(_pieces(text)))


def _pieces(text: str) -> Iterator[Piece | InputError]:
    is_empty = True
    for piece in reading.pieces(text):
        is_empty = False
        yield piece
    if is_empty and re.fullmatch(r"(?s)\s*|.{0,999}https?://.*", text):
        yield reading.no_puzzle(text, reading.Notation())
    elif is_empty:
        yield COMMON.error("kind-untold", example=_EXAMPLE)


def _name_of(piece: Piece) -> str:
    if isinstance(piece, GameId) and not piece.genre:
        return _reader_of(piece)
    if isinstance(piece, Text) or not piece.genre:
        raise COMMON.error("kind-untold", piece.line, example=_EXAMPLE)
    if isinstance(piece, GameId) and piece.genre == "solo" and "k" in piece.parameters:
        return "killer"
    # Janko writes a variant beside its genre, as in "sudoku, killer".
    words = sorted(re.findall(r"\w+", piece.genre), key="sudoku".__eq__)
    words = [piece.genre, "".join(words), *words]
    if found := next((_NAMED[word] for word in words if word in _NAMED), None):
        return found
    own = own_kinds.sources()
    for name in sorted(own, key=lambda name: name not in words):
        if name in words or not set(words).isdisjoint(getattr(_own_forms(name), "names", ())):
            return name
    raise COMMON.error("genre-lacking", piece.line, genre=piece.genre[:30])


def _own_forms(name: str) -> Any:  # noqa: ANN401
    return getattr(getattr(own_kinds.module_of(name), "KIND", None), "forms", None)


def _reader_of(piece: GameId) -> str:
    """A bare ID names no game, so it belongs to the one kind that can read it."""
    text = f"{piece.parameters}:{piece.body}"
    forms = {name: import_module(f"tejun.genres.{name}.forms").FORMS for name in GENRES}
    forms |= {name: _own_forms(name) for name in own_kinds.sources()}
    read = {name: find(name).read_all(text, Request()) for name in _TUNED}
    read |= {name: each.read_all(text) for name, each in forms.items() if each}
    able = [name for name, found in read.items() if not isinstance(next(found), InputError)]
    if len(able) != 1:
        key = "id-ambiguous" if able else "id-unknown"
        raise COMMON.error(key, piece.line, kinds=", ".join(able))
    return able[0]
