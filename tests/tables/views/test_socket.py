import asyncio
import json
import re
import threading
import time
from dataclasses import replace

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.core.cache import cache
from django.db.models import F

from games.engine.cards import pack_of
from games.engine.events import Asked, DrewLucky
from games.engine.moves import Ask, Draw
from games.players import limits
from games.players.models import Player
from games.tables.live import broadcast, threads
from games.tables.live.load import Load
from games.tables.operations.commit import change_table, commit
from games.tables.play import seating, turns
from games.tables.render import updates
from games.tables.storage import store
from gofish_site import routing
from tests.accounts.members import Member
from tests.people import Person, put_on_device
from tests.tables.helpers import HANDS, ended, friends_playing, lobby_of, start_of
from tests.tables.operations.asking import ask_for_seat
from tests.tables.sharing.devices import tablet_and_phone

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.asyncio]

APPLICATION = routing.sockets
A_CARD = re.compile(
    r'data-card=\\"(\w+)(\w)\\"|class=\\"index\\">(\w+)<svg[^>]*><use href=[^#]*#suit-(\w)'
)


class Line:
    """One person's socket, and every byte that has come down it."""

    def __init__(self, person, origin="http://fish.test", path=None):
        cookies = "; ".join(f"{name}={jar.value}" for name, jar in person.client.cookies.items())
        headers = {"host": "fish.test", "cookie": cookies} | ({"origin": origin} if origin else {})
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        self.socket = WebsocketCommunicator(APPLICATION, path or person.url + "socket/", encoded)
        self.seen, self.received, self.last_id = start_of(person), [], 0
        self.parts = {}

    async def open(self):
        assert (await self.socket.connect(timeout=10))[0]
        await self.send("sync")
        return self

    async def send(self, do, **fields):
        self.last_id += 1
        await self.socket.send_json_to(self.seen | {"do": do, "id": self.last_id} | fields)
        return await self.until(lambda update: update.get("reply") == self.last_id)

    async def until(self, wanted):
        while True:
            self.received.append(await self.socket.receive_from(timeout=10))
            update = json.loads(self.received[-1])
            self.seen |= {name: update[name] for name in self.seen if name in update}
            for each in update.get("steps", [update]):
                self.parts.update(each.get("board", {}).get("parts", {}))
            if wanted(update):
                return update

    async def reach(self, step):
        if self.seen["step"] < step:
            await self.until(lambda update: update.get("step", 0) >= step)

    def hand(self):
        return re.findall(r'data-card="(\w+)"', self.parts["hand"])

    def cards(self):
        return {"".join(found) for found in A_CARD.findall("".join(self.received))}


async def two_friends():
    return await sync_to_async(friends_playing)("Ann", "Bo", hands=HANDS)


async def close(*lines):
    for line in lines:
        await line.socket.disconnect(timeout=10)


async def test_over_a_whole_game_nobody_receives_a_card_that_they_may_not_know():
    people = await sync_to_async(friends_playing)("Ann", "Bo", players=3)
    visitor = await sync_to_async(Person().get)(people[0].url)
    lines = [await Line(person).open() for person in (*people, visitor)]
    load = sync_to_async(lambda: store.load(people[0].token))
    while not (state := await load()).over:
        asks = state.game.view(state.game.turn).legal_asks
        move = asks[state.version * 7 % len(asks)] if asks else Draw(state.game.turn)
        fields = {"rank": move.rank, "target": move.target} if asks else {}
        step = (
            await lines[move.seat].send("ask" if asks else "fish", version=state.version, **fields)
        )["step"]
        game = (await load()).game
        public = {card for event in game.log if isinstance(event, Asked) for card in event.given}
        public |= {event.card for event in game.log if isinstance(event, DrewLucky)}
        public |= set(pack_of(rank for books in game.books for rank in books))
        for seat, line in enumerate(lines):
            await line.reach(step)
            allowed = public | set(game.taken[seat]) if seat < 2 else set()
            assert line.cards() <= allowed
            assert state.secret not in "".join(line.received)
            if seat < 2:
                assert sorted(line.hand()) == sorted(game.hands[seat])
                drawn = set(game.hands[seat]) - set(state.game.hands[seat])
                assert drawn <= line.cards()
            line.received.clear()
    await close(*lines)


@pytest.mark.parametrize(
    "origin", ["http://evil.test", "http://fish.test:81", "null", "http://[", None]
)
async def test_another_site_cannot_open_the_socket(origin):
    host, _ = await two_friends()
    line = Line(host, origin)
    assert not (await line.socket.connect(timeout=10))[0]
    await close(line)


