"""What `kinds` says of each kind."""

from typing import Any

from tejun.base.words import templates
from tejun.kinds.converting import writers
from tejun.kinds.kind import Kind
from tejun.proof.trace_json import Json

_THREE = ("easy", "medium", "hard")
_GRADES = {
    "slitherlink": (*_THREE, "expert", "extreme"),
    "sudoku": (*_THREE, "expert", "extreme"),
    "kojun": ("neigh", "once", "order", "region", "probe"),
    "nim": _THREE,
    "maze": _THREE,
    "sliding": _THREE,
}
"""The tuned generators are too slow to import just for this."""


def described(name: str, kind: Kind[Any], lang: str) -> Json:
    grades = getattr(kind, "grades", _GRADES.get(name, ()))
    own = ("solve", "explain", "hint", "generate", "verify")
    commands = list(filter(kind.offers, own))
    if hasattr(kind, "grades") and not grades:
        commands.remove("generate")
    return {
        "kind": name,
        "name": kind.words.say(lang, "name") if kind.words.has("name") else name,
        "commands": commands + ["convert"] * bool(writers(kind)),
        "grades": list(grades),
        "techniques": _techniques(kind),
    }


def _techniques(kind: Any) -> list[str]:  # noqa: ANN401
    """As steps name them. A tuned engine's rung may make several, which follow it in its words."""
    rungs = [rule.name for rule in getattr(kind, "taught", getattr(kind, "rules", ()))]
    if not hasattr(kind, "formats"):
        return list(dict.fromkeys(rungs))
    ranks, rank = {}, 0
    for key in templates(kind.words.package, "en"):
        if (name := key.removeprefix("technique.")) != key:
            ranks[name] = rank = rungs.index(name) if name in rungs else rank
    return sorted(ranks, key=ranks.__getitem__)
