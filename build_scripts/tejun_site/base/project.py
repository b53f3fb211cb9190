"""Where a site's parts are. Each language has its own MkDocs config and its own tree of pages."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load

from tejun.base.errors import InputError
from tejun.base.words import LANGUAGES
from tejun.kinds import own_kinds
from tejun_site.base import styles

_CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")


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

    @classmethod
    def at(cls, place: Path) -> "Project":
        """`place` is the site's folder, one within it, or a config.

        `mkdocs.yml` is the first language; `mkdocs.LANG.yml` adds another.
        """
        file = _main_config(place.absolute())
        root, main = file.parent, _read_config(file)
        theme = main.get("theme")
        named = theme.get("language", theme.get("locale")) if isinstance(theme, dict) else None
        first = named if named in LANGUAGES else "en"
        trees = [Tree(first, file, root / main.get("docs_dir", "docs"), "")]
        for lang in LANGUAGES:
            if lang != first and (config := root / f"mkdocs.{lang}.yml").is_file():
                docs = root / _read_config(config).get("docs_dir", "docs")
                if docs == trees[0].docs:
                    raise InputError(f"{config.name}: it needs a docs_dir of its own")
                trees.append(Tree(lang, config, docs, f"{lang}/"))
        url = f"{str(main['site_url']).rstrip('/')}/" if main.get("site_url") else ""
        project = cls(root, tuple(trees), root / main.get("site_dir", "site"), url)
        project.enter()
        return project

    def enter(self) -> None:
        """From now on, this process uses this site's own kinds."""
        own_kinds.look_in(self.root)
        styles.figure_css.cache_clear()

    @property
    def explainers(self) -> Path:
        return self.root / "explainers"

    def slugs(self) -> list[str]:
        sources = (path for lang in LANGUAGES for path in self.explainers.glob(f"*/{lang}.md"))
        return sorted({source.parent.name for source in sources})

    def name_of(self, path: Path) -> str:
        """A path as a message shows it."""
        return (
            path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)
        )


def _main_config(place: Path) -> Path:
    is_translation = place.name in [f"mkdocs.{lang}.yml" for lang in LANGUAGES]
    folder = (place.parent if place.is_file() else place).resolve()
    usual = [each / name for each in (folder, *folder.parents) for name in _CONFIG_NAMES]
    named = [folder / place.name] if place.is_file() else []
    for path in usual + named if is_translation else named + usual:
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
