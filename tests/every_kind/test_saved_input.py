"""A puzzle or a player's progress, however it was saved, reads like the clean one."""

import re

import pytest

import tejun
from tejun import InputError, catalog
from tejun.kinds.kind import Request
from tejun_site.base.decoding import decode
from tests.every_kind.page import Page
from tests.every_kind.samples import KINDS, LOGIC_KINDS, SAMPLES

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
HABITS = {
    "clean": lambda text: text,
    "final newline": lambda text: text + "\n",
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "CR": lambda text: text.replace("\n", "\r"),
    "full width": lambda text: text.translate(WIDE),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "trailing spaces": lambda text: text.replace("\n", "  \n") + " ",
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    "blank lines": lambda text: f"\n\n{text}\n \n\n",
    "title": lambda text: f"My puzzle\n{text}",
    "title with a date": lambda text: f"Puzzle of the day, 2024/03/01\n\n{text}",
    "Japanese title": lambda text: f"今日の問題 第12問\n{text}",
    "comment": lambda text: f"# from the paper, page 12\n{text}",
    "slashed comment": lambda text: f"// saved on 3/1\n{text}",
    "comment with an address": lambda text: f"# see https://example.com/view?page/1/2\n{text}",
    "fence": lambda text: f"```text\n{text}\n```",
    "heading and fence": lambda text: f"## Sunday\n\n```\n{text}\n```\n",
    "upper case": str.upper,
    "lower case": str.lower,
}
GRID_HABITS = {
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ","),
    "commas and spaces": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "quoted": lambda text: '"' + text.replace(" ", '","').replace("\n", '"\n"') + '"',
    "final commas": lambda text: text.replace(" ", ",").replace("\n", ",\n") + ",",
    "spreadsheet title": lambda text: "Report,,,\n,,,\n" + text.replace(" ", ","),
    "empty rows after": lambda text: text.replace(" ", ",") + "\n,,,\n,,,",
    "one blank line": lambda text: "\n\n".join(text.rsplit("\n", 1)),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
}
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"]
PASTE = {
    **dict.fromkeys((*LOGIC_KINDS, "othello", "chess"), ("play", "paste", "text")),
    "sliding": ("play", "load", "text"),
    "maze": ("lab", "load", "text"),
    "nim": ("play", "set", "own_heaps"),
}


def meaning(name, board):
    return board.position if name in ("othello", "chess") else catalog.find(name).write(board)


def misread(name, texts, read, habits=HABITS):
    """Each habit and text that reads otherwise than the first text does when clean."""
    faults, expected = [], read(texts[0])
    for text in texts:
        for habit, apply in habits.items():
            # Case tells the sides apart in chess, and spaces are cells in a maze with no dots.
            if (name == "chess" and "case" in habit) or (name == "maze" and "S #" in text):
                apply = str
            try:
                found = read(apply(text))
            except InputError as error:
                found = error
            if found != expected:
                faults.append(f"{habit}: {text[:30]!r}: {str(found)[:110]}")
    return faults


def test_every_kind_has_a_sample():
    assert list(SAMPLES) == KINDS


@pytest.mark.parametrize("name", KINDS)
def test_every_form_under_every_habit(name):
    def read(text):
        return meaning(name, catalog.find(name).read(text))

    sample = SAMPLES[name]
    faults = misread(name, [sample.grid, *sample.forms], read)
    assert not faults + misread(name, [sample.grid], read, GRID_HABITS)


@pytest.mark.parametrize("name", [name for name in KINDS if SAMPLES[name].states])
def test_every_state_under_every_habit(name):
    kind, sample = catalog.find(name), SAMPLES[name]
    board = kind.read(sample.grid)

    def read(text):
        if name in LOGIC_KINDS:
            return kind.read_state(board, text)
        if name in ("othello", "chess"):
            return kind.continued(board, text).moves
        return kind.hint(board, 4, text, Request()).record

    assert not misread(name, sample.states, read)


@pytest.mark.parametrize("name", KINDS)
def test_files_in_every_encoding(name, run, tmp_path):
    def hint(save):
        words = ["hint", name, "-", "--json", "--max-nodes", 2000]
        if SAMPLES[name].states:
            (tmp_path / "state").write_bytes(save(SAMPLES[name].states[-1]))
            words += ["--state", tmp_path / "state"]
        return run(*words, stdin=save(SAMPLES[name].grid))

    expected = hint(str.encode)
    assert expected[0] == 0
    for code in ENCODINGS:
        assert hint(lambda text, code=code: f"問題\r\n{text}".encode(code)) == expected, code


@pytest.mark.parametrize("code", ENCODINGS)
def test_full_width_text_in_every_encoding(code):
    text = "７\u3000５\u3000３\n"
    assert decode(text.encode(code)) == text


@pytest.mark.parametrize("name", KINDS)
def test_pasted_into_the_page(name):
    widget, action, field = PASTE[name]
    page = Page(name, widget)
    start = page.state

    def read(text):
        reply = page.send({"do": action, field: text}, start)
        return reply.get("error") or reply["data"].get("opened") or reply["state"]["puzzle"]

    assert not misread(name, SAMPLES[name].forms[:1], read)
    assert "line 1" in read(SAMPLES[name].spoilt)


@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("slitherlink", "+hh,1\n+h1,2"),
        ("kojun", "+rc2=3\n+r1c2=3"),
        ("maze", "rihgt\nright"),
        ("maze", "rihgt down\nright"),
        ("othello", "dd3\nd3"),
        ("chess", "Nff9\ne5"),
    ],
)
def test_a_misspelt_first_move_is_not_taken_for_a_title(name, state):
    with pytest.raises(InputError, match="line 1"):
        tejun.hint(name, SAMPLES[name].grid, state=state)


def test_an_empty_row_under_a_title_is_not_guessed_at():
    with pytest.raises(InputError, match=r"line 2: .* a gap or part of the board"):
        tejun.solve("slitherlink", "Report,,,\n,,,\n,,2,\n3,0,1,\n,,3,")


@pytest.mark.parametrize("name", LOGIC_KINDS)
def test_a_link_as_mail_and_chat_pass_it_on(name):
    kind = catalog.find(name)
    path = next(form for form in SAMPLES[name].forms if re.fullmatch(r"[a-z]+/\d/\d/\w+", form))
    link = f"https://puzz.link/p?{path}"
    texts = [f"<{link}>", f"[Monday]({link})", f"Try {link}.", f"{link}, please", f"{link}#top"]
    texts += [f"{link}&utm_source=mail", "https://puzz.link/p?" + path.replace("/", "%2F")]
    assert {kind.write(kind.read(text)) for text in texts} == {kind.write(kind.read(path))}
