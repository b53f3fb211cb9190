"""`experiment(...)`: a slow computation whose stored result an ordinary build reads."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from tejun.base.errors import InputError
from tejun.proof.trace_json import Json
from tejun_site.experiments.estimates import Estimate
from tejun_site.experiments.results import Experiment, Sample
from tejun_site.functions import common
from tejun_site.functions.page import Page

_REMEDY = "run `tejun build --experiments`"


def functions(page: Page) -> dict[str, object]:
    inputs_by_name: dict[str, Json] = {}

    def experiment(
        name: str, trial: str, cases: Sequence[Json] = ({},), samples: int = 1, seed: object = None
    ) -> list[Sample]:
        wanted = Experiment(
            page.folder, name, trial, cases, samples, name if seed is None else seed
        )
        if inputs_by_name.setdefault(name, wanted.inputs) != wanted.inputs:
            raise InputError(f"two different experiments are called {name}")
        result, fault = wanted.stored()
        if fault and page.settings.experiments:
            return wanted.run()
        path = page.project.name_of(wanted.path)
        if result is None:
            raise InputError(f"the experiment {name} has no result in {path}: {fault}; {_REMEDY}")
        if fault:
            page.stale(f"{path} is stale: {fault}; {_REMEDY}")
        return result

    def estimate_chart(
        labels: Sequence[object],
        series: Mapping[str, Sequence[Estimate | float | None]],
        caption: str,
        **options: object,
    ) -> object:
        """`chart`, where a value may be an estimate, which is drawn with its interval."""
        chart: Any = common.functions(page)["chart"]
        values = {name: [getattr(v, "value", v) for v in each] for name, each in series.items()}
        spans = {
            name: [getattr(v, "interval", None) for v in each] for name, each in series.items()
        }
        return chart(labels, values, caption, intervals=spans, **options)

    return {
        "experiment": experiment,
        "every_case": every_case,
        "across": across,
        "estimate_chart": estimate_chart,
    }


def every_case(**choices: Sequence[object]) -> list[Json]:
    """Each combination of the choices, with the last one changing fastest."""
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def across(
    samples: Sequence[Sample], statistic: str, measure: str, **options: object
) -> list[Estimate]:
    """One estimate for each case. `statistic` is `share`, `mean` or `median`."""
    if statistic not in ("share", "mean", "median"):
        raise InputError(f"a statistic is share, mean or median, not {statistic!r}")
    return [getattr(sample, statistic)(measure, **options) for sample in samples]
