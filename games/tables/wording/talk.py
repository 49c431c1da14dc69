"""What is said aloud: the bubbles, each computer's own lines, and the end of the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.functional import Promise
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext, ngettext_lazy, npgettext_lazy, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.engine.cards import Face
from games.engine.events import Asked
from games.engine.view import View
from games.tables.wording import own_lines
from games.tables.wording.lists import with_and
from games.tables.wording.sentences import fill, in_language
from games.tables.wording.voice import Voice


@dataclass(frozen=True, slots=True)
class Lines:
    """An answer must fit on one line of the smallest phone, which is about twenty letters."""

    go_fish: tuple[Promise, ...]
    hand_over: tuple[Promise, ...]
    hello: Promise | None = None


PERSON = Lines(
    # Translators: The game's call: "I have none, so draw". Use the one that your country knows.
    (_("Go fish!"),),
    # Translators: {count} is the number of cards handed over: 1, 2 or 3.
    (ngettext_lazy("Yes, I have {count}.", "Yes, I have {count}.", "count"),),
)
COMPUTERS = {
    "wren": Lines(
        (
            # Translators: Said by Wren, a bubbly little girl. An answer has room for 26 letters.
            pgettext_lazy("Wren says", "Go fish!"),
            pgettext_lazy("Wren says", "Nope! Go fish!"),
            pgettext_lazy("Wren says", "Splish! Go fish!"),
        ),
        (
            # Translators: {count} is the number of cards handed over: 1, 2 or 3.
            npgettext_lazy(
                "Wren says", "Feathers! Take {count}.", "Feathers! Take {count}.", "count"
            ),
            npgettext_lazy(
                "Wren says", "Yes! Here, have {count}.", "Yes! Here, have {count}.", "count"
            ),
        ),
        pgettext_lazy("Wren says", "Hello, {name}! Ready, steady, fish!"),
    ),
    "buck": Lines(
        (
            # Translators: Said by Buck, a sporty boy. An answer has room for 26 letters.
            pgettext_lazy("Buck says", "Go fish!"),
            pgettext_lazy("Buck says", "No luck. Go fish!"),
            pgettext_lazy("Buck says", "Missed! Go fish!"),
        ),
        (
            # Translators: {count} is the number of cards handed over: 1, 2 or 3.
            npgettext_lazy(
                "Buck says", "You got me! Take {count}.", "You got me! Take {count}.", "count"
            ),
            npgettext_lazy(
                "Buck says", "Good catch! Take {count}.", "Good catch! Take {count}.", "count"
            ),
        ),
        pgettext_lazy("Buck says", "Hi, {name}! I have my lucky cap on."),
    ),
    "tess": Lines(
        (
            # Translators: Said by Tess, a keen girl. An answer has room for 26 letters.
            pgettext_lazy("Tess says", "Go fish!"),
            pgettext_lazy("Tess says", "Not me! Go fish!"),
            pgettext_lazy("Tess says", "Nice try. Go fish!"),
        ),
        (
            # Translators: {count} is the number of cards handed over: 1, 2 or 3.
            npgettext_lazy("Tess says", "Clever! Take {count}.", "Clever! Take {count}.", "count"),
            npgettext_lazy(
                "Tess says", "Spot on! Take {count}.", "Spot on! Take {count}.", "count"
            ),
        ),
        pgettext_lazy("Tess says", "Hello, {name}! I love this game."),
    ),
    "mabel": Lines(
        (
            # Translators: Said by Mabel, a fond grandmother. An answer has room for 26 letters.
            pgettext_lazy("Mabel says", "Go fish, dear."),
            pgettext_lazy("Mabel says", "Sorry, pet. Go fish!"),
            pgettext_lazy("Mabel says", "Go fish!"),
        ),
        (
            # Translators: {count} is the number of cards handed over: 1, 2 or 3.
            npgettext_lazy(
                "Mabel says", "Of course. Have {count}.", "Of course. Have {count}.", "count"
            ),
            npgettext_lazy(
                "Mabel says", "Goodness! Take {count}.", "Goodness! Take {count}.", "count"
            ),
        ),
        pgettext_lazy("Mabel says", "Hello, {name} dear. Shall we play?"),
    ),
    "otto": Lines(
        (
            # Translators: Said by Otto, an old sailor. An answer has room for 26 letters.
            pgettext_lazy("Otto says", "Go fish, matey!"),
            pgettext_lazy("Otto says", "Empty net. Go fish!"),
            pgettext_lazy("Otto says", "Go fish!"),
        ),
        (
            # Translators: {count} is the number of cards handed over: 1, 2 or 3.
            npgettext_lazy("Otto says", "Aye! Haul in {count}.", "Aye! Haul in {count}.", "count"),
            npgettext_lazy(
                "Otto says", "Barnacles! Take {count}.", "Barnacles! Take {count}.", "count"
            ),
        ),
        pgettext_lazy("Otto says", "Ahoy, {name}! Fine day for fishing."),
    ),
    "june": Lines(
        (
            # Translators: Said by June, a woman who gardens. An answer has room for 26 letters.
            pgettext_lazy("June says", "Go fish, petal!"),
            pgettext_lazy("June says", "Not today. Go fish!"),
            pgettext_lazy("June says", "Go fish!"),
        ),
        (
            # Translators: {count} is the number of cards handed over: 1, 2 or 3.
            npgettext_lazy(
                "June says", "Well picked! Take {count}.", "Well picked! Take {count}.", "count"
            ),
            npgettext_lazy(
                "June says", "Oh, weeds! Have {count}.", "Oh, weeds! Have {count}.", "count"
            ),
        ),
        pgettext_lazy("June says", "What a lovely day for it, {name}!"),
    ),
}


def greeting(voice: Voice, computer: int, guest: int) -> SafeString:
    """It is also how a newcomer learns the name that they have been given."""
    return fill(str(COMPUTERS[voice.faces[computer]].hello), name=voice.name(guest))


def welcome(voice: Voice, guest: int) -> tuple[int, SafeString]:
    """Who speaks first, and what: a computer's greeting, or else the guest's own name."""
    if computers := [seat for seat in voice.others if voice.faces[seat] in COMPUTERS]:
        return computers[0], greeting(voice, computers[0], guest)
    return guest, introduction(voice, guest)


def introduction(voice: Voice, guest: int) -> SafeString:
    # Translators: It tells a newcomer the name that they have been given.
    return fill(str(_("You are {name}.")), name=voice.name(guest))


def question_for(voice: Voice, target: int, face: Face) -> SafeString:
    return question(voice, target, in_question(voice, face), voice.by_name(face))


def in_question(voice: Voice, face: Face) -> str:
    """What a question calls the face."""
    pack = voice.pack
    if pack.standard:
        return voice.ranks(face)
    return in_language(voice.language, own_lines.called, face, pack)


def question(voice: Voice, target: int, ranks: str, named: bool = False) -> SafeString:
    """`ranks` is from `in_question`, or is a place for a script to put that."""
    pack, name = voice.pack, voice.name(target)
    if not own_lines.asks_ready_made(pack):
        words = own_lines.question(pack, ranks)
        return fill("{name}… {words}", name=name, words=words) if len(voice.names) > 2 else words
    language = own_lines.language_of(pack, voice.language)
    sentence = in_language(language, _ready_made_question, named or not pack.standard)
    return own_lines.marked(fill(sentence, name=name, ranks=ranks), language, voice.language)


def _ready_made_question(by_name: bool) -> str:
    if by_name:
        # Translators: {ranks} is one card: any word in quotation marks, or “the 7 of clubs”.
        return gettext("{name}, do you have {ranks}?")
    return gettext("{name}, do you have any {ranks}?")


def answer(voice: Voice, asked: Asked, *, number: int, fishes: bool) -> str:
    """`number`, the question's, varies the line in the same way on every screen."""
    pack, face, count = voice.pack, voice.faces[asked.target], len(asked.given)
    if typed := pack.yes if count else pack.no:
        return own_lines.typed(typed, pack, in_question(voice, asked.face))
    if count and pack.question:
        return _ready_made(voice, _plain_yes)
    if not count and not fishes:
        return _ready_made(voice, _have_none)
    return _ready_made(voice, _line, face, count, number % len(_choices(face, count)))


