"""A language's `mkdocs.yml`, for the work that runs without MkDocs."""

from typing import Any

from mkdocs.utils.yaml import yaml_load

from tejun_site.base.project import Tree


def read(tree: Tree) -> dict[str, Any]:
    with tree.config.open("rb") as file:
        return yaml_load(file)


def _by_name(entries: object) -> dict[str, dict[str, Any]]:
    """Plugins or extensions with their options, which a config may give as a list or a mapping."""
    found: dict[str, dict[str, Any]] = {}
    for entry in entries if isinstance(entries, list) else [entries or {}]:
        named = entry if isinstance(entry, dict) else {str(entry): None}
        found |= {name: options or {} for name, options in named.items()}
    return found


def plugin_options(config: dict[str, Any]) -> dict[str, Any]:
    return _by_name(config.get("plugins")).get("tejun", {})


def has_folder_urls(config: dict[str, Any]) -> bool:
    return config.get("use_directory_urls") is not False


def extensions(config: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """The site's Markdown extensions, and the one that our figures and folds need."""
    return {"md_in_html": {}, **_by_name(config.get("markdown_extensions"))}
