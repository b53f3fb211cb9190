"""What was stored with the release opens, whole: sources, results and traces."""

import json

import pytest

from tests.release import sites
from tests.release.comparing import losses

TRACES = sites.FIXTURES / "traces.jsonl"
RESULT = "explainers/study/results/heaps.json"
VERIFY_EACH = """
import json, sys, tejun
for line in open(sys.argv[1], encoding="utf-8"):
    try:
        print(tejun.verify(json.loads(line)))
    except tejun.BadTrace:
        print("rejected")
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return sites.built(tmp_path_factory.mktemp("author"))


def test_the_authors_site_says_the_same_at_the_same_addresses(site):
    now = {"lines": sites.pinned_lines(site), "addresses": sites.addresses(site / "site")}
    assert not list(losses(sites.fixture("author-site.json"), now))


def test_the_stored_experiment_is_used_as_it_is(site):
    sites.tejun(site, "check")
    assert (site / RESULT).read_bytes() == (sites.HERE / "author_site" / RESULT).read_bytes()


def test_every_trace_verifies(site):
    lines = sites.tejun(site, "verify", TRACES, "--json").stdout.splitlines()
    count = len(TRACES.read_text("utf-8").splitlines())
    assert [json.loads(line)["status"] for line in lines] == ["verified"] * count


def test_a_trace_is_still_checked_and_not_waved_through(site, tmp_path):
    spoilt = []
    for trace in map(json.loads, TRACES.read_text("utf-8").splitlines()):
        if trace["kind"] != "nim" and trace["status"] == "unique":
            fact = trace["steps"][0]["gives"][0]
            trace["steps"][0]["gives"][0] = {"+": "-", "-": "+"}[fact[0]] + fact[1:]
            spoilt.append(json.dumps(trace))
    (tmp_path / "spoilt").write_text("\n".join(spoilt))
    said = sites.python(site, "-c", VERIFY_EACH, tmp_path / "spoilt").stdout
    assert spoilt and said.split() == ["rejected"] * len(spoilt)
