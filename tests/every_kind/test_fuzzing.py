"""Whatever is sent, there is an answer or a clear error, and never a traceback."""

import pytest
from hypothesis import strategies as st

import tejun
from tejun import BadTrace, InputError, catalog
from tejun.kinds.kind import Request
from tests.every_kind.page import WIDGETS, Page
from tests.every_kind.samples import KINDS, SAMPLES
from tests.fuzzing import ROUNDS, damaged, fuzz, spoilt


@pytest.mark.parametrize("name", KINDS)
def test_puzzles(name):
    kind, sample, outcomes = catalog.find(name), SAMPLES[name], set()

    @fuzz(200, spoilt(sample.grid, *sample.forms))
    def reads_or_is_refused(text):
        for board in kind.read_all(text, Request()):
            outcomes.add(isinstance(board, InputError))
            if isinstance(board, InputError):
                assert board.text("en") != board.text("ja") and len(str(board)) < 600
            else:
                assert kind.write(kind.read(kind.write(board))) == kind.write(board)

    assert outcomes == {True, False}


@pytest.mark.parametrize("name", [name for name in KINDS if SAMPLES[name].states])
def test_states(name):
    sample, outcomes = SAMPLES[name], set()

    @fuzz(100, spoilt(*sample.states), st.integers(1, 4))
    def gets_a_hint_or_is_refused(state, level):
        try:
            told = tejun.hint(name, sample.grid, state=state, level=level, max_nodes=200)
            outcomes.add(told["status"])
        except InputError:
            outcomes.add("error")

    assert outcomes > {"error"}


@pytest.mark.parametrize("name", KINDS)
def test_traces(name):
    refusals = []

    @fuzz(80, damaged(tejun.explain(name, SAMPLES[name].grid, max_nodes=2000)))
    def passes_or_is_refused(trace):
        try:
            tejun.verify(trace)
        except (BadTrace, InputError) as error:
            refusals.append(error)
            assert len(str(error)) < 600

    assert len(refusals) > 20 * ROUNDS


@pytest.mark.parametrize(("name", "widget"), WIDGETS)
def test_widgets(name, widget):
    outcomes = set()

    @fuzz(6, st.sampled_from(["en", "ja"]), st.data())
    def answers_or_refuses(lang, data):
        page = Page(name, widget, lang)
        for _ in range(8):
            state, event = page.state, page.fields | data.draw(st.sampled_from(page.events))
            match data.draw(st.sampled_from(["event", "neither", "state", "event"])):
                case "state":
                    state = data.draw(damaged(state))
                case "event":
                    event = data.draw(damaged(event))
            reply = page.send(event if isinstance(event, dict) else {}, state)
            outcomes.add("error" in reply)
        assert "blink" not in page.tags

    assert outcomes == {True, False}
