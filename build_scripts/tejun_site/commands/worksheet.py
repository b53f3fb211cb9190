"""`worksheet`."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from tejun.base.errors import InputError
from tejun.base.words import languages
from tejun_site import worksheets
from tejun_site.base.generated import write_atomically
from tejun_site.commands.terminal import ProgressLine, at_least_one
from tejun_site.worksheets.distinct import WORDS
from tejun_site.worksheets.typesetting import PAPERS


def worksheet(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("kind", metavar="KIND", help="a logic puzzle that has a generator")
    parser.add_argument("--seed", required=True, help="the same seed gives the same puzzles")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.pdf")
    parser.add_argument("--count", type=at_least_one, default=6)
    parser.add_argument("--size", help="such as 7, or 10x7 for width by height")
    parser.add_argument("--grade")
    parser.add_argument("--technique", metavar="RULE", help="one that every puzzle needs")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    parser.add_argument("--lang", choices=languages(), default="en")
    parser.add_argument("--max-nodes", type=at_least_one, metavar="N", help="the search budget")
    given = vars(parser.parse_args(words))
    out, progress = given.pop("out"), ProgressLine()
    if out.suffix.lower() != ".pdf":
        raise WORDS.error("not-a-pdf", path=out)
    if out.is_dir():
        raise InputError(f"{out} is a folder; --out takes a file")
    try:
        document = worksheets.worksheet(**given, progress=progress)
    finally:
        progress.clear()
    write_atomically(out, document)
    print(f"Wrote {out}", file=sys.stderr)
    return 0
