"""What is on one card of a pack, as HTML. Tables, packs' pages and paper all show this."""

from html import escape

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.packs.pack import Face
from games.players.languages import tag_of

FAMILY_COLOURS = 7
_DRAWN = '<svg class="face-picture" data-art="{}" aria-hidden="true"><use href="{}#{}"/></svg>'


def picture(face: Face) -> SafeString:
    """Our art is named `file#symbol`, in a file for each pack, so that only its tables load it."""
    if face.art:
        file, symbol = face.art.split("#")
        path = "art/sprite.svg" if file == "sprite" else f"art/packs/{file}.svg"
        return format_html(_DRAWN, file, static(path), symbol)
    if face.emoji:
        return format_html('<span class="face-picture">{}</span>', face.emoji)
    return SafeString("")


def words(face: Face, language: str) -> SafeString:
    if not face.words:
        return SafeString("")
    # `format_html` takes five times as long, and a move draws many of these.
    tag, text = escape(tag_of(language)), escape(face.words)
    return SafeString(f'<bdi class="face-words" lang="{tag}" translate="no">{text}</bdi>')


def family_colour(place: int) -> int:
    """The `data-family` of `components/pack-cards.css`, for the set at this place in its pack."""
    return place % FAMILY_COLOURS + 1
