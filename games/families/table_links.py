"""The way from a friends' table to its family, or to making one."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.tables.extra_links import Link
from games.tables.play.state import Options


def keep_table(token: str, options: Options, seated: bool) -> Link | None:
    if not options.abilities.takes_guests or not (seated or options.title):
        return None
    label = _("Our score") if options.title else _("Keep this table")
    return Link("keep", reverse("keep-table", args=[token]), label)
