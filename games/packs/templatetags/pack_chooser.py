"""The packs that a form offers, and how one is shown."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest

from games.packs import built_in, covers, library
from games.packs.pack import Pack
from games.players.identity import current_player

register = template.Library()
register.filter("pack_cover", covers.cover)
register.filter("pack_title", covers.title)


class Choice(NamedTuple):
    pack: Pack
    versions: list[tuple[str, Pack]]
    """Its languages or levels, if it has any."""


@register.simple_tag
def pack_choices(request: HttpRequest, chosen: Pack) -> list[Choice]:
    """The standard two, and then the one chosen, so that it is in view whoever made it."""
    same = {chosen.key, *(pack.key for _label, pack in built_in.versions(chosen))}
    offered = library.offered_to(current_player(request))
    packs = [pack for pack in offered if pack.standard]
    packs += [] if chosen.standard else [chosen]
    packs += [pack for pack in offered if not pack.standard and pack.key not in same]
    return [Choice(pack, built_in.versions(pack)) for pack in packs]
