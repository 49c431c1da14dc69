import random
from datetime import timedelta

import pytest
from django.db import IntegrityError

from dailydeal import attempts
from dailydeal.deals import deal_for
from dailydeal.models import Attempt, Deal, Tally
from games.engine.rules import CLASSIC
from games.players.models import Player
from games.tables.models import Game, Table
from tests.dailydeal.results import DAY, new_player, play_out, tallies
from tests.dailydeal.visitors import Visitor
from tests.forms import form_fields
from tests.tables.helpers import all_at_once

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.django_db
def test_a_deal_does_not_follow_from_the_date_or_a_seed(monkeypatch):
    monkeypatch.undo()
    made = []
    for _ in range(2):
        random.seed(0)
        made.append(deal_for(DAY))
        Deal.objects.all().delete()
    assert made[0].deck != made[1].deck
    assert made[0].secret != made[1].secret
    assert sorted(made[0].deck.split()) == sorted(CLASSIC.pack)


@pytest.mark.django_db
def test_no_future_deal_can_be_had():
    future = DAY + timedelta(2)
    with pytest.raises(ValueError, match="not begun"):
        deal_for(future)
    with pytest.raises(attempts.NotPlayableError):
        attempts.claim(new_player(), future)
    visitor = Visitor()
    for day in (future, "9999-12-31"):
        assert visitor.look(day).url == "/daily/"
        assert "still to come" in visitor.text
    assert visitor.post(f"/daily/{future}/practise/").status == 404
    assert "reaches you in" in visitor.post(f"/daily/{DAY + timedelta(1)}/practise/").text
    assert [deal.day for deal in Deal.objects.all()] == [DAY]


@pytest.mark.django_db
def test_the_database_refuses_a_second_counted_attempt():
    player = new_player()
    play_out(attempts.claim(player, DAY))
    practice = attempts.practise(player, DAY)
    with pytest.raises(IntegrityError):
        Attempt.objects.filter(pk=practice.pk).update(counted=True)


@pytest.mark.django_db(transaction=True)
def test_twenty_simultaneous_first_starts_make_one_attempt():
    first = Visitor().look()
    fields = form_fields(first.page.select_one("form#daily-start"))
    Deal.objects.all().delete()
    tabs = [Visitor().client for _ in range(20)]
    for tab in tabs:
        tab.cookies["gofish_csrf"] = first.client.cookies["gofish_csrf"].value
    answers = all_at_once([lambda tab=tab: tab.post("/daily/start/", fields) for tab in tabs])
    assert {answer.url for answer in answers} == {attempts.table_url(Attempt.objects.get())}
    assert [each.objects.count() for each in (Player, Deal, Table, Tally)] == [1, 1, 1, 14]


@pytest.mark.django_db(transaction=True)
def test_players_who_race_get_one_deal_and_are_each_counted_once():
    players = [new_player() for _ in range(6)]
    claimed = all_at_once([lambda each=each: attempts.claim(each, DAY) for each in players])
    deal = Deal.objects.get()
    assert set(Game.objects.values_list("deck", "secret")) == {(deal.deck, deal.secret)}
    all_at_once([lambda each=each: play_out(each) for each in claimed * 2])
    books = Attempt.objects.earliest("pk").books
    assert tallies() == {books: 6}
    leaving = Player.objects.filter(pk=players[0].pk)
    all_at_once([lambda: leaving.all().delete()] * 4)
    assert tallies() == {books: 5}
