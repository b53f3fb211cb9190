"""Steps told for a person: as beats, each a scene with its sentences, or as indented text."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

from tejun.logic.view import Scene, View
from tejun.proof.trace import (
    LONG_STEP,
    Atom,
    Branch,
    Conflict,
    Deduction,
    Fact,
    Refutation,
    Step,
    branches_of,
    length,
    opposite,
)

Role = Literal["start", "steps", "assume", "conflict", "conclusion", "end"]


class Beat(NamedTuple):
    role: Role
    scene: Scene
    sentences: tuple[str, ...]

    @property
    def depth(self) -> int:
        return len(self.scene.trials)


def after(scene: Scene, facts: Sequence[Fact]) -> Scene:
    """The scene with more facts known, at its present depth, and nothing picked out."""
    if not scene.trials:
        return Scene((*scene.settled, *facts))
    return Scene(scene.settled, (*scene.trials[:-1], (*scene.trials[-1], *facts)))


def supposing(scene: Scene, fact: Fact) -> Scene:
    return Scene(scene.settled, (*scene.trials, (fact,)))


def beats(view: View[Any], scene: Scene, steps: Sequence[Step], group: int = 1) -> Iterator[Beat]:
    """The steps from `scene` on. Up to `group` routine steps in a row share a beat."""
    for run in runs(view, steps, group):
        step = run[0]
        gives = tuple(fact for each in run for fact in each.gives)
        result = after(scene, gives)._replace(gives=gives)
        if len(run) > 1:
            told = (view.sentence(each) for each in run if isinstance(each, Deduction))
            yield Beat("steps", result, tuple(told))
        elif isinstance(step, Deduction):
            shown = result._replace(because=step.because, cites=step.cites, step=step)
            yield Beat("steps", shown, (view.sentence(step),))
        elif sentences := view.as_one_picture(step):
            yield Beat("steps", result._replace(step=step), (view.joined(sentences),))
        else:
            for case, branch in enumerate(branches_of(step), 1):
                opening = opening_sentence(view, step, case)
                yield from branch_beats(view, scene, branch, opening, 1 if group < 12 else group)
            yield Beat("conclusion", result, (closing_sentence(view, step),))
        scene = after(scene, gives)


def branch_beats(
    view: View[Any], scene: Scene, branch: Branch, opening: str, group: int = 1
) -> Iterator[Beat]:
    scene = supposing(scene, branch.assume)
    yield Beat("assume", scene, (opening,))
    yield from beats(view, scene, branch.steps, group)
    if branch.conflict:
        yield conflict_beat(view, after(scene, facts_of(branch.steps)), branch.conflict)


def conflict_beat(view: View[Any], scene: Scene, conflict: Conflict) -> Beat:
    shown = scene._replace(because=conflict.because, cites=conflict.cites, is_conflict=True)
    return Beat("conflict", shown, (conflict_sentence(view, conflict),))


def runs(view: View[Any], steps: Sequence[Step], group: int) -> Iterator[Sequence[Step]]:
    """Each step alone, except that routine ones come in even runs of at most `group`."""
    for is_routine, adjacent in groupby(steps, lambda step: step.rule in view.routine):
        run = list(adjacent)
        parts = -(-len(run) // group) if is_routine else len(run)
        for part in range(parts):
            yield run[part * len(run) // parts : (part + 1) * len(run) // parts]


def facts_of(steps: Sequence[Step]) -> tuple[Fact, ...]:
    return tuple(fact for step in steps for fact in step.gives)


def opening_sentence(view: View[Any], step: Step, case: int) -> str:
    statement = view.statement(branches_of(step)[case - 1].assume)
    key = "story.suppose" if isinstance(step, Refutation) else "story.case"
    opening = view.tell(key, statement=statement, case=case, cases=len(branches_of(step)))
    if case == 1 and length(step) > LONG_STEP:
        return view.joined([view.tell("story.long", n=length(step)), opening])
    return opening


def closing_sentence(view: View[Any], step: Step) -> str:
    key = "story.refuted" if isinstance(step, Refutation) else "story.every-case"
    return view.tell(key, statement=clauses(view, step.gives))


def clauses(view: View[Any], facts: Sequence[Fact]) -> str:
    """Japanese joins two clauses by a comma, and not as it joins two things."""
    *most, last = map(view.statement, facts)
    start = view.say("list.comma").join(most)
    return view.say("list.and", most=start, last=last, n=2) if most else last


def conflict_sentence(view: View[Any], conflict: Conflict) -> str:
    if conflict.rule in view.conflicts:
        return view.sentence(conflict)
    *because, clash = conflict.because
    wanted = Deduction(conflict.rule, conflict.cites, tuple(because), (opposite(clash),))
    but = view.tell("story.clash", statement=view.statement(clash))
    return view.joined([view.sentence(wanted), but])


def difference_sentence(view: View[Any], atoms: Sequence[Atom]) -> str:
    """Where two solutions differ, given the atoms that are true in just one of them."""
    places = list(dict.fromkeys(view.place_of(atom).words for atom in atoms))
    return view.tell("status.differ-from", n=len(places), place=places[0])


def outline(
    view: View[Any], steps: Sequence[Step], path: str = "", first: int = 1
) -> Iterator[str]:
    """Lines of text, numbered as the checker numbers the steps."""
    indent = "  " * path.count(".")
    for index, step in enumerate(steps, first):
        number = f"{path}{index}"
        if isinstance(step, Deduction):
            yield f"{indent}{number}. {view.sentence(step)}"
        elif sentences := view.as_one_picture(step):
            yield f"{indent}{number}. {view.joined(sentences)}"
        else:
            for case, branch in enumerate(branches_of(step), 1):
                inner = number if isinstance(step, Refutation) else f"{number}({case})"
                yield f"{indent}{inner}. {opening_sentence(view, step, case)}"
                yield from outline(view, branch.steps, f"{inner}.")
                if branch.conflict:
                    broken = conflict_sentence(view, branch.conflict)
                    yield f"{indent}  {view.tell('story.contradiction', sentence=broken)}"
            yield f"{indent}  {closing_sentence(view, step)}"


def paragraph(view: View[Any], steps: Sequence[Step]) -> str:
    """The steps in running text."""
    return view.joined(s for beat in beats(view, Scene(), steps) for s in beat.sentences)
