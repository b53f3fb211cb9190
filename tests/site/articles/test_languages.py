import codecs
import json
import tomllib

import pytest

import tejun
from tejun.base import words
from tejun.base.errors import InputError
from tejun.kinds import own_kinds
from tejun_site.articles import languages
from tejun_site.articles.dependencies import Dependencies
from tejun_site.articles.regenerate import regenerate
from tejun_site.base import site_words
from tejun_site.base.project import Project
from tejun_site.functions.page import Settings
from tests.site.authors import TEJUN, edit, run, write

SITE = {
    "mkdocs.yml": "site_name: x\ndocs_dir: docs/en\nplugins:\n- tejun:\n    languages: [en, de]\n",
    "mkdocs.de.yml": "INHERIT: mkdocs.yml\ndocs_dir: docs/de\n",
    "explainers/index/en.md": '{{ puzzle("slitherlink", "33/..").say("+h1,1") }}',
}
LINE = 'slitherlink.edges.line = "{names} ist eine schöne Linie"\n'


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(own_kinds, "_site", None)
    yield write(tmp_path, SITE)
    words.use_own({})


def test_own_sentences_reach_articles_and_an_edit_remakes_them(site):
    german = "[en](../index/de.md) " + SITE["explainers/index/en.md"]
    write(site, {"explainers/index/de.md": german, "explainers/other/en.md": "# Other"})
    regenerate(Project.at(site), Settings(), None)
    assert "is a line" in (site / "docs/de/index.md").read_text()
    assert "This page is not yet translated." in (site / "docs/de/other.md").read_text()
    assert Dependencies(Project.at(site)).is_fresh("index")

    write(site, {"explainers/words.de.toml": LINE})
    regenerate(Project.at(site / "mkdocs.de.yml"), Settings(), None, is_lazy=True)
    article = (site / "docs/de/index.md").read_text("utf-8")
    assert "[en](index.md) the top side" in article and "ist eine schöne Linie" in article
    assert "is a line" in (site / "docs/en/index.md").read_text()


def test_the_command_line_speaks_the_sites_words(site):
    own = 'common.error.at-line = "Zeile {line}: {cause}"\n'
    english = '[common.status]\nunique = "Just the one!"\n'
    write(site, {"explainers/words.de.toml": own, "explainers/words.en.toml": english})
    assert (
        "Just the one!" in run(site / "explainers", *TEJUN, "solve", "slitherlink", "33/..").stdout
    )
    refused = run(site, *TEJUN, "solve", "slitherlink", "33\n...", "--lang=de", status=2)
    assert "Zeile 2: " in refused.stderr


def test_the_missing_sentences_are_those_of_the_sites_kinds_and_can_be_filled_in(site):
    file = write(site, {"explainers/words.de.toml": LINE}) / "explainers/words.de.toml"
    filled = run(site, *TEJUN, "words", "de").stdout.replace("\n# ", "\n")
    listed = tomllib.loads(filled)
    assert {"slitherlink", "common", "logic", "site"} <= set(listed)
    assert not {"sudoku", "akari", "nim", "model", "author", "duel"} & set(listed)
    assert list(listed["slitherlink"]["edges"]) == ["cross", "cross-one"]
    file.write_text(LINE + filled, "utf-8")
    done = run(site, *TEJUN, "words", "de")
    assert (done.stdout, done.stderr) == ("", "de: 0 sentences are missing.\n")


def test_a_lesson_needs_the_sentences_of_its_own_genre_alone(site):
    write(site, {"explainers/index/en.md": '{{ genre("akari").card("light") }}'})
    parts = set(tomllib.loads(run(site, *TEJUN, "words", "de").stdout.replace("\n# ", "\n")))
    assert {"akari", "model"} <= parts and not {"hashi", "chess", "desk"} & parts


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_every_sentence_that_we_ship_is_accepted_as_an_authors(site, lang):
    Project.at(site)
    ours = {
        f"{name}.{key}": text
        for name, part in site_words.parts().items()
        for key, text in part.sentences(lang).items()
    }
    lines = (
        f"{json.dumps(k, ensure_ascii=False)} = {json.dumps(v, ensure_ascii=False)}\n"
        for k, v in ours.items()
    )
    Project.at(write(site, {"explainers/words.de.toml": "".join(lines)}))
    for kind, puzzle in ("slitherlink", "33/.."), ("akari", "1../..."), ("nim", "3 4 5"):
        assert tejun.hint(kind, puzzle, lang="de") == tejun.hint(kind, puzzle, lang=lang)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\ncommon.story.supose = "x"', "supose; did you mean common.story.suppose?"),
        (
            '[story]\n\nsuppose = "x"',
            ":3: there is no sentence story.suppose; did you mean common.story.suppose?",
        ),
        (
            'common.story.suppose = "{fact}"',
            ":1: common.story.suppose has no slot {fact}; it has {statement}",
        ),
        ('common.story.suppose = "{statement:d}"', "has no slot {statement:d}"),
        ('common.page.hints-wait = "{seconds}"', "it has {{seconds}}"),
        ('common.story.suppose-one = "x"', "there is no sentence"),
        ("common.story.suppose = 3", ":1: common.story.suppose must be a text"),
        ("\n\ncommon.story.suppose = “x”", ":3: Invalid value"),
        ("format = 2", "this has format 2"),
    ],
)
def test_a_slip_in_the_words_is_told_with_its_line(site, text, message):
    with pytest.raises(InputError, match=r"words\.de\.toml") as raised:
        Project.at(write(site, {"explainers/words.de.toml": text}))
    assert message in str(raised.value)


def test_words_are_read_as_editors_save_them_but_no_old_encoding_is_guessed(site):
    file, text = site / "explainers/words.de.toml", LINE.replace("\n", "\r\n")
    for data in codecs.BOM_UTF8 + text.encode(), text.encode("utf-16"):
        file.write_bytes(data)
        assert site_words.named_in(file) == {"slitherlink.edges.line": LINE.split('"')[1]}
    file.write_bytes(text.encode("cp1252"))
    with pytest.raises(InputError, match="not in UTF-8"):
        site_words.named_in(file)


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ("[en, fr]", "so write mkdocs.fr.yml"),
        ("[en, no]", "in quotes"),
        ("[en, German]", "is not a code"),
        ("[en, de, de]", "de twice"),
        ("de", "must be a list"),
    ],
)
def test_a_bad_list_of_languages_is_refused(site, listed, message):
    edit(site / "mkdocs.yml", "[en, de]", listed)
    with pytest.raises(InputError, match=message):
        Project.at(site)


def test_without_a_list_a_site_is_as_it_was_but_an_unlisted_text_gets_a_warning(site):
    config = "site_name: x\ntheme:\n  language: de\nplugins: [tejun]\n"
    texts = {f"explainers/index/{name}.md": "" for name in ("de", "ja", "notes")}
    project = Project.at(write(site, texts | {"mkdocs.yml": config}))
    assert [tree.lang for tree in project.trees] == ["en"]
    (warning,) = languages.unlisted(project)
    assert warning.startswith("explainers/index/de.md is in de") and "[en, de]" in warning
