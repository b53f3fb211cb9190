"""A page fetches only the engines that its requests use."""

import re

from tejun_site.runtime.bundles import SHARED
from tests.browser.driving import awake
from tests.site.authors import TEJUN, run

ASK = """async (kind) => {
  const script = document.querySelector('script[src$="/tejun.js"]').src;
  const python = await import(new URL("python.js", script));
  const request = { kind, widget: "none", lang: "ja", state: {}, event: {} };
  return python.ask(request, null, () => {}).then((reply) => reply.error, (why) => why.reason);
}"""


def test_engines_come_when_named_and_again_after_a_failure(visit):
    page, fetched = visit("nim-xor/"), []
    awake(page)

    def note(request):
        fetched.extend(re.findall(r"(?:engines-[\w-]+/|-(?=rest))(\w+)\.bin", request.url))

    page.context.on("request", note)
    assert "sandbox" in page.evaluate(ASK, "akari")
    assert "play" in page.evaluate(ASK, "akari") + page.evaluate(ASK, "nim")
    assert "akari" in page.evaluate(ASK, "no-such-kind")
    assert set(fetched) - set(SHARED) == {"akari", "nim"} and len(set(fetched)) == len(fetched)

    page.context.route("**/chess.bin", lambda route: route.abort(), times=1)
    assert page.evaluate(ASK, "chess") == "failed"
    assert "play" in page.evaluate(ASK, "chess")
    page.problems.clear()


def test_a_kind_is_fetched_under_another_of_its_names(visit, site):
    page = visit("nim-xor/")
    name = "mashu" if any(site.glob("assets/engines-*/masyu.bin")) else "lightup"
    assert "sandbox" in page.evaluate(ASK, name)


def test_a_page_of_its_own_carries_one_engine(tmp_path):
    run(tmp_path, *TEJUN, "explain", "akari", "3 3/- - -/- 4 -/- - -", "--out", "page")
    assert {path.stem for path in tmp_path.glob("page/assets/engines-*/*")} == {"akari", *SHARED}
