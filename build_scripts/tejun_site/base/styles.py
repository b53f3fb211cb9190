"""The CSS of pictures: all of it for the site, and just enough of it for an SVG file."""

import re
from functools import cache
from pathlib import Path

import tejun
from tejun.kinds import own_kinds
from tejun_site.base.decoding import decode

ENGINES = Path(tejun.__file__).parent
ASSETS = Path(__file__).parents[1] / "assets"

_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_PALETTE = re.compile(r"\s*(:root|\[data-md-color-scheme)")
_VARIABLE = re.compile(r"var\((--[\w-]+)\)")


@cache
def figure_css() -> str:
    """Ours, with the palette first, and then that of authors' own kinds."""
    sheets = sorted(ENGINES.rglob("figure.css"), key=lambda path: (len(path.parts), path))
    for source in own_kinds.sources().values():
        sheets += sorted(source.location().rglob("figure.css"))
    return "\n".join(decode(sheet.read_bytes()) for sheet in dict.fromkeys(sheets))


def site_css() -> str:
    sheets = sorted((ASSETS / "css").glob("*.css"), key=lambda path: (path.stem != "base", path))
    css = "\n".join([figure_css(), *(sheet.read_text("utf-8") for sheet in sheets)])
    # Material's class outweighs its own rules; `body` stands in for it under any other theme.
    return css.replace(".md-typeset ", ":is(.md-typeset, body) ")


def light_colours() -> dict[str, str]:
    """The palette, and any variables that a kind adds to it."""
    roots = (body for selectors, body in _rules(figure_css()) if selectors.strip() == ":root")
    return dict(re.findall(r"(--[\w-]+):\s*([^;]+)", ";".join(roots)))


def standalone(svg: str, extra_css: str = "") -> str:
    """An SVG file that carries its own light colours, for wherever the site's CSS is not."""
    rules = [rule for rule in _rules(figure_css() + extra_css) if not _PALETTE.match(rule[0])]
    colours = light_colours()
    used = {name for names in re.findall(r'class="([^"]*)"', svg) for name in names.split()}
    css = "\n".join(
        f"{selectors.strip()} {{{_VARIABLE.sub(lambda v: colours.get(v[1], v[0]), body)}}}"
        for selectors, body in rules
        if any(used.issuperset(re.findall(r"\.([a-z][\w-]*)", one)) for one in selectors.split(","))
    )
    start, _, rest = svg.partition(">")
    return f'{start} xmlns="http://www.w3.org/2000/svg">\n<style>\n{css}\n</style>{rest}\n'


def without_style(svg: str) -> str:
    """The picture in such a file, ready to be coloured by the page that it is put in."""
    bare = re.sub(r'(?s) xmlns="[^"]*">\n<style>.*?</style>', ">", svg, count=1)
    return bare[bare.index("<svg") :].strip()


@cache
def _rules(css: str) -> list[tuple[str, str]]:
    return _RULE.findall(re.sub(r"(?s)/\*.*?\*/", "", css))
