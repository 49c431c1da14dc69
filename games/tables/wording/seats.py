"""Who comes and goes at a friends' table, and what is asked about it. All of it is plain text."""

from django.utils.functional import Promise
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.players.names import isolated
from games.tables.play.requests import Loss, Progress, RequestState, Wish
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState
from games.tables.wording.naming import shown_name

PROGRESS = {
    Progress.QUEUED: _("You will be dealt into the next game. Keep this page open."),
    Progress.DECLINED: _("The table said not this time. You can still watch."),
    Progress.UNANSWERED: _("Nobody answered when you asked for a seat. You can ask again."),
    Progress.SEAT_GONE: _("The seat that you asked for has changed hands. You can ask again."),
    Progress.GAME_GONE: _("A new game has begun since you asked for a seat. You can ask again."),
}
LOSSES = {
    Loss.MOVED: _("Your seat has moved to another device. If that was not you, ask for it back."),
    Loss.REMOVED: _("The host has taken you off this table. You can watch, or ask to come back."),
    Loss.LEFT_OUT: _("This game began while you were away. You can ask for a seat in it."),
}
YOU_LEFT = _("You left this table, so the next game will be without you.")
NOBODY_HERE = _("Nobody is at this table just now.")
NOBODY_TO_ASK = _("Nobody is at this table just now. Call them, or start a table of your own.")
ROOM_IN_NEXT = _("There is room for you in the next game.")
NO_ROOM_IN_NEXT = _("Six people are playing, so the next game is full too.")

_SOMEONE_LEFT = _("Someone has left the table.")
_NEWS: dict[Happening, tuple[Promise | str, Promise | str]] = {
    Happening.LEFT: (_("{name} has left the table."), ""),
    Happening.ERASED: (_SOMEONE_LEFT, _SOMEONE_LEFT),
    Happening.REMOVED: (_("The host has taken {name} off the table."), ""),
    Happening.LEFT_OUT: (_("{name} is sitting this game out."), ""),
    # Translators: “You are in!” tells someone that they have been given a seat.
    Happening.JOINED: (_("{name} has joined the table."), _("You are in!")),
    Happening.JOINS_NEXT: (_("{name} will join the next game."), ""),
    Happening.BACK: (_("{name} is back."), _("Welcome back, {name}!")),
    Happening.HOST: (_("{name} is the host now."), _("You are the host now.")),
}
"""To the others, and to the one whom it is about."""


def news(what: Happening, name: str, *, you: bool) -> str:
    return str(_NEWS[what][you]).format(name=isolated(name))


def hosting_for(away: str, host: str, *, you: bool) -> str:
    if you:
        return gettext("{away} is away, so you are the host for now.").format(away=isolated(away))
    sentence = gettext("{away} is away, so {host} is the host for now.")
    return sentence.format(away=isolated(away), host=isolated(host))


def question(request: RequestState, seat: SeatState | None, *, dealt: bool) -> str:
    if not seat:
        sentence = (
            _("{name} would like to join the next game.") if dealt else _("{name} asks for a seat.")
        )
    elif request.wish is Wish.TAKE_OVER:
        sentence = _("{name} would like to take over from the computer {holder}.")
    else:
        sentence = _("Another device says “I am {holder}”. Let it see and play those cards?")
    return sentence.format(
        name=isolated(shown_name(request)), holder=isolated(shown_name(seat) if seat else "")
    )


def lent(name: str) -> str:
    return gettext("Another device has been let in as {name}.").format(name=isolated(name))


def waiting_for(name: str) -> str:
    if name:
        return gettext("You have asked. Waiting for {name} to say yes.").format(name=isolated(name))
    return gettext("You have asked. Waiting for someone at the table to say yes.")


def waiting_for_holder(name: str) -> str:
    sentence = gettext("{name} is here on another device. Say yes there, or close it.")
    return sentence.format(name=isolated(name))


def missing(names: list[str]) -> str:
    if not names:
        return gettext("Everyone is here now.")
    if len(names) == 1:
        sentence = gettext("{name} is not here. Keep their seat, with a computer standing in?")
        return sentence.format(name=isolated(names[0]))
    return ngettext(
        "{name} and {count} other are not here. Keep their seats?",
        "{name} and {count} others are not here. Keep their seats?",
        len(names) - 1,
    ).format(name=isolated(names[0]), count=len(names) - 1)


def awaited(name: str, *, here: bool) -> str:
    sentence = _("{name} is still thinking.") if here else _("{name} seems to be away.")
    return sentence.format(name=isolated(name))
