"""Slow experiments. A result is stored beside its explainer, keyed by its inputs and its code."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tejun
from tejun.base.errors import InputError
from tejun.proof.trace_json import Json
from tejun_site.experiments import estimates
from tejun_site.experiments.estimates import Estimate
from tejun_site.experiments.fingerprint import Fingerprint

FORMAT = 2
MOST_TRIALS = 1_000_000
_ENGINES = Path(tejun.__file__).resolve().parent.parent


@dataclass(frozen=True)
class Sample:
    """The trials of one case. A trial that left a measure out does not count toward it."""

    settings: Json
    n: int
    undecided: int
    """Trials whose search ran out of nodes. They are in `n`, and in no estimate."""
    columns: Mapping[str, Sequence[Any]]

    def values(self, measure: str) -> list[Any]:
        return [value for value in self.columns.get(measure, ()) if value is not None]

    def count(self, measure: str) -> int:
        return sum(map(bool, self.values(measure)))

    def share(self, measure: str) -> Estimate:
        return estimates.share_of(self.values(measure))

    def mean(self, measure: str, percent_of: float | None = None, digits: int = 1) -> Estimate:
        if percent_of is None:
            return estimates.mean_of(self.values(measure), "", digits)
        return estimates.mean_of([100 * v / percent_of for v in self.values(measure)], "%", digits)

    def median(self, measure: str) -> Estimate:
        return estimates.median_of(self.values(measure))


class Experiment:
    def __init__(
        self, folder: Path, name: str, trial: str, cases: Sequence[Json], samples: int, seed: object
    ) -> None:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", str(name)):
            raise InputError(f"{name!r} cannot name an experiment; use a-z, 0-9, - and _")
        found = re.fullmatch(r"([\w-]+\.py):(\w+)", str(trial))
        if not found:
            raise InputError(f"{trial!r} is not a trial; write it like 'study.py:function'")
        self.source, self.function = folder.resolve() / found[1], found[2]
        if not self.source.is_file():
            raise InputError(f"there is no file {found[1]} beside the explainer")
        if not (cases and all(isinstance(case, dict) for case in cases)):
            raise InputError("an experiment's cases are a list of settings, like [{'size': 6}]")
        if type(samples) is not int or not 0 < samples * len(cases) <= MOST_TRIALS:
            raise InputError(f"an experiment has from 1 to {MOST_TRIALS:,} trials in all")
        self.name, self.path = name, folder / "results" / f"{name}.json"
        inputs = {"trial": trial, "cases": list(cases), "samples": samples, "seed": seed}
        try:
            self.inputs: Json = json.loads(json.dumps(inputs, allow_nan=False))
        except (TypeError, ValueError) as error:
            raise InputError(f"an experiment's settings must be plain JSON: {error}") from None
        is_beside_engines = self.source.is_relative_to(_ENGINES.parent / "explainers")
        self.code = Fingerprint(self.source, _ENGINES, watches_engines=is_beside_engines)

    def stored(self) -> tuple[list[Sample] | None, str]:
        """The stored result if it can be read, and why it is out of date, if it is."""
        try:
            record = json.loads(self.path.read_bytes())
            if record["format"] > FORMAT:
                raise InputError(
                    f"{self.path.name} has format {record['format']}, and this tejun reads up to "
                    f"format {FORMAT}; upgrade tejun"
                )
            samples, code = [Sample(**case) for case in record["results"]], dict(record["code"])
            is_intact = record["checksum"] == _checksum(record)
        except FileNotFoundError:
            return None, "it has not been run"
        except InputError:
            raise
        except (ValueError, TypeError, LookupError):
            return None, "its stored result is damaged"
        if not is_intact:
            return samples, "its stored result was edited"
        if record["inputs"] != self.inputs:
            return samples, "its settings have changed"
        if record["format"] == 1:
            changed = self.code.changes_since_format_1(code)
        else:
            changed = self.code.changes_since(code)
        more = f" and {len(changed) - 3} more" if len(changed) > 3 else ""
        return samples, f"{', '.join(changed[:3])}{more} changed" if changed else ""

    def run(self) -> list[Sample]:
        """Run every trial, and replace the stored result once they have all finished."""
        from tejun_site.experiments.batches import run_trials

        cases, count = self.inputs["cases"], self.inputs["samples"]
        jobs = [
            (f"{self.inputs['seed']}/{json.dumps(case, sort_keys=True)}/{index}", case)
            for case in cases
            for index in range(count)
        ]
        rows = run_trials(self.name, self.source, self.function, jobs)
        samples = [_sample(case, rows[n * count : (n + 1) * count]) for n, case in enumerate(cases)]
        results = list(map(vars, samples))
        self._store({"inputs": self.inputs, "code": self.code.digests(), "results": results})
        return samples

    def _store(self, record: Json) -> None:
        head = {"format": FORMAT, "checksum": _checksum(record), **record}
        cases = ",\n".join(_compact(case) for case in head.pop("results"))
        fields = "".join(f'"{key}":{_compact(value)},\n' for key, value in head.items())
        self.path.parent.mkdir(exist_ok=True)
        partial = self.path.with_suffix(".partial")
        partial.write_bytes(f'{{\n{fields}"results":[\n{cases}\n]}}\n'.encode())
        partial.replace(self.path)


def _sample(settings: Json, rows: Sequence[Json | None]) -> Sample:
    decided = [row for row in rows if row is not None]
    measures = dict.fromkeys(measure for row in decided for measure in row)
    columns = {measure: [row.get(measure) for row in decided] for measure in measures}
    return Sample(settings, len(rows), len(rows) - len(decided), columns)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _checksum(record: Json) -> str:
    parts = [record[key] for key in ("inputs", "code", "results")]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
