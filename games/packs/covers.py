"""How any pack is shown in a chooser or a list: by its title and its cover."""

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.packs import built_in
from games.packs.built_in.letters import ARABIC
from games.packs.pack import Pack
from games.packs.widths import ems
from games.players.language_names import LANGUAGES
from games.players.languages import active_language, tag_of
from games.players.namesakes import characters

# Lazy, so that a chooser that is folded away costs a newcomer nothing.
_DRAWN = '<img class="pack-cover" src="{}" alt="" width="80" height="64" loading="lazy">'
_TYPED = (
    '<svg class="pack-cover" viewBox="0 0 80 64" width="80" height="64" aria-hidden="true">'
    '<g stroke="#14262E" stroke-width="1.6">'
    '<rect x="8" y="8" width="64" height="48" rx="6" fill="#9FDDF5" transform="rotate(-9 40 32)"/>'
    '<rect x="6" y="9" width="68" height="46" rx="6" fill="#FFFDF7"/></g>'
    '<text x="40" y="32" dy=".35em" text-anchor="middle" fill="#14262E" font-size="{}"'
    ' lang="{}" translate="no">{}</text></svg>'
)
_LARGEST_TYPE = 30
_LINE = 58
"""A word fits on the cover when its type size times its width in ems is at most this."""
_MOST_LETTERS = 12


def title(pack: Pack) -> str:
    """Plain text. A built-in pack's is in the reader's language, and names any other."""
    name = built_in.name_of(pack)
    if not name:
        return pack.title
    words = built_in.title(name, pack.language)
    if pack.key in (name, f"{name}.{active_language()}"):
        return words
    return _("{title} ({language})").format(title=words, language=LANGUAGES[pack.language])


def cover(pack: Pack) -> SafeString:
    """One element, which may be given any size. Screen readers skip it, so show the title too."""
    name = built_in.name_of(pack)
    if not name:
        return _typed_cover(pack)
    file = "arabic-letters" if (name, pack.language) == ("letters", ARABIC) else name
    return format_html(_DRAWN, static(f"art/packs/covers/{file}.svg"))


def _typed_cover(pack: Pack) -> SafeString:
    """The first emoji in the pack, or else its first word."""
    faces = [face for each in pack.sets for face in each.faces]
    shown = characters(next((face.emoji for face in faces if face.emoji), faces[0].words))
    if len(shown) > _MOST_LETTERS:
        shown[_MOST_LETTERS - 1 :] = "…"
    # However many code points a letter or an emoji has, the first gives its width.
    width = ems("".join(letter[0] for letter in shown))
    size = min(_LARGEST_TYPE, int(_LINE / max(width, 1)))
    return format_html(_TYPED, size, tag_of(pack.language), "".join(shown))
