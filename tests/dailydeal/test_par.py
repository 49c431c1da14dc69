from datetime import timedelta

import pytest
from django.core.handlers.asgi import ASGIHandler
from django.db import OperationalError

from dailydeal import par
from dailydeal.deals import deal_for
from dailydeal.models import Deal
from tests.dailydeal.results import CLOSING, DAY
from tests.dailydeal.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


@pytest.fixture(autouse=True)
def _few_plays(monkeypatch):
    monkeypatch.setattr(par, "PLAYS", 4)
    monkeypatch.setattr(par, "_wanted", {})
    monkeypatch.setattr(par, "close_old_connections", lambda: None)


def page_is_sent():
    par.work_after_request(ASGIHandler)


def test_par_is_worked_out_after_the_page_that_wanted_it():
    visitor = Visitor().look()
    assert Deal.objects.get().average_books is None
    assert visitor.read("[data-par]") is None
    page_is_sent()
    average = par.average_books(deal_for(DAY), 4)
    assert Deal.objects.get().average_books == average
    assert abs(int(visitor.look().read("[data-par]")) - average) <= 0.5


def test_an_older_day_gets_its_par_when_first_looked_at(clock):
    deal_for(DAY), deal_for(DAY + timedelta(1))
    clock.move_to(CLOSING + timedelta(30))
    Visitor().look(DAY).look(DAY - timedelta(1))
    page_is_sent()
    assert [deal.day for deal in Deal.objects.exclude(average_books=None)] == [DAY]


def test_the_plays_differ_from_each_other_and_depend_on_the_deal():
    deal = deal_for(DAY)
    made = par.books_made(deal, 6)
    assert len(set(made)) > 1
    assert par.books_made(deal, 6) == made != par.books_made(deal_for(DAY + timedelta(1)), 6)


def test_a_par_once_stored_never_changes():
    par.par_of(deal_for(DAY))
    Deal.objects.update(average_books=12.5)
    page_is_sent()
    assert par.par_of(deal_for(DAY)) == 13


def test_a_par_that_could_not_be_saved_is_tried_again(monkeypatch):
    def fail(*_):
        raise OperationalError

    visitor = Visitor().look()
    with monkeypatch.context() as patch:
        patch.setattr(par, "average_books", fail)
        page_is_sent()
    assert visitor.look().read("[data-par]") is None
    page_is_sent()
    assert visitor.look().read("[data-par]")
