"""What must be true after every step: of what is stored, and of what a device is shown."""

from collections import Counter
from functools import partial

from games.families.models import Member
from games.families.scores.models import RunningTotal
from games.players.identity import viewers_for_cookies
from games.players.models import Player
from games.players.sessions import own_key
from games.tables.models import Seat
from games.tables.play.refusals import NoSuchTableError
from games.tables.storage import store
from tests.who_is_who.model import Result, Table
from tests.who_is_who.table_steps import lift_curtain


def check_stored(world):
    names = {each.pk: each.name for each in Player.objects.all()}
    assert names == {each.key: each.name for each in world.people}, "a name has changed"
    for table in list(world.tables):
        _check_seats(world, table)
    finished = Seat.objects.exclude(player=None).exclude(game__finished_at=None)
    assert Counter(finished.values_list("player", "game__table__token", "game__number", "won")) == (
        Counter((r.person.key, r.table.token, r.number, r.won) for r in world.results)
    ), "a result has changed hands"
    for family in world.families:
        members = Member.objects.filter(family=family.key).values_list("player", flat=True)
        totals = dict(RunningTotal.objects.filter(family=family.key).values_list("player", "wins"))
        won = {each.key: world.wins_in(family, each) for each in family.members}
        assert {key: totals.get(key, 0) for key in members} == won, "a family's wins"


def check_sockets(world):
    """Who a socket from each device would be."""
    viewers = viewers_for_cookies([own_key(each.browser.cookies) for each in world.devices])
    for device, viewer in zip(world.devices, viewers, strict=True):
        held = world.held_by(device)
        assert set(viewer.players) == {each.key for each in held}, device
        lent = [each for each in world.loans if each.device is device and each.person not in held]
        assert {(each.player, each.scope) for each in viewer.loans} == {
            (each.person.key, _scope(each.scope)) for each in lent
        }, device


def page_checks(world, device):
    """One function for each page that the device could look at."""
    borrowed = [each.person for each in world.loans if each.device is device]
    tries = [table for person, table in world.tries.items() if person in borrowed]
    tables = dict.fromkeys([*world.recent_tables, *tries, *list(world.tries.values())[-1:]])
    own = (_check_faces, _check_your_games, _check_daily, _check_download)
    return [
        *(partial(check, world, device) for check in own),
        *(partial(_check_table_page, world, device, each) for each in tables),
        *(partial(_check_family_page, world, device, each) for each in world.recent_families),
    ]


def _scope(place):
    return f"table {place.token}" if isinstance(place, Table) else f"family {place.key}"


def _check_seats(world, table):
    """It also notes the result of a game that has just ended, which the cards alone decide."""
    try:
        state = store.load(table.token)
    except NoSuchTableError:
        assert not any(table in world.tables_of(each) for each in world.people), "a table is lost"
        world.tables.remove(table)
        return
    assert {seat.player_id for seat in state.people} == {each.key for each in table.seated}
    if state.over and table.phase == "playing":
        table.phase, winners = "over", state.game.view(None).winners
        for person in table.seated:
            won = state.seat_of_player(person.key).number in winners
            world.results.append(Result(person, table, table.number, won, won))
    phase = "over" if state.over else "playing" if state.game else "lobby"
    assert (state.number, phase) == (table.number, table.phase)
    for person in table.seated:
        seat = state.seat_of_player(person.key)
        won_now = state.over and seat.number in state.game.view(None).winners
        assert seat.earlier_wins + won_now == world.wins_at(table, person), "a table's wins"
        assert state.over or seat.name.startswith(person.name), "a seat's name"


def _check_faces(world, device):
    faces = {key: name for name, key in device.browser.faces.items()}
    assert faces.keys() == {each.key for each in world.held_by(device)}
    assert all(faces[each.key].startswith(each.name) for each in world.held_by(device))


def _check_your_games(world, device):
    browser, playing = device.browser, world.playing_on(device)
    listed = {link["href"] for link in browser.get("/me/").page.select("a[data-game][href^='/t/']")}
    own = {each.token for each in world.tables_of(playing)}
    assert {link.split("/")[2] for link in listed} <= own, "Your games"
    assert browser.offers("form#logout") == bool(device.account)


def _check_daily(world, device):
    browser, playing = device.browser, world.playing_on(device)
    has_result = playing in world.tries and world.tries[playing].phase == "over"
    assert browser.get("/daily/").offers("form#daily-start.practice") == has_result, "Daily Deal"


def _check_download(world, device):
    response = device.browser.client.get("/players/download/")
    if not (held := world.held_by(device)):
        assert response.status_code == 302
        return
    whole = response.json()
    playing = world.playing_on(device)
    people = [playing, *(each for each in held if each is not playing)]
    for person, file in zip(people, [whole, *whole["other_players"]], strict=True):
        assert file["player"]["name"] == person.name
        assert {game["table"] for game in file["games"]} == {t.url for t in world.tables_of(person)}
        wins = sum(each.won for each in world.results if each.person is person)
        assert sum(game["you_won"] for game in file["games"]) == wins
        counted = [each["books"] is not None for each in file["daily_deals"] if each["counted"]]
        assert counted == ([world.tries[person].phase == "over"] if person in world.tries else [])


def _check_table_page(world, device, table):
    browser, state = lift_curtain(device.browser.get(table.url)), store.load(table.token)
    seats = [state.seat_of_player(each.key).number for each in world.seated_from(device, table)]
    if table.phase != "over":
        yours = {int(each["data-seat"]) for each in browser.page.select("[data-seat][data-you]")}
        assert yours <= set(seats), "another's seat is shown as theirs"
    hands = [sorted(state.game.hands[number]) for number in seats] if state.game else []
    assert sorted(browser.hand) in [*hands, []], "a hand has reached the wrong device"
    if len(hands) == 1:
        assert sorted(browser.hand) == hands[0], f"locked out: {browser.status} {browser.text}"
    if seats and table.phase == "over" and not table.is_daily:
        for person in table.seated:
            number = state.seat_of_player(person.key).number
            shown = browser.page.select_one(f"[data-seat='{number}'] [data-wins]")["data-wins"]
            assert int(shown) == world.wins_at(table, person), "the wins shown at a table"


def _check_family_page(world, device, family):
    rows = device.browser.get(family.link).page.select("[data-member]")
    is_in = world.playing_on(device) in family.members or world.borrowed_by(device, family)
    places = dict(Member.objects.filter(family=family.key).values_list("player", "pk"))
    won = {places[each.key]: world.wins_in(family, each) for each in family.members}
    shown = {int(row["data-member"]): int(row["data-wins"]) for row in rows}
    assert shown == (won if is_in else {}), "the wins shown in a family"
