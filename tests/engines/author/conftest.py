from pathlib import Path

import pytest

from tejun import author
from tejun.kinds import own_kinds

KINDS = Path(__file__).parent / "kinds"
TUTORIAL = Path(__file__).parents[3] / "explainers" / "own-puzzle" / "lightup"


@pytest.fixture(autouse=True)
def example_kinds(monkeypatch):
    monkeypatch.setattr(own_kinds, "_added", {})
    for folder in (TUTORIAL, *sorted(KINDS.iterdir())):
        author.load(folder)
