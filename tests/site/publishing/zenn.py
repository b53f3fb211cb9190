"""Zenn's own renderer, installed from the lock file as the linters are."""

import json
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup
from mkdocs.utils.meta import get_data

from tests.site.authors import ROOT, run

_RENDER = """
import render from "zenn-markdown-html";
import { json } from "node:stream/consumers";
console.log(JSON.stringify(await Promise.all((await json(process.stdin)).map((t) => render(t)))));
"""


def rendered(*posts):
    if not shutil.which("npm"):
        pytest.skip("Zenn's renderer needs Node.js and npm")
    if not (ROOT / "node_modules/zenn-markdown-html/package.json").is_file():
        subprocess.run(["npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
    bodies = json.dumps([get_data(post)[0] for post in posts])
    done = run(ROOT, "node", "--input-type=module", "--eval", _RENDER, input=bodies)
    return [BeautifulSoup(html, "html.parser") for html in json.loads(done.stdout)]
