import pytest

from games.computers.arena import play_game, share_of
from games.computers.chance import randomness_for
from games.computers.levels import LEVELS
from tests.positions import ALL_TABLES, table_name


@pytest.mark.parametrize(("seats", "rules"), ALL_TABLES, ids=table_name)
def test_every_game_between_computers_ends(seats, rules):
    for level in LEVELS:
        for number in range(2):
            result = play_game([level] * seats, seed=1, number=number, rules=rules)
            assert result.record.replay().over
            assert sum(result.wins) == pytest.approx(1)


def test_seats_rotate_and_a_win_follows_its_entrant():
    for number in range(6):
        result = play_game(["normal", "easy", "easy"], seed=2, number=number)
        seat = result.record.levels.index("normal")
        assert seat == number % 3
        assert bool(result.wins[0]) == (seat in result.record.replay().view(None).winners)


def test_a_secret_gives_the_same_randomness_in_every_process():
    assert randomness_for("secret", 3).random() == 0.8421710314147314
    assert randomness_for("secret", 4).random() != 0.8421710314147314


def test_a_share_comes_with_wilsons_interval():
    share = share_of([1] * 60 + [0] * 40)
    assert (share.mean, share.low, share.high) == pytest.approx((0.6, 0.502, 0.691), abs=0.001)
