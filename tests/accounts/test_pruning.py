import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from io import StringIO
from urllib.request import urlopen

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command

from dailydeal import attempts
from games.players.models import Device, Key, Player
from games.tables.links import table_url
from games.tables.models import Table
from games.tables.play import turns
from gofish_site.accounts import pruning
from tests.accounts.members import Member, change, exists, finished, lobby, now, playing, solo
from tests.dailydeal.results import DAY, NOON, new_player, play_out, tallies
from tests.server import Server

DAYS = timedelta(days=1)


def prune(*arguments):
    """How many sessions, tables and players it reports."""
    call_command("prune", *arguments, stdout=(printed := StringIO()))
    lines = (line.split(": ") for line in printed.getvalue().splitlines())
    counts = {job: int(outcome.split()[0]) for job, outcome in lines}
    assert counts["Old family requests"] == counts["Empty families"] == 0, "there are none here"
    return [
        counts[job] for job in ("Expired sessions", "Tables never started", "Players long unseen")
    ]


@pytest.fixture
def robin():
    return Member().arrive("Robin")


def test_a_game_is_still_there_after_399_days_and_each_visit_buys_400_more(robin, clock):
    game = solo(robin)
    for _ in range(2):
        clock.shift(399 * DAYS)
        assert prune() == [0, 0, 0]
        assert robin.games == [table_url(game)]
        assert robin.response.cookies["gofish_session"]["max-age"] == (400 * DAYS).total_seconds()
    assert robin.get(table_url(game)).move().version > game.version


def test_a_player_outlasts_their_cookie_and_then_goes_with_all_their_games(robin, clock):
    solo(robin)
    play_out(attempts.claim(robin.player, DAY))
    clock.shift(400 * DAYS - timedelta(seconds=1))
    assert prune() == [0, 0, 0]
    clock.shift(DAYS)
    assert prune("--dry-run") == prune() == [1, 0, 1]
    assert [model.objects.count() for model in (Session, Player, Table)] == [0, 0, 0]
    assert tallies() == {}


def test_an_account_is_never_pruned(robin, clock):
    game = solo(robin.sign_up())
    clock.shift(4000 * DAYS)
    prune()
    assert Member().sign_in().games == [table_url(game)]


def test_a_table_never_started_goes_after_a_quiet_week(robin, clock):
    unstarted, opened, dealt = lobby(robin), lobby(robin), playing(robin)
    after_a_game = change(finished(playing(robin)), turns.next_lobby)
    clock.shift(7 * DAYS)
    assert prune() == [0, 0, 0]
    robin.get(table_url(opened))
    clock.shift(timedelta(seconds=1))
    assert prune("--dry-run") == prune() == [0, 1, 0]
    assert robin.get(table_url(unstarted)).status == 404
    assert {each.pk for each in Table.objects.all()} == {opened.id, dealt.id, after_a_game.id}


def test_a_game_that_someone_can_come_back_to_stays_as_it_was_left(robin, clock):
    friend, player = Member().sign_up(), robin.player
    game, done = playing(robin, friend), finished(playing(robin, friend))
    clock.shift(401 * DAYS)
    assert prune()[2] == 1
    assert not exists(player)
    assert (now(game).game, now(done).game) == (game.game, done.game)
    assert now(game).awaited.name == now(done).seats[0].name == "Someone"
    assert prune() == [0, 0, 0]
    finished(game)
    assert prune() == [0, 0, 1]
    assert len(Member().sign_in().games) == 2
    assert Player.objects.count() == 1


def test_a_shared_game_goes_when_the_last_of_its_players_does(robin, clock):
    friend = Member().arrive()
    game = playing(robin, friend)
    clock.shift(300 * DAYS)
    friend.get("/")
    clock.shift(300 * DAYS)
    prune()
    assert friend.games == [table_url(game)]
    clock.shift(401 * DAYS)
    prune()
    assert Table.objects.count() == Player.objects.count() == 0


def test_whatever_is_used_again_while_a_batch_is_being_chosen_is_spared(robin, clock):
    table = lobby(robin)
    robin.new_key()
    clock.shift(401 * DAYS)
    chosen = [list(job.due().values_list("pk", flat=True)) for job in pruning.jobs()]
    assert sum(map(bool, chosen)) == 5
    Player.objects.update(seen_on=DAY + 401 * DAYS)
    Device.objects.update(seen_on=DAY + 401 * DAYS)
    Key.objects.update(expires_at=NOON + 500 * DAYS)
    Session.objects.update(expire_date=NOON + 500 * DAYS)
    change(table, turns.dealt)
    assert [job.remove(keys) for job, keys in zip(pruning.jobs(), chosen, strict=True)] == [
        0
    ] * len(pruning.jobs())


@pytest.fixture
def five_unseen(monkeypatch):
    jobs = [replace(job, batch=2) for job in pruning.jobs()]
    monkeypatch.setattr(pruning, "jobs", lambda: jobs)
    monkeypatch.setattr(pruning, "PAUSE", 0)
    for _ in range(5):
        new_player(seen_on=DAY - 401 * DAYS)


@pytest.mark.usefixtures("five_unseen")
def test_the_command_goes_on_batch_after_batch():
    assert prune() == [0, 0, 5]


@pytest.mark.usefixtures("five_unseen")
def test_a_server_does_one_batch_a_minute_until_it_has_caught_up_and_then_one_an_hour(clock):
    schedule, seen = pruning.Schedule(), []
    for minutes in (0, 0.5, 0.5, 1, 59, 1):
        clock.shift(timedelta(minutes=minutes))
        seen.append((schedule.run_if_due(), Player.objects.count()))
    assert seen == [(True, 3), (False, 3), (True, 1), (True, 0), (False, 0), (True, 0)]


@pytest.mark.usefixtures("five_unseen")
def test_a_failed_batch_is_logged_and_tried_again_later(clock, monkeypatch, caplog):
    schedule = pruning.Schedule()
    with monkeypatch.context() as broken:
        broken.setattr(pruning, "erase", lambda *args, **options: 1 / 0)
        schedule.run_if_due()
    assert "Pruning was put off" in caplog.text
    clock.shift(timedelta(hours=1))
    schedule.run_if_due()
    assert Player.objects.count() == 3


@pytest.mark.slow
def test_a_serving_site_prunes_by_itself(tmp_path):
    with Server(tmp_path) as site, closing(sqlite3.connect(tmp_path / "gofish.sqlite3")) as stored:
        with stored:
            stored.execute("INSERT INTO django_session VALUES ('old', '', '2001-01-01 00:00:00')")
        urlopen(f"{site.url}/privacy/").close()
        deadline = time.monotonic() + 20
        while stored.execute("SELECT * FROM django_session WHERE session_key = 'old'").fetchall():
            assert time.monotonic() < deadline
            time.sleep(0.02)
