"""The manual's reference covers all that there is, and its examples are true."""

import doctest
import re

import tejun
from tejun import author, catalog
from tejun_site.base.project import Project
from tejun_site.functions.index import Functions
from tejun_site.functions.page import Page
from tests.site.authors import ROOT

PYTHON_PAGE = ROOT / "docs/en/manual/python.md"


def test_every_template_function_has_an_example():
    page = Page(Project(ROOT, (), ROOT), "reference", "en")
    text = (ROOT / "docs/en/reference.md").read_text("utf-8")
    used = set(re.findall(r"\w+", "".join(re.findall(r"(?s)```jinja(.*?)```", text))))
    assert set(Functions(page)) <= used


def test_every_widget_has_an_example():
    panels = "".join(p.read_text("utf-8") for p in (ROOT / "docs/en/figures/widgets").iterdir())
    shown = set(re.findall(r'data-kind="(\w+)" data-widget="([\w-]+)"', panels))
    offered = {(kind, name) for kind in catalog.MODULES for name in catalog.find(kind).widgets()}
    common_to_logic_puzzles = {name for kind, name in shown if kind == "slitherlink"} - {"play"}
    assert {name for _, name in offered - shown} <= common_to_logic_puzzles


def test_every_public_name_is_described():
    pages = PYTHON_PAGE, PYTHON_PAGE.with_name("declaring.md")
    described = set(re.findall(r"[`@](\w+)", "".join(page.read_text("utf-8") for page in pages)))
    modules = tejun, author, author.svg, author.markup
    assert sorted({name for module in modules for name in module.__all__} - described) == []


def test_the_python_examples_hold():
    result = doctest.testfile(str(PYTHON_PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
