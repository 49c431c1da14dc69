"""What anybody with a pack's link can see."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.engine.cards import RANKS, SUITS
from games.packs import built_in, covers, library, wording
from games.packs.display import Shown
from games.packs.languages import PACK_LANGUAGES
from games.packs.lists.writing import write
from games.packs.pack import Pack
from games.players.identity import current_player
from games.players.languages import active_language


@require_safe
def pack_page(request: HttpRequest, key: str) -> HttpResponse:
    pack, player = _found(key), current_player(request)
    versions = built_in.versions(pack)
    foreign = pack.language != active_language() and not versions
    context = _context(pack) | {
        "contents": wording.contents(pack) if pack.sets else "",
        "language_name": PACK_LANGUAGES.get(pack.language, "") if foreign else "",
        "versions": versions,
        "is_yours": player and player.packs.filter(token=pack.key).exists(),
    }
    return render(request, "packs/pack.html", context)


@require_safe
def print_page(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "packs/print.html", _context(_found(key)))


@require_safe
def share(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "packs/share.html", {"back": reverse("pack", args=[_found(key).key])})


@require_safe
def list_page(request: HttpRequest, key: str) -> HttpResponse:
    pack = with_sets(key)
    context = {"list": write(pack.sets), "back": reverse("pack", args=[pack.key])}
    return render(request, "packs/list.html", context)


def with_sets(key: str) -> Pack:
    """Playing cards and creatures have no list to copy."""
    if (pack := _found(key)).standard:
        raise Http404
    return pack


def _found(key: str) -> Pack:
    if not (pack := library.find(key.lower())):
        raise Http404
    return pack


def _context(pack: Pack) -> dict[str, Any]:
    title, shown = covers.title(pack), Shown.of(pack)
    return {"pack": pack, "title": title, "shown": shown, "ranks": RANKS, "suits": SUITS}
