"""Two symbols: half of each line is o, and no three in a line are alike."""

from tejun.author import Count, Holds, Puzzle, svg


class Pairs(Puzzle):
    symbols = "ox"
    rules = ("three", "half")

    def constraints(self, grid):
        rows = [grid.row(n) for n in range(1, grid.rows + 1)]
        for line in rows + [grid.column(n) for n in range(1, grid.columns + 1)]:
            yield Count("half", line, "o", len(line) // 2, start=line[0], n=len(line) // 2)
            for three in zip(line, line[1:], line[2:], strict=False):
                yield Holds("three", three, lambda a, b, c: not a == b == c)

    def draw(self, character, x, y):
        if character == "o":
            return svg.path("ring", svg.disc(x, y, 12))
        return svg.label("symbol", x, y, "×")


KIND = Pairs()
