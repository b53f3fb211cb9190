"""The two ways in which a request can fail."""

from collections.abc import Callable


class InputError(ValueError):
    """Input that cannot be read, or is past a limit. The message names the place and cause."""

    def __init__(self, message: str, translate: Callable[[str], str] | None = None) -> None:
        super().__init__(message)
        self._translate = translate

    def text(self, lang: str) -> str:
        return self._translate(lang) if self._translate else str(self)


class BadTrace(ValueError):
    """A trace that does not prove what it says. `place` names the first bad step."""

    def __init__(
        self, place: str, cause: str, translate: Callable[[str], str] | None = None
    ) -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
        self.cause = cause
        self._translate = translate

    def text(self, lang: str) -> str:
        return self._translate(lang) if self._translate else str(self)
