"""The HTML of each part of the board, and of the cards and chips that other pages show too."""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.engine.cards import RANKS, Card, Rank, in_order, rank_of, suit_of
from games.engine.events import Asked
from games.engine.rules import Rules
from games.engine.view import View
from games.tables.render.context import Scene
from games.tables.render.engine import cached_by_language, render
from games.tables.render.figures import figure, portrait_of
from games.tables.wording import prompts, story, talk
from games.tables.wording.rules import (
    books_counted,
    books_left,
    cards_counted,
    rules_name,
    wins_counted,
)
from games.tables.wording.voice import Voice, card_called, ranks_called

PICKED = mark_safe("<span data-picked-name></span>")
"""Where the page's script writes the rank that is lifted."""
BACK_ROW = RANKS[:6]
"""In a hand of two rows, a rank is always in the same one."""
FLOAT_SINGLY = 8
"""A pond of more cards than this shows two for every five of the rest."""
SHORT_QUESTION = 19
"""Letters of names and rank. A seat's last question with more is told in pictures."""

Said: TypeAlias = tuple[str, int, SafeString]
"""Its kind, its speaker's seat, and its bubble."""


class SeatLook(NamedTuple):
    number: int
    name: str
    face: str
    stand_in: bool
    robot: bool
    cards: int
    books: tuple[Rank, ...]
    known: tuple[Rank, ...] | None
    """What the memory helper shows, if it is on."""
    turn: bool
    out: bool
    crowned: bool
    name_break: int = 0
    """Where the name's second line begins, if it needs one."""
    hat: int = 0
    may_be_away: bool = False
    won: bool = False
    wins: int | None = None
    """At this table, shown once a game is over."""


@lru_cache(maxsize=64)
def card_face(card: Card) -> SafeString:
    return render("card", rank=rank_of(card), suit=suit_of(card))


def book_chips(ranks: tuple[Rank, ...], pictures: bool) -> SafeString:
    return _each_rank("chip", ranks, pictures)


@cached_by_language(256)
def strip(title: str, rules: Rules, left: int) -> SafeString:
    left_words = books_left(left, rules.pairs)
    return render("strip", title=title or rules_name(rules), titled=bool(title), left=left_words)


