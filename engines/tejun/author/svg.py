"""The public part of the drawing functions."""

from tejun.base.svg import Mark, board, box, disc, element, label, path, picture, target

__all__ = ["Mark", "board", "box", "disc", "element", "label", "path", "picture", "target"]
