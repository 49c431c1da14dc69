"""Making, copying, editing and deleting a pack."""

from dataclasses import replace
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.packs import built_in, covers, library, wording
from games.packs.display import Shown
from games.packs.forms import PackForm
from games.packs.languages import PACK_LANGUAGES
from games.packs.models import OwnPack
from games.packs.pack import Pack
from games.packs.views.pages import with_sets
from games.players import limits
from games.players.identity import current_player, ensure_player
from games.players.languages import active_language

ROOM_FOR_OTHER_FIELDS = 4000
"""Bytes."""


@require_http_methods(["GET", "HEAD", "POST"])
def new_pack(request: HttpRequest) -> HttpResponse:
    return _editor(request, "packs/packs.html")


@require_http_methods(["GET", "HEAD", "POST"])
def copy(request: HttpRequest, key: str) -> HttpResponse:
    pack = with_sets(key)
    return _editor(request, "packs/edit.html", replace(pack, title=_typed_title(pack)))


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, key: str) -> HttpResponse:
    own = _own(request, key)
    return _editor(request, "packs/edit.html", replace(own.pack, title=own.title), own)


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, key: str) -> HttpResponse:
    if request.method == "POST" and not library.find(key):
        return redirect("packs")  # The other half of a double tap has deleted it.
    own = _own(request, key)
    if request.method != "POST":
        return render(request, "packs/delete.html", {"pack": own.pack, "back": own.url})
    own.delete()
    messages.info(request, _("The pack is deleted."))
    return redirect("packs")


def _editor(
    request: HttpRequest, template: str, source: Pack | None = None, own: OwnPack | None = None
) -> HttpResponse:
    """Previews are posted here too, by the page as somebody types or by a button."""
    sent = request.POST.dict()
    if sent:
        limits.LISTS_READ.spend(limits.client_address(request))
    form = PackForm(sent or None, source)
    typing = "HX-Request" in request.headers
    saving = bool(sent) and not typing and not {"reread", "preview"} & sent.keys()
    if saving and form.is_valid():
        try:
            return _save(request, form, own)
        except library.TooManyPacksError as error:
            form.add_error(None, str(error))
    context = _preview(form) | {"refused": saving}
    if typing:
        return render(request, "packs/_typed.html", context)
    context |= {
        "own": own,
        "languages": PACK_LANGUAGES.items(),
        "most_bytes": settings.DATA_UPLOAD_MAX_MEMORY_SIZE - ROOM_FOR_OTHER_FIELDS,
    }
    if not source:
        context["yours"] = library.made_by(current_player(request))
        context["ready_made"] = built_in.offered(active_language())
    return render(request, template, context, status=400 if saving else 200)


def _save(request: HttpRequest, form: PackForm, own: OwnPack | None) -> HttpResponse:
    if own:
        library.change(own, form.pack)
    else:
        limits.NEW_PACKS.spend(limits.client_address(request))
        own = library.make(ensure_player(request), form.pack, once=request.POST.get("once", ""))
    # Without scripts, or on a small screen, they may not have seen the preview.
    notes = [wording.how_read(form.reading), *wording.notes(form.reading)]
    if said := " ".join(filter(None, notes)):
        messages.info(request, said)
    return redirect(own.url)


def _preview(form: PackForm) -> dict[str, Any]:
    reading, pack = form.reading, form.preview
    return {
        "form": form,
        "shown": Shown.of(pack),
        "contents": wording.contents(pack) if pack.sets else "",
        "how_read": wording.how_read(reading),
        "notes": wording.notes(reading),
        "problems": [wording.sentence(each) for each in reading.problems],
        "offers": wording.offers(reading),
    }


def _typed_title(pack: Pack) -> str:
    own = library.find_own(pack.key)
    return own.title if own else covers.title(pack)


def _own(request: HttpRequest, key: str) -> OwnPack:
    if not library.find(key):
        raise Http404
    own, player = library.find_own(key), current_player(request)
    if not (own and player and own.maker_id == player.pk):
        raise PermissionDenied
    return own
