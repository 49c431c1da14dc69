"""Starting a game for several people on this device."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.engine.rules import SEAT_COUNTS
from games.players.forms import NameField, save_preferences
from games.players.household import MOST_PLAYERS, CannotAddError, add_player, player_named
from games.players.identity import current_player, players_here
from games.players.models import Player
from games.players.names import isolated
from games.players.namesakes import look_alike
from games.tables.forms import SetupForm
from games.tables.links import table_url
from games.tables.live.load import count_new_table
from games.tables.operations.create import open_table
from games.tables.operations.dealing import with_next_handful
from games.tables.play.state import Options, Setup
from games.tables.render.figures import hats_for

FEWEST, MOST = min(SEAT_COUNTS), max(SEAT_COUNTS)
COMPUTERS = [str(count) for count in range(MOST - FEWEST + 1)]
MEMORY = "together"
"""In `last_setup` of the browser's first player, so that it is the same whoever is playing."""


@require_http_methods(["GET", "HEAD", "POST"])
def together(request: HttpRequest) -> HttpResponse:
    known = players_here(request)
    last = known[0].last_setup.get(MEMORY, {}) if known else {}
    form = SetupForm.as_last_time(current_player(request))
    if last:
        form = SetupForm.as_stored(last, Setup())
    form = form.opened_with(request.GET.get("pack"))
    chosen = [each.pk for each in known if each.pk in last.get("people", ())]
    if len(chosen) < FEWEST:
        chosen = [each.pk for each in known[:MOST]]
    computers, complaint, typed = last.get("computers", "0"), "", []
    if request.method == "POST":
        form, computers = SetupForm(request.POST, form.default), request.POST.get("computers", "0")
        chosen = [each.pk for each in known if str(each.pk) in request.POST.getlist("player")]
        typed = request.POST.getlist("name")[:MOST_PLAYERS]
        try:
            chosen += [each.pk for each in _newcomers(request, typed, chosen)]
            typed = []
            if "add" not in request.POST and form.is_valid():
                return _deal(request, form, chosen, computers)
        except forms.ValidationError as error:
            complaint = error.messages[0]
        except CannotAddError as error:
            complaint = str(error)
    known = players_here(request)
    blanks = max(FEWEST - len(known), len(known) < MOST_PLAYERS, len(typed))
    context: dict[str, Any] = {
        "form": form,
        "people": [
            {"key": each.pk, "name": each.name, "face": each.animal, "hat": hat}
            for each, hat in zip(known, hats_for(tuple(each.animal for each in known)), strict=True)
        ],
        "chosen": chosen,
        "rows": [
            {"name": name, "pictures": str(row) in request.POST.getlist("needs_pictures") and name}
            for row, name in enumerate([*typed, *[""] * blanks][:blanks])
        ],
        "naming": len(known) < FEWEST or any(typed) or "add" in request.POST,
        "counts": COMPUTERS,
        "computers": computers,
        "complaint": complaint,
    }
    status = 400 if complaint or form.errors else 200
    return render(request, "tables/together.html", context, status=status)


def _newcomers(request: HttpRequest, typed: list[str], ticked: list[int]) -> list[Player]:
    """A name that is known here is that person, so a form that is sent twice adds nobody twice."""
    names = [NameField(required=False).clean(name) for name in typed]
    others = [each.name for each in players_here(request) if each.pk in ticked]
    for name in filter(None, names):
        if any(look_alike(name, other) for other in others):
            complaint = _("Two people are called {name}. Add a letter or use a nickname for one.")
            raise forms.ValidationError(complaint.format(name=isolated(name)))
        others.append(name)
    people = []
    for row, name in enumerate(names):
        if name:
            people.append(player_named(players_here(request), name) or add_player(request, name))
            if str(row) in request.POST.getlist("needs_pictures"):
                save_preferences(people[-1], {"pictures": "1"})
    return people


def _deal(request: HttpRequest, form: SetupForm, chosen: list[int], computers: str) -> HttpResponse:
    known = players_here(request)
    people = [each for each in known if each.pk in chosen]
    if len(people) < FEWEST:
        raise forms.ValidationError(_("Pick at least two people, or type a new name."))
    if computers not in COMPUTERS or len(people) + int(computers) > MOST:
        raise forms.ValidationError(_("A table has room for six, counting the computers."))
    count_new_table(request)
    setup = replace(with_next_handful(form.setup(), chosen), seats=len(people) + int(computers))
    known[0].last_setup |= {MEMORY: form.chosen | {"people": chosen, "computers": computers}}
    known[0].save(update_fields=["last_setup"])
    once = request.POST.get("once", "")
    return redirect(
        table_url(open_table(people[0], setup, Options(), once=once, beside=people[1:]))
    )
