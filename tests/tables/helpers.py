"""Tables for tests: with a known deal, or with friends already seated."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from games.engine.rules import CLASSIC
from games.tables.links import table_url
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.protocol import Seen
from games.tables.play.state import Options, Setup
from games.tables.render.updates import position_of
from tests.people import Person
from tests.positions import stacked_deck

JSON = {"Accept": "application/json"}
HANDS = ("7 7 7 K 2 3 4", "7 9 9 5 5 6 Q")


def known_game(*hands, pond="J 10", rules=CLASSIC, person=None, **options):
    """A person in seat 0, against computers, with these hands dealt."""
    hands = hands or HANDS
    person = person or Person().play_computer()
    deck = stacked_deck(*hands, pond=pond, rules=rules)
    setup = Setup(len(hands), rules)
    return person.get(
        table_url(open_table(person.player, setup, Options(**options), deck=deck, secret="s"))
    )


def lobby_of(*names, **choices):
    host = Person().host(name=names[0], **{"players": len(names)} | choices)
    guests = [Person().sit(host.url, name=name) for name in names[1:]]
    return [host.reload(), *guests]


def friends_playing(*names, hands=None, pond="J 10", **choices):
    people = lobby_of(*names, **choices)
    if hands:
        deck = stacked_deck(*hands, pond=pond)
        change_table(people[0].token, lambda state: turns.dealt(state, deck, "s"))
    else:
        people[0].submit("form#start")
    return [person.reload() for person in people]


def ended(first, *others):
    """The computer plays their game out, which is quicker than tapping through it."""
    change_table(first.token, turns.played_out)
    for person in others:
        person.reload()
    return first.reload()


def start_of(person):
    """How far the page that they last loaded has got."""
    start = json.loads(person.page.select_one("#start-at").string)
    return {name: start[name] for name in ("stage", "step", "look")}


def news(person, **fields):
    url = f"/t/{person.token}/news/"
    return person.client.get(url, start_of(person) | fields, headers=JSON).json()


def act_as_script(person, do, **fields):
    fields = start_of(person) | {"do": do, "version": person.version} | fields
    headers = JSON | {"X-CSRFToken": person.client.cookies["gofish_csrf"].value}
    return person.client.post(f"/t/{person.token}/act/", fields, headers=headers).json()


def all_at_once(jobs):
    """Each job in a thread and a database connection of its own. Returns their results."""
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def seen_at(state, viewer):
    """Where a screen stands once it shows `state`."""
    position = position_of(state, viewer)
    return Seen(position["stage"], position["step"], position["look"])