def none_to_give(voice: Voice, fishes: bool) -> str:
    """The button of someone who answers for themselves. It is the same for every question."""
    if voice.pack.no:
        return own_lines.typed(voice.pack.no, voice.pack, "…")
    return _ready_made(voice, _line, "", 0, 0) if fishes else _ready_made(voice, _have_none)


def _ready_made(voice: Voice, words: Callable[..., str], *facts: object) -> str:
    language = own_lines.language_of(voice.pack, voice.language)
    return own_lines.marked(in_language(language, words, *facts), language, voice.language)


def _plain_yes() -> str:
    # Translators: It must answer any question that a teacher types, such as “Do you like cats?”
    return gettext("Yes! Here you are.")


def _have_none() -> str:
    # Translators: No such cards, and the pond is empty. It must fit every rank's gender.
    return gettext("Sorry, I have none.")


def _choices(face: str, count: int) -> tuple[Any, ...]:
    lines = COMPUTERS.get(face, PERSON)
    return lines.hand_over if count else lines.go_fish


def _line(face: str, count: int, choice: int) -> str:
    return str(_choices(face, count)[choice].format(count=count))


def lucky_catch(voice: Voice) -> str:
    # Translators: The card drawn from the pond is of the very rank that was asked for.
    return voice.gettext("Lucky catch!")


def outcome(voice: Voice, caught: bool, lucky: bool) -> str:
    """How a question turned out, in brief."""
    if lucky:
        return lucky_catch(voice)
    # Translators: How a question turned out: cards were handed over, or none.
    return voice.gettext("A catch!") if caught else voice.gettext("No luck.")


def verdict(view: View, voice: Voice) -> SafeString:
    winners = view.winners
    if len(winners) == 1:
        return voice.about(winners[0], str(_("You win!")), str(_("{name} wins!")))
    names = with_and([voice.name(seat) for seat in winners if seat != voice.you])
    if voice.you in winners:
        # Translators: {names} is one player, or a list of several.
        return fill(str(_("You share the win with {names}!")), names=names)
    # Translators: {names} is a list of two or more players.
    return fill(str(_("{names} share the win!")), names=names)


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
