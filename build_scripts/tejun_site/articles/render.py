"""From an explainer's Markdown and Jinja to plain Markdown and its figures."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from mkdocs.utils.meta import get_data

from tejun.base.errors import BadTrace, InputError
from tejun.base.source_error import SourceError
from tejun.base.words import COMMON
from tejun.kinds import own_kinds
from tejun_site.articles import links
from tejun_site.articles.navigation import front_matter
from tejun_site.base import advice, styles
from tejun_site.base.decoding import decode
from tejun_site.base.generated import marked
from tejun_site.base.project import Project
from tejun_site.functions.index import Functions, finished
from tejun_site.functions.page import FalseClaim, Page, Settings

_COMMENT = re.compile(r"(?s)\{%-? *raw.*?endraw *-?%\}|\{##.*?##\}|\{#(\s.*?)#\}")
_BLANK_LINES = re.compile(r"(?ms)(^```.*?^```)|\n{3,}")
"""Those that Jinja's tags leave behind. A block of code keeps its own."""
_BULLET = r"(?:[-*+:]|\d+\.) +"
_MARGIN = re.compile(rf"(?: {{4}}|\t|> ?|{_BULLET})*")
"""What puts a line inside a note, a tab, a list or a quotation."""


class BuildFailed(Exception):
    """An article could not be made. The message begins with the file and line."""

    def __init__(self, message: str, exit_status: int) -> None:
        super().__init__(message)
        self.exit_status = exit_status

    @classmethod
    def of_all(cls, failures: Sequence["BuildFailed"]) -> "BuildFailed":
        return cls("\ntejun: ".join(map(str, failures)), failures[0].exit_status)

    def __reduce__(self) -> tuple[object, ...]:
        return BuildFailed, (str(self), self.exit_status)


