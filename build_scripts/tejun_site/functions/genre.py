"""`genre(name)`: the parts of a lesson that a genre's declaration gives."""

import shlex
from itertools import groupby

from tejun import catalog
from tejun.base.budget import Budget
from tejun.base.errors import InputError
from tejun.base.words import capitalised, languages, templates
from tejun.logic import story
from tejun.logic.view import Scene
from tejun.logic.walk import Walk
from tejun.model.kind import GenreKind
from tejun.model.view import GenreView
from tejun_site.base.advice import did_you_mean
from tejun_site.functions import exhibits, practice
from tejun_site.functions.common import fold
from tejun_site.functions.exhibits import Use
from tejun_site.functions.layout import WORDS, literal
from tejun_site.functions.logic import Stretch
from tejun_site.functions.page import FalseClaim, Page
from tejun_site.functions.scenes import Scenes


def functions(page: Page) -> dict[str, object]:
    def genre(name: str, *boards: str) -> Lesson:
        kind = catalog.find(name)
        if not isinstance(kind, GenreKind):
            raise InputError(f"{name} is not declared as a Genre, so it has no lesson to draw on")
        given = []
        for source in boards:
            with page.reading(source) as text:
                given.append(kind.write(kind.read(text)))
        return Lesson(page, kind, (*given, *exhibits.examples(kind).boards))

    def genres() -> dict[str, Lesson]:
        return {name: genre(name) for name in catalog.genres()}

    return {"genre": genre, "genres": genres}


