"""The forms against boards whose links and files pzprjs wrote."""

import json
from importlib import import_module
from pathlib import Path

import pytest

import tejun.genres

GENRES = sorted(path.parent.name for path in Path(tejun.genres.__file__).parent.glob("*/forms.py"))


@pytest.fixture(params=GENRES)
def boards(request, public_data):
    forms = import_module(f"tejun.genres.{request.param}.forms").FORMS
    records = map(json.loads, public_data(f"genres/{request.param}.jsonl"))
    return request.param, forms, [(each, *forms.read_all(each["text"])) for each in records]


def test_all_forms_give_one_board_and_are_written_back(boards):
    genre, forms, records = boards
    for record, board in records:
        assert (board.rows, board.columns) == (record["rows"], record["cols"])
        for text in filter(None, [record.get("link"), record.get("pzprv3"), forms.one_line(board)]):
            (other,) = forms.read_all(text)
            assert other.is_same(board), record["id"]
        if record.get("link") and genre != "akari":  # Its last token has several spellings.
            assert forms.write(board, "link") == record["link"]


def spelt(genre, board, progress):
    """The marks in the form of the `solution` field, or as the borders of Shikaku."""
    rows = [line.cells for line in board.lines[: board.rows]]
    if genre in ("masyu", "yajilin", "hashi"):

        def count(r, c, down, across):
            return str(progress.lines.get(((r, c), (r + down, c + across)), 0))

        return {
            "h": ["".join(count(*cell, 0, 1) for cell in row[:-1]) for row in rows],
            "v": ["".join(count(*cell, 1, 0) for cell in row) for row in rows[:-1]],
        }
    if genre == "shikaku":
        return {between for between, is_border in progress.borders.items() if is_border}
    givens = {} if genre in ("kakuro", "killer") else board.numbers
    if genre in ("kakuro", "killer", "skyscrapers", "ripple", "nanro", "fillomino"):
        return [[(givens | progress.cells).get(cell, 0) for cell in row] for row in rows]
    marks = progress.cells | (dict(board.clues) if genre == "binairo" else {})
    signs = {True: "#", "+": "+", "-": "-"}
    return ["".join(signs.get(marks.get(cell), ".") for cell in row) for row in rows]


def test_answers_are_read_as_the_recorded_solution(boards):
    genre, forms, records = boards
    for record, board in [each for each in records if each[0].get("pzprv3")] or records[:3]:
        wanted = solution = record["solution"]
        if genre == "shikaku":
            label = {(r, c): solution[r - 1][c - 1] for r, c in board.cells}
            wanted = {(a, b) for a, b in board.edges if label[a] != label[b]}
        for text in filter(None, [record.get("pzprv3"), json.dumps(solution)]):
            assert spelt(genre, board, forms.read_progress(board, text)) == wanted, record["id"]
