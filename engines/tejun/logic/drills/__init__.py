"""Drills: positions in which one technique is the easiest thing to do."""

from tejun.base.words import Words

WORDS = Words("tejun.logic.drills")
