"""The table as one seat could know it. It is drawn from a view, so it can hold no hidden card."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.computers.analysis import analyse
from games.computers.belief import known_cards
from games.computers.habits import secrets_matter
from games.engine.cards import RANK_OF_FACE, Face, in_order
from games.engine.moves import Ask
from games.engine.view import View
from games.tables.render import cards
from games.tables.render.figures import figure, hats_at
from games.tables.wording.ranks import ranks_called
from games.tables.wording.rules import cards_counted
from games.tables.wording.voice import Voice


@dataclass(frozen=True, slots=True)
class Stack:
    """Cards that a question cannot tell apart."""

    face: Face
    called: str
    cards: list[SafeString]
    ringed: bool
    shown: bool = False
    """The table knows that the viewer holds them. It is told only while secrets matter."""


@dataclass(frozen=True, slots=True)
class Rival:
    seat: int
    name: str
    figure: SafeString
    known: list[Stack]
    unknown: int

    @property
    def unknown_counted(self) -> str:
        return cards_counted(self.unknown)


@dataclass(frozen=True, slots=True)
class KnownTable:
    rivals: list[Rival]
    hand: list[Stack]
    pond: int

    @property
    def pond_counted(self) -> str:
        return _("Pond: {count}").format(count=self.pond)

    @classmethod
    def of(
        cls, view: View, voice: Voice, ringed: Ask | None = None, remembering: bool = True
    ) -> "KnownTable":
        """With the seat about to ask. The cards behind the question `ringed` are picked out."""
        known = known_cards(view) if remembering else ((),) * view.seats
        hats = hats_at(voice)
        rivals = [
            Rival(
                seat=seat,
                name=voice.names[seat],
                figure=figure(voice.faces[seat], cards=view.hand_sizes[seat], hat=hats[seat]),
                known=_known(known[seat], voice, ringed),
                unknown=view.hand_sizes[seat] - len(known[seat]),
            )
            for seat in voice.others
        ]
        return cls(rivals, _hand(view, voice, ringed), view.pond)


def _known(faces: Sequence[Face], voice: Voice, ringed: Ask | None) -> list[Stack]:
    pack = voice.pack

    def drawn(face: Face) -> SafeString:
        # A pack's chip can stand for "one of this set", which its card cannot.
        vague = not pack.standard and len(pack.faces_named(face)) > 1
        return cards.chip(face, pack) if vague else cards.card(face, pack, named=True)

    return [
        Stack(
            face,
            _called(face, voice),
            [drawn(each) for each in alike],
            ringed=ringed is not None and face == ringed.face,
        )
        for face, alike in groupby(faces)
    ]


def _hand(view: View, voice: Voice, ringed: Ask | None) -> list[Stack]:
    rules, shown = view.rules, set()
    if secrets_matter(view):
        analysis = analyse(view)
        shown = {option.face for option in analysis.options if analysis.has_shown(option)}
    return [
        Stack(
            face,
            _called(face, voice),
            [cards.card(card, voice.pack, rules.named) for card in alike],
            ringed=ringed is not None and RANK_OF_FACE[face] == ringed.rank,
            shown=face in shown,
        )
        for face, alike in groupby(in_order(view.hand), rules.face_of)
    ]


def _called(face: Face, voice: Voice) -> str:
    return ranks_called(face, voice.pack, pairs=voice.pairs)
