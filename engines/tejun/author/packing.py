"""Marks that need room, and cells that need partners."""

from tejun.model.matching import Matching
from tejun.model.spacing import Spaced

__all__ = ["Matching", "Spaced"]
