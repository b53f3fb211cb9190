"""Every benchmark, or those named: `python -m benchmarks [--quick] [NAME ...]`.

Each runs in a process of its own, so that its peak memory is its own. `--quick` runs samples, of
those that have one.
"""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import print_table


def main(words: Sequence[str]) -> int:
    flags = ["--quick"] * ("--quick" in words)
    wanted = [word for word in words if word not in flags]
    paths = Path(__file__).parent.glob("[a-z]*.py")
    sources = {path.stem: path.read_text("utf-8") for path in paths}
    signs = ["\ndef main(", *flags]
    names = sorted(name for name, text in sources.items() if all(sign in text for sign in signs))
    if unknown := set(wanted) - set(names):
        sys.exit(f"there is no benchmark {min(unknown)}; there are {', '.join(names)}")
    rows = []
    for name in wanted or names:
        print(f"\n## {name}", flush=True)
        process = subprocess.Popen([sys.executable, "-m", f"benchmarks.{name}", *flags])
        _, status, usage = os.wait4(process.pid, 0)
        outcome = "failed" if status else "ran"
        rows.append(
            [name, outcome, round(usage.ru_utime + usage.ru_stime), usage.ru_maxrss // 1024]
        )
    print_table("In all, peers included", ["Benchmark", "Outcome", "CPU s", "Peak MB"], rows)
    return int(any(row[1] == "failed" for row in rows))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
