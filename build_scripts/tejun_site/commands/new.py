"""`new`."""

import json
import shlex
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from tejun.base.errors import InputError
from tejun.base.words import LANGUAGES
from tejun_site.base.generated import write_atomically

_STARTER = Path(__file__).parents[1] / "starter"
"""A leading `_` in a name stands for a dot, which packaging tools would leave out."""
_NO_SOURCE = (
    "# Say where tejun comes from, such as: tejun @ git+https://HOST/OWNER/tejun.git@COMMIT"
)


def new(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="the site's language")
    given = parser.parse_args(words)
    folder: Path = given.folder
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; name a folder")
    files = _starter(folder.resolve().name, given.lang) | _requirements()
    if taken := [name for name in files if (folder / name).exists() and name != ".gitignore"]:
        advice = "name a new folder"
        if "mkdocs.yml" in taken:
            advice = "to give that site explainers, add `tejun` to its list under `plugins:`"
        raise InputError(f"{folder / taken[0]} is already there, so nothing was written; {advice}")
    for name, data in files.items():
        if not (folder / name).exists():
            write_atomically(folder / name, data)
    print(
        f"Your site is in {folder}. To see it:\n\n  cd {shlex.quote(str(folder))}\n  tejun serve\n"
    )
    print(f"Then edit explainers/index/{given.lang}.md. Each folder in explainers/ is a page.")
    if files["requirements.txt"].startswith(b"#"):
        print("Before you publish on GitHub Pages, say in requirements.txt where tejun comes from.")
    return 0


def _starter(name: str, lang: str) -> dict[str, bytes]:
    files = {}
    for path in sorted(filter(Path.is_file, _STARTER.rglob("*"))):
        inside = path.relative_to(_STARTER).as_posix()
        if path.stem == lang or path.stem not in LANGUAGES:
            files["." + inside[1:] if inside.startswith("_") else inside] = path.read_bytes()
    config = files.pop("mkdocs.yml").decode().replace("LANGUAGE", lang)
    return {
        "mkdocs.yml": config.replace("NAME", json.dumps(name, ensure_ascii=False)).encode()
    } | files


def _requirements() -> dict[str, bytes]:
    """The publishing workflow must install the same tejun as this one, wherever it came from."""
    try:
        installed = metadata.distribution("tejun")
    except metadata.PackageNotFoundError:
        return {"requirements.txt": f"{_NO_SOURCE}\n".encode()}
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url, files = urlsplit(origin.get("url", "")), {}
    if not origin:
        line = f"tejun=={installed.version}"
    elif url.scheme != "file":
        # Whatever stands before the host of an HTTP address is a login, and is not for sharing.
        host = url.netloc.rpartition("@")[2] if url.scheme.startswith("http") else url.netloc
        address, vcs = url._replace(netloc=host, query="").geturl(), origin.get("vcs_info")
        line = "tejun @ " + (f"{vcs['vcs']}+{address}@{vcs['commit_id']}" if vcs else address)
    elif (wheel := Path(url2pathname(url.path))).suffix == ".whl" and wheel.is_file():
        files[f"vendor/{wheel.name}"], line = wheel.read_bytes(), f"./vendor/{wheel.name}"
    else:
        line = _NO_SOURCE
    return files | {"requirements.txt": f"{line}\n".encode()}
