"""What a friends' table shows beside the game: who is away, reactions, news, and one question."""

from math import ceil
from typing import Any, TypeAlias

from django.template.loader import render_to_string
from django.utils.functional import Promise

from games.engine.rules import SEAT_COUNTS
from games.players.viewer import Viewer
from games.tables.play.chatter import NewsItem
from games.tables.play.presence import Presence
from games.tables.play.refusals import Refusal
from games.tables.play.requests import Progress, RequestState, Wish
from games.tables.play.state import SeatState
from games.tables.wording import seats as words
from games.tables.wording.naming import name_shown, shown_name
from games.tables.wording.refusals import sentence_for

Notice: TypeAlias = dict[str, Any]
"""Its `kind` chooses the buttons in `_notices.html`."""


def notices_in(presence: Presence, viewer: Viewer) -> dict[str, Any]:
    state = presence.state
    own, host, due_in = state.seats_of(viewer), presence.host, presence.changes_in
    question = _question(presence, viewer)
    context = {"questions": question, "closable": True}
    html = render_to_string("tables/_notices.html", context) if question else ""
    return {
        "away": [
            seat.number for seat in state.people if seat not in own and not presence.is_here(seat)
        ],
        "host": host.number if host else None,
        "reactions": [
            {"seat": seat, **said._asdict()} for seat, said in presence.chatter.reactions.items()
        ],
        "answered": {str(seat): step for seat, step in presence.chatter.answered.items()},
        "news": _news(presence, viewer),
        "html": html,
        "recheck": ceil(due_in) if due_in else None,
    }


def questions_in(presence: Presence, viewer: Viewer) -> dict[str, Any]:
    """`questions` for `_notices.html` on a page that no script adds to. Empty if it has none."""
    news = [item["words"] for item in _news(presence, viewer)]
    return _question(presence, viewer) | ({"news": news} if news else {})


def _question(presence: Presence, viewer: Viewer) -> dict[str, Any]:
    state = presence.state
    if own := state.seats_of(viewer):
        holder = state.seat_of(viewer)
        # Whoever is handed the device is told to tap a face, so nothing may lie on the curtain.
        at_curtain = not holder and any(s == state.awaited and not s.stand_in for s in own)
        notice = None if at_curtain else _lent(own, viewer) or _request(presence, own)
        notice = notice or _rematch(presence, own) or _stand_in(presence, holder)
    elif state.abilities.is_supervised:
        notice = None
    else:
        asking = (key for key in viewer.players if key in presence.outsiders.requests)
        player_id = next(asking, viewer.player_id)
        notice = _closed(presence, player_id) or _own_request(presence, player_id)
        notice = notice or _welcome(presence, player_id)
    return {"notice": notice, "token": state.token} if notice else {}


def _news(presence: Presence, viewer: Viewer) -> list[dict[str, Any]]:
    """Each has an id, by which a screen says it only once."""
    state, host = presence.state, presence.host
    # Where several people are looking, nobody is "you".
    own = state.seats_of(viewer)
    you = [seat.player_id for seat in own] or [viewer.player_id]
    news = [
        {"id": item.id, "words": sentence}
        for item in presence.chatter.news
        if (sentence := words.news(item.what, _name_in(item), you=you == [item.player_id]))
    ]
    away = next((seat for seat in state.people if seat.player_id == state.host_id), None)
    if away and host and away != host:
        sentence = words.hosting_for(shown_name(away), shown_name(host), you=own == (host,))
        since = presence.sightings[away.number].at
        news.append({"id": f"host-{host.player_id}-{since:.0f}", "words": sentence})
    return news


def _name_in(item: NewsItem) -> str:
    return name_shown(item.name, item.name_key)


def _lent(own: tuple[SeatState, ...], viewer: Viewer) -> Notice | None:
    if not (seat := next((each for each in own if each.player_id in viewer.newly_lent), None)):
        return None
    about = {"player": seat.player_id}
    return {
        "kind": "lent",
        "face": seat.face,
        "words": words.lent(shown_name(seat)),
        "about": about,
    }


