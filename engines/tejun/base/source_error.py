"""A fault in an author's code or words, and not in the puzzle that was being read."""

from pathlib import Path

from tejun.base.errors import InputError


class SourceError(InputError):
    def __init__(self, file: str | Path, cause: object, line: int | None = None) -> None:
        path = Path(file)
        shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        super().__init__(f"{shown.as_posix()}{f':{line}' if line else ''}: {cause}")
