from random import Random

import pytest

from games.computers import easy
from games.computers.hint import hint_for
from games.computers.reasons import AskedForIt, Proof
from games.computers.review import Moment, moments
from games.engine.moves import Ask
from tests.computers.games import before_questions, count, played
from tests.positions import ALL_TABLES, table_name

SOME_TABLES = ALL_TABLES[::7]


def sevens_on_offer():
    """Seat 0 holds three 7s and must ask. Seat 1 asked for 7s two questions ago."""
    hands = "7 7 7 2 3 J K", "7 9 9 J Q 6 8", "10 10 4 Q 6 8 5"
    return played(*hands, pond="A A A", asks=[(0, 1, "K"), (1, 2, "7"), (2, 0, "10")])


def test_a_missed_sure_hit_is_a_moment_that_says_when_it_was_seen():
    [moment] = moments([(sevens_on_offer().view(0), Ask(0, 2, "2"))])
    assert moment == Moment(3, Ask(0, 2, "2"), Ask(0, 1, "7"), AskedForIt(2), sure_miss=False)
    assert moment.questions_ago == 2


def test_a_question_that_could_not_hit_is_marked():
    [moment] = moments([(sevens_on_offer().view(0), Ask(0, 2, "7"))])
    assert moment.sure_miss


def test_a_sure_hit_taken_later_in_the_same_turn_is_not_a_moment():
    game, lucky = sevens_on_offer(), Ask(0, 1, "J")
    assert moments([(game.view(0), lucky)])
    assert not moments([(game.view(0), lucky), (game.play(lucky).view(0), Ask(0, 1, "7"))])


@pytest.mark.parametrize(("seats", "rules"), SOME_TABLES, ids=table_name)
def test_following_hints_is_never_faulted(seats, rules):
    views = [game.view(0) for game in before_questions(seats, rules, 0) if game.turn == 0]
    assert moments([(view, hint_for(view).ask) for view in views]) == ()


def test_careless_play_gives_up_to_three_moments_that_agree_with_hint():
    sizes, randomness = set(), Random(0)
    for seats, rules in SOME_TABLES:
        games = before_questions(seats, rules, 0)
        views = [game.view(0) for game in games if game.turn == 0]
        found = moments([(view, easy.choose(view, randomness)) for view in views])
        sizes.add(len(found))
        assert [moment.number for moment in found] == sorted({moment.number for moment in found})
        assert len({moment.better.rank for moment in found}) == len(found)
        for moment in found:
            game, better = games[moment.number], moment.better
            hint = hint_for(game.view(0))
            assert (better, moment.reason) == (hint.ask, hint.reason)
            assert count(game, better.target, better.face) or not isinstance(hint.reason, Proof)
            assert not (moment.sure_miss and count(game, moment.ask.target, moment.ask.face))
    assert max(sizes) == 3
