"""The widgets that every logic puzzle has."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from tejun.kinds.calls import Widget
from tejun.logic.explainer import explainer
from tejun.logic.sandbox import sandbox

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind


def common_widgets(kind: LogicKind[Any, Any]) -> dict[str, Widget]:
    return {"explain": partial(explainer, kind), "sandbox": partial(sandbox, kind)}
