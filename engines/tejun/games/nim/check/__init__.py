"""Checking a Nim trace from the rules alone. Nothing here uses the engine.

Five theorems are taken on trust: a sum is worth the XOR of its parts; the formulas for `nim` and
`max:K`; Bouton's rule for misère Nim; and the two conditions under which a table is periodic.
"""

from tejun.games.nim.check.record import check_record

__all__ = ["check_record"]
