"""`patterns`."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from textwrap import indent

from tejun import catalog
from tejun._api import generated, within_budget
from tejun.kinds.kind import Request
from tejun.model import WORDS
from tejun.model.kind import GenreKind
from tejun.model.mining import Mine, Pattern
from tejun.reading import every
from tejun_site.commands.terminal import ProgressLine, add_answer_flags, at_least_one, read_input


def patterns(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("kind", metavar="KIND", help="a declared genre")
    parser.add_argument("input", metavar="INPUT", nargs="?", help="boards, in place of new ones")
    parser.add_argument("--seed", default="1", help="of the hard boards to generate (default 1)")
    parser.add_argument("--size", help="such as 7, or 10x7 for width by height")
    parser.add_argument("--count", type=at_least_one, default=20, help="how many (default 20)")
    parser.add_argument("--top", type=at_least_one, default=8, help="pictures to print (default 8)")
    add_answer_flags(parser)
    given, progress, mine = parser.parse_intermixed_args(words), ProgressLine(), Mine()
    kind = catalog.find(given.kind)
    if not isinstance(kind, GenreKind):
        raise WORDS.error("not-declared", kind=given.kind)
    request = Request(given.lang, max_nodes=given.max_nodes, progress=progress)
    try:
        if given.input is None:
            made = generated(kind, given.seed, given.size, "hard", given.count, request)
            boards = [kind.read(puzzle) for puzzle in made]
        else:
            boards = every(kind.read_all(read_input(given.input), request))
        for board in boards:
            with within_budget():
                mine.add(kind.network(board), kind.explanation(board, request).steps)
    finally:
        progress.clear()
    found, arguments = mine.patterns(given.top), mine.arguments()[: given.top]
    counts = {"boards": len(boards), "assumptions": len(mine.cases)}
    if given.json:
        listed = [
            {"picture": p.sketch.text(), "cites": p.rules, "uses": p.uses, "longest": p.steps}
            for p in found
        ]
        told = [{"steps": rules, "uses": uses} for rules, uses in arguments]
        print(json.dumps({"kind": kind.name, **counts, "patterns": listed, "arguments": told}))
        return 0
    covered = sum(pattern.uses for pattern in found)
    print("#", WORDS.say(given.lang, "patterns.found", covered=covered, **counts))
    for number, pattern in enumerate(found, 1):
        print("\n#", WORDS.say(given.lang, "patterns.uses", uses=pattern.uses, steps=pattern.steps))
        print(_as_code(f"pattern-{number}", pattern))
    if arguments:
        print("\n#", WORDS.say(given.lang, "patterns.arguments"))
    for rules, uses in arguments:
        print(f"# {uses:4}  {', '.join(rules)}")
    return 0


def _as_code(name: str, pattern: Pattern) -> str:
    parts = json.dumps(name), json.dumps(pattern.rules), f'"""\n{pattern.sketch.text()}\n"""'
    return "Picture(\n" + indent(",\n".join(parts), "    ") + ",\n),"