def _request(presence: Presence, own: tuple[SeatState, ...]) -> Notice | None:
    state = presence.state
    mine = (
        each
        for each in presence.open_requests
        if any(seat in own for seat in presence.who_answers(each))
    )
    if not (request := next(mine, None)):
        return None
    seat = request.seat_in(state)
    return {
        "kind": "request",
        "face": seat.face if seat and request.wish is Wish.RETURN else request.face,
        "words": words.question(request, seat, dealt=state.game is not None),
        "about": {"player": request.player_id, "seat": request.number, "request": request.id},
    }


def _rematch(presence: Presence, own: tuple[SeatState, ...]) -> Notice | None:
    if presence.state.options.closed:
        return None
    if all(seat.left for seat in own):
        return {"kind": "left", "words": words.YOU_LEFT}
    if not presence.chatter.rematch_wanted:
        return None
    names = [shown_name(seat) for seat in presence.missing if seat not in own]
    names += [shown_name(request) for request in presence.missing_joiners]
    return {"kind": "missing" if names else "all-here", "words": words.missing(names)}


def _stand_in(presence: Presence, own: SeatState | None) -> Notice | None:
    awaited = None if presence.state.abilities.is_supervised else presence.state.awaited
    if not awaited or awaited == own or presence.stand_in_due_in != 0:
        return None
    here = presence.is_here(awaited)
    sentence = words.awaited(shown_name(awaited), here=here)
    # Someone who is alone at the table keeps nobody else waiting.
    alone = sum(map(presence.is_here, presence.state.people)) < 2
    return {
        "kind": "stand-in",
        "words": sentence,
        "advised": "" if here else "wait" if alone else "stand-in",
        "version": presence.state.version,
    }


def _closed(presence: Presence, player_id: int | None) -> Notice | None:
    """In place of any offer or promise of a seat in the next game."""
    state, queued = presence.state, any(each.player_id == player_id for each in presence.joiners)
    if state.options.closed and (state.over or queued):
        return {"kind": "told", "words": sentence_for(Refusal.CLOSED)}
    return None


def _own_request(presence: Presence, player_id: int | None) -> Notice | None:
    if not (request := presence.outsiders.requests.get(player_id or 0)):
        return None
    progress = request.progress(presence.state, presence.now)
    if progress is Progress.SEATED:
        return None
    if progress not in (Progress.OPEN, Progress.QUEUED):
        return _seatless(presence, words.PROGRESS[progress])
    if presence.deserted:
        return {"kind": "deserted", "words": words.NOBODY_TO_ASK}
    return {"kind": "waiting", "words": _waiting(presence, request, progress)}


def _waiting(presence: Presence, request: RequestState, progress: Progress) -> str:
    if progress is Progress.QUEUED:
        return str(words.PROGRESS[progress])
    answering, seat = presence.who_answers(request), request.seat_in(presence.state)
    if seat and answering == [seat]:
        return words.waiting_for_holder(shown_name(seat))
    return words.waiting_for(shown_name(answering[0]) if len(answering) == 1 else "")


def _welcome(presence: Presence, player_id: int | None) -> Notice | None:
    state = presence.state
    if loss := presence.outsiders.losses.get(player_id or 0):
        return _seatless(presence, words.LOSSES[loss])
    if state.game and presence.deserted:
        return {"kind": "deserted", "words": words.NOBODY_HERE}
    if not state.over:
        return None
    if _has_room(presence):
        return _seatless(presence, words.ROOM_IN_NEXT)
    return {"kind": "full", "words": words.NO_ROOM_IN_NEXT}


def _seatless(presence: Presence, sentence: Promise | str) -> Notice:
    can_join = presence.state.over and _has_room(presence)
    return {"kind": "over" if can_join else "told", "words": sentence}


def _has_room(presence: Presence) -> bool:
    return len(presence.state.people) + len(presence.joiners) < max(SEAT_COUNTS)
