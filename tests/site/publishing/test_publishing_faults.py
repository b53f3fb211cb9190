"""What an author's site must survive: a second build, a read-only folder, and awkward text."""

import html
import re
import subprocess
import sys
import urllib.request

import pytest

from tejun_site.articles.regenerate import alone
from tejun_site.articles.render import render
from tejun_site.base.project import Project
from tejun_site.cli import main
from tejun_site.functions.page import Settings
from tests.site.authors import ROOT, TEJUN, edit, serving, snapshot, tutorial, write

CONFIG = """site_name: Mine
theme: {name: material, font: false}
plugins: [search, tejun: {navigation: true}]
markdown_extensions: [admonition, attr_list, pymdownx.tabbed: {alternate_style: true}]
"""
JAPANESE = "INHERIT: mkdocs.yml\ndocs_dir: ja\ntheme: {language: ja}\n"
START = '# One\n{% set start = puzzle("slitherlink", "33") %}\n\n'


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"mkdocs.yml": CONFIG, "explainers/one/en.md": START}))
    return tmp_path


def built(site, files):
    write(site, files)
    assert main(["build"]) == 0
    return (site / "site/one/index.html").read_text("utf-8")


def failure(site, text):
    write(site, {"explainers/one/en.md": text})
    [found] = render(Project.at(site), Settings(), "one").failures
    return str(found)


def test_a_second_build_waits_for_the_first(site):
    with alone(Project.at(site)):
        second = subprocess.Popen([*TEJUN, "build"], stderr=subprocess.PIPE, encoding="utf-8")
        assert "Waiting for another build" in second.stderr.readline()
        assert not (site / "docs").exists()
    assert "The site is in" in second.communicate(timeout=120)[1]


@pytest.mark.parametrize("folder", ["site", "site/one"])
def test_a_read_only_site_is_named_and_left_alone(site, capsys, folder):
    before = snapshot(write(site, {"site/sitemap.xml": "old", "site/one/index.html": "old"}))
    (site / folder).chmod(0o555)
    assert main(["build"]) == 2 and f"{folder}/ is read-only" in capsys.readouterr().err
    assert snapshot(site) == before
    (site / folder).chmod(0o755)


def test_what_is_shown_in_a_box_stays_in_it(site):
    shown = {
        'start.figure("A *board*")': "<figcaption",
        "row(start.figure(), start.figure())": "<svg",
        'table(["a"], [[1], [2]])': "<td>2</td>",
        "start.play()": "tj-widget",
        'fold("More", start.figure())': "<svg",
    }
    boxes = {
        "!!! note\n    {{ X }}\n\n    After.": '"admonition note">(.*?)After.</p>\n</div>',
        '=== "Tab"\n\n    {{ X }}\n\n    After.': '"tabbed-block">(.*?)After.</p>\n</div>',
        "1. First.\n\n    {{ X }}\n\n    After.": "<p>First.</p>(.*?)After.</p>\n</li>",
        "- {{ X }}\n\n    After.": "<ul>\n<li>(.*?)After.</p>\n</li>",
        "> {{ X }}\n>\n> After.": "<blockquote>(.*?)After.</p>\n</blockquote>",
    }
    cases = [(box, call) for box in boxes for call in shown]
    text = START + "".join(f"***\n\n{box.replace('X', call)}\n\n" for box, call in cases)
    parts = built(site, {"explainers/one/en.md": text}).split("<hr />")[1:]
    for (box, call), part in zip(cases, parts, strict=True):
        inside = re.search(boxes[box], part, re.DOTALL)
        assert inside and shown[call] in inside[1], (box, call, part)
        assert "<code>" not in part and not re.search("<p><(div|figure)", part), (box, call)


