"""How one person is spoken to: in ranks or in creatures, and which seat is "you"."""

from dataclasses import dataclass
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.cards import Card, Rank
from games.tables.wording.ranks import CREATURES as CREATURES
from games.tables.wording.ranks import Several, Single
from games.tables.wording.ranks import card_called as card_called
from games.tables.wording.ranks import ranks_called as ranks_called


def name_tag(name: str) -> SafeString:
    """Isolated, so that a right-to-left name cannot reorder the sentence around it."""
    return SafeString(f'<bdi class="name" translate="no">{escape(name)}</bdi>')


@dataclass(frozen=True, slots=True)
class Voice:
    names: tuple[str, ...]
    faces: tuple[str, ...]
    you: int | None
    pictures: bool
    pairs: bool

    @property
    def others(self) -> list[int]:
        """The other seats in playing order, from the listener's left."""
        seats = len(self.names)
        if self.you is None:
            return list(range(seats))
        return [*range(self.you + 1, seats), *range(self.you)]

    def name(self, seat: int) -> SafeString:
        return name_tag(self.names[seat])

    def ranks(self, rank: Rank, form: Several = Several.HELD) -> str:
        return ranks_called(rank, self.pictures, form)

    def card(self, card: Card, form: Single = Single.LABEL) -> str:
        return card_called(card, self.pictures, form)

    def filled(self, sentence: str, rank: Rank, **words: object) -> SafeString:
        """With `rank` in whichever forms the sentence names."""
        called = {form.value: self.ranks(rank, form) for form in Several if form.value in sentence}
        return format_html(sentence, **called, **words)

    def about(self, seat: int, yours: str, theirs: str, **words: object) -> SafeString:
        """`yours` if `seat` is the listener's; otherwise `theirs`, which has a {name}."""
        return format_html(yours if seat == self.you else theirs, name=self.name(seat), **words)
