"""The widget that takes a puzzle of any genre, pasted or entered from paper."""

from tejun.base.words import Words

WORDS = Words("tejun.desk", ("tejun.model", "tejun"))
