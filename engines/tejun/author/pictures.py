"""Techniques that are written as small pictures."""

from tejun.model.picturing import Picture

__all__ = ["Picture"]
