"""The last step of a build, over the finished folder: it lets a reader keep the site offline.

The service worker lists one release's files by their content. Pages gain only a tag, so nothing
is stored or fetched until a reader asks.
"""

import hashlib
import json
import re
from html import escape
from pathlib import Path, PurePosixPath

from tejun.base.words import templates

WORKER = "tejun-offline.js"
"""At the site's root, since a worker serves only its own folder. Kept copies know this name."""

_OURS = b'<meta name="tejun" '
_NOT_FOR_READERS = ("", ".map", ".gz")


def make_keepable(site: Path) -> None:
    paths = {path.relative_to(site).as_posix(): path for path in sorted(site.rglob("*"))}
    paths = {name: path for name, path in paths.items() if path.is_file() and _is_kept(name)}
    sizes = {_digest(path.read_bytes()): path.stat().st_size for path in paths.values()}
    megabytes = max(1, round(sum(sizes.values()) / 1e6))
    files = {name: [_stamped(path, megabytes), path.stat().st_size] for name, path in paths.items()}
    script = Path(__file__).with_name("service-worker.js").read_text("utf-8")
    release = {"name": _digest(repr((files, script)).encode()), "files": files}
    (site / WORKER).write_text(f"self.release = {json.dumps(release)};\n{script}", "utf-8")


def _is_kept(name: str) -> bool:
    """One file that a host withholds, such as its own settings, would fail the whole copy."""
    path = PurePosixPath(name)
    is_hidden = any(part.startswith(".") for part in path.parts)
    return not (is_hidden or path.suffix in _NOT_FOR_READERS or path.name in ("404.html", WORKER))


def _stamped(path: Path, megabytes: int) -> str:
    """A file's digest. Our pages also carry theirs, since some hosts add to the HTML they serve."""
    data = path.read_bytes()
    if path.suffix != ".html" or _OURS not in data:
        return _digest(data)
    data = re.sub(rb'<meta name="tejun-offline" [^>]*>', b"", data)
    found = re.search(rb'<html[^>]* lang="([\w-]+)', data)
    lang = found[1].decode() if found else ""
    words = templates(__name__, "en") | templates(__name__, lang or "en")
    said = {key: text.format(megabytes=megabytes) for key, text in words.items()}
    offer = escape(json.dumps({"worker": WORKER, "words": said}, ensure_ascii=False))
    digest = _digest(data + offer.encode())
    tag = f'<meta name="tejun-offline" content="{offer}" data-digest="{digest}">'
    path.write_bytes(data.replace(_OURS, tag.encode() + _OURS, 1))
    return digest


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
