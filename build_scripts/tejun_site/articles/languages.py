"""What a site lacks in its languages, and what it has in one that it does not list."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from tejun.base.words import LANGUAGES
from tejun.kinds import own_kinds
from tejun_site.base import site_words
from tejun_site.base.project import Project
from tejun_site.base.styles import ENGINES

_OF_EVERY_SITE = ("tejun", "tejun_site", "tejun_site.publishing", "tejun_site.publishing.offline")
_IMPORT = re.compile(r"(?m)^\s*(?:from (tejun[\w.]*) import (\([^)]*|.*)|import (tejun[\w.]*))")
_LOOKS_LIKE_A_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_](?:[A-Z]{2}|[A-Z][a-z]{3}))?")


def unlisted(project: Project) -> Iterator[str]:
    """A warning for each language in which something is written and will not be published."""
    listed = [tree.lang for tree in project.trees]
    found: dict[str, list[Path]] = {}
    for path in sorted(project.explainers.glob("*/*.md")):
        is_excused = path.stem in LANGUAGES and not project.lists_languages
        if _LOOKS_LIKE_A_LANGUAGE.fullmatch(path.stem) and not is_excused:
            found.setdefault(path.stem, []).append(path)
    for lang, path in site_words.files(project.explainers).items():
        if lang not in LANGUAGES:
            found.setdefault(lang, []).append(path)
    for lang, (first, *others) in found.items():
        if lang not in listed:
            what = project.name_of(first) + (f" and {len(others)} more are" if others else " is")
            yield (
                f"{what} in {lang}, which is not a language of this site; in mkdocs.yml, give "
                f"the tejun plugin `languages: [{', '.join([*listed, lang])}]`"
            )


def missing(project: Project, lang: str, modules: Iterable[Path]) -> dict[str, str]:
    """The sentences that the site does not yet word itself, by name, each as it now stands.

    `modules` are those that its articles loaded, which tell its kinds.
    """
    file = site_words.files(project.explainers).get(lang)
    own, usable = site_words.named_in(file) if file else {}, _usable(modules)
    found: dict[str, str] = {}
    for name, part in site_words.parts().items():
        if part.package not in usable:
            continue
        if lang in LANGUAGES:
            tables = map(part.sentences, (lang, *LANGUAGES, *project.languages))
            wanted = next(filter(None, tables), {})
        else:
            wanted = next(filter(None, map(part.sentences, (*LANGUAGES, *project.languages))), {})
            done = {*part.sentences(lang), *(key for key in wanted if f"{name}.{key}" in own)}
            # A language may have no singular, so the plural alone will do.
            wanted = {k: v for k, v in wanted.items() if not done & {k, k.removesuffix("-one")}}
        found |= {f"{name}.{k}": text for k, text in wanted.items() if f"{name}.{k}" not in own}
    return found


def _usable(modules: Iterable[Path]) -> set[str]:
    """The packages of the kinds that were loaded, and all that their code can import."""
    code = {path for path in modules if path.name != "__init__.py"}
    folders = [*ENGINES.glob("genres/*/"), *ENGINES.glob("games/*/"), ENGINES / "desk"]
    # The desk takes a puzzle of any kind.
    if ENGINES / "desk" / "page.py" not in code:
        folders = [each for each in folders if any(p.is_relative_to(each) for p in code)]
    own = own_kinds.sources().values()
    folders += (source.location() for source in own)
    waiting, seen = [path for each in folders for path in each.rglob("*.py")], set[Path]()
    while waiting:
        if (path := waiting.pop()) not in seen and not path.name.startswith("test_"):
            seen.add(path)
            waiting += _imported_by(path)
    ours = (path.parent for path in seen if path.is_relative_to(ENGINES))
    found = {".".join(folder.relative_to(ENGINES.parent).parts) for folder in ours}
    found |= {"tejun_site.worksheets"} if "tejun.logic" in found else set()
    return {*found, *_OF_EVERY_SITE, *(source.module.rpartition(".")[0] for source in own)}


def _imported_by(path: Path) -> Iterator[Path]:
    for package, members, module in _IMPORT.findall(path.read_text("utf-8", "replace")):
        base = ENGINES.parent.joinpath(*(package or module).split("."))
        for each in base, *(base / name for name in re.findall(r"\w+", members)):
            files = each.with_suffix(".py"), each / "__init__.py"
            # The ways in, at the top, lead to every kind.
            yield from (file for file in files if file.is_file() and file.parent != ENGINES)