@pytest.mark.parametrize("path", ["/t/nosuchtable/socket/", "/elsewhere/"])
async def test_a_socket_to_no_table_is_refused(path):
    line = Line((await two_friends())[0], path=path)
    assert not (await line.socket.connect(timeout=10))[0]
    await close(line)


async def test_the_cookie_decides_the_seat():
    host, guest = await two_friends()
    line = await Line(guest).open()
    answer = await line.send("ask", version=host.version, rank="7", target=1, stage="1-0", seat=0)
    assert (answer["refusal"], answer["stage"]) == ("It is not your turn yet.", "1-1")
    await close(line)


async def test_a_move_reaches_the_other_seat_and_the_movers_second_tab():
    host, guest = await two_friends()
    lines = [await Line(person).open() for person in (host, host, guest)]
    await lines[0].send("ask", version=host.version, rank="7", target=1)
    told = [(await line.until(lambda update: "steps" in update))["steps"][0] for line in lines[1:]]
    assert told[0]["sentences"][0].startswith("You asked")
    assert told[1]["sentences"][1] == "You handed over 1 card."
    await close(*lines)


async def test_a_heartbeat_finds_a_move_whose_broadcast_was_lost():
    host, guest = await two_friends()
    line = await Line(guest).open()
    await sync_to_async(commit)(host.token, lambda state: turns.played(state, Ask(0, 1, "7")))
    assert len((await line.send("beat"))["steps"]) == 1
    await close(line)


async def test_a_displaced_browser_gets_no_more_of_the_hand_even_if_it_missed_the_news():
    host, guest = await two_friends()
    line = await Line(guest).open()
    newcomer = await Player.objects.acreate(adjective="kind", animal="owl")
    await sync_to_async(commit)(host.token, lambda state: seating.handed_to(state, 1, newcomer))
    await sync_to_async(change_table)(host.token, lambda state: turns.played(state, Ask(0, 1, "7")))
    assert (await line.until(lambda update: "stage" in update))["stage"] == "1-watching"
    await line.send("sync", stage="1-1", step=0)
    await line.send("sync", step=0)
    assert line.cards() == set()
    await close(line)


async def test_a_socket_closes_once_its_player_has_signed_out_anywhere():
    host, guest = await two_friends()
    line = await Line(guest).open()
    await Player.objects.aupdate(epoch=F("epoch") + 1)
    await sync_to_async(change_table)(host.token, lambda state: turns.played(state, Ask(0, 1, "7")))
    while (output := await line.socket.receive_output(timeout=10))["type"] != "websocket.close":
        assert "steps" not in output["text"]
    await close(line)


async def test_a_person_is_away_only_when_their_last_tab_closes():
    host, guest = await two_friends()
    watcher, first, second = [await Line(person).open() for person in (host, guest, guest)]
    await close(first)
    # Their second tab hears of it, and says that they are still here.
    while (await watcher.send("beat"))["notices"]["away"]:
        await second.socket.receive_nothing(0.05)
    await close(second)
    await watcher.until(lambda update: update.get("notices", {}).get("away") == [1])
    await close(watcher)


@pytest.mark.parametrize("do", ["start", "again"])
async def test_nobody_shows_as_away_while_their_page_loads_a_new_game(do):
    people = await sync_to_async(lobby_of)("Ann", "Bo")
    if do == "again":
        await sync_to_async(lambda: ended(people[0].submit("form#start"), people[1]))()
    host, guest = [await Line(person).open() for person in people]
    stage = guest.seen["stage"]
    await host.send(do)
    await guest.until(lambda update: update.get("stage", stage) != stage)
    await close(guest)
    assert (await host.send("sync"))["notices"]["away"] == []
    await close(host)


async def test_someone_on_two_devices_is_still_here_when_the_shared_one_leaves():
    def gather():
        tablet, gran = tablet_and_phone()
        phone = Member().get("/")
        put_on_device(phone.client, Player.objects.get(pk=tablet.state.seats[1].player_id))
        return tablet.reload(), gran, phone.get(tablet.url)

    tablet, gran, phone = [await Line(each).open() for each in await sync_to_async(gather)()]
    await close(tablet)
    await gran.until(lambda update: update.get("notices", {}).get("away") == [0])
    await close(gran, phone)


async def test_a_yes_that_closes_its_own_socket_is_answered_first():
    _, guest = await two_friends()
    line = await Line(guest).open()
    asker = await sync_to_async(lambda: ask_for_seat(guest.url, 1).player.pk)()
    assert await line.send("let-in", player=asker, target=1) == {"reply": line.last_id}
    await close(line)


