"""Reasoning about a `Loop`."""

from tejun.model.fencing import Corridor, Fences, ShortCircuit

__all__ = ["Corridor", "Fences", "ShortCircuit"]
