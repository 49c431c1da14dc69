from collections.abc import Iterable

from django import template

from games.players.names import isolated
from games.tables.wording import lists, times
from games.tables.wording.naming import computer_name
from gofish_site.languages import reader_of

register = template.Library()

for each in (
    isolated,
    times.wait,
    times.short_date,
    times.long_date,
    times.full_date,
    times.weekday_letter,
):
    register.filter(each)


@register.simple_tag(takes_context=True)
def reader_key(context: template.Context) -> int | str:
    """Of the player whose language the page is in, or empty if there is nobody yet."""
    reader = reader_of(context["request"])
    return reader.pk if reader else ""


@register.filter
def in_a_row(things: Iterable[object]) -> str:
    return lists.in_a_row([str(thing) for thing in things])


@register.simple_tag
def comma() -> str:
    """For a list whose items have markup."""
    return lists.in_a_row(["", ""])


@register.filter
def computers(names: Iterable[str]) -> str:
    return in_a_row(map(computer, names))


@register.filter
def computer(name: str) -> str:
    """One of the cast, as the reader spells them."""
    return computer_name(name.lower())
