"""The four hint buttons, under the policy that a widget's author sets."""

from dataclasses import dataclass, fields

from tejun.base import markup
from tejun.base.words import COMMON, Words
from tejun.kinds.calls import Call
from tejun.kinds.hint_levels import LEVELS


@dataclass(frozen=True)
class Policy:
    """Given to a widget as `policy={...}`. The page keeps the count and the clock."""

    allowance: int | None = None
    """How many hints one game may use."""
    cooldown: int = 0
    """Seconds between hints."""
    highest_level: int = 4
    undo_lowers_count: bool = True
    """If not, an undo counts as one more move."""

    @classmethod
    def of(cls, call: Call) -> "Policy":
        given, names = call.get("policy", dict, {}), [each.name for each in fields(cls)]
        for name, value in given.items():
            COMMON.choice("policy", name, names)
            sort = bool if name == "undo_lowers_count" else int
            out_of_range = name == "highest_level" and value not in LEVELS
            if type(value) is not sort or value < 0 or out_of_range:
                raise COMMON.error("bad-policy", name=name, value=value)
        return cls(**given)

    def level(self, call: Call) -> int:
        """The level that a hint event asks for."""
        level = call.get("level", int)
        if level not in LEVELS[: self.highest_level]:
            raise COMMON.error("bad-request")
        return level


def hint_bar(
    lang: str,
    policy: Policy,
    enabled: bool = True,
    key: str = "hint-bar",
    words: Words = COMMON,
    more: str = "",
) -> str:
    """Each button sends `{"do": "hint", "level": N}`. `key` picks the words on them."""
    buttons = (
        markup.button(
            words.say(lang, f"{key}.{level}"),
            {"do": "hint", "level": level},
            enabled=enabled,
            data_hint=level,
        )
        for level in LEVELS[: policy.highest_level]
    )
    left = (
        "" if policy.allowance is None else COMMON.say(lang, "page.hints-left", n=policy.allowance)
    )
    return markup.controls(
        markup.tag("span", COMMON.say(lang, "hint-bar.title"), class_="tj-title"),
        *buttons,
        more,
        markup.tag("span", left, class_="tj-count", data_hints_left=""),
        role="group",
        aria_label=COMMON.say(lang, "hint-bar.title"),
        data_allowance=policy.allowance,
        data_cooldown=policy.cooldown,
    )
