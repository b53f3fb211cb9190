"""The `tejun` command: finds the subcommand, and turns failures into messages and exit codes."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from tejun._api import within_budget
from tejun.base.errors import InputError
from tejun.base.words import LANGUAGES, languages
from tejun_site.commands.terminal import print_error_record, report

COMMANDS = {
    "solve": ("puzzles", "the answer, fast, without reasons"),
    "explain": ("puzzles", "the steps to the answer"),
    "hint": ("puzzles", "a hint, from level 1 to 4"),
    "generate": ("puzzles", "new puzzles from a seed"),
    "drill": ("drills", "positions in which one technique is the easiest step"),
    "bank": ("drills", "search for a genre's drills, and store them beside it"),
    "inspect": ("puzzles", "a setter's report: open places, repairs, redundant clues"),
    "convert": ("puzzles", "the same puzzle as a link, as text or as a pzprv3 file"),
    "worksheet": ("worksheet", "new puzzles to print, with hints and answers, as a PDF"),
    "kinds": ("kinds", "list the kinds of puzzle, and what each can do"),
    "patterns": ("patterns", "the assumptions that recur in a genre, as pictures"),
    "table": ("table", "the Grundy values of one heap"),
    "verify": ("verify", "check the traces that `explain --json` wrote"),
    "new": ("new", "start a site of your own"),
    "build": ("site", "regenerate the articles, then build the site"),
    "serve": ("site", "build, serve on this machine, and rebuild on change"),
    "export": ("export", "an article of the site, for Zenn, Qiita or any Markdown"),
    "words": ("words", "the sentences that the site lacks in a language, or may reword"),
    "check": ("site", "fail with a diff if a generated article is out of date"),
}
"""Each command's module in `commands`, which is imported only when it runs, and its summary."""

Command = Callable[[argparse.ArgumentParser, Sequence[str]], int]

_LAYOUT = partial(argparse.RawDescriptionHelpFormatter, width=80)
"""With no width, argparse imports `shutil` and three compression libraries to find one."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""A quick command then ends before the collector has run at all."""


class _Parser(argparse.ArgumentParser):
    """Bad usage, too, gives a script that asked for JSON an object to read."""

    as_json = False

    def error(self, message: str) -> NoReturn:
        if self.as_json:
            print_error_record(message)
        super().error(message)


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = _Parser(
        prog="tejun",
        description="Puzzle explainers whose every step is computed and checked.",
        epilog="commands:\n" + "\n".join(f"  {n:10}{about}" for n, (_, about) in COMMANDS.items()),
        formatter_class=_LAYOUT,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of those below")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    words = list(sys.argv[1:] if arguments is None else arguments)
    # argparse takes any start of a flag for the flag.
    parser.as_json = as_json = not {"--j", "--js", "--jso", "--json"}.isdisjoint(words)
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"tejun {version('tejun')}")
        return 0
    if not words:
        parser.print_help(sys.stderr)
    name = parser.parse_args(words[:1]).command
    module, about = COMMANDS[name]
    try:
        if name != "new":
            _use_the_sites_words(_language(words))
        command: Command = getattr(import_module(f"tejun_site.commands.{module}"), name)
        own = _Parser(f"tejun {name}", description=about, formatter_class=_LAYOUT)
        own.as_json = as_json
        with within_budget():
            return command(own, words[1:])
    except InputError as error:
        report(error.text(lang if (lang := _language(words)) in languages() else "en"), as_json)
        return 2
    except KeyboardInterrupt:
        print("\ntejun: stopped", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        report(f"{error.filename or name}: {error.strerror or error}", as_json)
        return 2
    except Exception as error:
        from tejun_site.base.advice import own_code_fault

        if not (fault := own_code_fault(error)):
            raise
        report(fault, as_json)
        return 2


def _language(words: Sequence[str]) -> str:
    parted = (part for word in words for part in word.split("=", word.startswith("--lang=")))
    return next((value for flag, value in pairwise(parted) if flag == "--lang"), "en")


def _use_the_sites_words(lang: str) -> None:
    """A site's config is slow to read, so look for a sign that it is needed first."""
    here = Path.cwd()
    site = next((each for each in (here, *here.parents) if any(each.glob("mkdocs.y*ml"))), None)
    if site and (lang not in LANGUAGES or any(site.glob("explainers/words.*.toml"))):
        from tejun_site.base.project import Project

        Project.at(site)
