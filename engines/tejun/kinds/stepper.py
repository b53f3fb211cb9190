"""A flipbook with a caption for each frame. The page steps through it without Python."""

from collections.abc import Sequence
from typing import Any

from tejun.base import markup
from tejun.base.words import COMMON


def stepper(lang: str, flipbook: str, captions: Sequence[str], keys: Sequence[int] = ()) -> str:
    """`captions` are markup. `keys` are frames worth a button that skips to the next of them."""

    def control(move: str, sign: str, **values: Any) -> str:  # noqa: ANN401
        name = COMMON.say(lang, f"stepper.{move}")
        return markup.button(
            sign or name, data_move=move, aria_label=(sign and name) or None, **values
        )

    last = len(captions) - 1
    name = COMMON.say(lang, "stepper.slider")
    if last:
        end = markup.tag("b", COMMON.say(lang, "stepper.end"), class_="tj-tag")
        captions = [*captions[:-1], f"{captions[-1]} {end}"]
    return frames(
        markup.beside(
            flipbook,
            markup.controls(
                control("back", "‹", aria_disabled="true"),
                control("forward", "", class_="tj-primary"),
                control("key", "", data_keys=" ".join(map(str, keys))) if keys else "",
                markup.tag("span", f"1 / {last + 1}", class_="tj-count"),
            ),
            markup.controls(
                markup.text_input("", 0, type="range", min=0, max=last, aria_label=name)
            ),
            caption_list(captions),
        )
    )


def frames(*inner: str) -> str:
    """The scope of one flipbook: anything in it with `data-go="N"` shows frame N when picked."""
    return markup.div("tj-frames", *inner)


def caption_list(captions: Sequence[str]) -> str:
    """Only the current caption shows; without JavaScript and in print, they all do."""
    items = (
        markup.tag("li", caption, class_=None if index else "tj-current")
        for index, caption in enumerate(captions)
    )
    return markup.tag("ol", "\n".join(items), class_="tj-captions")
