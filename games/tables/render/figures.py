"""Pictures from the sprite, and the people and computers that are put together from them."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from games.tables.render.drawing import draw
from games.tables.wording.voice import Voice

ANY_LANGUAGE = "any"
"""A picture has no words, so one drawing serves every reader."""


class Art(NamedTuple):
    name: str
    css: str


class Figure(NamedTuple):
    """Seated, holding a fan of `cards` backs. The moods are asking, pleased and sorry."""

    face: str
    mood: str
    cards: int
    hat: int


class Portrait(NamedTuple):
    face: str
    hat: int


def art(*name: object, css: str = "art") -> SafeString:
    """A picture from the sprite: `art("rank", "A")` shows `rank-A`. Screen readers skip it."""
    return draw(Art("-".join([str(word) for word in name if word]), css), ANY_LANGUAGE)


def figure(face: str, mood: str = "", cards: int = 0, hat: int = 0) -> SafeString:
    return draw(Figure(face, mood, cards, hat), ANY_LANGUAGE)


def portrait(face: str, hat: int = 0) -> SafeString:
    return draw(Portrait(face, hat), ANY_LANGUAGE)


def portrait_of(voice: Voice, seat: int) -> SafeString:
    return portrait(voice.faces[seat], hats_at(voice)[seat])


def hats_at(voice: Voice) -> tuple[int, ...]:
    return voice.hats or hats_for(voice.faces)


def hats_for(faces: tuple[str, ...]) -> tuple[int, ...]:
    return tuple([_hat(faces, seat) for seat in range(len(faces))])


def _hat(faces: tuple[str, ...], seat: int) -> int:
    """The second and each later seat with one animal wears a hat of its own. 0 is none."""
    return faces[:seat].count(faces[seat])
