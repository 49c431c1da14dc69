"""Starting a family, from nothing or from a friends' table."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.families import membership
from games.families.exceptions import FamilyError
from games.families.forms import FamilyForm
from games.families.models import MOST_FAMILIES, MOST_MEMBERS, Family
from games.families.places import scope_of
from games.families.summaries import summaries_for
from games.lobby.chooser import Chooser
from games.lobby.guests import friends_table
from games.players.household import CannotAddError, switch_to
from games.players.identity import current_viewer, players_here, viewer_anywhere
from games.tables.links import table_url
from games.tables.live.load import count_new_table
from games.tables.render.figures import hats_for


@require_http_methods(["GET", "HEAD", "POST"])
def new_family(request: HttpRequest) -> HttpResponse:
    sent = request.method == "POST"
    form, chooser = FamilyForm(request.POST if sent else None), Chooser(request, sent=sent)
    if all([form.is_valid(), chooser.is_valid()]):
        count_new_table(request)
        try:
            switch_to(request, player := chooser.choose())
            once = request.POST.get("once")
            mark = salted_hmac("family", repr((player.pk, once, form.chosen))).hexdigest()
            return redirect(membership.make(player, *form.chosen, mark=mark if once else None).url)
        except (CannotAddError, FamilyError) as error:
            form.add_error(None, str(error))
    context = {
        "form": form,
        "chooser": chooser,
        "families": summaries_for(viewer_anywhere(request)),
        "most_members": MOST_MEMBERS,
        "most_families": MOST_FAMILIES,
    }
    return render(request, "families/new.html", context, status=400 if form.is_bound else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def keep_table(request: HttpRequest, token: str) -> HttpResponse:
    """For a table that is kept already, this is the way to its family."""
    state, viewer = friends_table(token), current_viewer(request)
    if family := Family.objects.filter(tables__table=state.id).first():
        here = family.members.filter(player__in=players_here(request))
        if here.exists() or any(each.scope == scope_of(family.pk) for each in viewer.loans):
            return redirect(family.url)
        guest = {"family": family, "back": table_url(state), "closed": state.options.closed}
        return render(request, "families/guest.html", guest)
    if not (seats := state.seats_of(viewer)):
        raise PermissionDenied
    if not (own := [seat for seat in seats if seat.player_id not in viewer.borrowed]):
        messages.info(
            request, _("To make a family table, use a key, or ask someone else at the table.")
        )
        return redirect(table_url(state))
    form = FamilyForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        seat = min(own, key=lambda each: each.player_id != viewer.player_id)
        maker = next(each for each in players_here(request) if each.pk == seat.player_id)
        try:
            for note in membership.keep_table(token, maker, *form.chosen):
                messages.info(request, note)
            return redirect("keep-table", token)
        except FamilyError as error:
            form.add_error(None, str(error))
    faces = tuple(seat.face for seat in state.people)
    context = {
        "form": form,
        "faces": zip(faces, hats_for(faces), strict=True),
        "back": table_url(state),
    }
    return render(request, "families/keep.html", context, status=400 if form.is_bound else 200)
