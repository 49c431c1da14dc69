from argparse import ArgumentParser
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.computers.arena import play_game, play_match, share_of
from games.computers.chance import randomness_for
from games.computers.levels import LEVELS
from games.computers.options import add_rule_flags, add_run_flags, rules_from, with_progress
from games.engine.record import Record
from games.engine.rules import Rules
from tests.positions import ALL_TABLES, any_table, table_name


@pytest.mark.parametrize(("seats", "rules"), ALL_TABLES, ids=table_name)
def test_every_game_between_computers_ends(seats, rules):
    for level in LEVELS:
        for number in range(2):
            result = play_game([level] * seats, seed=1, number=number, rules=rules)
            assert result.record.replay().over
            assert sum(result.wins) == pytest.approx(1)


@pytest.mark.slow
def test_every_game_ends_for_any_mix_of_levels_under_any_rules():
    for seed in range(400):
        seats, rules = any_table(seed)
        levels = Random(seed).choices(list(LEVELS), k=seats)
        assert play_game(levels, seed, 0, rules).record.replay().over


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


def test_a_match_has_the_same_games_for_any_number_of_jobs():
    rules = Rules(ranks=7)
    one, two = (list(play_match(["sharp", "easy"], 30, 4, rules, jobs)) for jobs in (1, 2))
    assert one == two
    assert len({result.record.deck for result in one}) == 30


def test_the_starting_score_plays_its_own_game_and_leaves_a_readable_record():
    record = play_game(["starting", "normal"], seed=2, number=0).record
    assert Record.parse(record.to_line()).levels == ("sharp", "normal")
    assert record.asks != play_game(["sharp", "normal"], seed=2, number=0).record.asks


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("", Rules()),
        ("--pairs", Rules(book_size=2)),
        ("--short", Rules(ranks=7)),
        ("--named --ranks 6", Rules(ranks=6, named=True)),
        ("--named --short --pairs", Rules(book_size=2, ranks=7, named=True)),
        ("--refill-five --turn-to-asked", Rules(refill=5, turn_to_asked=True)),
    ],
)
def test_flags_choose_the_house_rules(flags, rules):
    parser = ArgumentParser()
    add_rule_flags(parser)
    assert rules_from(vars(parser.parse_args(flags.split()))) == rules


@pytest.mark.parametrize("flags", ["--ranks 3", "--ranks 14", "--ranks six", "--short --ranks 6"])
def test_a_pack_that_cannot_be_is_refused(flags, capsys):
    parser = ArgumentParser()
    add_rule_flags(parser)
    with pytest.raises(SystemExit):
        parser.parse_args(flags.split())
    assert "argument --ranks" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["arena starting normal", "tune sharp --players 2"])
def test_what_needs_tuned_weights_is_refused_when_one_card_is_asked_for(command):
    with pytest.raises(CommandError, match="With --named"):
        call_command(*command.split(), "--named")


@pytest.mark.parametrize("jobs", ["0", "-1", "two"])
def test_a_bad_number_of_jobs_is_refused(jobs, capsys):
    parser = ArgumentParser()
    add_run_flags(parser)
    with pytest.raises(SystemExit):
        parser.parse_args(["--jobs", jobs])
    assert "at least 1" in capsys.readouterr().err


@pytest.mark.parametrize(("games", "lines"), [(3, 3), (1001, 20)])
def test_progress_is_brief_and_ends_at_the_total(games, lines):
    said = []
    assert list(with_progress(range(games), games, said.append)) == list(range(games))
    assert (len(said), said[-1]) == (lines, f"{games} of {games} games")
