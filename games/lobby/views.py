"""Making a table for friends, and finding one by its code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.lobby import codes
from games.lobby.chooser import Chooser
from games.lobby.letters import letters_in, token_in
from games.lobby.pad import Pad, reads_another_script
from games.players import limits
from games.players.household import CannotAddError, switch_to
from games.players.identity import current_player, preferences_of
from games.tables.forms import SetupForm
from games.tables.links import table_url
from games.tables.live.load import count_new_table
from games.tables.models import Table
from games.tables.operations.create import open_table
from games.tables.play.kinds import Kind
from games.tables.play.state import Options


@require_http_methods(["GET", "HEAD", "POST"])
def friends(request: HttpRequest) -> HttpResponse:
    form = SetupForm.as_last_time(current_player(request), Kind.FRIENDS)
    form = form.opened_with(request.GET.get("pack"))
    chooser = Chooser(request, sent=request.method == "POST")
    hints = request.POST.get("hints") != "0"
    if request.method == "POST":
        form = SetupForm(request.POST, form.default)
        if all([form.is_valid(), chooser.is_valid()]):
            count_new_table(request)
            try:
                switch_to(request, player := chooser.choose())
                form.remember(player, Kind.FRIENDS)
                options, once = Options(Kind.FRIENDS, hints=hints), request.POST.get("once", "")
                return redirect(table_url(open_table(player, form.setup(), options, once=once)))
            except CannotAddError as error:
                chooser.add_error(None, str(error))
    context = {
        "form": form,
        "chooser": chooser,
        "hints": hints,
        "preferences": preferences_of(request).changed_by(request.POST),
    }
    refused = request.method == "POST" or form.errors
    return render(request, "lobby/friends.html", context, status=400 if refused else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", request.GET.get("code", ""))
    if typed.strip():
        return _find(request, typed)
    pad = Pad.after(request.GET.get("begun", ""))
    return render(request, "lobby/join.html", {"typed": pad.begun, "pad": pad})


@require_safe
def by_code(request: HttpRequest, typed: str) -> HttpResponse:
    return _find(request, typed)


@require_safe
def by_damaged_link(request: HttpRequest, token: str) -> HttpResponse:
    """Chat apps take the punctuation that follows a link for a part of it."""
    return redirect("table", token)


def _find(request: HttpRequest, typed: str) -> HttpResponse:
    address = limits.client_address(request)
    # Right codes wait too, or the refusals would tell a guesser which ones are wrong.
    limits.WRONG_CODES.check(address)
    if token := token_in(typed):
        if Table.objects.filter(token=token).exists():
            return redirect("table", token)
        complaint = _("That link does not lead to a table. Check that you have all of it.")
    elif letters := letters_in(typed):
        if path := codes.path_for(letters):
            return redirect(path)
        complaint = _("No table has the code {code}. Ask for the letters again.").format(
            code=letters
        )
    else:
        complaint = _("A code is four letters, like FKRT.")
    limits.WRONG_CODES.count(address)
    # Whoever has just typed Latin letters, and reads them, has no use for the pad.
    pad = Pad.after(typed) if reads_another_script() or not typed.isascii() else None
    context = {"typed": typed, "complaint": complaint, "pad": pad}
    return render(request, "lobby/join.html", context, status=404)
