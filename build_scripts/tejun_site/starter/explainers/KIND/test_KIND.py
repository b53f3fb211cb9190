from pathlib import Path

from tejun.testing import check_genre


def test_the_genre() -> None:
    check_genre(Path(__file__).parent)
