"""Tags that every template has without loading them."""

import json
from collections.abc import Sequence
from secrets import token_urlsafe
from typing import NamedTuple

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.lobby.pad import reads_another_script
from games.players.forms import was_field
from games.players.identity import current_player, player_to_be, players_here
from games.players.language_names import LANGUAGES
from games.players.languages import active_language, direction_of, tag_of
from games.players.models import Player
from games.players.namesakes import told_apart
from games.players.preferences import Preferences
from games.players.views import page_asked_for
from games.tables.play.state import SeatState
from games.tables.render import cards, emblems, figures
from games.tables.views.addresses import site_address
from games.tables.wording.spoken import names_aloud, ranks_aloud

register = template.Library()


class Face(NamedTuple):
    player: Player
    hat: int
    is_present: bool
    name: str
    """With a number if it looks like an earlier one. Nobody is renamed for sharing a device."""


register.simple_tag(cards.card)
register.simple_tag(cards.chip)
register.simple_tag(emblems.emblem)
register.simple_tag(figures.art)
register.simple_tag(figures.figure)
register.simple_tag(figures.portrait)
register.simple_tag(reads_another_script)


@register.simple_tag
def spoken_ranks() -> str:
    return json.dumps(ranks_aloud(), ensure_ascii=False)


@register.simple_tag
def spoken_names(seats: Sequence[SeatState]) -> str:
    return json.dumps(names_aloud(seats), ensure_ascii=False)


@register.simple_tag
def once() -> SafeString:
    """A hidden field by which a form sent twice is known to be the same form."""
    return format_html('<input type="hidden" name="once" value="{}">', token_urlsafe(16))


@register.simple_tag(takes_context=True)
def player_key(context: template.Context) -> int | str:
    """Of the player whom the page is about, or empty if there is nobody yet."""
    player = context.get("whose") or current_player(context["request"])
    return (player and player.pk) or ""


@register.simple_tag(takes_context=True)
def drawn_for(context: template.Context, key: int | None = None) -> SafeString:
    """For a form that acts as the present player: see `DrawnForMiddleware`."""
    field = '<input type="hidden" name="drawn_for" value="{}">'
    return format_html(field, key or player_key(context))


@register.simple_tag(takes_context=True)
def household(context: template.Context, players: Sequence[Player] | None = None) -> list[Face]:
    """This browser's players, or `players`. Error pages have no request, and so none."""
    request = context.get("request")
    if not isinstance(request, HttpRequest) or not hasattr(request, "session"):
        return []
    players = players_here(request) if players is None else players
    hats = figures.hats_for(tuple(player.animal for player in players))
    present = current_player(request)
    faces: list[Face] = []
    for player, hat in zip(players, hats, strict=True):
        name = told_apart(player.name, (face.name for face in faces)) if faces else player.name
        faces.append(Face(player, hat, player == present, name))
    return faces


@register.simple_tag(takes_context=True)
def was(context: template.Context, name: str) -> SafeString:
    """Goes beside the field for a preference, `name` or `animal`: see `without_untouched`."""
    request, field = context["request"], was_field(name)
    player = context.get("whose") or player_to_be(request)
    saved = Preferences.from_json(player.preferences).to_json()
    value = (saved | {"name": player.name, "animal": player.animal})[name]
    shown = request.POST.get(field, int(value) if isinstance(value, bool) else value)
    return format_html('<input type="hidden" name="{}" value="{}">', field, shown)


@register.simple_tag(takes_context=True)
def switched_on(context: template.Context, name: str) -> bool:
    """A preference as the page offers it, or as it was left on a form that is being sent back."""
    sent = context["request"].POST
    if was_field(name) in sent:
        return bool(sent.get(name) == "1")
    return bool(getattr(context["preferences"], name))


@register.simple_tag
def page_language() -> dict[str, str]:
    code = active_language()
    return {"code": code, "tag": tag_of(code), "direction": direction_of(code)}


@register.simple_tag(takes_context=True)
def language_picker(context: template.Context) -> dict[str, object]:
    request, code = context.get("request"), active_language()
    here = page_asked_for(request) if request else "/"
    choices = [(each, tag_of(each), name) for each, name in LANGUAGES.items()]
    return {"code": code, "name": LANGUAGES.get(code), "choices": choices, "here": here}


@register.simple_tag
def absolute_static(request: HttpRequest | str, path: str) -> str:
    origin = site_address(request).url if isinstance(request, HttpRequest) else ""
    return origin + static(path)
