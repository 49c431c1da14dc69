"""The look back at one of a family's games."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.families.models import Family, Member
from games.families.scores.models import FamilyGame, SeatResult
from games.families.views.access import for_members
from games.players.identity import current_viewer
from games.tables import access
from games.tables.play.secrecy import require_may_see
from games.tables.storage import store
from games.tables.views.finished import look_back_from


@require_safe
@for_members
def look_back(
    request: HttpRequest, family: Family, members: list[Member], you: Member, game_id: str
) -> HttpResponse:
    """From the reader's own seat if they played, and otherwise as someone who watched."""
    games = FamilyGame.objects.filter(family=family, game=int(game_id))
    if not (address := games.values_list("game__table__token", "game__number").first()):
        raise Http404
    state = store.load(*address)
    access.check(state.token, current_viewer(request))
    require_may_see(state, current_viewer(request))
    played = SeatResult.objects.filter(game=state.game_id, player=you.player_id).first()
    own = state.seats[played.seat] if played else None
    return look_back_from(request, state, own, "families/scores/look_back.html", family=family)
