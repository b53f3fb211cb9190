"""A setter's report on a draft: what is wrong with it, how to mend it, and how it solves."""

from tejun.base.words import Words

WORDS = Words("tejun.logic.inspection")