class Lesson:
    def __init__(self, page: Page, kind: GenreKind, boards: tuple[str, ...]) -> None:
        self._page, self._kind, self._boards = page, kind, boards
        self.name = literal(self._own("name") or kind.name)
        self.techniques = [each.name for each in kind.taught]
        self.other_names = list(catalog.GENRES.get(kind.name, ()))
        self.reads, self.writes = kind.genre.forms.reads, kind.genre.forms.writes
        self.grades = kind.grades

    def picture(self, caption: str = "") -> str:
        """Its first board, solved."""
        if not self._boards:
            raise InputError(f"{self._kind.name} has no board to show; give one to genre()")
        board = self._kind.read(self._boards[0])
        if not (solutions := self._kind.count(board, Budget()).solutions):
            raise FalseClaim(f"that the first board of {self._kind.name} has a solution")
        marks = ("+" + atom for atom in self._kind.network(board).atoms if atom in solutions[0])
        view = self._kind.view(board, self._page.lang)
        return Scenes(self._page, view).figure(Scene(tuple(marks)), caption)

    def named(self, grade: str) -> dict[str, str]:
        """The techniques of one grade, each with what a player calls it."""
        of_grade = (each.name for each in self._kind.taught if each.grade == grade)
        return {name: literal(self._own(f"technique.{name}") or name) for name in of_grade}

    def rules(self) -> str:
        """Each as it is stated, above a picture of it broken."""
        breaches = exhibits.breaches(self._kind)
        stated = self._stated_rules()
        boxes = []
        for number, rule in enumerate(filter(breaches.__contains__, stated), 1):
            board, scene, conflict = breaches[rule]
            view = self._kind.view(board, self._page.lang)
            shown = Scenes(self._page, view).figure(scene, f"✗ {literal(view.sentence(conflict))}")
            told = f"**{number}.** " * (len(stated) > 1) + literal(view.rule_of(conflict.cites[0]))
            boxes.append(_block("tj-rule", f"{told}\n\n{shown}"))
        others = (f"- {literal(self._own(f'rule.{r}'))}\n" for r in stated if r not in breaches)
        return (_block("tj-rules", "".join(boxes)) + "\n") * bool(boxes) + "".join(others)

    def example(self, technique: str) -> Stretch:
        """The plainest use of a technique on the genre's boards."""
        return Stretch(self._page, self._use(technique).walk)

    def card(self, technique: str, step: Stretch | None = None) -> str:
        """With `step`, that is the use shown."""
        walk = step._walk if step else self._use(technique).walk
        if [each.rule for each in walk.steps] != [technique] or walk.kind is not self._kind:
            raise FalseClaim(f"that the stretch on this card is one step by {technique}")
        return self._card(Use(self._kind, walk), f"**{literal(self._title(technique))}**", step)

    def guide(self) -> str:
        """A whole section. A technique that no board uses goes without its example."""
        parts = [f"## {self._say('guide')}", self._say("guide-opening")]
        for grade, techniques in groupby(self._kind.taught, lambda each: each.grade):
            parts.append(f"### {capitalised(self._own(f'grade.{grade}'))}")
            parts += (self._entry(each.name) for each in techniques)
        parts.append(self._say("beyond"))
        if practice.drills_for(self._kind, self._boards).drills:
            course = practice.course_of(self._page, self._kind, self._boards)
            parts.append(practice.section(self._page, course))
        return "\n\n".join(parts) + "\n"

    def closing(self, *files: str) -> str:
        """The two last sections. The author may go on with the second."""
        if not files or any(self._page.read(file) == file for file in files):
            raise InputError("closing takes the names of the lesson's puzzle files")
        paths = (self._page.project.name_of(self._page.folder / file) for file in files)
        first, *others = (f"tejun explain {self._kind.name} {shlex.quote(p)}" for p in paths)
        commands = [first + f" --lang {self._page.lang}" * (self._page.lang != "en")]
        commands += (f"{each} --json | tejun verify -" for each in others or [first])
        parts = f"## {self._say('check')}", self._say("from-the-folder")
        code = "\n".join(["```sh", *commands, "```"])
        return "\n\n".join([*parts, code, f"## {self._say('limits')}", self._say("chosen")]) + "\n"

    def _entry(self, technique: str) -> str:
        use = exhibits.plainest_uses(self._kind, self._boards).get(technique)
        walk = use.walk if use else None
        links = practice.links(self._page, self._kind, self._boards, technique, walk)
        if not use:
            told = self._spot(technique) or self._say("no-example")
            return fold(self._title(technique), f"{told}\n\n{links}")
        return fold(self._title(technique), "\n".join([self._card(use), links, self._proof(use)]))

    def _card(self, use: Use, title: str = "", step: Stretch | None = None) -> str:
        scenes = step._scenes if step else Scenes(self._page, self._view(use.walk))
        view, picture = scenes.view, scenes.figure(use.close_up(), "")
        text = filter(None, [title, literal(view.sentence(use.step)), self._spot(use.step.rule)])
        return _block("tj-card", picture + _block("tj-card-text", "\n\n".join(text) + "\n"))

    def _proof(self, use: Use) -> str:
        view, why = self._view(use.walk), f"**{self._say('why')}**"
        rules = dict.fromkeys(filter(None, map(view.rule_of, use.step.cites)))
        parts = [f"**{self._say('rests-on')}** {literal(view.joined(rules))}"] * bool(rules)
        if not use.proof:
            return "\n\n".join([*parts, f"{why} {self._say('by-cases')}"])
        beats = list(story.beats(view, use.before(), [use.proof]))
        scenes = Scenes(self._page, view)
        told = f"{why}\n\n{scenes.listed(beats)}"
        told += f"\n{self._say('likewise')}\n" * (len(use.step.gives) > 1)
        shown = scenes.figure(beats[-2].scene, "") + _block("tj-card-text", told)
        return "\n\n".join([*parts, _block("tj-card", shown)])

    def _stated_rules(self) -> list[str]:
        keys = (key for lang in languages() for key in templates(self._kind.words.package, lang))
        return list(dict.fromkeys(k.removeprefix("rule.") for k in keys if k.startswith("rule.")))

    def _use(self, technique: str) -> Use:
        name, known = self._kind.name, self.techniques
        if technique not in known:
            advice = did_you_mean(technique, known) or f"; it has {', '.join(known)}"
            raise InputError(f"{name} has no technique {technique}{advice}")
        if not (use := exhibits.plainest_uses(self._kind, self._boards).get(technique)):
            advice = "add one that does to examples.toml, or give it to genre()"
            raise InputError(f"no board of {name} uses {technique}; {advice}")
        return use

    def _title(self, technique: str) -> str:
        return capitalised(self._own(f"technique.{technique}") or technique)

    def _spot(self, technique: str) -> str:
        spot = literal(self._own(f"spot.{technique}"))
        return spot and f'<span class="tj-spot">{self._say("spot")}</span> {spot}'

    def _view(self, walk: Walk) -> GenreView:
        return self._kind.view(walk.board, self._page.lang)

    def _own(self, key: str) -> str:
        words = self._kind.words
        return words.say(self._page.lang, key) if words.has(key) else ""

    def _say(self, key: str) -> str:
        return WORDS.say(self._page.lang, f"lesson.{key}")


def _block(style: str, body: str) -> str:
    return f'<div class="{style}" markdown>\n\n{body}\n</div>\n'
