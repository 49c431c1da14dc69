from collections import Counter
from random import Random
from typing import get_args

import pytest

from games.computers import sharp
from games.computers.belief import known_ranks
from games.computers.hint import hint_for
from games.computers.reasons import (
    AskedForIt,
    AskedForItsPartner,
    CouldLoseThem,
    FishedIt,
    FishForIt,
    GoodGuess,
    HintReason,
    KeepsItSecret,
    NowhereElse,
    Proof,
    WasGivenIt,
    WhyWait,
)
from games.engine.cards import rank_of
from games.engine.events import Asked, Booked, DrewLucky
from games.engine.moves import Ask
from tests.computers.games import before_questions, count, played
from tests.positions import RANK_TABLES

OTHER = "9 9 9 J Q 6 8"


def loses(event, seat, rank):
    match event:
        case Asked():
            return (event.target, event.rank) == (seat, rank)
        case Booked():
            return (event.seat, event.rank) == (seat, rank)
    return False


def evidence(game, ask, questions_ago):
    """The question cited, which must be the target's and still hold good, and what came next."""
    index = [n for n, event in enumerate(game.log) if isinstance(event, Asked)][-questions_ago]
    asked, *later = game.log[index:]
    assert questions_ago >= 1
    assert (asked.seat, asked.rank) == (ask.target, ask.rank)
    assert not any(loses(event, ask.target, ask.rank) for event in later)
    return asked, later


def has_shown(game, seat, rank):
    shown = False
    for event in game.log:
        asks = isinstance(event, Asked) and (event.seat, event.rank) == (seat, rank)
        shown = asks or (shown and not loses(event, seat, rank))
    return shown


def check_reason(game, ask, reason):
    mine, theirs = count(game, ask.seat, ask.rank), count(game, ask.target, ask.rank)
    assert ask in game.view(ask.seat).legal_asks
    assert theirs or not isinstance(reason, Proof)
    match reason:
        case AskedForIt(ago):
            evidence(game, ask, ago)
        case WasGivenIt(ago, giver, cards):
            asked, _ = evidence(game, ask, ago)
            assert (asked.target, len(asked.given)) == (giver, cards)
            assert set(asked.given) <= set(game.hands[ask.target])
        case FishedIt(ago):
            _, later = evidence(game, ask, ago)
            assert isinstance(later[0], DrewLucky)
            assert later[0].card in game.hands[ask.target]
            assert rank_of(later[0].card) == ask.rank
        case NowhereElse():
            assert not has_shown(game, ask.target, ask.rank)
        case GoodGuess(chance, held):
            assert 0.01 <= chance <= 0.99
            assert held == mine
        case FishForIt(held, already_shown):
            assert (held, theirs, bool(game.pond)) == (mine, 0, True)
            assert already_shown == has_shown(game, ask.seat, ask.rank)


def check_why_wait(game, ask, why):
    mine, theirs = count(game, ask.seat, ask.rank), count(game, ask.target, ask.rank)
    assert not game.rules.pairs
    match why:
        case KeepsItSecret():
            assert game.pond
            assert not has_shown(game, ask.seat, ask.rank)
        case CouldLoseThem(gathered, missing):
            assert mine < gathered <= mine + theirs
            assert 1 <= missing <= 4 - gathered


def test_every_reason_is_true_of_the_real_hands_when_ranks_are_asked_for():
    met = Counter()
    for seats, rules in RANK_TABLES:
        for game in before_questions(seats, rules, 0):
            view = game.view(game.turn)
            hint = hint_for(view)
            check_reason(game, hint.ask, hint.reason)
            met[type(hint.reason)] += 1
            if passed := hint.passed_over:
                assert not isinstance(hint.reason, Proof)
                check_reason(game, passed.ask, passed.proof)
                check_why_wait(game, passed.ask, passed.why)
                met[type(passed.why)] += 1
            elif not isinstance(hint.reason, Proof):
                known = known_ranks(view)
                assert not any(ask.rank in known[ask.target] for ask in view.legal_asks)
    assert set(met) == {*get_args(HintReason), *get_args(WhyWait)} - {AskedForItsPartner}


def test_a_hint_is_the_question_that_sharp_would_ask():
    class FirstOfEquals(Random):
        def random(self):
            return 0.0

    for game in before_questions(3, RANK_TABLES[0][1], 0):
        view = game.view(game.turn)
        assert hint_for(view).ask == sharp.choose(view, FirstOfEquals())


def test_a_hint_points_out_the_fourth_card_and_when_it_was_seen():
    game = played("7 7 7 2 3 4 5", "7 9 9 J Q 6 8", pond="A", asks=[(0, 1, "2"), (1, 0, "9")])
    assert isinstance(hint_for(game.view(0)).reason, GoodGuess)
    asks = [(0, 1, "K"), (1, 2, "7"), (2, 0, "10")]
    game = played("7 7 7 2 3 4 K", "7 9 9 J Q 6 8", "10 10 J Q 6 8 5", pond="A A A", asks=asks)
    hint = hint_for(game.view(0))
    assert (hint.ask, hint.reason, hint.passed_over) == (Ask(0, 1, "7"), AskedForIt(2), None)


@pytest.mark.parametrize("seat", [1, None])
def test_there_is_no_hint_out_of_turn(seat):
    with pytest.raises(ValueError, match="must ask now"):
        hint_for(played("7 7 7 2 3 4 5", OTHER).view(seat))
