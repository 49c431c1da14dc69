"""Normal, Sharp, Hint and the memory helper under "Ask for one card"."""

from collections import Counter
from random import Random
from statistics import fmean
from typing import get_args

import pytest

from games.computers import normal
from games.computers.analysis import analyse
from games.computers.arena import play_match, share_of
from games.computers.belief import known_ranks
from games.computers.hint import hint_for
from games.computers.named.belief import CardBelief
from games.computers.named.memory import CardMemory
from games.computers.reasons import (
    AskedForIt,
    AskedForItsPartner,
    CouldLoseThem,
    FishedIt,
    FishForIt,
    GoodGuess,
    HintReason,
    KeepsItSecret,
    Proof,
    Seen,
    WasGivenIt,
    WhyWait,
)
from games.engine.events import Asked, Booked, Drew, DrewLucky, Reason
from games.engine.game import deal
from games.engine.moves import Ask
from games.engine.rules import Rules
from tests.computers.games import before_questions, count, mixed_game
from tests.positions import NAMED_TABLES, any_table, position, stacked_deck

FOURS = Rules(ranks=7, named=True)
PARTNERS = Rules(book_size=2, ranks=7, named=True, alike=("5",))
WIDER = [(seats, rules) for seats, rules in map(any_table, range(150)) if rules.named]
SAMPLES = [NAMED_TABLES, pytest.param(WIDER, marks=pytest.mark.slow)]


def miss(seat, target, face):
    return Asked(seat, target, face, ())


def secret_draw(seat):
    return Drew(seat, 1, Reason.GO_FISH)


@pytest.mark.parametrize(
    ("rules", "log", "asks"),
    [
        (FOURS, [], "2:7D 2:7H 2:7S"),
        (FOURS, [Asked(1, 2, "7D", ("7D",))], "1:7D"),
        (FOURS, [miss(1, 2, "7D"), DrewLucky(1, "7D")], "1:7D"),
        (FOURS, [Asked(1, 2, "7D", ("7D",)), Asked(2, 1, "7D", ("7D",))], "2:7D"),
        (FOURS, [miss(1, 0, "7D")], "2:7D 2:7H 2:7S"),
        (FOURS, [miss(2, 0, "7D")], "2:7H 2:7S"),
        (FOURS, [miss(1, 2, "7D")], "2:7H 2:7S"),
        (FOURS, [miss(2, 0, "7D"), secret_draw(2)], "2:7D 2:7H 2:7S"),
        (PARTNERS, [miss(1, 2, "7C"), secret_draw(1)], "1:7D"),
        (PARTNERS, [miss(2, 1, "7D"), secret_draw(1)], "1:7D"),
        (PARTNERS, [miss(0, 2, "7D")], "1:7D"),
        (PARTNERS, [Asked(1, 2, "7C", ("7S",)), Booked(1, "7", ("7D", "7S"))], "2:7D"),
    ],
)
def test_normal_knows_who_was_handed_or_showed_a_face_and_who_lacks_one(rules, log, asks):
    """Seat 0 holds the 7 of clubs, and seat 2 has the biggest hand."""
    view = position("7C", "2C 3C", "2D 3D 4D", pond="AC", rules=rules, log=log).view(0)
    chosen = {normal.choose(view, Random(seed)) for seed in range(20)}
    assert {f"{ask.target}:{ask.face}" for ask in chosen} == set(asks.split())


@pytest.mark.parametrize(
    ("rules", "seats", "questions", "pond", "stalled"),
    [
        (FOURS, 4, 40, "", True),
        (FOURS, 4, 39, "", False),
        (FOURS, 4, 40, "AC", False),
        (FOURS, 3, 199, "", False),
        (FOURS, 3, 200, "", True),
        (Rules(), 4, 200, "", False),
    ],
)
def test_normal_tries_small_hands_too_once_cards_only_go_to_and_fro(
    rules, seats, questions, pond, stalled
):
    log = [secret_draw(1), *[Asked(1, 2, "2C", ("2C",))] * questions]
    hands = ["7C", "2C 3C", "2D 3D 4D", ""][:seats]
    view = position(*hands, pond=pond, rules=rules, log=log).view(0)
    targets = {normal.choose(view, Random(seed)).target for seed in range(20)}
    assert targets == ({1, 2} if stalled else {2})


def test_normal_knows_that_whoever_asks_for_a_rank_that_is_alike_has_it():
    game = position("5C", "5D", "2D 3D", pond="AC", rules=PARTNERS, log=[miss(1, 2, "5")])
    assert normal.choose(game.view(0), Random(0)) == Ask(0, 1, "5")


@pytest.mark.parametrize("tables", SAMPLES)
def test_whatever_is_proved_is_true_of_the_real_hands(tables):
    for seats, rules in tables:
        memory = CardMemory(rules, seats)
        for number, game in enumerate(mixed_game(seats, rules, 0)[2]):
            belief = CardBelief(game.view((None, *range(seats))[number % (seats + 1)]), memory)
            held = [Counter(map(rules.face_of, hand)) for hand in game.hands]
            for face in memory.unbooked:
                for seat, (least, most) in enumerate(belief.bounds(face)):
                    assert least <= held[seat][face] <= most
            for seat, faces in enumerate(belief.known()):
                assert all(count(game, seat, face) for face in faces)