def test_every_way_to_link_to_a_file_publishes_it(site):
    ways = {
        "a.svg": '<img alt="mine" src="a.svg">',
        "b b.svg": "<p><a href='b b.svg#top' title='mine'>B</a></p>",
        "c.svg": '![mine][ref]\n\n[ref]: c.svg "C"',
        "d (1).svg": "![mine](<d (1).svg>)",
        "it's.svg": "![mine](it's.svg)",
    }
    files = {f"explainers/one/{name}": name for name in ways}
    page = built(site, files | {"explainers/one/en.md": "\n\n".join(ways.values())})
    found = re.findall(r"""["']([^"']*attached/[^"'#]*)""", page)
    paths = (site / "site/one" / urllib.request.url2pathname(each) for each in found)
    assert [path.read_text() for path in paths] == list(ways)


def test_an_authors_words_stay_text(site):
    write(site, tutorial()[0])
    words = "Keep a<b and c>d; 2*3*4 {1, 2} [x](y) <script>alert(1)</script>."
    edit(site / "explainers/lightup/en.toml", "The wall at {wall} touches one bulb.", words)
    (site / "explainers/lightup/en.md").unlink()
    text = """---
section: <script>alert(2)</script>
title: <script>alert(3)</script>
---
# One
{% set path = puzzle("lightup", "1.").settle() %}
{% for part in [path.sentence, path.figure(path.sentence), path.told(), path.listed(),
    path.stepper(), walkthrough("lightup", "1.")] %}
***

{{ part }}

{% endfor %}
"""
    page = built(site, {"explainers/one/en.md": text})
    assert "<script>alert" not in page and "&lt;script&gt;alert(2)" in page
    for part in page.split("<hr />")[1:]:
        assert words in html.unescape(re.sub("<[^>]*>", "", part))


@pytest.mark.parametrize(
    ("top", "line"), [("order: 1\nsection: Part 1: Basics", 3), ("section:Basics", 2)]
)
def test_bad_front_matter_is_an_error_with_its_line(site, top, line):
    said = failure(site, f"---\n{top}\n---\n# One\n")
    assert said.startswith(f"explainers/one/en.md:{line}: the front matter is not YAML")


@pytest.mark.parametrize(
    ("call", "usage"),
    [
        ('start.figure("x", highlight=1)', "figure(caption='', bold=True"),
        ('figure("x", highlight=1)', "figure(svg, caption=''"),
        ("start.widget()", "widget(name, **state)"),
    ],
)
def test_a_wrong_call_is_shown_its_own_signature(site, call, usage):
    assert f"; write {usage}" in failure(site, f"{START}{{{{ {call} }}}}")


def test_each_language_has_its_own_address(site):
    config = CONFIG + "site_url: https://puzzles.test/mine\n"
    built(site, {"mkdocs.yml": config, "mkdocs.ja.yml": JAPANESE})
    for tree in "", "ja/":
        folder, address = site / "site" / tree, f"https://puzzles.test/mine/{tree}one/"
        assert f'"canonical" href="{address}"' in (folder / "one/index.html").read_text("utf-8")
        assert f"<loc>{address}</loc>" in (folder / "sitemap.xml").read_text("utf-8")
        missing = (folder / "404.html").read_text("utf-8")
        assert f'href="/mine/{tree}assets/' in missing and '<meta name="tejun"' in missing


def test_with_no_address_the_404_page_needs_no_other_file(site):
    built(site, {})
    missing = (site / "site/404.html").read_text("utf-8")
    assert "no page at this address" in missing and not re.search('(src|href)="(?!data:)', missing)


def test_the_manuals_server_sends_scripts_as_scripts_whatever_the_system_says(tmp_path):
    manual = (ROOT / "docs/en/manual/sharing.md").read_text("utf-8")
    code, options = re.search(r'(?m)^python -c "(.*)" (.*)', manual).groups()
    wrong = "import mimetypes\nfor e in '.js', '.mjs': mimetypes.add_type('text/plain', e)\n"
    write(tmp_path, {"puzzle/a.js": "", "puzzle/a.mjs": ""})
    command = sys.executable, "-u", "-c", wrong + code, *options.split(), "0"
    with serving(tmp_path, *command) as served:
        for name in "a.js", "a.mjs":
            with served.open(name) as response:
                assert response.headers["Content-Type"] == "text/javascript"
