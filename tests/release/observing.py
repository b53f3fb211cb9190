"""What a program can see of tejun through its public names. Run in a copy of the author's site.

It prints JSON. The same code observed the release, so it must keep to what that offered.
"""

import inspect
import io
import json
import re
import runpy
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import tejun
from tejun import author

FIXTURES = Path(__file__).parent / "fixtures"
KINDS = "slitherlink", "sudoku", "kojun", "nim", "maze", "sliding", "othello", "chess"
PER_KIND = "solve", "explain", "hint", "generate"
OTHER_COMMANDS = "table", "verify", "new", "build", "serve", "check"
MEMBERS = {
    "Call": "get",
    "Game": "read write picture hints widgets",
    "Grid": "row column neighbours",
    "Policy": "of level",
    "Puzzle": "clues regions constraints draw",
    "Words": "say error",
}
MADE_BY_TEJUN = "Call", "Cell", "Grid", "Line", "Policy", "Words", "BadTrace", "InputError"
FUNCTIONS = """claim solve explain hint generate read table chart figure kind row fold walkthrough
    widget example puzzle slitherlink_pattern slitherlink_pattern_names first_step step_rating
    pencil_marks nim nim_rule mex maze sliding duel experiment every_case across estimate_chart"""
SAMPLE = 'experiment("heaps", "study.py:heaps", every_case(count=[2, 3]), samples=20)[0]'
STRETCH = """settle offers take suppose conclude refute split refutations splits finish since each
    using decided total open solved conflict steps gives rule depth longest text sentence say place
    fewest_assumptions search figure told listed stepper sandbox play"""
OBJECTS = {
    'puzzle("slitherlink", "33")': STRETCH,
    'puzzle("plots", "bcb*/**#./.1.a")': STRETCH,
    'puzzle("slitherlink", "33").search()': "nodes contradictions solutions depth leaves widget",
    "slitherlink_pattern(slitherlink_pattern_names | first)": "step proof",
    'pencil_marks("31../..../..../..23")': "clear left removed lone figure",
    "kojun": "grade solved swap givens empty_cells census",
    'nim("1 2")': """heaps values grundy wins winning_moves followers after say by_definition
        picture binary graph stepper play""",
    'nim("1 2").winning_moves[0]': "at before after taken",
    'nim_rule("take:1,3")': "values losses period proof_end table plot pairs lab",
    'maze("S.G")': """distance shortest_ways cells goals text toggled figure spread play lab
        by_compass by_nearest_goal by_map_of""",
    'maze("S.G").by_compass()': "ending moves first_move stepper figure",
    'sliding("3x2:4,1,3,0,2,5")': """path estimate text positions tables reach after figure stepper
        play arrives_looking stepper_looking""",
    'duel("othello")': """found levels move rival moves text terms after end lines deepening figure
        tree stepper play""",
    SAMPLE: "n settings undecided values count share mean median",
    f'{SAMPLE}.share("wins")': "n value interval short excludes",
}
PROBE = """
import inspect

SEEN = {}


def note(name, value):
    SEEN[name] = value


def note_members(label, value, names):
    for name in set(names.split()) & set(dir(value)):
        is_method = inspect.isroutine(inspect.getattr_static(value, name, None))
        SEEN[f"{label}.{name}"] = getattr(value, name) if is_method else None


def written(path):
    import json, runpy

    describe = runpy.run_path(path)["parameters"]
    return json.dumps({name: describe(value) for name, value in sorted(SEEN.items())})
"""


def command(*words):
    """The exit status and the output."""
    sys.argv, out = ["tejun", *words], io.StringIO()
    with redirect_stdout(out), redirect_stderr(io.StringIO()):
        try:
            runpy.run_module("tejun_site", run_name="__main__")
        except SystemExit as stopped:
            return stopped.code or 0, out.getvalue()
    return 0, out.getvalue()


def parameters(value):
    """Each as `KIND name` or `KIND name=default`; None for what cannot be called."""
    if not callable(value) or value is str or isinstance(value, type(tuple[int])):
        return None
    found = []
    for each in inspect.signature(value).parameters.values():
        is_plain = isinstance(each.default, str | int | float | None)
        default = f"={each.default!r}" if is_plain else "=..."
        found.append(f"{each.kind.name} {each.name}{default * (each.default is not each.empty)}")
    return found


def python_names():
    found = {}
    modules = {"tejun": tejun, "author": author, "svg": author.svg, "markup": author.markup}
    for prefix, module in modules.items():
        for name in module.__all__:
            value = getattr(module, name)
            found[f"{prefix}.{name}"] = None if name in MADE_BY_TEJUN else parameters(value)
            for member in MEMBERS.get(name, "").split():
                if hasattr(value, member):
                    found[f"{prefix}.{name}.{member}"] = parameters(getattr(value, member))
    return found


def template_names():
    """An article hands each function and object to a kind of its own, which describes them."""
    folder = Path("explainers/study")
    (folder / "probe").mkdir()
    pairs = Path("explainers/index/pairs")
    (folder / "probe/kind.py").write_text((pairs / "kind.py").read_text("utf-8") + PROBE, "utf-8")
    (folder / "probe/en.toml").write_bytes((pairs / "en.toml").read_bytes())
    calls = [f"note({name!r}, {name})" for name in FUNCTIONS.split()]
    calls += [f"note_members({text!r}, {text}, {names!r})" for text, names in OBJECTS.items()]
    lines = [f'{{% set _ = kind("probe").{call} %}}' for call in calls]
    lines.append(f'SEEN {{{{ kind("probe").written({__file__!r}) }}}}')
    (folder / "en.md").write_text("# Probe\n\n" + "\n".join(lines), "utf-8")
    build = [sys.executable, "-m", "tejun_site", "build", "--no-site", "--only", "study"]
    subprocess.run(build, check=True, stdout=sys.stderr)
    return json.loads(re.search("SEEN (.*)", Path("docs/en/study.md").read_text("utf-8"))[1])


def flags():
    """For each command, its flags, and `--flag=choice` for each choice that it lists."""
    found = {}
    for words in [*(f"{name} {kind}" for name in PER_KIND for kind in KINDS), *OTHER_COMMANDS, ""]:
        text = command(*words.split(), "--help")[1]
        listed = re.findall(r"(?m)^ +(?:-\w, )?(--[\w-]+)(?: \{(.*?)\})?", text)
        each = {f"{flag}={one}".rstrip("=") for flag, some in listed for one in some.split(",")}
        found[words] = " ".join(sorted(each | {flag for flag, _ in listed}))
    return found


def answers():
    found = {}
    for line in (FIXTURES / "commands.txt").read_text("utf-8").splitlines():
        status, out = command(*shlex.split(line), "--json")
        found[line] = {"exit": status, "lines": [json.loads(each) for each in out.splitlines()]}
    return found


if __name__ == "__main__":
    seen = {"flags": flags(), "answers": answers(), "names": python_names() | template_names()}
    print(json.dumps(seen))
