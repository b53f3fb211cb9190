"""What counts as a break: a removal or a changed meaning, and never an addition."""

FREE = {"text", "reason", "error", "steps", "conflict", "leading", "techniques", "nodes", "place"}
"""Wording, and the engine's choice of steps. These must stay, with the same type."""
FREE_IN_LOGIC = {"move", "path", "where", "technique", "distance", "depth", "longest", "grade"}
FREE_IN_LOGIC |= {"rating", "contradictions"}
LOGIC = {"slitherlink", "sudoku", "kojun", "pairs", "plots"}


def without_free_values(command, answer):
    name, kind = command.split()[:2]
    free = FREE | (FREE_IN_LOGIC if kind in LOGIC else set())
    if name == "generate":
        free |= {"puzzle"}
    if any(line.get("status") == "multiple" for line in answer["lines"]):
        free |= {"solution", "other"}

    def kept(value):
        if isinstance(value, dict):
            return {k: type(v)() if k in free else kept(v) for k, v in value.items()}
        return [kept(each) for each in value] if isinstance(value, list) else value

    return kept(answer)


def losses(old, new, place=""):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from losses(value, new[key], f"{place}/{key}")
            else:
                yield f"{place}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{place}/{index}")
    elif old != new or type(old) is not type(new):
        yield f"{place} was {old!r}, and is {new!r}"


def broken_calls(old, new):
    """Why a call that fitted the old parameters may not mean the same with the new."""
    if old is None:
        return
    if new is None:
        yield "it cannot be called"
        return
    was, now = ([_parameter(each) for each in side] for side in (old, new))
    matched = set()
    for index, (kind, name, default) in enumerate(was):
        match = next((each for at, each in enumerate(now) if _fits(was[index], index, each, at)), 0)
        if not match and not (kind == "KEYWORD_ONLY" and any(k == "VAR_KEYWORD" for k, *_ in now)):
            yield f"{name} is gone, or has moved"
        elif match and default and match[2] != default:
            yield f"the default of {name} has changed"
        matched.add(match)
    for kind, name, default in set(now) - matched:
        if not default and not kind.startswith("VAR"):
            yield f"{name} is new, and has no default"


def _parameter(text):
    kind, rest = text.split(" ", 1)
    return kind, *rest.partition("=")[::2]


def _fits(old, old_index, new, new_index):
    if old[0].startswith("VAR"):
        return new[0] == old[0]
    if old[0] == "KEYWORD_ONLY":
        return new[1] == old[1] and new[0] in ("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD")
    if old[0] == "POSITIONAL_ONLY":
        return new_index == old_index and new[0].startswith("POSITIONAL")
    return new_index == old_index and new[:2] == old[:2]
