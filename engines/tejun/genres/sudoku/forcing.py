"""Cell and house forcing chains: a chain from each option of a constraint, all to the same end."""

from collections.abc import Iterator
from functools import cache

from tejun.genres.sudoku.board import PLACED, bits, constraint_name, removals, union_at
from tejun.genres.sudoku.chains import Web
from tejun.genres.sudoku.links import link_step, plain_links
from tejun.genres.sudoku.position import SudokuPosition
from tejun.proof.trace import Branch, Split


def forcing_chain(known: SudokuPosition, targets: int = -1) -> Iterator[Split]:
    """Shortest first."""
    grid, candidates = known.grid, known.open
    web = Web(known, plain_links(known))

    @cache
    def spread(option: int) -> tuple[list[int], list[int]]:
        """The layers of links that an option fires, and what is false after 0, 1, 2... of them."""
        false = [grid.rivals[option] & candidates]
        layers = list(web.layers(web.fired_by(false[0])))
        for layer in layers:
            false.append(false[-1] | union_at(web.head_sees, layer))
        known.budget.spend(len(layers))
        return layers, false

    def distance(option: int, victim: int) -> int:
        return next(n for n, false in enumerate(spread(option)[1]) if false >> victim & 1)

    found = []
    for constraint, members in enumerate(grid.members):
        options = list(bits(members & candidates))
        shared = targets if len(options) > 2 else 0
        for option in options:
            shared = shared and shared & spread(option)[1][-1]
        for victim in bits(shared):
            size = len(options) + sum(distance(option, victim) for option in options)
            found.append((size, constraint, victim))

    for _, constraint, victim in sorted(found):
        branches, victims = [], candidates
        for option in bits(grid.members[constraint] & candidates):
            layers, way = spread(option)[0][: distance(option, victim)], []
            if layers:
                last = next(i for i in bits(layers[-1]) if web.head_sees[i] >> victim & 1)
                way = web.way_to(last, layers[:-1])
            victims &= grid.seen_by(way[-1].head if way else 1 << option)
            branches.append(Branch(PLACED[option], tuple(link_step(known, link) for link in way)))
        rule = "cell-forcing-chain" if constraint < 81 else "house-forcing-chain"
        gone = removals(grid.members[constraint] & ~candidates)
        yield Split(tuple(branches), removals(victims), rule, (constraint_name(constraint),), gone)
