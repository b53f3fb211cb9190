"""Answers in a real Jupyter kernel, and what it sends, in a browser."""

import base64
import copy
import json
import pickle
import re
import sys

import ipykernel
import pytest
import yaml
from jupyter_client import KernelManager
from playwright.sync_api import expect

import tejun

LOOP = ".33./.02./.1../.32."


@pytest.fixture(scope="module")
def shown():
    """The forms in which the kernel sends an expression's value."""
    kernel = KernelManager(kernel_name="python3")
    kernel.start_kernel()
    client = kernel.client()
    client.start_channels()
    client.wait_for_ready(120)

    def forms(code):
        sent = []
        client.execute_interactive(f"import tejun\n{code}", output_hook=sent.append, timeout=120)
        assert not [each["content"] for each in sent if each["msg_type"] in ("error", "stream")]
        [result] = [each for each in sent if each["msg_type"] == "execute_result"]
        return result["content"]["data"]

    yield forms
    client.stop_channels()
    kernel.shutdown_kernel(now=True)


def pictures(forms):
    found = re.findall(r'base64,([^"]*)', forms["text/html"])
    return [base64.b64decode(each).decode() for each in found]


def test_outside_a_notebook_an_answer_is_a_plain_dict(monkeypatch):
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    for answer in (ask("slitherlink", "33") for ask in (tejun.solve, tejun.explain, tejun.hint)):
        assert yaml.safe_load(yaml.safe_dump(answer)) == answer


def test_in_a_notebook_an_answer_is_still_a_dict(monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", ipykernel)
    answer = tejun.solve("slitherlink", "33")
    plain = {"status": "unique", "solution": {"h": ["11", "11"], "v": ["101"]}}
    assert isinstance(answer, dict) and answer == plain and repr(answer) == repr(plain)
    assert json.dumps(answer) == json.dumps(plain) and b"tejun" not in pickle.dumps(answer)
    assert type(copy.deepcopy(answer)) is dict


def test_each_solution_is_a_board(shown):
    for puzzle, count, verdict in ("33", 1, "exactly one"), ("3./..", 2, "more than one"):
        forms = shown(f"tejun.solve('slitherlink', {puzzle!r})")
        assert len(set(pictures(forms))) == count and verdict in forms["text/html"]
        assert forms["text/plain"].startswith("{'status': ")
    for call in "solve('nim', '7 5 3')", "explain('nim', '7 5')", "hint('maze', 'S..G')":
        assert len(pictures(shown(f"tejun.{call}"))) == 1


def test_a_hint_draws_no_more_than_its_level_tells(shown):
    call = "tejun.hint('slitherlink', {!r}, level={}, lang='ja')"
    first, second, third = (pictures(shown(call.format(LOOP, level))) for level in (1, 2, 3))
    assert first == second != third


def test_a_trace_is_a_stepper_that_fits_its_frame(shown, browser):
    page = browser.new_page()
    page.set_content(shown(f"tejun.explain('slitherlink', {LOOP!r})")["text/html"])
    stepper = page.frame_locator("iframe").locator(".tj-widget[data-awake]")
    stepper.get_by_role("button", name="Next ›").click()
    expect(stepper.locator(".tj-count")).to_contain_text("2 / ")
    frame = page.locator("iframe").bounding_box()["height"]
    assert 0 <= frame - stepper.bounding_box()["height"] < 10
    assert stepper.locator("svg.tj-fig").first.bounding_box()["height"] > 300
    page.close()
