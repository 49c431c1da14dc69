"""Tags that every template has without loading them."""

from secrets import token_urlsafe

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.tables.render import engine, fragments
from games.tables.views.addresses import site_address

register = template.Library()


@register.simple_tag
def art(*name: object, css: str = "art") -> SafeString:
    """A picture from the sprite: {% art "rank" "A" %} shows `rank-A`."""
    return engine.art(*name, css=css)


@register.simple_tag
def card(card: str) -> SafeString:
    return fragments.card_face(card)


@register.simple_tag
def once() -> SafeString:
    """A hidden field by which a form sent twice is known to be the same form."""
    return format_html('<input type="hidden" name="once" value="{}">', token_urlsafe(16))


@register.simple_tag
def absolute_static(request: HttpRequest | str, path: str) -> str:
    origin = site_address(request).url if isinstance(request, HttpRequest) else ""
    return origin + static(path)