async def test_a_busy_server_shows_nobody_as_away_for_reloading(monkeypatch):
    host, guest = await two_friends()
    watcher, before = [await Line(person).open() for person in (host, guest)]
    monkeypatch.setattr(Load, "is_busy", True)
    await close(before)
    assert (await watcher.send("beat"))["notices"]["away"] == []
    await close(watcher)


async def test_a_heartbeat_finds_a_seat_request_that_the_cache_has_lost():
    host, guest = await two_friends()
    line = await Line(guest).open()
    await sync_to_async(ask_for_seat)(host.url, 1)
    cache.clear()
    assert "Another device says" in (await line.send("beat"))["notices"]["html"]
    await close(line)


async def test_a_heartbeat_that_crosses_an_update_is_not_sent_its_steps_again():
    host, guest = await two_friends()
    line = await Line(guest).open()
    behind = dict(line.seen)
    await sync_to_async(change_table)(host.token, lambda state: turns.played(state, Ask(0, 1, "7")))
    await line.reach(1)
    assert "steps" not in await line.send("beat", **behind)
    await close(line)


async def test_a_move_in_another_process_is_read_once_for_all_the_sockets_here(monkeypatch):
    host, guest = await two_friends()
    lines = [await Line(person).open() for person in (host, guest)]
    change = await sync_to_async(commit)(
        host.token, lambda state: turns.played(state, Ask(0, 1, "7"))
    )
    loads, load = [], store.load
    monkeypatch.setattr(store, "load", lambda token: loads.append(token) or load(token))
    await broadcast.send({"type": "table.changed", "table": change.after.id})
    for line in lines:
        await line.reach(1)
    assert loads == [host.token]
    await close(*lines)


async def test_a_long_catching_up_is_drawn_off_the_event_loop_and_is_limited(monkeypatch):
    host, guest = await two_friends()
    line = await Line(guest).open()
    start, drawn_on, draw = dict(line.seen), set(), updates.steps_through

    def watched(*arguments, **options):
        drawn_on.add(threading.current_thread())
        return draw(*arguments, **options)

    monkeypatch.setattr(updates, "steps_through", watched)
    steps = len((await sync_to_async(change_table)(host.token, turns.played_out)).moves)
    await line.reach(steps)
    monkeypatch.setattr(limits, "CATCHING_UP", replace(limits.CATCHING_UP, most=steps))
    assert len((await line.send("sync", **start))["steps"]) == steps
    assert (await line.send("sync", **start)).keys() >= {"board", "recap"}
    assert drawn_on
    assert threading.current_thread() not in drawn_on
    await close(line)


async def test_a_busy_server_says_so_and_still_makes_the_move(monkeypatch):
    host, _ = await two_friends()
    line = await Line(host).open()
    monkeypatch.setattr(threads, "LONG_WAIT", 0)
    await line.send("sync")
    assert "steps" in await line.send("ask", version=host.version, rank="7", target=1)
    assert '{"busy":true}' in line.received
    assert (await sync_to_async(Person().play_computer)()).status == 429
    await close(line)


async def test_a_backlog_waits_in_line_and_not_in_the_event_loop():
    begun = []
    jobs = [asyncio.create_task(threads.in_line(lambda: begun.append(1))) for _ in range(100)]
    await asyncio.sleep(0)
    # The loop stands still, as if it were drawing.
    time.sleep(0.05)
    assert len(begun) <= threads.AT_ONCE
    await asyncio.gather(*jobs)
    assert len(begun) == 100


async def test_on_a_busy_server_only_a_page_that_has_missed_something_is_read_for(monkeypatch):
    host, guest = await two_friends()
    monkeypatch.setattr(Load, "is_busy", True)
    loads, load = [], store.load
    monkeypatch.setattr(store, "load", lambda *a, **named: loads.append(1) or load(*a, **named))
    abreast, behind, overtaken = Line(host), Line(guest), Line(guest)
    for line in abreast, overtaken:
        assert (await line.socket.connect(timeout=10))[0]
    assert "notices" in await abreast.send("sync")
    assert not loads

    await sync_to_async(change_table)(host.token, lambda state: turns.played(state, Ask(0, 1, "7")))
    await abreast.reach(1)
    assert len((await overtaken.send("sync"))["steps"]) == 1
    assert (await behind.open()).hand() == overtaken.hand() != []
    await close(abreast, behind, overtaken)
