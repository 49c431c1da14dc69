"""How one person is spoken to: their language, the table's pack, and which seat is "you"."""

from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games.engine.cards import RANKS, Card, Face
from games.engine.rules import Rules
from games.packs.pack import Pack
from games.tables.wording.ranks import Several, Single, card_called, in_a_sentence
from games.tables.wording.sentences import fill, in_language


def name_tag(name: str) -> SafeString:
    """Isolated, so that a right-to-left name cannot reorder the sentence around it."""
    return SafeString(f'<bdi class="name" translate="no">{escape(name)}</bdi>')


class Voice(NamedTuple):
    names: tuple[str, ...]
    faces: tuple[str, ...]
    you: int | None
    pack: Pack
    pairs: bool
    language: str
    hats: tuple[int, ...] = ()
    """By seat. With none given, only those who share an animal wear one."""

    @property
    def others(self) -> list[int]:
        """The other seats in playing order, from the listener's left."""
        seats = len(self.names)
        if self.you is None:
            return list(range(seats))
        return [*range(self.you + 1, seats), *range(self.you)]

    def gettext(self, message: str) -> str:
        return in_language(self.language, gettext, message)

    def ngettext(self, one: str, several: str, count: int) -> str:
        return in_language(self.language, ngettext, one, several, count)

    def name(self, seat: int) -> SafeString:
        return name_tag(self.names[seat])

    def by_name(self, face: Face) -> bool:
        """Whether it is called by one card's name, and not by a plural such as "7s"."""
        return face not in RANKS or not self.pack.standard

    def ranks(self, face: Face, form: Several = Several.HELD) -> str:
        return in_language(self.language, in_a_sentence, face, self.pack, form, self.pairs)

    def card(self, card: Card, form: Single = Single.LABEL) -> str:
        return in_language(self.language, card_called, card, self.pack, form)

    def drawn(self, card: Card, rules: Rules) -> str:
        """For {card}. A creature's suit is named only where one may ask for it."""
        if not self.pack.standard or (self.pack.pictured and rules.named):
            return self.ranks(rules.face_of(card))
        return self.card(card, Single.DRAWN)

    def filled(self, sentence: str, face: Face, **words: object) -> SafeString:
        """With `face` in whichever forms the sentence names."""
        called = {form.value: self.ranks(face, form) for form in Several if form.value in sentence}
        return fill(sentence, **called, **words)

    def about(self, seat: int, yours: str, theirs: str, **words: object) -> SafeString:
        """`yours` if `seat` is the listener's; otherwise `theirs`, which has a {name}."""
        return fill(yours if seat == self.you else theirs, name=self.name(seat), **words)
