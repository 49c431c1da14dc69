"""How one person is spoken to: their language, the table's pack, and which seat is "you"."""

from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games.engine.cards import Card, Rank
from games.packs.pack import Pack
from games.tables.wording.ranks import Several, Single, card_called, ranks_called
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

    def ranks(self, rank: Rank, form: Several = Several.HELD) -> str:
        return in_language(self.language, ranks_called, rank, self.pack, form)

    def card(self, card: Card, form: Single = Single.LABEL) -> str:
        return in_language(self.language, card_called, card, self.pack, form)

    def filled(self, sentence: str, rank: Rank, **words: object) -> SafeString:
        """With `rank` in whichever forms the sentence names."""
        called = {form.value: self.ranks(rank, form) for form in Several if form.value in sentence}
        return fill(sentence, **called, **words)

    def about(self, seat: int, yours: str, theirs: str, **words: object) -> SafeString:
        """`yours` if `seat` is the listener's; otherwise `theirs`, which has a {name}."""
        return fill(yours if seat == self.you else theirs, name=self.name(seat), **words)
