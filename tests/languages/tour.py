"""A visit to every page, and a whole game, in one language. Each yields a heading and markup."""

import re
from random import Random
from urllib.parse import urljoin, urlsplit

from django.urls import resolve

from games.players.forms import save_preferences
from games.tables.links import table_url
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.state import Options
from tests.languages.readers import reader
from tests.load.following import Follower
from tests.tables.helpers import JSON

PICKED = "<span data-picked-name></span>"
NAMES = ("Zoë", "Noé", "Léa")
"""All that anyone types on the tour, besides a username."""
USERNAME = "zoë"


def pages(language):
    """Each page that links lead to, from each stage in the life of a device."""
    seen = set()

    def around(person, stage, *again):
        yield f"{stage}: {_kind(person.url)}", _markup(person)
        seen.difference_update(map(_kind, again))
        waiting, tab = [*_links(person), *again], person.another_tab()
        while waiting:
            address = waiting.pop()
            if (kind := _kind(address)) in seen:
                continue
            seen.add(kind)
            if "text/html" in tab.get(address).response["Content-Type"]:
                yield f"{stage}: {kind}", _markup(tab)
                waiting += _links(tab)

    zoe, guest, late = (reader(language) for _ in range(3))
    yield "error", _markup(zoe.get("/no/such/page/"))
    yield from around(zoe.get("/"), "newcomer")
    yield "refused", _markup(zoe.get("/friends/").submit("form#new-table", name="x" * 30))
    yield from around(zoe.play_computer(players=3), "playing")
    yield from around(_ended(zoe), "over", "/me/")

    yield from around(zoe.get("/daily/").submit("form#daily-start"), "daily")
    _ended(zoe)
    yield from around(zoe.get("/daily/"), "daily result")

    yield from around(zoe.host(name=NAMES[0], players=4), "host")
    yield from around(guest.get(zoe.url), "invited")
    yield from around(guest.submit("form#sit"), "guest")
    yield from around(zoe.reload().submit("form#start"), "friends", zoe.url + "menu/")
    yield from around(late.get(zoe.url), "onlooker", zoe.url + "menu/")
    yield from around(_ended(zoe), "friends, over")

    yield from around(guest.get("/family/").submit("form#new-family"), "family")
    yield from around(late.get(guest.url), "invited to a family")
    family = guest.url
    late.submit("form#join-family", name=NAMES[1])
    for member in (guest, late):
        member.get("/").submit("form[data-family]")
    yield from around(late.get(family), "family at its table")
    _ended(guest.reload().submit("form#start"))
    for member in (guest, late):
        _ended(member.get("/daily/").submit("form#daily-start"))
    yield from around(guest.get(family), "family's score", "/", "/daily/")

    zoe.get("/together/").submit("form#together", name=list(NAMES[1:]))
    yield from around(zoe, "curtain", zoe.url + "menu/", "/players/")
    yield from around(zoe.sign_up(USERNAME), "account", "/me/", "/me/erase/")
    yield "wrong password", _markup(late.sign_in(USERNAME, "not it"))


def game(language, seed=1, pictures=False, **choices):
    """All that is said to one seat, step by step, with Hint before each of its questions."""
    person = reader(language).play_computer(**choices)
    save_preferences(person.player, {"pictures": str(int(pictures)), "read_aloud": "1"})
    setup = person.state.setup
    deck = setup.rules.shuffled_pack(Random(seed))
    table = table_url(open_table(person.player, setup, Options(), deck=deck, secret="s"))
    client, screen = person.get(table).client, Follower()
    headers = JSON | {"X-CSRFToken": client.cookies["gofish_csrf"].value}
    while not screen.hear(client.get(table + "news/", screen.position(), headers=JSON).json()):
        pass
    yield "start", screen.parts["talk"]
    while move := screen.move():
        picked = re.search('data-called="(.*?)"', screen.parts["hand"])
        yield "prompt", screen.parts["prompt"].replace(PICKED, picked[1] if picked else "")
        if move["do"] == "ask":
            hint = client.get(table + "hint/", headers=JSON).json()
            yield "hint", hint["words"]
            if screen.version % 3:
                move |= {"rank": hint["rank"], "target": hint["target"]}
        update = client.post(table + "act/", screen.position() | move, headers=headers).json()
        assert screen.hear(update)
        for step in update["steps"]:
            for beat in step["beats"]:
                if "aloud" in beat:
                    yield "said", beat["aloud"]
            yield "told", " ".join(step["sentences"])
    yield "ending", screen.parts["ending"]
    yield "seats", "".join(html for part, html in screen.parts.items() if part.startswith("seat"))
    for address in ("games/1/", "games/1/skill/", "games/1/?step=3", "games/1/?question=0"):
        yield "look back", _markup(person.get(table + address))


def _kind(address):
    return resolve(urlsplit(address).path).url_name + ", step" * ("step=" in address)


def _ended(person):
    change_table(person.token, turns.played_out)
    return person.reload()


def _markup(person):
    return person.response.content.decode()


def _links(person):
    found = (
        urljoin(person.url, link["href"]).partition("#")[0]
        for link in person.page.select("a[href]")
    )
    return [address for address in found if address.startswith("/")]
