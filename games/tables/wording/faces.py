"""What the faces of a pack are called. They are quoted, so no sentence has to bend them."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games.engine import cards
from games.packs.pack import Face, Pack
from games.players.language_names import LANGUAGES
from games.players.languages import active_language, tag_of
from games.tables.wording.lists import listed, with_and
from games.tables.wording.sentences import fill, in_language


def label(name: cards.Face, pack: Pack) -> str:
    """Plain text. A bare rank is its set: "Farm", or "3 and 7"."""
    return listed([_written(face, pack) for face in _faces(name, pack)])


def quoted(name: cards.Face, pack: Pack, this_card: str) -> SafeString:
    """For any sentence. The voice says `this_card` for a face that has no words."""
    faces = _faces(name, pack)
    if len(faces) == 1:
        return _quoted(faces[0], pack, this_card)
    return _several(faces, pack)


def unquoted(name: cards.Face, pack: Pack, this_card: str = "") -> SafeString:
    """For a sentence of the pack's maker."""
    return _marked(pack.face_of(name), pack, this_card)


def book(rank: cards.Rank, pack: Pack) -> SafeString:
    """Among partners, a pair of like cards is named twice: "5 and 5"."""
    faces = _faces(rank, pack)
    return _several(faces * 2 if len(faces) == 1 and pack.faces_in_a_set == 2 else faces, pack)


def _faces(name: cards.Face, pack: Pack) -> tuple[Face, ...]:
    faces = pack.faces_named(name)
    family = pack.set_of(name).name if len(faces) > 1 else ""
    return (Face(family),) if family else faces


def _several(faces: tuple[Face, ...], pack: Pack) -> SafeString:
    # Beside one another, numbers cannot be taken for a count of cards.
    written = _marked if len(faces) > 1 and all(each.words.isdigit() for each in faces) else _quoted
    words = with_and([written(face, pack, "") for face in faces])
    if all(face.words for face in faces):
        return words
    return format_html('<span data-say="">{}</span>', words)


def _quoted(face: Face, pack: Pack, this_card: str) -> SafeString:
    marked = _marked(face, pack, this_card)
    if not face.words:
        return marked
    # Translators: Your quotation marks, round the words on a card.
    return fill(pgettext("a card's words", "“{words}”"), words=marked)


def _marked(face: Face, pack: Pack, this_card: str) -> SafeString:
    written = _written(face, pack)
    if not face.words:
        return format_html('<bdi class="called" data-say="{}">{}</bdi>', this_card, written)
    said = _letter_said(face, pack)
    return fill(
        '<bdi class="called" lang="{language}" translate="no"{said}>{written}</bdi>',
        language=tag_of(pack.language or active_language()),
        said=fill(' data-say="{said}"', said=said) if said else "",
        written=written,
    )


def _written(face: Face, pack: Pack) -> str:
    """With its emoji only where words cannot tell it from another face."""
    twins = (each for one in pack.sets for each in one.faces if each.words == face.words)
    if face.emoji and (not face.words or len(set(twins)) > 1):
        return f"{face.emoji} {face.words}".strip()
    return face.words


def _letter_said(face: Face, pack: Pack) -> str:
    """A voice says "A" and "a" alike, though the game is to tell them apart."""
    letter, other = face.words, face.words.swapcase()
    if len(letter) > 1 or letter == other or pack.language not in LANGUAGES:
        return ""
    if not any(each.words == other for one in pack.sets for each in one.faces):
        return ""
    return in_language(pack.language, _with_its_case, letter)


def _with_its_case(letter: str) -> str:
    if letter.isupper():
        return pgettext("read aloud", "capital {letter}").format(letter=letter)
    return pgettext("read aloud", "small {letter}").format(letter=letter.upper())
