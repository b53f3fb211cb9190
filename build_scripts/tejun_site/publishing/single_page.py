"""Pages that stand alone, with no MkDocs theme: a walk-through, or one widget for an iframe."""

from html import escape

from tejun_site.functions.layout import WORDS

_FOLLOW_THE_SYSTEM = (
    '<script>{const dark=matchMedia("(prefers-color-scheme: dark)"),'
    "follow=()=>document.documentElement.dataset.mdColorScheme=dark.matches?'slate':'default';"
    "follow();dark.onchange=follow}</script>"
)


def document(title: str, body: str, lang: str, assets: str, head: str, style: str = "") -> str:
    """`assets` leads from the page to our scripts and CSS."""
    return f"""<!doctype html>
<html lang="{lang}" class="{f"tj-alone {style}".strip()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{assets}/tejun.css">
{_FOLLOW_THE_SYSTEM}
{head}
<script type="module" src="{assets}/tejun.js"></script>
<script type="module" src="{assets}/embed.js"></script>
</head>
<body>
<main><article>
{body}
</article></main>
</body>
</html>
"""


def not_found(site: str, lang: str) -> str:
    """It names no other file, so it looks right under any path."""
    return f"""<!doctype html>
<html lang="{lang}" style="color-scheme:light dark;font:1.1rem/1.6 system-ui;text-align:center">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>404 - {escape(site)}</title><link rel="icon" href="data:,">
<body><main><h1>{escape(site)}</h1><p>{WORDS.say(lang, "not-found.text")}</p>
<button onclick="history.back()" style="font:inherit">{WORDS.say(lang, "not-found.back")}</button>
</main></body></html>
"""
