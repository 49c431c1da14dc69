"""People and computers, put together from the sprite's heads, bodies and hats."""

from functools import lru_cache

from django.utils.safestring import SafeString

from games.tables.render.engine import macros, render
from games.tables.wording.voice import Voice

WIDEST_FAN = 10


@lru_cache(maxsize=1024)
def figure(face: str, mood: str = "", cards: int = 0, hat: int = 0) -> SafeString:
    """Seated, holding a fan of `cards` backs. The moods are asking, pleased and sorry."""
    return SafeString("".join([behind_fan(face, mood, hat), fan(cards), before_fan(face)]))


def behind_fan(face: str, mood: str, hat: int) -> SafeString:
    head = f"{face}-{mood}" if mood else face
    return SafeString(macros("figure").behind_fan(face, head, hat))


@lru_cache(maxsize=64)
def fan(cards: int) -> SafeString:
    return SafeString(macros("figure").fan(min(cards, WIDEST_FAN)))


def before_fan(face: str) -> SafeString:
    return SafeString(macros("figure").before_fan(face))


@lru_cache(maxsize=128)
def portrait(face: str, hat: int = 0) -> SafeString:
    return render("portrait", face=face, hat=hat)


def portrait_of(voice: Voice, seat: int) -> SafeString:
    return portrait(voice.faces[seat], hats_for(voice.faces)[seat])


@lru_cache(maxsize=1024)
def hats_for(faces: tuple[str, ...]) -> tuple[int, ...]:
    """The second and each later seat with one animal wears a hat of its own. 0 is none."""
    return tuple([faces[:number].count(face) for number, face in enumerate(faces)])
