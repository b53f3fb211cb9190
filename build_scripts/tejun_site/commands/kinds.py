"""`kinds`."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence

import tejun
from tejun.base.words import languages


def kinds(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("--json", action="store_true", help="with the techniques; one to a line")
    parser.add_argument("--lang", choices=languages(), default="en")
    given = parser.parse_args(words)
    found = tejun.kinds(lang=given.lang)
    width = max(len(each["kind"]) for each in found)
    for each in found:
        grades = f" ({', '.join(each['grades'])})" if each["grades"] else ""
        commands = ", ".join(each["commands"]).replace("generate", "generate" + grades)
        line = f"{each['kind']:{width}}  {each['name']}: {commands}"
        print(json.dumps(each, ensure_ascii=False) if given.json else line)
    return 0
