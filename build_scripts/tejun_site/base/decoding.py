"""Bytes as text, for the command line, the build and a file that is opened in the page."""

from tejun.base.words import COMMON

_ENCODINGS = ["utf_8", "cp932", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import.

    # A grid is nearly all punctuation, which the library scores as noise: left to its scores, it
    # takes some valid UTF-8 and Shift_JIS for Windows-1252. So they only settle the byte order.
    found = from_bytes(data, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    texts = [match for match in found if "\0" not in str(match)]
    if not texts:
        raise COMMON.error("not-text")
    best = min(texts, key=lambda m: [e not in m.could_be_from_charset for e in _ENCODINGS[:3]])
    return str(best).removeprefix("\ufeff")