@cached_by_language(256)
def pond(count: int, shared_token: str = "") -> SafeString:
    """Given a token, a tap without scripts stops to show the card before the curtain falls."""
    afloat = min(count, FLOAT_SINGLY + (count - FLOAT_SINGLY) * 2 // 5)
    return render("pond", count=count, afloat=afloat, token=shared_token)


@cached_by_language(64)
def seat(look: SeatLook, pictures: bool, pairs: bool, own_token: str) -> SafeString:
    """The viewer's own seat is given the table's token. The others are drawn once for everyone."""
    lines = look.name[: look.name_break], look.name[look.name_break :]
    return render(
        "seat",
        **look._asdict(),
        token=own_token,
        name_lines=[line for line in lines if line],
        figure=figure(look.face, "pleased" * look.won, look.cards, look.hat),
        cards_counted=cards_counted(look.cards),
        books_counted=books_counted(len(look.books), pairs),
        wins_counted=look.wins is not None and wins_counted(look.wins),
        known_chips=look.known and book_chips(look.known, pictures),
    )


@cached_by_language(256)
def catches(number: int, books: tuple[Rank, ...], pictures: bool) -> SafeString:
    return render(
        "catches", number=number, count=len(books), catches=_each_rank("catch", books, pictures)
    )


@cache
def no_last_question(number: int) -> SafeString:
    return render("last_question", number=number)


@cached_by_language(16)
def last_question(voice: Voice, asked: Asked, lucky: bool) -> SafeString:
    number = asked.seat
    named = [
        voice.ranks(asked.rank),
        *(voice.names[n] for n in (number, asked.target) if n != voice.you),
    ]
    return render(
        "last_question",
        number=number,
        words=story.question_told(asked, voice),
        long=sum(map(len, named)) > SHORT_QUESTION,
        answer=talk.outcome(asked, lucky),
        outcome="caught" if asked.given or lucky else "missed",
        target=portrait_of(voice, asked.target),
        rank=asked.rank,
    )


def greeting(voice: Voice) -> SafeString:
    if voice.you is None:
        return _talk(voice)
    speaker, words = talk.welcome(voice, voice.you)
    return _talk(voice, ("hello", speaker, render("bubble", words=words)))


def question_and_answer(
    voice: Voice, asked: Asked, number: int, fishes: bool, lucky: bool = False
) -> SafeString:
    return _talk(voice, *_bubbles(voice.overheard, asked, number, fishes, lucky))


@cached_by_language(16)
def _bubbles(
    voice: Voice, asked: Asked, number: int, fishes: bool, lucky: bool
) -> tuple[Said, Said]:
    """They are the same for every seat. After a `lucky` draw the asker has the last word."""
    words = talk.question(voice, asked.target, voice.ranks(asked.rank))
    question = "question", asked.seat, render("bubble", words=words, rank=asked.rank)
    if lucky:
        return question, ("lucky", asked.seat, render("bubble", words=talk.lucky_catch()))
    answer = talk.answer(voice, asked, number=number, fishes=fishes)
    return question, ("answer", asked.target, render("bubble", words=answer))


def _talk(voice: Voice, *bubbles: Said) -> SafeString:
    rows = [
        f'<div class="said {kind} own">{bubble}</div>'
        if speaker == voice.you
        else f'<div class="said {kind}" data-column="{voice.others.index(speaker)}">{bubble}</div>'
        for kind, speaker, bubble in bubbles
    ]
    return SafeString(f'<div id="talk" class="talk">{"".join(rows)}</div>')


def hand(cards: tuple[Card, ...], pictures: bool) -> SafeString:
    by_rank = {rank: tuple(alike) for rank, alike in groupby(in_order(cards), rank_of)}
    stacks = [_stack(alike, pictures) for alike in by_rank.values()]
    return render("hand", stacks=stacks, low=len(by_rank.keys() & BACK_ROW))


@cached_by_language(64)
def prompt(line: str, button: str) -> SafeString:
    """`button` is what can be done: "fish", "back", "nudge" or nothing."""
    return render(
        "prompt", line=line, yours=button == "fish", back=button == "back", nudge=button == "nudge"
    )


@cached_by_language(16)
def waiting_for(name: str, button: str) -> SafeString:
    return render("prompt", line=prompts.turn_of(name), nudge=button == "nudge")


def asking(line: str, voice: Voice, targets: tuple[int, ...]) -> SafeString:
    return render(
        "prompt",
        line=line,
        yours=True,
        whom=prompts.whom_to_ask(PICKED),
        targets=[(n, portrait_of(voice, n), voice.name(n)) for n in voice.others if n in targets],
        question=talk.question(voice, targets[0], PICKED) if len(targets) == 1 else "",
    )


def no_ending() -> SafeString:
    return render("ending")


def parading(view: View) -> tuple[int, ...]:
    """Whose creatures parade at the end: the viewer's if they have won, or else every winner's."""
    return (view.seat,) if view.seat is not None and view.seat in view.winners else view.winners


def ending(view: View, scene: Scene) -> SafeString:
    winners = view.winners
    won = view.seat in winners or any(seat.number in winners for seat in scene.shared_by)
    seated, address = scene.seated, [scene.token, scene.number]
    return render(
        "ending",
        result="won" if won else "lost",
        shared=len(winners) > 1,
        verdict=talk.verdict(view, scene.voice),
        kind_word=talk.kind_word_for_all() if scene.shared_by else talk.kind_word(view),
        parade=dict.fromkeys(rank for seat in parading(view) for rank in view.books[seat]),
        again=seated and not scene.options.fixed,
        results_url=scene.options.results_url,
        skill_url=seated and reverse("skill", args=address),
        look_back_url=seated and reverse("look-back", args=address),
        record_url=seated and not scene.options.sealed and reverse("record", args=address),
    )


def _each_rank(template: str, ranks: tuple[Rank, ...], pictures: bool) -> SafeString:
    return SafeString("".join([_of_rank(template, rank, pictures) for rank in ranks]))


@cached_by_language(256)
def _of_rank(template: str, rank: Rank, pictures: bool) -> SafeString:
    return render(template, rank=rank, called=ranks_called(rank, pictures))


@cached_by_language(1024)
def _stack(cards: tuple[Card, ...], pictures: bool) -> SafeString:
    rank = rank_of(cards[0])
    return render(
        "stack",
        rank=rank,
        low=rank in BACK_ROW,
        called=ranks_called(rank, pictures),
        described=", ".join(card_called(card, pictures) for card in cards),
        cards=[(card, card_face(card)) for card in cards],
    )
