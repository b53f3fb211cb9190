"""The tests that every declared genre must pass, ours and an author's."""

from os import PathLike
from pathlib import Path

from tejun import catalog
from tejun.kinds import own_kinds
from tejun.model.kind import GenreKind
from tejun.testing import bad_input, examples
from tejun.testing.subject import Subject

__all__ = ["check_genre"]

CHECKS = {check.__name__: check for check in (*examples.CHECKS, *bad_input.CHECKS)}


def check_genre(genre: str | PathLike[str], *, only: str | None = None) -> None:
    """Raise `AssertionError` with every fault of a genre, given as its name or as its folder."""
    __tracebackhide__ = True
    is_named = isinstance(genre, str) and not Path(genre, "kind.py").is_file()
    kind = catalog.find(genre if is_named else own_kinds.add_folder(Path(genre).resolve()))
    if not isinstance(kind, GenreKind):
        raise kind.words.error("no-such-command", command="check_genre", kind=kind.name)
    subject = Subject(kind)
    faults = [
        f"{name}: {fault}"
        for name in ([only] if only else CHECKS)
        for fault in list(dict.fromkeys(CHECKS[name](subject)))[:20]
    ]
    if faults:
        raise AssertionError("\n".join([f"{kind.name} has faults:", *faults]))
