"""A flipbook with a caption for each frame. The page steps through it without Python."""

from collections.abc import Sequence
from typing import Any

from tejun.base import markup
from tejun.base.words import COMMON


def stepper(
    lang: str,
    flipbook: str,
    captions: Sequence[str],
    keys: Sequence[int] = (),
    pauses: Sequence[int] = (),
) -> str:
    """`captions` are markup. `keys` and `pauses` are frames, with a button for the next of each."""

    def control(move: str, sign: str, **values: Any) -> str:  # noqa: ANN401
        name = COMMON.say(lang, f"stepper.{move}")
        return markup.button(
            sign or name, data_move=move, aria_label=(sign and name) or None, **values
        )

    def skip(move: str, stops: Sequence[int]) -> str:
        return control(move, "", data_keys=" ".join(map(str, stops))) if any(stops) else ""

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
                skip("key", keys),
                skip("pause", pauses),
                markup.tag("span", f"1 / {last + 1}", class_="tj-count"),
            ),
            markup.controls(
                markup.text_input("", 0, type="range", min=0, max=last, aria_label=name)
            ),
            markup.tag("p", class_="tj-guessed", role="status") if pauses else "",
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
