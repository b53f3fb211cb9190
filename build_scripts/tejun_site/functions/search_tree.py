"""What `search()` gives an author: a plain search tree, and its leaves."""

from collections.abc import Iterable

from tejun.base.budget import Budget
from tejun.base.errors import InputError
from tejun.logic import panels, story
from tejun.logic.search_tree import Node
from tejun.logic.view import Scene
from tejun.logic.walk import Walk
from tejun.reason.slicing import slice_back
from tejun_site.functions.scenes import Scenes

_MOST_NODES = 500


class SearchTree:
    """`nodes`, `contradictions`, `solutions` and `depth` are counts."""

    def __init__(self, scenes: Scenes, walk: Walk, rules: str | Iterable[str]) -> None:
        self._scenes, self._walk = scenes, walk
        self._root = walk.kind.search_tree(walk.board, _MOST_NODES, Budget(), rules, walk.facts)
        counts = self._root.counts()
        if not counts["complete"]:
            raise InputError(f"the search tree has more than {_MOST_NODES} nodes to draw")
        self.nodes, self.depth = counts["nodes"], counts["depth"]
        self.contradictions, self.solutions = counts["contradictions"], counts["solutions"]

    def leaves(self) -> list["Leaf"]:
        ends = panels.node_scenes(self._walk.end, self._root)
        childless = (node for node in self._root.walk() if not node.children)
        return [Leaf(self._scenes, self._walk, node, ends[node.number]) for node in childless]

    def widget(self) -> str:
        page, view, pointing = self._scenes
        html = panels.tree_panel(view, self._walk.end, self._root)
        return page.panel(pointing.over_a_stepper(html))


class Leaf:
    def __init__(self, scenes: Scenes, start: Walk, node: Node, end: Scene) -> None:
        self._scenes, self._start, self._node, self._end = scenes, start, node, end
        self.number, self.assumptions, self.conflict = node.number, node.assumptions, node.conflict

    def figure(self, caption: str = "") -> str:
        return self._scenes.figure(self._end, caption)

    def listed(self) -> str:
        """From the last assumption to the conflict, with only the steps that it needs."""
        node, scenes = self._node, self._scenes
        goals = node.conflict.because if node.conflict else story.facts_of(node.steps)
        steps, _ = slice_back(node.steps, goals, self._start.position().implied)
        return scenes.listed(panels.all_beats(scenes.view, Scene(), steps, node.conflict, 1))
