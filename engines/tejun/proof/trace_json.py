"""Steps as JSON, and back again with every field checked."""

import re
from typing import Any, TypeAlias

from tejun.proof.rejections import rejected
from tejun.proof.trace import Branch, Conflict, Deduction, Fact, Refutation, Split, Step

Json: TypeAlias = dict[str, Any]

FORMAT = 1
MAX_NESTING = 100
_FACT = re.compile(r"[+-]\S+")


def step_to_json(step: Step) -> Json:
    if isinstance(step, Deduction):
        rule, cites, because, gives = step
        return {"rule": rule, "cites": [*cites], "because": [*because], "gives": [*gives]}
    record: Json = {"rule": step.rule}
    if isinstance(step, Refutation):
        record |= _branch_to_json(step)
    elif step.cites:
        record |= {"cites": list(step.cites), "because": list(step.because)}
    if isinstance(step, Split):
        record["branches"] = [_branch_to_json(branch) for branch in step.branches]
    return record | {"gives": list(step.gives)}


def conflict_to_json(conflict: Conflict) -> Json:
    return {"rule": conflict.rule, "cites": list(conflict.cites), "because": list(conflict.because)}


def _branch_to_json(branch: Branch | Refutation) -> Json:
    record: Json = {"assume": branch.assume, "steps": [step_to_json(s) for s in branch.steps]}
    if branch.conflict:
        record["conflict"] = conflict_to_json(branch.conflict)
    return record


def steps_from_json(records: object, path: str = "") -> tuple[Step, ...]:
    place = f"step {path[:-1]}" if path else "the trace"
    if not isinstance(records, list):
        raise rejected(place, "form.not-a-list")
    if path.count(".") > MAX_NESTING:
        raise rejected("the trace", "form.too-deep", most=MAX_NESTING)
    return tuple(_step(record, f"{path}{number}") for number, record in enumerate(records, 1))


def conflict_from_json(record: object, place: str) -> Conflict:
    fields = _object(record, place)
    return Conflict(
        _rule(fields, place, "conflict"),
        _strings(fields.get("cites"), "cites", place),
        _facts(fields.get("because"), "because", place),
    )


def _step(record: object, number: str) -> Step:
    place = f"step {number}"
    fields = _object(record, place)
    rule, gives = _rule(fields, place), _facts(fields.get("gives"), "gives", place)
    if "assume" in fields:
        branch = _branch(fields, number)
        if branch.conflict is None:
            raise rejected(place, "form.no-conflict")
        return Refutation(branch.assume, branch.steps, branch.conflict, gives, rule)
    cites = _strings(fields.get("cites", []), "cites", place)
    because = _facts(fields.get("because", []), "because", place)
    if "branches" not in fields:
        return Deduction(rule, cites, because, gives)
    if not isinstance(fields["branches"], list):
        raise rejected(place, "form.branches")
    cases = enumerate(fields["branches"], 1)
    branches = tuple(_branch(case, f"{number}({index})") for index, case in cases)
    return Split(branches, gives, rule, cites, because)


def _branch(record: object, number: str) -> Branch:
    place = f"step {number}"
    fields = _object(record, place)
    (assume,) = _facts([fields.get("assume")], "assume", place)
    steps = steps_from_json(fields.get("steps"), f"{number}.")
    if fields.get("conflict") is None:
        return Branch(assume, steps)
    return Branch(assume, steps, conflict_from_json(fields["conflict"], f"the conflict of {place}"))


def _object(record: object, place: str) -> Json:
    if not isinstance(record, dict):
        raise rejected(place, "form.not-an-object")
    return record


def _rule(fields: Json, place: str, default: str | None = None) -> str:
    rule = fields.get("rule", default)
    if not isinstance(rule, str):
        raise rejected(place, "form.no-rule")
    return rule


def _strings(items: object, field: str, place: str) -> tuple[str, ...]:
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise rejected(place, "form.strings", field=field)
    return tuple(items)


def _facts(items: object, field: str, place: str) -> tuple[Fact, ...]:
    facts = _strings(items, field, place)
    for fact in facts:
        if not _FACT.fullmatch(fact):
            raise rejected(place, "form.not-a-fact", fact=fact, field=field)
    return facts
