"""Hypothesis strategies for input that has been spoilt, and a way to run them."""

import copy
import os

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

SEED = os.environ.get("TEJUN_FUZZ_SEED")
ROUNDS = int(os.environ.get("TEJUN_FUZZ_ROUNDS", "1"))
MARKUP = '"><blink>'
SIGNS = "0123456789.-+/,;:|#?[](){}\"' \t\n=xXSGrchv%&²٣①ßİ\0\ud800"
WORDS = ["", "\n\n", "9" * 5000, MARKUP, "pzprv3", "begin", "end", "size 0", "0 0", "-1", "00"]
WORDS += ["99", "moves", "pass", "//", "nan", "+h1,1", "+h9,9", "cut", "side ", "99999999999"]
PIECES = st.sampled_from([*WORDS, *SIGNS])
SCALARS = st.sampled_from([None, True, 0, -1, 7, 10**30, 1.5, float("nan")]) | PIECES
JUNK = st.recursive(
    SCALARS,
    lambda part: st.lists(part, max_size=2) | st.dictionaries(PIECES, part, max_size=1),
    max_leaves=2,
)


def fuzz(examples, *strategies):
    """Runs the function at once, and on the same examples each time unless a seed is set."""

    def run(check):
        limits = settings(
            max_examples=examples * ROUNDS,
            derandomize=True,
            deadline=None,
            suppress_health_check=[HealthCheck.too_slow],
        )
        test = limits(given(*strategies)(check))
        (seed(SEED)(test) if SEED else test)()

    return run


@st.composite
def spoilt(draw, *texts):
    """One of the texts, with some slices replaced by a piece or by another slice."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.sampled_from([0, 1, 1, 1, 2, 4]))):
        at, source = draw(st.integers(0, len(text))), draw(st.integers(0, len(text)))
        end = at + draw(st.sampled_from([1, 0, 1, 5, len(text)]))
        piece = draw(PIECES | st.sampled_from(["", text[source:][:1], text[source:][:12]]))
        text = text[:at] + piece + text[end:]
    return text


@st.composite
def damaged(draw, value):
    """A copy with one part, at any depth, changed or gone."""
    fate = draw(st.sampled_from(["inside"] * 8 + ["gone", "junk"]))
    if isinstance(value, dict | list) and value and fate != "junk":
        value = copy.copy(value)
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        if fate == "gone":
            del value[key]
        else:
            value[key] = draw(damaged(value[key]))
        return value
    return draw(spoilt(value) | JUNK if isinstance(value, str) else JUNK)


def typed(pieces, most):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


def stray_fields(names, *plausible):
    """Up to two of the named fields, each with junk or with a value that might fit."""
    return st.dictionaries(st.sampled_from(names), st.sampled_from(plausible) | JUNK, max_size=2)
