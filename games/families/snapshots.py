"""What an open page shows of a family just now, so that its socket can tell when that changes."""

from games.families import claims
from games.families.events import group_of
from games.families.places import place_in
from games.families.presence import glimpses
from games.families.roster import members_of
from games.families.summaries import Summary, summaries_for
from games.groups.following import Snapshot
from games.players.viewer import Viewer
from games.tables.live import broadcast


def of_home(viewer: Viewer) -> Snapshot | None:
    """Each of these gives None if the page is not for `viewer`."""
    if not (summaries := summaries_for(viewer)):
        return None
    shown = [(_heading(each), each.beckons, each.has_question) for each in summaries]
    return Snapshot(
        (viewer.player_id, shown), {group for each in summaries for group in _groups(each)}
    )


def of_family(viewer: Viewer, key: str) -> Snapshot | None:
    if not (place := place_in(int(key), viewer)):
        return None
    family, you = place.family, place.player_id
    summary = Summary(family, glimpses([family])[family.pk], you)
    members = [(each.player_id, each.name, each.face) for each in members_of(family)]
    asked = set(claims.standing().filter(family=family).values_list("pk", "refused"))
    shown = you, _heading(summary), summary.others_here, summary.last_seated, members, asked
    return Snapshot(shown, _groups(summary))


def of_claim(viewer: Viewer, token: str) -> Snapshot | None:
    """Someone who is not yet a member learns only that their claim is no longer waiting."""
    claim = claims.waiting(token, viewer.player_id).first()
    return Snapshot(claim.pk, {group_of(claim.family_id)}) if claim else None


def _heading(summary: Summary) -> object:
    family = summary.family
    return family.token, family.title, family.picture, summary.line, summary.mid_game


def _groups(summary: Summary) -> set[str]:
    return {group_of(summary.family.pk), *(broadcast.group_of(each.id) for each in summary.tables)}
