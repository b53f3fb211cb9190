"""Every loop on a small board, found by colouring cells. It shares no code with the engine."""

from functools import cache
from itertools import product
from random import Random


@cache
def loops(rows, columns):
    """Each loop as its set of edges, with the set of cells inside it."""
    cells = list(product(range(1, rows + 1), range(1, columns + 1)))
    frame = set(product(range(rows + 2), range(columns + 2)))
    found = []
    for bits in range(1, 1 << len(cells)):
        inside = {cell for index, cell in enumerate(cells) if bits >> index & 1}
        if _is_connected(inside) and _is_connected(frame - inside):
            found.append((outline(inside), frozenset(inside)))
    return found


def _is_connected(cells):
    reached = [min(cells)]
    for r, c in reached:
        near = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        reached += (near & cells).difference(reached)
    return len(reached) == len(cells)


def outline(inside):
    edges = set()
    for r, c in inside:
        edges ^= {f"h{r},{c}", f"h{r + 1},{c}", f"v{r},{c}", f"v{r},{c + 1}"}
    return frozenset(edges)


@cache
def _counts(rows, columns):
    cells = list(product(range(1, rows + 1), range(1, columns + 1)))
    return [
        "".join(str(len(outline([cell]) & edges)) for cell in cells)
        for edges, _ in loops(rows, columns)
    ]


def solutions(text):
    rows = text.split("/")
    clues = [(index, clue) for index, clue in enumerate("".join(rows)) if clue != "."]
    size = len(rows), len(rows[0])
    return [
        loop
        for loop, counts in zip(loops(*size), _counts(*size), strict=True)
        if all(counts[index] == clue for index, clue in clues)
    ]


def holds(fact, loop):
    """Whether a fact about an edge, a colour or a corner is true of a loop."""
    edges, inside = loop
    atom = fact[1:]
    test = atom.rstrip("0123456789,nsew") if atom[0] in "hv" else atom[: atom.index(",") - 1]
    place = atom[len(test) :]
    r, c = map(int, place.rstrip("nsew").split(","))
    if test in ("h", "v", "in"):
        true = (r, c) in inside if test == "in" else atom in edges
    else:
        pair = {f"h{r + ('s' in place)},{c}", f"v{r},{c + ('e' in place)}"}
        true = len(pair & edges) in {"any": (1, 2), "both": (2,), "one": (1,)}[test]
    return true == (fact[0] == "+")


def random_board(seed, sizes=((1, 2), (1, 4), (2, 2), (2, 3), (3, 3), (3, 4), (4, 3))):
    """Some of a loop's clues, now and then with one of them wrong."""
    rng = Random(seed)
    rows, columns = rng.choice(sizes)
    share = rng.choice((0.3, 0.6, 0.9))
    cells = [n if rng.random() < share else "." for n in rng.choice(_counts(rows, columns))]
    if rng.random() < 0.25:
        cells[rng.randrange(len(cells))] = rng.choice("0123")
    return "/".join("".join(cells[at : at + columns]) for at in range(0, len(cells), columns))


def edges_of(solution):
    """The lines in a `solution` field."""
    return frozenset(
        f"{letter}{r},{c}"
        for letter, rows in solution.items()
        for r, row in enumerate(rows, 1)
        for c, digit in enumerate(row, 1)
        if digit == "1"
    )
