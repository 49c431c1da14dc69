"""Tags that every template has without loading them."""

from secrets import token_urlsafe

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.players.forms import was_field
from games.players.identity import player_to_be
from games.players.preferences import Preferences
from games.tables.render import engine, figures, fragments
from games.tables.views.addresses import site_address

register = template.Library()


@register.simple_tag
def art(*name: object, css: str = "art") -> SafeString:
    """A picture from the sprite: {% art "rank" "A" %} shows `rank-A`."""
    return engine.art(*name, css=css)


register.simple_tag(figures.figure)
register.simple_tag(figures.portrait)


@register.simple_tag
def card(card: str) -> SafeString:
    return fragments.card_face(card)


@register.simple_tag
def once() -> SafeString:
    """A hidden field by which a form sent twice is known to be the same form."""
    return format_html('<input type="hidden" name="once" value="{}">', token_urlsafe(16))


@register.simple_tag(takes_context=True)
def was(context: template.Context, name: str) -> SafeString:
    """Goes beside the field for a preference, `name` or `animal`: see `without_untouched`."""
    request, field = context["request"], was_field(name)
    player = player_to_be(request)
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
def absolute_static(request: HttpRequest | str, path: str) -> str:
    origin = site_address(request).url if isinstance(request, HttpRequest) else ""
    return origin + static(path)
