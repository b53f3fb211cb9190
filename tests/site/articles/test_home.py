"""The committed home page and lessons cover the catalog."""

import re

import pytest
from mkdocs.utils.meta import get_data

from tejun import catalog
from tests.site.authors import ROOT


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_kind_has_a_card_and_each_lesson_is_in_its_family(lang):
    home = (ROOT / "docs" / lang / "index.md").read_text("utf-8")
    assert home.count('class="tj-tile"') == len(catalog.MODULES) + len(catalog.genres())
    for section in home.split("\n## ")[1:]:
        linked = re.findall(r"\]\((\w+)\.md\)", section)
        for name in set(linked) & set(catalog.GENRES):
            lesson = (ROOT / "docs" / lang / f"{name}.md").read_text("utf-8")
            assert get_data(lesson)[1]["section"] == section.partition("\n")[0], name
