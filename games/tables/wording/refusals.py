"""Why not, in a friendly sentence."""

from django.utils.translation import gettext_lazy as _

from games.engine.moves import Fault
from games.tables.play.refusals import Refusal

SENTENCES = {
    Fault.GAME_OVER: _("This game is over."),
    Fault.OUT_OF_TURN: _("It is not your turn yet."),
    Fault.MUST_DRAW: _("Tap the pond first."),
    Fault.MUST_ASK: _("Ask someone for a card first."),
    Fault.NO_SUCH_SEAT: _("Pick one of the players at this table."),
    Fault.ASKED_SELF: _("You cannot ask yourself. Pick another player."),
    Fault.TARGET_HAS_NO_CARDS: _("That player has no cards. Ask someone else."),
    Fault.RANK_NOT_HELD: _("You can only ask for a card that you hold."),
    Refusal.STALE: _("The table had moved on. This is how it stands now."),
    Refusal.MALFORMED: _("We could not follow that. Nothing has changed."),
    Refusal.NO_CARD_PICKED: _("Pick one of your cards first."),
    Refusal.NO_PLAYER_PICKED: _("Now pick a player to ask."),
    Refusal.NOT_SEATED: _("You do not have a seat at this table."),
    Refusal.NOT_HOST: _("Only the host can do that."),
    Refusal.NOT_DEALT: _("The game has not started yet."),
    Refusal.NOT_OVER: _("Finish this game first."),
    Refusal.NOT_HERE: _("That cannot be done at this table."),
    Refusal.TABLE_FULL: _("Sorry, the last seat has just been taken. The host can add another."),
    Refusal.ALREADY_DEALT: _("The game has already started."),
    Refusal.TOO_FEW_SEATS: _("More people than that are sitting down already."),
    Refusal.STILL_THERE: _("They are still here. Give them a moment."),
    Refusal.STOOD_IN_FOR: _("A computer is playing for you. Tap “I’m back” first."),
    Refusal.REQUEST_GONE: _("They are no longer asking for that seat."),
    Refusal.NO_HINTS: _("Hints are off at this table."),
    Refusal.NO_HINT_NOW: _("You can have a hint when it is your turn to ask."),
}


def sentence_for(reason: Refusal | Fault) -> str:
    return str(SENTENCES[reason])
