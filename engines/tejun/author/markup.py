"""The public part of the functions that make a widget's HTML."""

from tejun.base.markup import beside, button, controls, message, paragraph, tag

__all__ = ["beside", "button", "controls", "message", "paragraph", "tag"]
