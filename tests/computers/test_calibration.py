import pytest

from games.computers.belief import Belief
from games.computers.calibration import chance_from, signs_of
from games.computers.hint import hint_for
from games.computers.prospects import prospects
from games.computers.reasons import GoodGuess
from games.computers.tuning.guesses import bands, sample
from games.engine.rules import CLASSIC
from tests.computers.games import before_questions


@pytest.mark.parametrize(
    ("games", "count"), [(120, 2), pytest.param(600, 5, marks=pytest.mark.slow)]
)
def test_guesses_hit_as_often_as_stated_within_five_points_in_each_band(games, count):
    # Calibration was fitted with seed 0. Narrower bands would need too many games for a test.
    found = bands((guess for game in sample(games, seed=1) for guess in game), count=count)
    assert len(found) == count
    for band in found.values():
        assert band.guesses > 200
        assert band.hit == pytest.approx(band.stated, abs=0.05)


def test_the_chance_in_a_hint_is_the_calibrated_one():
    views = [game.view(game.turn) for game in before_questions(3, CLASSIC, 0)]
    guesses = [(v, hint) for v in views if isinstance((hint := hint_for(v)).reason, GoodGuess)]
    assert guesses
    for view, hint in guesses:
        belief = Belief(view)
        option = prospects(belief)[view.legal_asks.index(hint.ask)]
        assert hint.reason.chance == chance_from(signs_of(option, belief))
