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
    Fault.NO_SUCH_FACE: _("Pick the one card that you need."),
    Fault.FACE_HELD: _("You have that card already. Ask for one that you need."),
    Refusal.STALE: _("The table had moved on. This is how it stands now."),
    Refusal.MALFORMED: _("We could not follow that. Nothing has changed."),
    Refusal.NO_CARD_PICKED: _("Pick one of your cards first."),
    Refusal.NO_PLAYER_PICKED: _("Now pick a player to ask."),
    Refusal.NOT_SEATED: _("You do not have a seat at this table."),
    Refusal.NOT_HOST: _("Only the host can do that."),
    Refusal.NOT_DEALT: _("The game has not started yet."),
    Refusal.NOT_OVER: _("Finish this game first."),
    Refusal.NOT_HERE: _("That cannot be done at this table."),
    Refusal.CLOSED: _("This table is closed. The next game is at a new one."),
    Refusal.PAUSED: _("The game is paused. Your cards will wait for you."),
    Refusal.TABLE_FULL: _("Sorry, the last seat has just been taken. You can ask for another."),
    Refusal.ALREADY_DEALT: _("The game has already started."),
    Refusal.TOO_FEW_SEATS: _(
        "More people than that are sitting down, so the seats stay as they were."
        " Your other choices are saved."
    ),
    Refusal.STILL_THERE: _("They are still here. Give them a moment."),
    Refusal.STOOD_IN_FOR: _("A computer is playing for you. Tap “I’m back” first."),
    Refusal.REQUEST_GONE: _("They are no longer asking for that seat."),
    Refusal.NO_HINTS: _("Hints are off at this table."),
    Refusal.NO_HINT_NOW: _("You can have a hint when it is your turn to ask."),
    Refusal.NO_SEAT_CHOSEN: _("Choose one of these first."),
    Refusal.SEATS_CHANGED: _("The seats have changed. Please choose again."),
    Refusal.NO_ROOM: _("Sorry, a table has room for six people at most."),
    Refusal.TOO_MANY_ASKING: _("Many people are asking already. Try again in a few minutes."),
    Refusal.HOLDER_IS_HERE: _("That seat’s player is here, so only they can say yes."),
    Refusal.WAS_REMOVED: _("The host has to let you back in. Ask for a seat."),
    Refusal.SOMEONE_MISSING: _("Not everyone is here."),
    Refusal.CURTAIN_DOWN: _("Wait for your face to come up, and tap it first."),
    Refusal.NOT_YOUR_CURTAIN: _("It is not the turn of anyone on this device."),
}


def sentence_for(reason: Refusal | Fault) -> str:
    return str(SENTENCES[reason])
