"""`table`."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence

from tejun.games.nim.formats import RULE_FORMS, named_rule, read_number
from tejun.games.nim.tables import table_answer
from tejun.kinds.kind import Request
from tejun_site.commands.terminal import ProgressLine, add_answer_flags


def table(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("rule", metavar="RULE", help=RULE_FORMS)
    parser.add_argument("--upto", default="99", metavar="N", help="the last heap (default 99)")
    add_answer_flags(parser)
    given, progress = parser.parse_args(words), ProgressLine()
    try:
        request = Request(given.lang, max_nodes=given.max_nodes, progress=progress)
        answer = table_answer(named_rule(given.rule), read_number(given.upto), request)
    finally:
        progress.clear()
    print(json.dumps(answer.record) if given.json else answer.text())
    return 0
