"""Stopping for now, and telling someone that it is their turn."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.lobby.guests import friends_table
from games.lobby.invitation import Invitation
from games.players.identity import current_viewer
from games.players.names import isolated
from games.tables.links import table_url
from games.tables.views.addresses import site_address
from games.tables.wording.naming import shown_name
from games.tables.wording.reactions import REACTIONS


@require_safe
def finish_later(request: HttpRequest, token: str) -> HttpResponse:
    """It changes nothing, since a game always waits."""
    state = friends_table(token)
    own = state.seats_of(current_viewer(request))
    if not own or not (awaited := state.awaited):
        return redirect(table_url(state))
    address = site_address(request)
    invitation = Invitation(address, address.url + table_url(state), code="")
    context = {"token": token, "back": table_url(state), "invitation": invitation}
    if awaited not in own:
        name = shown_name(awaited)
        # Translators: A message to send to someone. The table's link follows it.
        words = _("{name}, it’s your turn in Go Fish!").format(name=isolated(name))
        message = f"{words} {invitation.link}"
        context |= {"name": name, "face": awaited.face, "message": message}
    if len(state.people) > len(own):
        context["reactions"] = REACTIONS
    return render(request, "lobby/finish_later.html", context)
