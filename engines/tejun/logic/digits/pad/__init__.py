"""The digit pad: its words, and the meaning of the marks that `pens/digits.js` makes."""

from tejun.base.words import Words

WORDS = Words("tejun.logic.digits.pad")
