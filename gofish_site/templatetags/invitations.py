from django import template
from django.http import HttpRequest

from games.lobby.invitation import Invitation
from games.tables.views.addresses import site_address

register = template.Library()


@register.simple_tag
def invitation_to(request: HttpRequest, path: str) -> Invitation:
    """To a page that has a link and no code."""
    address = site_address(request)
    return Invitation(address, address.url + path, code="")
