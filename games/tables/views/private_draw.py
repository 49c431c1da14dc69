"""Without scripts, the card that ended a turn on a shared device, shown before the curtain."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.players.identity import current_viewer
from games.tables.links import table_url
from games.tables.operations.dispatch import Outcome
from games.tables.render.figures import portrait_of
from games.tables.render.scene import Scene


def private_draw_page(request: HttpRequest, outcome: Outcome) -> HttpResponse | None:
    """It is the draw's own answer and has no address, so it cannot be opened again."""
    state, mover = outcome.state, outcome.mover
    if not mover or not state.game or state.over or state.seat_of(current_viewer(request)) == mover:
        return None
    voice = Scene.from_seat(state, mover).voice
    card = state.game.view(mover.number).taken[-1]
    context = {
        "face": portrait_of(voice, mover.number),
        "drawn": card,
        "called": voice.drawn(card, state.setup.rules),
        "pictures": voice.pack.pictured,
        "pack": voice.pack,
        "named": state.setup.rules.named,
        "back": table_url(state),
    }
    return render(request, "tables/private_draw.html", context)
