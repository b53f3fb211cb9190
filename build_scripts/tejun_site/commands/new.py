"""`new`."""

import json
import re
import shlex
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from tejun import catalog
from tejun.base.errors import InputError
from tejun.base.words import LANGUAGES
from tejun_site.base.generated import write_atomically

_STARTER = Path(__file__).parents[1] / "starter"
"""A leading `_` in a name stands for a dot, which packaging tools would leave out."""
_GENRE = _STARTER / "explainers" / "KIND"
_NO_SOURCE = (
    "# Say where tejun comes from, such as: tejun @ git+https://HOST/OWNER/tejun.git@COMMIT"
)


def new(parser: ArgumentParser, words: Sequence[str]) -> int:
    parser.add_argument("folder", metavar="DIR", type=Path, nargs="?", help="the site's folder")
    parser.add_argument("--lang", choices=LANGUAGES, help="the site's language")
    parser.add_argument("--kind", metavar="NAME", help="add a genre of your own, with its tests")
    given = parser.parse_args(words)
    if given.folder and given.folder.exists() and not given.folder.is_dir():
        raise InputError(f"{given.folder} is a file; name a folder")
    if given.kind is not None:
        _new_genre(given.folder or _site_around(), given.kind, given.lang)
    elif given.folder:
        _new_site(given.folder, given.lang or "en")
    else:
        parser.error("give DIR for a new site, or --kind NAME for a new genre in this one")
    return 0


def _is_site(folder: Path) -> bool:
    return any(folder.glob("mkdocs.y*ml"))


def _site_around() -> Path:
    here = Path.cwd()
    for depth, folder in enumerate([here, *here.parents]):
        if _is_site(folder):
            return Path(*[".."] * depth)
    raise InputError("this folder is not in a site; to start one too, give its name: DIR")


def _new_genre(site: Path, name: str, lang: str | None) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name):
        advice = "start with a lower-case letter, and use up to 40 of those, digits and hyphens"
        raise InputError(f"“{name[:50]}” cannot name a kind; {advice}")
    ours = {"auto", *catalog.MODULES, *catalog.GENRES}.union(*catalog.GENRES.values())
    if name in ours:
        raise InputError(f"tejun already has a kind called {name}; choose another name")
    folder = site / "explainers" / name
    for taken in (*filter(Path.exists, [folder]), *folder.parent.rglob(f"{name}/kind.py")):
        raise InputError(f"{taken} is already there, so nothing was written; choose another name")
    if not _is_site(site):
        _new_site(site, lang or "en")
    written = [each for each in LANGUAGES if any(folder.parent.glob(f"*/{each}.md"))]
    title = re.sub("[-_]", " ", name).title()
    for path in _files_in(_GENRE, [lang] if lang else written or ["en"]):
        text = path.read_text("utf-8").replace('"KIND"', f'"{name}"').replace("TITLE", title)
        text = text.replace("Starter", title.replace(" ", "") + "Genre")
        file = path.name.replace("KIND", name.replace("-", "_"))
        write_atomically(folder / file, text.encode())
    print(
        f"Your genre is in {folder}, and already works. In the site's folder, try:\n\n"
        f"  tejun generate {name} --seed 1 | tejun explain {name} -\n"
        f"  pytest explainers/{name}\n\n"
        "Then put your own rules in kind.py, and their sentences in the TOML beside it."
    )


def _new_site(folder: Path, lang: str) -> None:
    files = _starter(folder.resolve().name, lang) | _requirements()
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
    print(f"Then edit explainers/index/{lang}.md. Each folder in explainers/ is a page.")
    if files["requirements.txt"].startswith(b"#"):
        print("Before you publish on GitHub Pages, say in requirements.txt where tejun comes from.")


def _files_in(folder: Path, languages: Sequence[str]) -> list[Path]:
    """Less the bytecode that an installer leaves, and the other languages."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return sorted(path for path in paths if path.stem in languages or path.stem not in LANGUAGES)


def _starter(name: str, lang: str) -> dict[str, bytes]:
    files = {}
    for path in _files_in(_STARTER, [lang]):
        inside = path.relative_to(_STARTER).as_posix()
        if _GENRE not in path.parents:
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
