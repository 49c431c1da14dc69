"""Tags that every template has without loading them."""

from secrets import token_urlsafe

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.tables.addresses import site_address

register = template.Library()


@register.simple_tag
def art(*name: object, css: str = "art") -> SafeString:
    """A picture from the sprite: {% art "rank" "A" %} shows `rank-A`. Screen readers skip it."""
    return format_html(
        '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        css,
        static("art/sprite.svg"),
        "-".join(str(part) for part in name if part),
    )


@register.simple_tag
def once() -> SafeString:
    """A hidden field by which a form sent twice is known to be the same form."""
    return format_html('<input type="hidden" name="once" value="{}">', token_urlsafe(16))


@register.simple_tag
def absolute_static(request: HttpRequest | str, path: str) -> str:
    origin = site_address(request).url if isinstance(request, HttpRequest) else ""
    return origin + static(path)
