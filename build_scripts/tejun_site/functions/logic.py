"""`puzzle(...)`: an author's own path through a logic puzzle, and the ways to show it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tejun import catalog
from tejun.base.errors import InputError
from tejun.logic import panels, story
from tejun.logic.kind import LogicKind
from tejun.logic.pauses import pauses
from tejun.logic.story import Beat
from tejun.logic.view import Scene
from tejun.logic.walk import Rules, Walk
from tejun.proof import trace
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step
from tejun.reason.assume import MAX_DEPTH
from tejun.reason.deduce import Finding, offers
from tejun.reason.slicing import slice_back
from tejun_site.functions.common import fold
from tejun_site.functions.layout import literal
from tejun_site.functions.page import FalseClaim, Page
from tejun_site.functions.pointing import NOWHERE, Labels, Pointing
from tejun_site.functions.scenes import Scenes
from tejun_site.functions.search_tree import SearchTree


def functions(page: Page) -> dict[str, object]:
    def puzzle(
        kind: str, source: str, rules: Rules = None, marks: str | Sequence[Fact] = ()
    ) -> Stretch:
        found = catalog.find(kind)
        if not isinstance(found, LogicKind):
            raise InputError(f"{kind} is not a logic puzzle, so it has no path of deductions")
        with page.reading(source) as text:
            board = found.read(text)
        facts = marks.split() if isinstance(marks, str) else marks
        return Stretch(page, Walk.begin(found, board, rules, facts))

    return {"puzzle": puzzle}


class Stretch:
    """Some steps along a path. Moving on gives a new stretch, and leaves this one as it is."""

    def __init__(self, page: Page, walk: Walk, pointing: Pointing = NOWHERE) -> None:
        self._page = page
        self._walk = walk
        self._view = walk.kind.view(walk.board, page.lang).lettered(pointing.letters)
        self._scenes = Scenes(page, self._view, pointing)

    def point(
        self, highlight: object = "", letters: object = "", arrows: object = "", crop: object = ""
    ) -> "Stretch":
        """The same stretch. Its pictures and sentences, and those that follow, point at these."""
        view, lang = self._view, self._page.lang
        picture = view.picture(self._walk.end)
        pointing = Pointing.on(picture, lang, highlight, letters, arrows, crop, view.region_of)
        return Stretch(self._page, self._walk, pointing)

    def settle(self, rules: Rules = None) -> "Stretch":
        return self._next(self._walk.settle(rules))

    def until(self, rule: str) -> "Stretch":
        """The easiest steps, up to just before the first by `rule`."""
        settled = self._walk.settle()
        rules = [step.rule for step in settled.steps]
        if rule not in rules:
            taken = ", ".join(dict.fromkeys(rules)) or "none"
            raise FalseClaim(f"that the easiest steps come to one by {rule}; they are by {taken}")
        return self._next(self._walk.then(settled.steps[: rules.index(rule)]))

    def offers(self, rules: Rules = None, at: str = "", step: str = "") -> list["Stretch"]:
        """The single steps on offer. `at` names a cited cell or point, or an atom decided."""
        return [self._next(self._walk.then([found])) for found in self._on_offer(rules, at, step)]

    def take(self, rules: Rules = None, at: str = "", step: str = "") -> "Stretch":
        offered = self._on_offer(rules, at, step)
        if not offered:
            others = ", ".join(dict.fromkeys(each.rule for each in self.offers(at=at))) or "nothing"
            wanted = f"{step or rules or 'any rule'}{f' at {at}' if at else ''}"
            raise FalseClaim(f"that there is a step by {wanted}; on offer: {others}")
        return self._next(self._walk.then(offered[:1]))

    def suppose(self, fact: Fact) -> "Stretch":
        return self._next(self._walk.suppose(fact))

    def conclude(self) -> "Stretch":
        return self._next(self._walk.conclude())

    def refute(self, fact: Fact, depth: int = 1) -> "Stretch":
        if not (found := self._walk.refute(fact, depth)):
            raise FalseClaim(f"that assuming {fact} fails within depth {depth}")
        return self._next(found)

    def split(self, atom: Atom) -> "Stretch":
        if not (found := self._walk.split(atom)):
            raise FalseClaim(f"that the two cases of {atom} agree on something")
        return self._next(found)

    def finish(self, depth: int = MAX_DEPTH) -> "Stretch":
        return self._next(self._walk.finish(depth))

    def since(self, earlier: "Stretch") -> "Stretch":
        return self._next(self._walk.since(earlier._walk))

    def without_idle_notes(self) -> "Stretch":
        """The same stretch, less the pencil notes that none of its steps reads."""
        position = self._walk.position()
        goals = [fact for fact in self.gives if not position.is_note(fact)]
        goals += self.conflict.because if self.conflict else ()
        steps, _ = slice_back(self.steps, goals, position.implied)
        return self._next(replace(self._walk, steps=steps))

    def using(self, rules: str | Iterable[str]) -> "Stretch":
        return self._next(replace(self._walk, ladder=self._walk.kind.ladder(rules)))

    def refutations(self, depth: int = 1) -> list["Stretch"]:
        """Try every assumption there is: the ones that fail, shortest first."""
        tried = (self._walk.refute(sign + atom, depth) for atom in self.open for sign in "+-")
        return sorted(map(self._next, filter(None, tried)), key=lambda each: each.longest)

    def splits(self) -> list["Stretch"]:
        return [self._next(found) for atom in self.open if (found := self._walk.split(atom))]

    def fewest_assumptions(self, most: int) -> int | None:
        """The fewest single assumptions that finish the puzzle, by trying every sequence."""
        level = [self.settle()]
        for count in range(most + 1):
            if any(each.solved for each in level):
                return count
            reached = (found.settle() for each in level for found in each.refutations())
            level = list({frozenset(each._walk.facts): each for each in reached}.values())
        return None

    def each(self) -> list["Stretch"]:
        """One stretch for each step."""
        walk = self._walk
        return [
            self._next(
                replace(
                    walk,
                    start=story.after(walk.start, story.facts_of(walk.steps[:index])),
                    steps=(step,),
                    conflict=None,
                    earlier=walk.earlier + walk.steps[:index],
                )
            )
            for index, step in enumerate(walk.steps)
        ]

    def search(self, rules: str | Iterable[str] = "plain") -> SearchTree:
        return SearchTree(self._scenes, self._walk, rules)

    @property
    def text(self) -> str:
        return self._walk.kind.write(self._walk.board)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._walk.steps

    @property
    def rule(self) -> str:
        found = self.steps[-1] if self.steps else self.conflict
        return found.rule if found else ""

    @property
    def gives(self) -> list[Fact]:
        return list(story.facts_of(self.steps))

    @property
    def conflict(self) -> Conflict | None:
        return self._walk.conflict

    @property
    def open(self) -> list[Atom]:
        return self._walk.position().open_atoms()

    @property
    def total(self) -> int:
        return len(self._walk.spec.atoms())

    @property
    def decided(self) -> int:
        return self.total - len(self.open)

    @property
    def solved(self) -> bool:
        return not (self.open or self.conflict)

    @property
    def depth(self) -> int:
        return trace.depth(self.steps)

    @property
    def longest(self) -> int:
        return trace.longest(self.steps)

    @property
    def sentence(self) -> str:
        return literal(self._view.joined(s for beat in self._beats(1) for s in beat.sentences))

    def say(self, fact: Fact) -> str:
        return literal(self._view.statement(fact))

    def place(self, atom: Atom) -> str:
        return literal(self._view.place_of(atom).words)

    def figure(
        self,
        caption: str = "",
        bold: bool = True,
        only: str = "",
        labels: Mapping[Atom, str] | None = None,
    ) -> str:
        """The board at the end. One step shows its reasons; several show what they added.

        `only="+"` leaves out the negative marks and the notes. `labels` is `point`'s `letters`
        the other way round.
        """
        if labels:
            return self.point(letters=Labels(labels.items())).figure(caption, bold, only)
        scene = self._walk.end._replace(gives=tuple(self.gives))
        if self.conflict or len(self.steps) == 1:
            scene = self._beats(1)[-1].scene
        if not bold:
            scene = self._walk.end
        if only:
            atoms = set(self._walk.spec.atoms())
            scene = Scene(tuple(f for f in scene.settled if f[0] == only and f[1:] in atoms))
        return self._scenes.figure(scene, caption)

    def told(self, group: int = 1) -> str:
        """A picture and a sentence for every step. A long assumption is folded."""
        cards = self._scenes.cards(self._beats(group))
        if self.longest > trace.LONG_STEP:
            return fold(self._view.say("story.long", n=self.longest), cards)
        return cards

    def listed(self) -> str:
        """The steps as a list, with each assumption's steps under it."""
        return self._scenes.listed(self._beats(1))

    def stepper(self, group: int = 1, pause: bool = True) -> str:
        """With `pause`, the reader is asked to find each key step first."""
        view, start = self._view, self._walk.start
        beats = [Beat("start", start, (view.tell("stepper.start"),)), *self._beats(group)]
        stops = pauses(self._walk.kind, view, beats) if pause else {}
        return self._page.panel(
            self._scenes.pointing.over_a_stepper(panels.steps_panel(view, beats, stops))
        )

    def sandbox(self) -> str:
        walk = self._walk
        return self.widget("sandbox", rules=[rule.name for rule in walk.ladder])

    def play(self, **options: object) -> str:
        return self.widget("play", **options)

    def widget(self, name: str, **state: object) -> str:
        """One of the kind's widgets, starting from the end of this stretch."""
        walk, is_note = self._walk, self._walk.position().is_note
        atoms = set(walk.spec.atoms())
        marks = [fact for fact in walk.facts if fact[1:] in atoms or not is_note(fact)]
        return self._page.widget(
            walk.kind.name, name, {"puzzle": self.text, "marks": marks, **state}
        )

    def _on_offer(self, rules: Rules, at: str, step: str) -> list[Finding]:
        walk = self._walk
        position, ladder = walk.position(), walk.kind.ladder(rules) if rules else walk.ladder
        found = dict.fromkeys(each for rule in ladder for each in offers(position, rule))
        named = [each for each in found if step in ("", each.rule)]
        if not at:
            return named
        exact = [each for each in named if at in _places(each)]
        # A genre's names say more than a place: `row row4=5`, `number r2c3#2`, `+r2c3-r2c4`.
        return exact or [e for e in named if at in re.split(r"[ =#|-]", " ".join(_places(e)))]

    def _next(self, walk: Walk) -> "Stretch":
        return Stretch(self._page, walk, self._scenes.pointing)

    def _beats(self, group: int) -> list[Beat]:
        walk = self._walk
        return panels.all_beats(self._view, walk.start, walk.steps, walk.conflict, group)


def _places(found: Finding) -> list[str]:
    cites = found.cites if isinstance(found, Deduction | Conflict) else ()
    atoms = [] if isinstance(found, Conflict) else [fact[1:] for fact in found.gives]
    return [*(name.partition(" ")[2] for name in cites), *atoms, *(a.split("=")[0] for a in atoms)]
