"""The widgets that every logic puzzle has."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from tejun.kinds.calls import Call, Reply, Widget
from tejun.logic.explainer import explainer
from tejun.logic.sandbox import sandbox

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind


def common_widgets(kind: LogicKind[Any, Any]) -> dict[str, Widget]:
    def course(call: Call) -> Reply:
        from tejun.logic.drills.course import LogicCourse

        return LogicCourse(kind, call).reply()

    return {
        "explain": partial(explainer, kind),
        "sandbox": partial(sandbox, kind),
        "course": course,
    }
