"""`tejun export` and `explain --to`, judged by what Zenn's renderer and CommonMark make of them."""

import re
from random import Random
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from mkdocs.utils.meta import get_data

from tejun_site.publishing.blogs import BLOGS
from tejun_site.publishing.post import Original, Post
from tests.site.authors import edit, snapshot, write
from tests.site.publishing import zenn

CONFIG = """site_name: Mine
site_url: https://puzzles.test/mine
theme: {name: material, font: false}
plugins: [search, tejun]
markdown_extensions:
  [admonition, attr_list, def_list, footnotes, pymdownx.superfences, toc: {permalink: true},
   pymdownx.tabbed: {alternate_style: true}]
"""
ARTICLE = r"""---
maths: true
tags: [Loop puzzles, C++]
---
# One: a "loop"
{% set start = puzzle("slitherlink", "33") %}

Two lines,
one paragraph.[^a] See [two](../two/en.md#more) or [the file](<my notes.txt>). It costs \$5 or \$6.

## Maths {#sums}

So $a_1 * b_1 < \{c\}$ holds.

$$x \oplus y$$

{{ start.figure("A *board*") }}

![mine](dot.svg)

{% call fold("Outer <b>") %}
{{ fold("Inner", start.figure()) }}
After the inner.
{% endcall %}

!!! warning "Careful"
    1. First
        - nested

=== "Tab"
    ```python
    a = "```" * 2  # <details>
    ```

Term
:   Meaning

{{ table(["a", "b"], [["x|y", 2]]) }}
{{ start.finish().stepper() }}
{{ start.play() }}

[^a]: A footnote.
"""
FILES = {
    "mkdocs.yml": CONFIG,
    "mkdocs.ja.yml": "INHERIT: mkdocs.yml\ndocs_dir: ja\ntheme: {language: ja}\n",
    "explainers/one/en.md": ARTICLE,
    "explainers/one/ja.md": "# 輪\n\n**「輪」です。**次の\n行。[二](../two/en.md)",
    "explainers/one/my notes.txt": "",
    "explainers/one/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "explainers/two/en.md": "# Two\n\n## More",
}
LINKS = [
    "https://puzzles.test/mine/two/#more",
    "https://puzzles.test/mine/attached/one/my%20notes.txt",
    "https://puzzles.test/mine/embed/one/steps-1.html",
    "https://puzzles.test/mine/embed/one/play-1.html",
]


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "site", FILES))
    return tmp_path / "site"


@pytest.fixture
def export(site, run):
    def post(*words, command=("export", "one")):
        status, _, said = run(*command, "--out", site.parent / "blog", *words)
        assert status == 0, said
        return site / re.search("Wrote (.*)", said)[1], said

    return post


def commonmark(post):
    html = MarkdownIt().enable("table").render(get_data(post)[0])
    return BeautifulSoup(html, "html.parser")


def texts(page, selector):
    return [each.get_text().strip() for each in page.select(selector)]


def outward(page):
    return [a["href"] for a in page.select("a") if not a["href"].startswith("#")]


def is_png(path):
    return path.read_bytes().startswith(b"\x89PNG")


def test_zenn_shows_an_article_and_a_walk_through_whole(site, export):
    before = snapshot(site)
    walk = "explain", "slitherlink", ".33./.02./.1../.32.", "--markdown"
    paths = [
        export("--to", "zenn")[0],
        export("--to", "zenn", "--lang", "ja")[0],
        export("--to", "zenn", command=walk)[0],
    ]
    assert snapshot(site) == before and len(set(paths)) == 3
    posts = [path.read_text("utf-8") for path in paths]
    page, japanese, walked = pages = zenn.rendered(*posts)
    for path, post, each in zip(paths, posts, pages, strict=True):
        assert re.fullmatch(r"articles/[0-9a-z_-]{12,50}\.md", f"{path.parent.name}/{path.name}")
        assert get_data(post)[1]["published"] is False and not each.h1
        assert len(each.select("img")) == post.count("![")
        for image in each.select("img"):
            assert image["src"].startswith("/images/") and int(image["width"])
            assert is_png(path.parents[1] / image["src"][1:])
        prose = " ".join(texts(each, "p, li"))
        assert not re.search(r":::|\*\*|<details|<!--|!\[|\{#|¶", prose)

    meta = get_data(posts[0])[1]
    assert (meta["title"], meta["topics"]) == ('One: a "loop"', ["Looppuzzles", "C"])
    assert "Two lines, one paragraph." in page.get_text() and "$5 or $6" in page.get_text()
    assert texts(page, "embed-katex") == [r"a_1 * b_1 < \{c\}", r"x \oplus y"]
    assert texts(page, "summary") == ["Outer <b>", "Inner", "Tab"]
    assert page.select("details details img") and "After the inner." in page.details.get_text()
    assert texts(page, "img + br + em") == ["A board"]
    assert texts(page, "aside.alert ol ul li") == ["nested"]
    assert texts(page, "details pre") == ['a = "```" * 2  # <details>']
    assert texts(page, "td") == ["x|y", "2"]
    assert "A footnote." in page.select_one(".footnotes").get_text()
    assert outward(page) == LINKS and len(page.select("img")) == 5
    assert texts(japanese, "strong") == ["「輪」です。"] and "次の行" in japanese.get_text()
    assert outward(japanese) == ["https://puzzles.test/mine/ja/two/"]
    assert "Show the solution" in texts(walked, "summary") and walked.select("details ol li")


