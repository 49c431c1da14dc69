"""One tab erases or signs in at every point of what another tab is doing."""

from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

import pytest
from django.db import connection

from games.tables.links import table_url
from games.tables.models import Table
from games.tables.storage import store
from tests.accounts.members import Member, exists, lobby
from tests.dailydeal.results import tallies
from tests.forms import form_fields

pytestmark = pytest.mark.django_db(transaction=True)

WHILE_LOCKED_OUT = 0.03

FORMS = {
    "starts a game": lambda tab: (tab.get("/"), "form#new-game"),
    "opens a table": lambda tab: (tab.get("/friends/"), "form#new-table"),
    "sits down": lambda tab: (tab.get(table_url(lobby(Member().arrive()))), "form#sit"),
    "deals to friends": lambda tab: (
        tab.get(table_url(lobby(tab, Member().arrive()))),
        "form#start",
    ),
    "takes the daily try": lambda tab: (tab.get("/daily/"), "form#daily-start"),
}


def ready_to_send(tab, selector, **fields):
    form = tab.page.select_one(selector)
    return lambda: tab.client.post(form["action"], form_fields(form) | fields)


def overtaken_at(step, first, second):
    """Both answers, with `second` sent just before `first`'s query number `step`, if it has one."""
    queries, sent = count(), []

    def send_second():
        try:
            return second()
        finally:
            connection.close()

    def interrupt(execute, *query):
        if next(queries) == step:
            sent.append(thread.submit(send_second))
            wait(sent, WHILE_LOCKED_OUT if connection.in_atomic_block else None)
        return execute(*query)

    with ThreadPoolExecutor(1) as thread, connection.execute_wrapper(interrupt):
        answer = first()
    return (answer, sent[0].result()) if sent else None


def race_at_every_step(doing, undoing):
    for step in count():
        member = Member().arrive()
        player = member.player
        act, undo = ready_to_send(*FORMS[doing](member)), undoing(member.twin())
        if not (answers := overtaken_at(step, act, undo)):
            break
        assert [answer.status_code for answer in answers] == [302, 302], step
        assert not exists(player)
    assert step > 3
    assert all(store.load(token) for token in Table.objects.values_list("token", flat=True))
    assert tallies() == {}


@pytest.mark.parametrize(
    "doing",
    [
        pytest.param(each, marks=() if each == "starts a game" else pytest.mark.slow)
        for each in FORMS
    ],
)
def test_erasing_never_breaks_what_another_tab_is_doing(doing):
    race_at_every_step(doing, lambda tab: ready_to_send(tab.get("/me/erase/"), "form#erase"))


@pytest.mark.slow
def test_merging_never_breaks_what_another_tab_is_doing():
    Member().sign_up()

    def saying_so(tab):
        lobby(tab)
        return ready_to_send(tab.sign_in(), "form#same-person")

    race_at_every_step("takes the daily try", saying_so)
