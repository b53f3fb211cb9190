"""Template functions for any article."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from html import escape
from typing import Any

import jinja2

import tejun
from tejun import catalog
from tejun.base import chart as charts
from tejun.kinds import own_kinds
from tejun.proof.trace_json import Json
from tejun_site.base.advice import template_line
from tejun_site.functions.page import Page


def functions(page: Page) -> dict[str, object]:
    def claim(holds: object, text: str = "what the prose says here") -> str:
        if holds:
            page.claims.append(text)
        else:
            page.false_claims.append((template_line(), text))
        return ""

    def chart(
        labels: Sequence[object],
        series: charts.Series,
        caption: str,
        **options: Any,  # noqa: ANN401
    ) -> str:
        alt = options.pop("alt", caption)
        return page.figure(charts.chart(labels, series, alt, **options), caption, "tj-wide")

    def widget(kind: str, name: str, **state: object) -> str:
        return page.widget(kind, name, state)

    def on_a_file(command: Callable[..., Json]) -> Callable[..., Json]:
        def answer(kind: str, source: str, **options: object) -> Json:
            catalog.find(kind)
            with page.reading(source) as text:
                return command(kind, text, **options)

        return answer

    def has_article(slug: str) -> bool:
        folder = page.project.explainers / slug
        sources = [folder / f"{lang}.md" for lang in page.project.languages]
        if any(source.is_file() for source in sources):
            return True
        for source in sources:
            # A file that was tried is an input, so this article is made again when it appears.
            with suppress(OSError):
                source.read_bytes()
        return False

    shared: dict[str, object] = {}

    @jinja2.pass_environment
    def example(environment: jinja2.Environment, source: str) -> str:
        """Template text, then what it gives. Later examples see the names that it sets."""
        shown = textwrap.dedent(source).strip()
        result = environment.from_string(shown).make_module(shared)
        shared.update((k, v) for k, v in vars(result).items() if not k.startswith("_"))
        return f"```jinja\n{shown}\n```\n\n{str(result).strip()}\n\n"

    return {
        "lang": page.lang,
        "claim": claim,
        "read": page.read,
        "figure": page.figure,
        "chart": chart,
        "widget": widget,
        "solve": on_a_file(tejun.solve),
        "explain": on_a_file(tejun.explain),
        "hint": on_a_file(lambda *given, **options: tejun.hint(*given, lang=page.lang, **options)),
        "generate": tejun.generate,
        "kind": own_kinds.module_of,
        "example": example,
        "has_article": has_article,
        "row": row,
        "tiles": tiles,
        "fold": fold,
        "table": table,
    }


def row(*figures: str) -> str:
    """Figures side by side, wrapping on a phone."""
    return '<div class="tj-row" markdown>\n' + "".join(figures) + "</div>\n"


def tiles(entries: Iterable[Sequence[str]]) -> str:
    """A grid of links. Each entry is a figure, a title, an address and a line of text."""
    made = (
        f'<div class="tj-tile" markdown>\n{figure}\n[{title}]({address})\n{text}\n\n</div>\n'
        for figure, title, address, text in entries
    )
    return '<div class="tj-tiles" markdown>\n' + "".join(made) + "</div>\n"


def fold(title: str, body: str = "", caller: Callable[[], str] | None = None) -> str:
    inner = caller() if caller else body
    return (
        f"<details markdown>\n<summary>{escape(title)}</summary>\n\n{inner.strip()}\n\n</details>\n"
    )


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Iterable[object]) -> str:
        return "| " + " | ".join(str(cell).replace("|", "\\|") for cell in cells) + " |\n"

    return line(header) + line("---" for _ in header) + "".join(map(line, rows))
