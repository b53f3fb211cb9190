"""Where a site's parts are. Each language has its own MkDocs config and its own tree of pages."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load

from tejun.base.errors import InputError
from tejun.base.words import LANGUAGES, use_own
from tejun.kinds import own_kinds
from tejun_site.base import site_words, styles

_CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")
_CODE = r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})?"


@dataclass(frozen=True)
class Tree:
    lang: str
    config: Path
    docs: Path
    address: str
    """Its folder within the published site: empty for the first language, else like `ja/`."""


@dataclass(frozen=True)
class Project:
    root: Path
    trees: tuple[Tree, ...]
    site: Path
    url: str = ""
    """The first language's `site_url`, with a slash at its end, if it has one."""
    lists_languages: bool = False

    @classmethod
    def at(cls, place: Path) -> "Project":
        """`place` is the site's folder, one within it, or a config.

        `mkdocs.yml` is the first language; `mkdocs.LANG.yml` is each other one. Only English and
        Japanese are found without being listed in the plugin's `languages`.
        """
        file = _main_config(place.absolute())
        root, main = file.parent, _read_config(file)
        listed = _listed_languages(main, file.name)
        first, *others = listed or _found_languages(main, root)
        trees = [Tree(first, file, root / main.get("docs_dir", "docs"), "")]
        for lang in others:
            if not (config := root / f"mkdocs.{lang}.yml").is_file():
                raise InputError(
                    f"{file.name} lists {lang}, so write {config.name} beside it:\n"
                    f"    INHERIT: {file.name}\n    docs_dir: docs/{lang}\n"
                    f"    theme:\n      language: {lang}"
                )
            docs = root / _read_config(config).get("docs_dir", "docs")
            if any(docs == tree.docs for tree in trees):
                raise InputError(f"{config.name}: it needs a docs_dir of its own")
            trees.append(Tree(lang, config, docs, f"{lang}/"))
        url = f"{str(main['site_url']).rstrip('/')}/" if main.get("site_url") else ""
        project = cls(root, tuple(trees), root / main.get("site_dir", "site"), url, bool(listed))
        project.enter()
        return project

    def enter(self) -> None:
        """From now on, this process uses this site's own kinds and words."""
        own_kinds.look_in(self.root)
        styles.figure_css.cache_clear()
        use_own(site_words.read(self.explainers, self.languages))

    @property
    def languages(self) -> list[str]:
        """Those in which an explainer may be written: the site's, then the rest of ours."""
        return list(dict.fromkeys([*(tree.lang for tree in self.trees), *LANGUAGES]))

    @property
    def explainers(self) -> Path:
        return self.root / "explainers"

    def slugs(self) -> list[str]:
        sources = (p for lang in self.languages for p in self.explainers.glob(f"*/{lang}.md"))
        return sorted({source.parent.name for source in sources})

    def name_of(self, path: Path) -> str:
        """A path as a message shows it."""
        return (
            path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)
        )


def _listed_languages(config: dict[str, Any], file: str) -> list[str]:
    plugins = config.get("plugins")
    entries = plugins if isinstance(plugins, list) else [plugins]
    options = next((e["tejun"] for e in entries if isinstance(e, dict) and "tejun" in e), None)
    listed = options.get("languages", []) if isinstance(options, dict) else []
    if not isinstance(listed, list):
        raise InputError(f"{file}: `languages` must be a list, such as [en, de]")
    for lang in listed:
        if lang is False:
            raise InputError(
                f'{file}: in `languages`, write "no" in quotes; YAML takes it as false'
            )
        if not (isinstance(lang, str) and re.fullmatch(_CODE, lang)):
            raise InputError(f"{file}: in `languages`, “{lang}” is not a code such as de or pt-BR")
        if listed.count(lang) > 1:
            raise InputError(f"{file}: `languages` has {lang} twice")
    return listed


def _found_languages(config: dict[str, Any], root: Path) -> list[str]:
    theme = config.get("theme")
    named = theme.get("language", theme.get("locale")) if isinstance(theme, dict) else None
    first = named if named in LANGUAGES else "en"
    others = (lang for lang in LANGUAGES if (root / f"mkdocs.{lang}.yml").is_file())
    return list(dict.fromkeys([first, *others]))


def _is_translation(place: Path) -> bool:
    """Another name of that form, such as `mkdocs.dev.yml`, may be a whole site's config."""
    if not (found := re.fullmatch(rf"mkdocs\.({_CODE})\.yml", place.name)):
        return False
    mains = filter(Path.is_file, map(place.with_name, _CONFIG_NAMES))
    listed = (lang for main in mains for lang in _listed_languages(_read_config(main), main.name))
    return found[1] in LANGUAGES or found[1] in listed


def _main_config(place: Path) -> Path:
    folder = (place.parent if place.is_file() else place).resolve()
    usual = [each / name for each in (folder, *folder.parents) for name in _CONFIG_NAMES]
    named = [folder / place.name] if place.is_file() else []
    for path in usual + named if _is_translation(place) else named + usual:
        if path.is_file():
            return path
    raise InputError(
        f"{folder}: there is no mkdocs.yml here; run this in a site's folder, "
        "or start one with `tejun new DIR`"
    )


def _read_config(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            config: object = yaml_load(file)
    except ConfigurationError as error:
        raise InputError(f"{path.name}: {error}") from None
    if not isinstance(config, dict):
        raise InputError(f"{path.name}: it must hold settings, such as `site_name: My site`")
    return config
