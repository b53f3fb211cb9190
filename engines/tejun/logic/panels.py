"""The stepper and the tree for a logic puzzle. Both work in the page without Python."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.kinds import stepper
from tejun.logic import story
from tejun.logic.pauses import Pause
from tejun.logic.search_tree import Node
from tejun.logic.story import Beat
from tejun.logic.view import Scene, View
from tejun.proof.trace import Conflict, Step

_SENTENCES_SHOWN = 2
_PITCH, _LEVEL = 36, 46


def group_size(steps: Sequence[Step]) -> int:
    """How many routine steps share a frame: more on a large board, so that it has few frames."""
    return 1 if len(steps) <= 30 else max(6, len(steps) // 25)


def all_beats(
    view: View[Any], scene: Scene, steps: Sequence[Step], conflict: Conflict | None, group: int
) -> list[Beat]:
    told = list(story.beats(view, scene, steps, group))
    end = story.after(scene, story.facts_of(steps))
    return [*told, story.conflict_beat(view, end, conflict)] if conflict else told


def steps_panel(
    view: View[Any], beats: Sequence[Beat], pauses: Mapping[int, Pause] | None = None
) -> str:
    keys = [n for n, beat in enumerate(beats) if beat.role == "assume" and beat.depth == 1]
    captions = [_caption(view, beat) for beat in beats]
    frames = [view.marks(beat.scene) for beat in beats]
    for frame, (prompt, targets) in (pauses := pauses or {}).items():
        frames[frame], captions[frame] = [*frames[frame], targets], prompt + captions[frame]
    flipbook = svg.flipbook(view.size(), frames, view.describe(), view.style)
    keys = keys if len(beats) > 25 else []
    return stepper.stepper(view.lang, flipbook, captions, keys, list(pauses))


def tree_panel(view: View[Any], scene: Scene, root: Node) -> str:
    nodes = list(root.walk())
    scenes = node_scenes(scene, root)
    captions = [markup.paragraph(node_sentence(view, node)) for node in nodes]
    is_nested = any(len(each.trials) > 1 for each in scenes.values())
    legend = view.joined([view.say("tree.legend"), view.say("stepper.inner") if is_nested else ""])
    return stepper.frames(
        markup.div("tj-scroll", tree_picture(view, root, is_live=True)),
        markup.paragraph(legend, class_="tj-legend"),
        markup.beside(
            view.flipbook(scenes[node.number] for node in nodes), stepper.caption_list(captions)
        ),
    )


def node_scenes(scene: Scene, root: Node) -> dict[int, Scene]:
    """The board at each node, by its number, once the rules have stalled there."""
    starts, shown = {root.number: scene}, {}
    for node in root.walk():
        end = story.after(starts[node.number], story.facts_of(node.steps))
        starts |= {c.number: story.supposing(end, c.assumptions[-1]) for c in node.children}
        if broken := node.conflict:
            end = end._replace(because=broken.because, cites=broken.cites, is_conflict=True)
        shown[node.number] = end
    return shown


def node_sentence(view: View[Any], node: Node) -> str:
    sentences = [view.say("tree.node", number=node.number)]
    if node.assumptions:
        sentences.append(view.tell("story.suppose", statement=view.statement(node.assumptions[-1])))
    sentences.append(view.tell("tree.follows", n=len(node.steps)) if node.steps else "")
    if node.conflict:
        broken = story.conflict_sentence(view, node.conflict)
        sentences.append(view.tell("story.contradiction", sentence=broken))
    elif node.outcome == "branch":
        place = view.place_of(node.children[0].assumptions[-1][1:]).words
        sentences.append(view.tell("tree.branch", place=place))
    else:
        sentences.append(view.tell(f"tree.{node.outcome}"))
    return view.joined(sentences)


def tree_picture(view: View[Any], root: Node, is_live: bool = False) -> str:
    nodes = list(root.walk())
    leaves = [node for node in nodes if not node.children]
    xs = {node.number: _PITCH * index + 22 for index, node in enumerate(leaves)}
    for node in reversed(nodes):
        if node.children:
            xs[node.number] = sum(xs[child.number] for child in node.children) // len(node.children)
    size = (_PITCH * len(leaves) + 8, _LEVEL * root.counts()["depth"] + 48)
    alt = view.say("tree.alt", **root.counts())
    marks = [mark for node in nodes for mark in _node_marks(view, node, xs, is_live)]
    return (svg.board if is_live else svg.picture)(size, marks, alt, "tj-tree")


def _node_marks(view: View[Any], node: Node, xs: dict[int, int], is_live: bool) -> Iterator[Mark]:
    x, y = xs[node.number], _LEVEL * len(node.assumptions) + 24
    for child in node.children:
        style = "branch no" if child.assumptions[-1][0] == "-" else "branch"
        yield Mark(0, svg.path(style, f"M{x} {y}L{xs[child.number]} {y + _LEVEL}"))
    outline = {
        "conflict": svg.box(x - 12, y - 12, 24, 24),
        "solution": f"M{x - 17} {y}l17-17 17 17-17 17z",
    }.get(node.outcome, svg.disc(x, y, 13))
    yield Mark(2, svg.path(f"node {node.outcome}", outline))
    yield Mark(3, svg.label("number", x, y, node.number))
    if is_live:
        frame, halo = node.number - 1, svg.path("picked", svg.disc(x, y, 21))
        yield Mark(1, svg.element("g", halo, data_frames=frame, display="none" if frame else None))
        name = view.say("tree.node", number=node.number)
        yield svg.target(svg.box(x - 18, y - 22, 36, 44), name, data_go=frame)


def _caption(view: View[Any], beat: Beat) -> str:
    label = ""
    if beat.role == "conflict":
        label = markup.tag("b", view.say("stepper.conflict"), class_="tj-tag bad")
    elif beat.depth:
        colour = "color: var(--tj-inner)" if beat.depth > 1 else None
        depth = view.say("stepper.depth", n=beat.depth)
        label = markup.tag("b", depth, class_="tj-tag trial", style=colour)
    if beat.role == "assume" and beat.depth > 1:
        return label + markup.paragraph(view.joined([*beat.sentences, view.say("stepper.inner")]))
    if len(beat.sentences) <= _SENTENCES_SHOWN:
        return label + markup.paragraph(view.joined(beat.sentences))
    summary = markup.paragraph(view.tell("stepper.routine", n=len(beat.sentences)))
    listed = markup.folded(view.say("stepper.list"), markup.numbered(beat.sentences))
    return label + summary + listed
