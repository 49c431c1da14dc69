"""The one line that says what to do now."""

from django.utils.translation import gettext as _

from games.engine.events import Asked, Booked, DrewLucky, Reason
from games.engine.view import View
from games.tables.wording.sentences import fill
from games.tables.wording.voice import Voice, name_tag


def what_to_do(view: View) -> str:
    """For the seat whose turn it is."""
    match view.draw_due:
        case Reason.GO_FISH:
            # Translators: The pond is the pile to draw from. A prompt has room for 45 letters.
            return _("Go fish! Tap the pond.")
        case Reason.EMPTY_HAND:
            return _("No cards left. Tap the pond.")
        case Reason.NOBODY_TO_ASK:
            return _("Nobody to ask. Tap the pond.")
    last = next((event for event in reversed(view.log) if not isinstance(event, Booked)), None)
    caught = isinstance(last, DrewLucky) or (isinstance(last, Asked) and last.given)
    if last and caught and last.seat == view.seat:
        return _("Go again! Pick a card.")
    return _("Your turn! Pick a card.")


def out_of_cards() -> str:
    return _("You are out of cards.")


def your_turn() -> str:
    return _("Your turn.")


def turn_of(name: str) -> str:
    return fill(_("{name}’s turn"), name=name_tag(name))


def pass_to(voice: Voice, seat: int) -> str:
    # Translators: Hand this phone or tablet to them.
    return fill(_("Pass to {name}"), name=voice.name(seat))


def awaiting_answer(voice: Voice, seat: int) -> str:
    return fill(_("Waiting for {name} to answer…"), name=voice.name(seat))


def standing_in() -> str:
    return _("A computer is playing for you.")


def ask(voice: Voice, seat: int) -> str:
    # Translators: A button: ask this player for the card that was picked.
    return fill(voice.gettext("Ask {name}"), name=voice.name(seat))


def which_card() -> str:
    # Translators: Above the cards that would complete a family, of which the player picks one.
    return _("Which card do you need?")


def whom_to_ask(picked: str) -> str:
    return fill(_("Who has {ranks}? Tap a face."), ranks=picked)
