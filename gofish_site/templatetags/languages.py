from django import template

from games.players.names import isolated
from games.tables.play.naming import computer_name

register = template.Library()

register.filter(isolated)


@register.filter
def computer(name: str) -> str:
    """One of the cast, as the reader spells them."""
    return computer_name(name.lower())
