import json
from random import Random

import pytest

from games.computers.calibration import Signs, logistic
from games.computers.terms import Terms
from games.computers.tuning.algebra import dot, second_moments, solve
from games.computers.tuning.ascent import BATCHES, tune
from games.computers.tuning.guesses import Guess, fit
from games.computers.tuning.practice import Practice
from games.computers.weights import FULL_POND, Weights, file_for, starting
from games.engine.rules import Rules
from tests.positions import ALL_TABLES

QUICK = Rules(book_size=2, ranks=7)


def test_every_table_has_a_weight_for_every_term():
    for path in {file_for(rules, seats) for seats, rules in ALL_TABLES}:
        assert tuple(json.loads(path.read_text())) == Terms._fields


def test_weights_survive_being_written_and_read():
    assert Weights.named(json.loads(starting(3).to_json())) == starting(3)


def test_a_misspelt_term_is_refused():
    with pytest.raises(ValueError, match="hti"):
        Weights.named({"hti": (1, 0)})


def test_an_early_weight_fades_with_the_pond():
    weights = Weights.named({"hit": (1, 2)})
    assert [Terms(*weights.at(pond)).hit for pond in (FULL_POND, FULL_POND // 2, 0)] == [3, 2, 1]


def test_practice_teaches_a_blind_player_that_hits_pay_and_sure_misses_do_not():
    practice = Practice(Rules(ranks=7), 3, Weights.named({}), {}, seed="0", games=150)
    gradient = Terms(*practice.batch(0).gradient[: len(Terms._fields)])
    assert gradient.hit > 0.01
    assert gradient.sure_miss < -0.01


def test_a_round_of_tuning_moves_the_weights_the_way_that_practice_points():
    [after] = tune(QUICK, seats=3, rounds=1, games=40, seed=0)
    before = starting(3)
    practice = Practice(QUICK, 3, before, {}, seed="0:0", games=40 // BATCHES)
    gradients = [practice.batch(number).gradient for number in range(BATCHES)]
    old, new = ([*weights.plain, *weights.early] for weights in (before, after.weights))
    assert sum(dot(gradient, new) - dot(gradient, old) for gradient in gradients) > 0


def test_tuning_gives_the_same_weights_for_any_number_of_jobs():
    one, two = (list(tune(QUICK, seats=2, rounds=2, games=8, seed=0, jobs=n)) for n in (1, 2))
    assert one == two


def test_calibration_recovers_the_chances_that_made_the_hits():
    randomness, blank = Random(0), Signs(*[0.0] * len(Signs._fields))
    guesses = []
    for _ in range(2000):
        log_odds = randomness.uniform(-3, 3)
        hit = randomness.random() < logistic(0.5 + 2 * log_odds)
        guesses.append(Guess(blank._replace(always=1, log_odds=log_odds), hit, "easy"))
    weights = fit(guesses)
    assert (weights.always, weights.log_odds) == pytest.approx((0.5, 2), abs=0.2)


def test_the_algebra_solves_a_small_system():
    matrix = second_moments([[1, 2], [3, 0]])
    assert matrix == [[5, 1], [1, 2]]
    assert solve(matrix, [8, 7], ridge=1) == pytest.approx([1, 2])
