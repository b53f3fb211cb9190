"""What every puzzle or game offers to the command line, the articles and the page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from tejun.base.budget import Budget, Progress, Watcher
from tejun.base.errors import InputError
from tejun.base.words import COMMON, Words
from tejun.proof.trace_json import Json
from tejun.reading import Piece, only

if TYPE_CHECKING:
    from tejun.kinds.calls import Widget
    from tejun.kinds.walkthrough import Walkthrough

B = TypeVar("B")
Streamer = Callable[[str], None]

FORMS = ("link", "text", "pzprv3")
_COMMANDS = ("solve", "explain", "hint", "generate", "verify", "convert", "drill", "inspect")


class Option(NamedTuple):
    """A setting of one kind: `--NAME VALUE` on the command line, or a bare `--NAME` flag."""

    name: str
    help: str
    is_flag: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    """How one question is to be answered."""

    lang: str = "en"
    options: Mapping[str, object] = field(default_factory=dict)
    max_nodes: int | None = None
    progress: Progress | None = None
    is_brief: bool = False
    """`explain` tells only what matters, and a hint need not count the steps that are left."""
    watcher: Watcher | None = None
    stream: Streamer | None = None
    """Takes the first parts of a slow answer, which its text then leaves out."""
    effort: str = "normal"
    """One of `EFFORTS`."""

    def budget(self, default_nodes: int | None = None) -> Budget:
        nodes = default_nodes if self.max_nodes is None else self.max_nodes
        return Budget(nodes, self.progress, self.watcher, self.effort)


class Answer(NamedTuple):
    """One answer in both forms: its JSON record, and the same for a person to read."""

    record: Json
    text: Callable[[], str]


class Kind(ABC, Generic[B]):
    """A kind overrides the commands that make sense for it; the others say that they do not."""

    name: str
    words: Words
    options: tuple[Option, ...] = ()
    grades: Sequence[str] = ()
    """Those that it can generate, easiest first."""
    grades_of_the_bare_seed: tuple[str, ...] = ()
    """The default grade, and any others that cannot share a solution with it or with each other.
    Every other grade is mixed into the seed, so that one seed gives it a different solution."""

    @abstractmethod
    def read_all(self, text: str, request: Request) -> Iterator[B | InputError]:
        """Each puzzle in the text, or the reason why it cannot be read."""

    @abstractmethod
    def write(self, board: B) -> str:
        """The puzzle on one line, in a form that `read` takes."""

    def read(self, text: str, request: Request | None = None) -> B:
        """The one puzzle in the text."""
        return only(self.read_all(text, request or Request()))

    def puzzle_of(self, record: Json, request: Request | None = None) -> B:
        """The board that a stored trace is about."""
        from tejun.proof.rejections import rejected, unreadable

        if not isinstance(record.get("puzzle"), str):
            raise rejected("puzzle", "form.not-a-string")
        try:
            return self.read(record["puzzle"], request)
        except InputError as error:
            raise unreadable(error) from None

    def read_piece(self, piece: Piece, request: Request) -> B:
        """A link or a file that has been cut from an input of several kinds."""
        raise COMMON.error("no-links", piece.line, kind=self.name)

    def offers(self, command: str) -> bool:
        return getattr(type(self), command) is not getattr(Kind, command)

    @property
    def technique_names(self) -> Sequence[str]:
        """The rules that its steps can have, easiest first."""
        return ()

    def title(self, lang: str) -> str:
        return self.words.say(lang, "name") if self.words.has("name") else self.name

    def described(self, name: str, lang: str) -> Json:
        """What `kinds` says of it."""
        return {
            "kind": name,
            "name": self.title(lang),
            "commands": list(filter(self.offers, _COMMANDS)),
            "grades": list(self.grades),
            "techniques": list(self.technique_names),
        }

    def solve(self, board: B, request: Request) -> Answer:
        raise self._lacks("solve")

    def explain(self, board: B, request: Request) -> Answer:
        raise self._lacks("explain")

    def hint(self, board: B, level: int, state: str | None, request: Request) -> Answer:
        raise self._lacks("hint")

    def inspect(self, board: B, request: Request) -> Answer:
        raise self._lacks("inspect")

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> B:
        raise self._lacks("generate")

    def needing(
        self, technique: str, seed: object, size: str | None, grade: str | None, request: Request
    ) -> Iterator[B]:
        """Without end, new puzzles whose explanation uses the technique."""
        raise self._lacks("generate --technique")

    def drill(self, technique: str, seed: object, request: Request) -> Iterator[Answer]:
        """Without end, positions in which the technique is the easiest thing to do."""
        raise self._lacks("drill")

    def verify(self, record: Json, request: Request) -> None:
        """Raise `BadTrace` unless a record from `explain` proves what it says."""
        raise self._lacks("verify")

    def convert(self, board: B, form: str) -> str:
        """The same puzzle in one of `FORMS`."""
        raise self._lacks("convert")

    def widgets(self) -> Mapping[str, "Widget"]:
        """Import widget code here and not at the top, so that the command line starts fast."""
        return {}

    def walkthrough(self, board: B, request: Request) -> "Walkthrough":
        """What `explain --out` and `--markdown` show. A kind that can draw overrides this."""
        from tejun.kinds.walkthrough import from_text

        return from_text(self, board, request)

    def _lacks(self, command: str) -> InputError:
        return COMMON.error("no-such-command", command=command, kind=self.name)
