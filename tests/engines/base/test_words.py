import ast
import sys
from pathlib import Path
from string import Formatter

import pytest

import tejun
from tejun.base.words import COMMON, templates
from tejun.genres.slitherlink.spec import SlitherlinkSpec
from tejun.genres.slitherlink.view import SlitherlinkView

ENGINES = Path(tejun.__file__).parent
PACKAGES = sorted(
    ".".join(path.parent.relative_to(ENGINES.parent).parts) for path in ENGINES.rglob("en.toml")
)


@pytest.mark.parametrize("package", PACKAGES)
def test_each_language_has_every_sentence(package):
    english, japanese = (templates(package, lang) for lang in ("en", "ja"))
    singulars = {f"{key}-one" for key in english}
    assert set(english) - singulars == set(japanese) - singulars
    for template in (*english.values(), *japanese.values()):
        assert all(name != "" for _, name, _, _ in Formatter().parse(template))


def test_every_slitherlink_rule_has_words():
    words = templates("tejun.genres.slitherlink", "en")
    for rule in SlitherlinkSpec.allowances:
        assert f"rule.{rule}" in words
        assert rule in SlitherlinkView.conflicts or f"technique.{rule}" in words


def test_japanese_sentences_are_joined_without_spaces():
    assert COMMON.joined("ja", ["あ。", "い。"]) == "あ。い。"


def test_a_japanese_list_says_and_only_between_a_pair():
    assert [COMMON.listed("ja", items) for items in ("1", "12", "123")] == ["1", "1と2", "1、2、3"]
    assert [COMMON.listed("en", items) for items in ("12", "123")] == ["1 and 2", "1, 2 and 3"]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_engines_use_the_standard_library_only():
    used = {name.split(".")[0] for path in ENGINES.rglob("*.py") for name in imports(path)}
    assert used - sys.stdlib_module_names == {"tejun"}
