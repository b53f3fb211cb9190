"""A game: hop one or two pads at a time, to get home."""

import re

from tejun.author import (
    Disclosure,
    Game,
    Policy,
    Reply,
    disclose,
    hint_bar,
    markup,
    plain_lines,
    svg,
    words,
)

from .hops import way_home

WORDS = words(__name__)


def play(call):
    puzzle, moves = call.get("puzzle", str), list(call.state.get("moves", []))
    whole, policy = KIND.read(puzzle), Policy.of(call)
    if call.action == "hop":
        moves.append(call.get("by", int, 1))
    left = max(whole - sum(moves), 0)
    said = f"Hops: {len(moves)}"
    if call.action == "hint":
        said = disclose(KIND.hints(left, call.lang), policy.level(call)).text()
    marks = [svg.target(svg.box(0, 0, 40, 40), "Hop 2", {"do": "hop", "by": 2})]
    marks.append(svg.Mark(0, svg.label("symbol", 20, 20, str(left))))
    html = markup.beside(
        svg.board((40, 40), marks, f"{left} from home", "frog"),
        markup.controls(markup.button("Hop 1", {"do": "hop"}, enabled=left > 0)),
        hint_bar(call.lang, policy, enabled=left > 0),
        markup.message(said, "good"),
        markup.tag("div", markup.paragraph("Get the frog home.")),
    )
    return Reply({**call.state, "moves": moves}, html, data={"new_game": False})


class Frog(Game):
    def read(self, text):
        line = next(line for line in plain_lines(text) if line.text.strip())
        if not re.fullmatch(r"F\.*H", line.text.strip()):
            raise WORDS.error("not-a-pond", line.number)
        return len(line.text.strip()) - 1

    def write(self, board):
        return "F" + "." * (board - 1) + "H"

    def picture(self, board, lang):
        pads = [svg.Mark(0, svg.path("pad", svg.disc(20 + 40 * n, 20, 15))) for n in range(board)]
        frog = svg.Mark(1, svg.element("text", "F", x=15, y=25))
        return svg.picture((40 * board, 40), [*pads, frog], self.write(board), "frog")

    def hints(self, board, lang):
        way = way_home(board)
        yield Disclosure("The frog can get home.", {"status": "solvable"})
        yield Disclosure(WORDS.say(lang, "left", n=len(way)), {"distance": len(way)})
        yield Disclosure(f"Hop {way[0]}.", {"move": way[0]})
        yield Disclosure(f"The way is {way}.", {"path": way})

    def widgets(self):
        return {"play": play}


KIND = Frog()
