"""What is said aloud: the bubbles, each computer's own lines, and the end of the game."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.engine.events import Asked
from games.engine.view import View
from games.tables.wording.voice import Voice


@dataclass(frozen=True, slots=True)
class Lines:
    """An answer must fit on one line of the smallest phone, which is about twenty letters."""

    go_fish: tuple[Promise, ...]
    hand_over: tuple[Promise, ...]
    hello: Promise | None = None


PERSON = Lines((_("Go fish!"),), (_("Yes, I have {count}."),))
COMPUTERS = {
    "wren": Lines(
        (_("Go fish!"), _("Nope! Go fish!"), _("Splish! Go fish!")),
        (_("Feathers! Take {count}."), _("Yes! Here, have {count}.")),
        _("Hello, {name}! Ready, steady, fish!"),
    ),
    "buck": Lines(
        (_("Go fish!"), _("No luck. Go fish!"), _("Missed! Go fish!")),
        (_("You got me! Take {count}."), _("Good catch! Take {count}.")),
        _("Hi, {name}! I have my lucky cap on."),
    ),
    "tess": Lines(
        (_("Go fish!"), _("Not me! Go fish!"), _("Nice try. Go fish!")),
        (_("Clever! Take {count}."), _("Spot on! Take {count}.")),
        _("Hello, {name}! I love this game."),
    ),
    "mabel": Lines(
        (_("Go fish, dear."), _("Sorry, pet. Go fish!"), _("Go fish!")),
        (_("Of course. Have {count}."), _("Goodness! Take {count}.")),
        _("Hello, {name} dear. Shall we play?"),
    ),
    "otto": Lines(
        (_("Go fish, matey!"), _("Empty net. Go fish!"), _("Go fish!")),
        (_("Aye! Haul in {count}."), _("Barnacles! Take {count}.")),
        _("Ahoy, {name}! Fine day for fishing."),
    ),
    "june": Lines(
        (_("Go fish, petal!"), _("Not today. Go fish!"), _("Go fish!")),
        (_("Well picked! Take {count}."), _("Oh, weeds! Have {count}.")),
        _("What a lovely day for it, {name}!"),
    ),
}


def greeting(voice: Voice, computer: int, guest: int) -> SafeString:
    """It is also how a newcomer learns the name that they have been given."""
    return format_html(str(COMPUTERS[voice.faces[computer]].hello), name=voice.name(guest))


def welcome(voice: Voice, guest: int) -> tuple[int, SafeString]:
    """Who speaks first, and what: a computer's greeting, or else the guest's own name."""
    if computers := [seat for seat in voice.others if voice.faces[seat] in COMPUTERS]:
        return computers[0], greeting(voice, computers[0], guest)
    return guest, introduction(voice, guest)


def introduction(voice: Voice, guest: int) -> SafeString:
    return format_html(str(_("You are {name}.")), name=voice.name(guest))


def question(voice: Voice, target: int, ranks: str) -> SafeString:
    sentence = _("{name}, do you have any {ranks}?")
    return format_html(str(sentence), name=voice.name(target), ranks=ranks)


def answer(voice: Voice, asked: Asked, *, number: int, fishes: bool) -> str:
    """`number`, the question's, varies the line in the same way on every screen."""
    if not asked.given and not fishes:
        return str(_("Sorry, I have none."))
    lines = COMPUTERS.get(voice.faces[asked.target], PERSON)
    choices = lines.hand_over if asked.given else lines.go_fish
    return str(choices[number % len(choices)]).format(count=len(asked.given))


def lucky_catch() -> str:
    return str(_("Lucky catch!"))


def outcome(asked: Asked, lucky: bool) -> str:
    """How a question turned out, in brief."""
    if lucky:
        return lucky_catch()
    return str(_("A catch!") if asked.given else _("No luck."))


def verdict(view: View, voice: Voice) -> SafeString:
    winners = view.winners
    if len(winners) == 1:
        return voice.about(winners[0], str(_("You win!")), str(_("{name} wins!")))
    others = [voice.name(seat) for seat in winners if seat != voice.you]
    names = others[0]
    for place, name in enumerate(others[1:], 2):
        joiner = _("{some} and {last}") if place == len(others) else _("{some}, {last}")
        names = format_html(str(joiner), some=names, last=name)
    if voice.you in winners:
        return format_html(str(_("You share the win with {names}!")), names=names)
    return format_html(str(_("{names} share the win!")), names=names)


def kind_word_for_all() -> str:
    return str(_("Well played, everyone!"))


def private_draw() -> str:
    """Said in place of the card's name, where the others would hear it."""
    return str(_("Here is your card. Keep it secret!"))


def kind_word(view: View) -> str:
    if view.seat is None:
        return ""
    count = len(view.books[view.seat])
    if not count:
        return str(_("The fish were shy today. Good game!"))
    pairs = view.rules.pairs
    if view.seat not in view.winners:
        words = (
            ngettext("Well played! You made {n} pair.", "Well played! You made {n} pairs.", count)
            if pairs
            else ngettext(
                "Well played! You made {n} book.", "Well played! You made {n} books.", count
            )
        )
    elif len(view.winners) > 1:
        words = (
            ngettext("Neck and neck: {n} pair each!", "Neck and neck: {n} pairs each!", count)
            if pairs
            else ngettext("Neck and neck: {n} book each!", "Neck and neck: {n} books each!", count)
        )
    else:
        words = (
            ngettext("What a catch: {n} pair!", "What a catch: {n} pairs!", count)
            if pairs
            else ngettext("What a catch: {n} book!", "What a catch: {n} books!", count)
        )
    return words.format(n=count)