@dataclass
class Output:
    """What rendering gave. A false claim is a failure, but rendering goes on past it."""

    files: dict[Path, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    failures: list[BuildFailed] = field(default_factory=list)
    claims: int = 0
    """How many hold."""
    is_whole: bool = True
    """Whether every language was rendered to its end."""


def render(project: Project, settings: Settings, slug: str) -> Output:
    """One explainer, in every language of the site."""
    output, folder = Output(), project.explainers / slug
    pages: dict[str, tuple[Page, str | None]] = {}
    for tree in project.trees:
        liked = tree.lang, *project.languages
        lang = next(lang for lang in liked if (folder / f"{lang}.md").is_file())
        if lang not in pages:
            page = Page(project, slug, lang, settings)
            pages[lang] = page, _text(page, output)
        page, text = pages[lang]
        if text is None or (lang != tree.lang and get_data(text)[1].get("fallback") is False):
            continue
        text = text if lang == tree.lang else _with_notice(text, tree.lang)
        output.files |= {tree.docs / name: marked(page.files[name]) for name in _shown(page, text)}
        output.files[tree.docs / f"{slug}.md"] = marked(
            text, project.name_of(folder / f"{lang}.md")
        )
    output.warnings = list(dict.fromkeys(output.warnings))
    output.failures = list({str(failure): failure for failure in output.failures}.values())
    return output


def _shown(page: Page, text: str) -> list[str]:
    """A figure that was drawn over has left its first form behind."""
    return [name for name in page.files if not name.endswith(".svg") or name in text]


def _text(page: Page, output: Output) -> str | None:
    functions: Mapping[str, object] = {}
    failure = None
    try:
        functions = Functions(page)
        template = _environment(page, functions).get_template(f"{page.slug}/{page.lang}.md")
        text = finished(page, template.render().lstrip())
        text = links.between_articles(text, page.project.languages)
        text = _BLANK_LINES.sub(lambda found: found[1] or "\n\n", text).strip() + "\n"
        front_matter(text, page.project.name_of(page.folder / f"{page.lang}.md"))
    except Exception as error:
        text, output.is_whole = None, False
        failure = _failure(page, error, functions)
    for place, claim in page.false_claims:
        output.failures.append(_failure(page, FalseClaim(claim), {}, place))
    output.failures += filter(None, [failure])
    output.warnings += page.warnings
    output.claims += len(page.claims)
    return text


def _with_notice(text: str, lang: str) -> str:
    """Under the title, or at the top if there is none."""
    notice = f'<p class="tj-notice">{COMMON.say(lang, "page.untranslated")}</p>'
    top = re.match(r"(?s)(---\n.*?\n---\n)?(\s*# [^\n]*\n)?", text)
    at = top.end() if top else 0
    return f"{text[:at]}\n{notice}\n\n{text[at:].lstrip()}".strip() + "\n"


def _environment(page: Page, functions: Mapping[str, object]) -> jinja2.Environment:
    def load(name: str) -> tuple[str, str, None] | None:
        """A name is a file beside the explainer, or a path from the `explainers` folder."""
        for path in (page.folder / name, page.project.explainers / name):
            if path.is_file():
                return _COMMENT.sub(_our_comment, decode(path.read_bytes())), str(path), None
        return None

    class Context(jinja2.runtime.Context):
        def resolve_or_missing(self, key: str) -> object:
            found = super().resolve_or_missing(key)
            return functions.get(key, found) if found is jinja2.utils.missing else found

    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(load),
        finalize=_printable,
        extensions=["jinja2.ext.do", _KeepingMargins],
        trim_blocks=True,
        lstrip_blocks=True,
        # Jinja's own `{#` would swallow Markdown's `{#anchor}`.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    environment.context_class = Context
    environment.filters["_within"] = _within
    environment.undefined = advice.undefined_with_advice([*functions, *environment.globals])
    return environment


class _KeepingMargins(Extension):
    """Every line that `{{ ... }}` prints stays in the box or list in which its first line is."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        line = margin = ""
        for token in stream:
            around = [(token.type, token.value)]
            if token.type == "data":
                line = (line + token.value).rpartition("\n")[2]
            elif token.type == "variable_begin":
                margin, line = _MARGIN.findall(line)[0], f"{line}."
                around += [("lparen", "(")] if margin else []
            elif token.type == "variable_end" and margin:
                call = ("name", "_within"), ("lparen", "("), ("string", margin), ("rparen", ")")
                around = [("rparen", ")"), ("pipe", "|"), *call, *around]
            yield from (Token(token.lineno, *each) for each in around)


def _within(value: object, margin: str) -> str:
    return re.sub(r"\n(?=.)", "\n" + re.sub(_BULLET, "    ", margin), str(_printable(value)))


def _our_comment(found: re.Match[str]) -> str:
    """With a space after it, Jinja's usual `{#` cannot be the start of an anchor."""
    return f"{{##{found[1]}##}}" if found[1] else found[0]


def _printable(value: object) -> object:
    """Refuse what would print as Python's own notation, or as a memory address."""
    if value is None or (callable(value) and not isinstance(value, jinja2.Undefined)):
        raise InputError("this prints nothing useful: it is None, or a function that lacks its ()")
    is_plain = isinstance(value, int | float | list) or type(value) is tuple
    if type(value).__str__ is object.__str__ and not is_plain:
        raise InputError(f"a {type(value).__name__} cannot be printed; use one of its parts")
    return value


def _failure(
    page: Page,
    error: Exception,
    functions: Mapping[str, object],
    at: tuple[Path, int] | None = None,
) -> BuildFailed:
    """It names the author's innermost line, and the line of an engine that went wrong."""
    project = page.project
    own = [at] if at else advice.lines_within(error, [project.explainers])
    place, quote = project.name_of(page.folder / f"{page.lang}.md"), ""
    for path, line in own[-1:]:
        place, quote = f"{project.name_of(path)}:{line}", advice.quoted(path, line)
    if isinstance(error, SourceError) and str(error).startswith(place):
        return BuildFailed(str(error), 2)
    if isinstance(error, FalseClaim):
        fix = "Reword the prose and its claim, or choose a puzzle of which it is true."
        return BuildFailed(f"{place}: this claim is false: {error}{quote}\n  {fix}", 1)
    if isinstance(error, BadTrace):
        fix = "A rule gave a step that does not follow; the fault is in the engine."
        return BuildFailed(f"{place}: the checker rejects {error}{quote}\n  {fix}", 1)
    if not isinstance(error, InputError | jinja2.TemplateError):
        kinds = (source.location() for source in own_kinds.sources().values())
        for path, line in advice.lines_within(error, [styles.ENGINES, *kinds])[-1:]:
            if (path, line) not in own:
                quote += f"\n  in {project.name_of(path)}:{line}{advice.quoted(path, line)}"
    return BuildFailed(f"{place}: {advice.cause(error, functions)}{quote}", 2)
