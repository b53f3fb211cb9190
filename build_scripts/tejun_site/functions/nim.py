"""Template functions for impartial games: `nim("7 5 3")`, `nim_rule("take:1,3")` and `mex`.

Each imports the engine when it is called, so that other articles do not depend on it.
"""

from collections.abc import Iterable, Sequence

from tejun_site.functions.page import Page


def functions(page: Page) -> dict[str, object]:
    def nim(heaps: str | int | Sequence[int], rule: object = None, misere: bool = False) -> object:
        from tejun_site.functions.nim_subjects import position

        return position(page, heaps, rule, misere)

    def nim_rule(rule: object = "nim") -> object:
        from tejun_site.functions.nim_subjects import rule_subject

        return rule_subject(page, rule)

    def mex(values: Iterable[int]) -> int:
        from tejun.games.nim import terms

        return terms.mex(values)

    return {"nim": nim, "nim_rule": nim_rule, "mex": mex}
