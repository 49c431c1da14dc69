"""A pack's own language, and the question and answers that its maker typed."""

from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeString

from games.engine.cards import Face
from games.packs.pack import BLANK, Pack
from games.players.language_names import LANGUAGES
from games.players.languages import direction_of, tag_of
from games.tables.wording import faces
from games.tables.wording.ranks import this_card
from games.tables.wording.sentences import in_language

_QUESTION_MARKS = {"el": ";", "fa": "؟", "ur": "؟", "ja": "？", "zh": "？"}


def language_of(pack: Pack, readers: str) -> str:
    """That of the ready-made question and answers."""
    return pack.language if pack.language in LANGUAGES else readers


def asks_ready_made(pack: Pack) -> bool:
    return pack.standard or (pack.language in LANGUAGES and not pack.question)


def called(face: Face, pack: Pack) -> SafeString:
    """In the pack's language, if there is a catalogue for it."""
    if pack.language not in LANGUAGES:
        return faces.unquoted(face, pack)
    bare = pack.question or pack.face_of(face).words.isdigit()
    words = faces.unquoted if bare else faces.quoted
    picture = in_language(pack.language, this_card)
    return SafeString(in_language(pack.language, words, face, pack, picture))


def question(pack: Pack, card: str) -> SafeString:
    """The maker's own, or else just the card and a question mark."""
    mark = _QUESTION_MARKS.get(pack.language.partition("-")[0], "?")
    return typed(pack.question or BLANK + mark, pack, card)


def typed(line: str, pack: Pack, card: str) -> SafeString:
    """It is never used as a pattern, so braces and percent signs stay as they were typed."""
    words = SafeString(escape(line).replace(BLANK, conditional_escape(card)))
    markup = '<span lang="{}" dir="{}" translate="no">{}</span>'
    return format_html(markup, tag_of(pack.language), _direction(pack.language), words)


def marked(words: str, language: str, readers: str) -> SafeString:
    if language == readers:
        return conditional_escape(words)
    markup = '<span lang="{}" dir="{}">{}</span>'
    return format_html(markup, tag_of(language), direction_of(language), words)


def _direction(language: str) -> str:
    return direction_of(language) if language else "auto"
