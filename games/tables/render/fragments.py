"""The parts of the board that are drawn whole, and the cards and chips that other pages show."""

from functools import cache, lru_cache
from html import escape
from typing import TypeAlias

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.engine.cards import Card, Rank, rank_of, suit_of
from games.engine.events import Asked
from games.engine.rules import Rules
from games.engine.view import View
from games.tables.render.context import Scene
from games.tables.render.engine import cached_by_language, macros, render
from games.tables.render.figures import portrait_of
from games.tables.wording import blanks, prompts, talk
from games.tables.wording.blanks import BLANKS
from games.tables.wording.rules import (
    books_left,
    rules_name,
)
from games.tables.wording.voice import Voice, ranks_called

PICKED = mark_safe("<span data-picked-name></span>")
"""Where the page's script writes the rank that is lifted."""

Said: TypeAlias = tuple[str, int, str]
"""Its kind, its speaker's seat, and its bubble."""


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
def catches(number: int, books: tuple[Rank, ...], pictures: bool) -> SafeString:
    return render(
        "catches", number=number, count=len(books), catches=_each_rank("catch", books, pictures)
    )


def greeting(voice: Voice) -> SafeString:
    if voice.you is None:
        return _talk(voice)
    speaker, words = talk.welcome(voice, voice.you)
    return _talk(voice, ("hello", speaker, macros("bubble").bubble(words)))


def question_and_answer(
    voice: Voice, asked: Asked, number: int, fishes: bool, lucky: bool = False
) -> SafeString:
    """After a `lucky` draw the asker has the last word."""
    question = "question", asked.seat, blanks.about((asked.target,), voice, _question, asked.rank)
    if lucky:
        return _talk(voice, question, ("lucky", asked.seat, _bubble(talk.lucky_catch())))
    answer = talk.answer(voice, asked, number=number, fishes=fishes)
    return _talk(voice, question, ("answer", asked.target, _bubble(answer)))


def _question(voice: Voice, rank: Rank) -> str:
    return str(macros("bubble").bubble(talk.question(voice, 0, voice.ranks(rank)), rank))


@lru_cache(maxsize=1024)
def _bubble(words: str) -> str:
    return str(macros("bubble").bubble(words))


def _talk(voice: Voice, *bubbles: Said) -> SafeString:
    rows = [
        f'<div class="said {kind} own">{bubble}</div>'
        if speaker == voice.you
        else f'<div class="said {kind}" data-column="{voice.others.index(speaker)}">{bubble}</div>'
        for kind, speaker, bubble in bubbles
    ]
    return SafeString(f'<div id="talk" class="talk">{"".join(rows)}</div>')


@cached_by_language(64)
def prompt(line: str, button: str) -> SafeString:
    """`button` is what can be done: "fish", "back", "nudge" or nothing."""
    return render(
        "prompt", line=line, yours=button == "fish", back=button == "back", nudge=button == "nudge"
    )


def waiting_for(name: str, button: str) -> SafeString:
    return blanks.filled_in(_waiting_for(button), escape(name))


@cached_by_language(32)
def _waiting_for(button: str) -> SafeString:
    return render("prompt", line=prompts.turn_of(BLANKS[0]), nudge=button == "nudge")


def asking(line: str, voice: Voice, targets: tuple[int, ...]) -> SafeString:
    in_order = tuple([number for number in voice.others if number in targets])
    names = [escape(voice.names[number]) for number in in_order]
    faces = [portrait_of(voice, number) for number in in_order]
    return blanks.filled_in(_asking(line, in_order), *names, *faces)


@cached_by_language(1024)
def _asking(line: str, targets: tuple[int, ...]) -> SafeString:
    """With a blank for each name, and then one for each face."""
    voice, count = Voice(BLANKS, (), None, pictures=False, pairs=False), len(targets)
    return render(
        "prompt",
        line=line,
        yours=True,
        whom=prompts.whom_to_ask(PICKED),
        targets=[(seat, BLANKS[count + n], voice.name(n)) for n, seat in enumerate(targets)],
        question=talk.question(voice, 0, PICKED) if count == 1 else "",
    )


@cache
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
        again=seated and scene.options.abilities.may_be_rematched,
        keep_url=seated and scene.options.abilities.takes_guests and f"/t/{scene.token}/keep/",
        kept=bool(scene.options.title),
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