def check_evidence(game, ask, reason):
    """The question cited is the target's, and says what the reason says it does."""
    index = [n for n, e in enumerate(game.log) if isinstance(e, Asked)][-reason.questions_ago]
    asked, *later = game.log[index:]
    taken = [e for e in later if isinstance(e, Asked) and e.target == ask.target and e.given]
    assert (asked.seat, asked.rank) == (ask.target, ask.rank)
    assert (asked.face != ask.face) == isinstance(reason, AskedForItsPartner)
    assert ask.face not in [question.face for question in taken]
    match reason:
        case AskedForIt():
            assert ask.rank in game.rules.alike
        case WasGivenIt(_, giver, cards):
            assert (asked.target, len(asked.given)) == (giver, cards)
            assert set(asked.given) & set(game.hands[ask.target])
        case FishedIt():
            assert later[0].card in game.hands[ask.target]


def check_reason(game, ask, reason):
    mine, theirs = count(game, ask.seat, ask.rank), count(game, ask.target, ask.face)
    assert ask in game.view(ask.seat).legal_asks
    assert theirs or not isinstance(reason, Proof)
    if isinstance(reason, Seen):
        check_evidence(game, ask, reason)
    match reason:
        case GoodGuess(chance, held):
            assert (0.01 <= chance <= 0.99, held) == (True, mine)
        case FishForIt(held, already_shown):
            assert (held, theirs, bool(game.pond)) == (mine, 0, True)
            assert not already_shown or has_shown(game, ask)


def has_shown(game, ask):
    memory = CardMemory(game.rules, len(game.hands)).read(game.log)
    return memory.has_shown(ask.seat, ask.rank)


@pytest.mark.parametrize("tables", SAMPLES)
def test_every_reason_is_true_of_the_real_hands(tables):
    met = set()
    for seats, rules in tables:
        for game in before_questions(seats, rules, 0):
            hint = hint_for(game.view(game.turn))
            check_reason(game, hint.ask, hint.reason)
            met.add(type(hint.reason))
            if passed := hint.passed_over:
                check_reason(game, passed.ask, passed.proof)
                met.add(type(passed.why))
                match passed.why:
                    case KeepsItSecret():
                        assert (bool(game.pond), has_shown(game, passed.ask)) == (True, False)
                    case CouldLoseThem(gathered, missing):
                        assert 1 <= missing <= 4 - gathered
    assert met == {*get_args(HintReason), *get_args(WhyWait)}


def played(rules, *hands, pond="", asks=()):
    game = deal(stacked_deck(*hands, pond=pond, rules=rules), len(hands), rules)
    for ask in asks:
        game = game.play(Ask(*ask)).after_due_draws()
    return game


def test_whoever_asks_holds_another_card_of_the_rank():
    hands = "7C 7D 2C 3C 4C", "7H 5C 5D 6C AC"
    game = played(FOURS, *hands, pond="AD AH", asks=[(0, 1, "2D"), (1, 0, "7S")])
    hint = hint_for(game.view(0))
    assert (hint.ask, hint.reason) == (Ask(0, 1, "7H"), AskedForItsPartner(1))
    assert known_ranks(game.view(0))[1] == ("7H",)
    assert known_ranks(game.view(None)) == (("2",), ("7",))


def test_whoever_asks_for_a_partner_is_known_to_hold_the_other():
    hands = "7C 2C 3C 4C 6C", "7H 5C 6S AC AS"
    game = played(PARTNERS, *hands, pond="3S 2S", asks=[(0, 1, "2D"), (1, 0, "AD")])
    assert known_ranks(game.view(None)) == (("2C",), ("AC",))


def test_with_two_players_and_no_pond_every_card_is_known():
    game = next(game for game in mixed_game(2, FOURS, 0)[2] if not game.pond)
    assert set(known_ranks(game.view(0))[1]) == set(game.hands[1]) != set()
    analysis = analyse(game.view(game.turn))
    assert all(option.sure for option in analysis.options)


def test_at_the_deal_the_odds_are_the_exact_ones():
    game = played(FOURS, "7C 7D 2C 3C 4C", "7H 5C 5D 6C AC")
    chances = [option.chance for option in analyse(game.view(0)).options]
    assert chances == pytest.approx([5 / 23] * 11)


@pytest.mark.slow
def test_hints_guesses_hit_about_as_often_as_stated():
    guesses = [
        (hint.reason.chance, bool(count(game, hint.ask.target, hint.ask.face)))
        for seats, rules in WIDER
        for game in before_questions(seats, rules, 0)[::2]
        if isinstance((hint := hint_for(game.view(game.turn))).reason, GoodGuess)
    ]
    stated, hit = map(fmean, zip(*guesses, strict=True))
    assert hit == pytest.approx(stated, abs=0.05)


@pytest.mark.parametrize(
    ("normals", "games", "least"),
    [pytest.param(1, 300, 0.56, marks=pytest.mark.slow), (2, 30, 0.6)],
)
def test_sharp_beats_normal_with_seven_families(normals, games, least):
    results = play_match(["sharp", *["normal"] * normals], games, 3, FOURS)
    assert share_of([result.wins[0] for result in results]).low > least