def test_qiita_gets_its_own_syntax_and_is_told_where_the_pictures_are(export):
    path, said = export("--to", "qiita")
    assert path.parts[-2:] == ("public", "one.md") and "--images URL" in said
    path, said = export("--to", "qiita", "--images", "https://cdn.test/i")
    post = path.read_text("utf-8")
    page, meta = commonmark(post), get_data(post)[1]
    assert "warning" not in said and "data:" not in post and outward(page)[:4] == LINKS
    assert (meta["tags"], meta["private"], meta["id"]) == (["Loop-puzzles", "C++"], True, None)
    assert page.select("details details img") and texts(page, ".language-math") == [r"x \oplus y"]
    assert r"$`a_1 * b_1 < \{c\}`$" in post and ":::note warn\n" in post
    for image in page.select("img"):
        assert is_png(path.parents[1] / image["src"].replace("https://cdn.test/i/", "images/"))


def test_plain_markdown_without_an_address_says_what_is_left_out(site, export):
    edit(site / "mkdocs.yml", "site_url: https://puzzles.test/mine\n", "")
    path, said = export("--to", "markdown")
    page = commonmark(path.read_text("utf-8"))
    assert said.count("set site_url") == 1 and "See two or the file." in page.get_text()
    assert texts(page, "h1") == ['One: a "loop"'] and texts(page, "blockquote ul li") == ["nested"]
    assert [is_png(path.parent / image["src"]) for image in page.select("img")] == [True] * 5


def test_a_widget_is_pictured_as_it_starts_and_an_inline_picture_becomes_a_file(site, export):
    inline = "data:image/svg+xml," + quote(FILES["explainers/one/dot.svg"])
    text = '{% set start = puzzle("slitherlink", "33") %}{{ start.figure() }}\n{{ start.play() }}'
    write(site, {"explainers/one/en.md": f"{text}\n![dot]({inline})"})
    path, _ = export("--to", "markdown")
    images = commonmark(path.read_text("utf-8")).select("img")
    figure, widget, dot = (path.parent / image["src"] for image in images)
    assert figure != widget and figure.read_bytes() == widget.read_bytes() and is_png(dot)


@pytest.mark.parametrize("blog", BLOGS)
def test_front_matter_that_was_added_and_saved_on_windows_is_kept(export, blog):
    path, _ = export("--to", blog, command=("export", "two"))
    text = "\ufeff---\nmine: あ\n---\n" + get_data(path.read_text("utf-8"))[0]
    path.write_text(text, "utf-8", newline="\r\n")
    export("--to", blog, command=("export", "two"))
    assert get_data(path.read_text("utf-8"))[1]["mine"] == "あ"


def test_a_second_export_keeps_what_the_blog_noted_and_drops_only_its_old_pictures(site, export):
    path, _ = export("--to", "qiita")
    edit(path, "id: null", "id: c686397e")
    edit(path, "private: true", "private: false")
    mine = write(path.parents[1], {"images/one/mine.png": "mine"}) / "images/one/mine.png"
    write(site, {"explainers/one/en.md": "# New"})
    meta = get_data(export("--to", "qiita")[0].read_text("utf-8"))[1]
    assert (meta["title"], meta["id"], meta["private"]) == ("New", "c686397e", False)
    assert list(mine.parent.iterdir()) == [mine]


@pytest.mark.parametrize(
    ("words", "files", "status", "cause"),
    [
        ("export three", {}, 2, "there are one, two"),
        ("export two --lang ja", {}, 2, "no explainers/two/ja.md"),
        ("export two --url puzzles.test", {}, 2, "is not an address"),
        ("export two", {"out/two.md": "Mine"}, 2, "left alone"),
        ("export two", {"explainers/two/en.md": "![a](gone.png)"}, 2, "gone.png is not a file"),
        ("export two", {"explainers/two/en.md": "{{ claim(false, 'so') }}"}, 1, "claim is false"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(site, run, words, files, status, cause):
    before = snapshot(write(site, files))
    ended, _, said = run(*words.split(), "--out", "out")
    assert ended == status and cause in said and snapshot(site) == before


def test_a_blog_that_takes_no_inline_pictures_needs_a_folder(run):
    status, _, said = run("explain", "slitherlink", "33", "--markdown", "--to", "zenn")
    assert status == 2 and "needs --out DIR" in said


def test_any_text_stays_text_on_zenn():
    rng = Random(1)
    pieces = [*"*_`[]()#+-|~$\\!:=^@a1.あ。", "&lt;", "&amp;", "&gt;", " ", ":::", "---", "1. "]
    lines = ["".join(rng.choices(pieces, k=6)) for _ in range(400)]
    html = "".join(f"<p>{line}</p>" for line in lines if line.strip())
    post = Post(Original(html, "en", bytes), BLOGS["zenn"], True, None).text()
    wanted = [" ".join(text.split()) for text in texts(BeautifulSoup(html, "html.parser"), "p")]
    assert texts(zenn.rendered(post)[0], "p") == wanted
