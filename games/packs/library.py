"""Finding a pack, whoever made it, and making one."""

import re
from hashlib import sha256

from django.db import transaction
from django.utils.translation import ngettext

from games.packs import built_in
from games.packs.models import TOKEN, OwnPack
from games.packs.pack import Pack
from games.players.languages import active_language
from games.players.models import Player

MOST_PACKS = 50


class TooManyPacksError(Exception):
    """Its text is a sentence for the player."""


def find(key: str) -> Pack | None:
    """The whole pack as it now stands, which may have more sets than a game uses."""
    own = find_own(key)
    return own.pack if own else built_in.find(key, active_language())


def find_own(key: str) -> OwnPack | None:
    return OwnPack.objects.filter(token=key).first() if re.fullmatch(TOKEN, key) else None


def made_by(player: Player | None) -> list[Pack]:
    """The newest first."""
    return [each.pack for each in player.packs.order_by("-pk")] if player and player.pk else []


def offered_to(player: Player | None) -> list[Pack]:
    return [*built_in.offered(active_language()), *made_by(player)]


@transaction.atomic
def make(maker: Player, pack: Pack, *, once: str = "") -> OwnPack:
    """Stores `pack` under a new key. Raises TooManyPacksError.

    The same pack with the same `once` is made only once, as for a double tap.
    """
    Player.objects.select_for_update(no_key=True).filter(pk=maker.pk).first()
    mark = sha256(repr((once, pack.to_text())).encode()).hexdigest() if once else ""
    if mark and (made := maker.packs.filter(mark=mark).first()):
        return made
    if maker.packs.count() >= MOST_PACKS:
        sentence = ngettext(
            "You can keep {count} pack. Delete one to make room for this.",
            "You can keep {count} packs. Delete one to make room for this.",
            MOST_PACKS,
        )
        raise TooManyPacksError(sentence.format(count=MOST_PACKS))
    return maker.packs.create(mark=mark, **OwnPack.fields_for(pack))


def change(own: OwnPack, pack: Pack) -> None:
    """If it has just been deleted, it stays deleted."""
    OwnPack.objects.filter(pk=own.pk).update(**OwnPack.fields_for(pack))
