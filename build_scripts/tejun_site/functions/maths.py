"""LaTeX to MathML, at build time. What the converter would pass over in silence is an error."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from tejun.base.errors import InputError
from tejun.base.svg import attributes
from tejun_site.functions.page import Page

_ASKS_FOR_MATHS = re.compile(r"\s*---\s*\n(?:(?!---).*\n)*?maths:\s*true\b")
_ARGUMENTS = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2)
_MEANS_SOMETHING_IN_MARKDOWN = re.compile(r"[&<>*_`\[\]{}|\\$~^]")
_CODE_OR_FORMULA = re.compile(
    r"^[ \t]*(?P<fence>`{3,}|~{3,}).*?^[ \t]*(?P=fence)"
    r"|(?P<ticks>`+)[^\n]+?(?P=ticks)"
    r"|<(?P<raw>svg|script|style|textarea|pre|code|math)\b.*?</(?P=raw)>"
    r"|<[A-Za-z][\w-]*\s[^<>$]*=\"[^<>]*>"
    r"|(?P<escaped>\\\$)"
    r"|\$\$(?P<block>.+?)\$\$"
    r"|\$(?P<inline>[^\s$](?:(?:[^$\n]|\n(?!\n))*?[^\s$\\])?)\$(?![0-9])(?P<stop>[.,;:?、。]?)",
    re.DOTALL | re.MULTILINE,
)


class BadFormula(InputError):
    def __init__(self, latex: str, cause: str, culprit: str = "") -> None:
        super().__init__(f"in the formula ${latex.strip()}$: {cause}")
        self.culprit = culprit or latex.strip()


def finish(page: Page, markdown: str) -> str:
    """Formulas are read after Jinja, so that the engines can fill in their numbers."""
    if not _ASKS_FOR_MATHS.match(markdown):
        return markdown
    try:
        return render(markdown)
    except BadFormula as error:
        before, found, _ = page.read(f"{page.lang}.md").partition(error.culprit)
        line = before.count("\n") + 1
        raise InputError(f"line {line}: {error}" if found else str(error)) from None


def render(markdown: str) -> str:
    r"""Turn `$...$` and `$$...$$` outside code into MathML. `\$` is a dollar sign."""

    def replaced(found: re.Match[str]) -> str:
        if found["block"]:
            return f'<div class="tj-maths">{mathml(found["block"], display=True)}</div>'
        if found["inline"]:
            # Markdown takes a line that begins with <math> for a block; and a stop must not wrap.
            return f'<span class="tj-formula">{mathml(found["inline"])}{found["stop"]}</span>'
        return "&#36;" if found["escaped"] else found[0]

    return _CODE_OR_FORMULA.sub(replaced, markdown)


def mathml(latex: str, display: bool = False) -> str:
    from latex2mathml.converter import convert_to_element  # Slow, and most articles have no maths.

    _check_source(latex)
    try:
        root = convert_to_element(" ".join(latex.split()))
    except Exception as error:  # The converter's errors have no common base.
        raise BadFormula(latex, f"it cannot be read ({type(error).__name__})") from None
    for element in root.iter():
        _check_element(latex, element)
    root.attrib = {"display": "block"} if display else {}
    source = _inert(" ".join(latex.split())).replace('"', "&quot;")
    return _markup(root).replace(">", f' alttext="{source}">', 1)


def _check_source(latex: str) -> None:
    from latex2mathml.commands import MATRICES

    environments, depth = {name.removeprefix("\\") for name in MATRICES}, 0
    for token in re.findall(r"\\.|[{}%]", latex):
        depth += (token == "{") - (token == "}")
        if token == "%":
            raise BadFormula(latex, r"% would hide the rest of the line; write \%")
        if depth < 0:
            break
    if depth:
        raise BadFormula(latex, "its braces do not match")
    for name in re.findall(r"\\begin\s*\{([^}]*)\}", latex):
        if name not in environments:
            known = ", ".join(sorted(environments))
            raise BadFormula(
                latex, f"the environment {name} is unknown; use one of {known}", f"{{{name}}}"
            )


def _check_element(latex: str, element: Element) -> None:
    if unknown := re.search(r"\\[A-Za-z]+|\\.", element.text or ""):
        raise BadFormula(latex, f"the command {unknown[0]} is unknown", unknown[0])
    if element.tag == "mi" and element.text == "&":
        raise BadFormula(latex, "& belongs in an environment such as align*")
    if len(element) < _ARGUMENTS.get(element.tag, 0):
        raise BadFormula(latex, "a command lacks an argument")


def _markup(element: Element) -> str:
    """The converter writes its text half escaped, so it is serialised here."""
    inner = _inert(unescape(element.text or "")) + "".join(map(_markup, element))
    return f"<{element.tag}{attributes(**element.attrib)}>{inner}</{element.tag}>"


def _inert(text: str) -> str:
    return _MEANS_SOMETHING_IN_MARKDOWN.sub(lambda c: f"&#{ord(c[0])};", text)
