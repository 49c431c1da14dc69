"""Steps at tables, and with loans. Each returns the kind of thing that it did."""

import time

from games.tables.operations.commit import change_table
from games.tables.play import turns
from games.tables.storage import store
from tests.tables.operations.asking import YES
from tests.who_is_who.model import Key, Table
from tests.who_is_who.world import NotNowError, need

EVERYONE_HAS_GONE = 45
"""Seconds."""


def host(world):
    need(sum(not each.family for each in world.recent_tables if each.seated) < 2)
    device = world.pick(world.devices)
    device.browser.get("/friends/")
    short = {"players": 4, "preset": "little", "level": "easy"}
    person = world.choose(device, "form#new-table", world.held_by(device), **short)
    world.tables.append(Table(device.browser.token, [person]))
    return "host"


def sit(world):
    table = _table(world, "lobby")
    need(len(table.seated) < store.load(table.token).setup.seats)
    device = world.pick(each for each in world.devices if world.is_welcome(each, table.family))
    path, form = ("add/", "form#add-seat") if world.seated_from(device, table) else ("", "form#sit")
    device.browser.get(table.url + path)
    standing = [each for each in world.playable(device, table) if each not in table.seated]
    table.seated.append(world.choose(device, form, standing))
    return "sit down"


def deal(world):
    table = _table(world, "lobby")
    need(len(table.seated) > 1 or table.family)
    for device in _seated_devices(world, table):
        if device.browser.get(table.url).offers("form#start"):
            device.browser.submit("form#start")
            table.phase = "playing"
            return "deal"
    raise NotNowError


def finish(world):
    table = world.pick(each for each in world.recent_tables if each.phase == "playing")
    change_table(table.token, turns.played_out)
    return "finish a family's game" if table.family else "finish a game"


def rematch(world):
    table = _table(world, "over")
    need(not store.load(table.token).options.closed)
    browser = lift_curtain(world.pick(_seated_devices(world, table)).browser.get(table.url))
    # A new lobby, which only the host may ask for, lets others in between one game and the next.
    do = world.pick(["again-keeping", "rearrange"])
    need(browser.act(do).state.number > table.number or do != "rearrange")
    table.number, table.phase = table.number + 1, "lobby" if do == "rearrange" else "playing"
    return "rematch"


def start_daily(world):
    device, person = world.someone(lambda p: p not in world.tries or world.tries[p].phase != "over")
    token = world.switch(device, person).get("/daily/").submit("form#daily-start").token
    if person not in world.tries:
        assert token not in [each.token for each in world.tables]
        world.tries[person] = Table(token, [person], is_daily=True, phase="playing")
        world.tables.append(world.tries[person])
    assert token == world.tries[person].token
    return "start a Daily try"


def finish_daily(world):
    table = world.pick(each for each in world.tries.values() if each.phase == "playing")
    change_table(table.token, turns.played_out)
    return "finish a Daily try"


def lend_at_a_table(world):
    table = world.pick(world.recent_tables)
    answerer, holder = world.pick(_seated_devices(world, table)), world.pick(table.seated)
    welcome = [each for each in world.devices if world.is_welcome(each, table.family)]
    device = world.pick(each for each in welcome if holder not in world.playable(each, table))
    world.clock.shift(EVERYONE_HAS_GONE)
    browser, state = device.browser, store.load(table.token)
    is_beside = world.seated_from(device, table)
    path, form = ("add/", "form#add-seat") if is_beside else ("seat/", "form#ask-for-seat")
    need(browser.get(table.url + path).offers(form))
    browser.submit(form, target=state.seat_of_player(holder.key).number, name=world.new_name())
    asker = world.whoever_sent_it(device)
    if not lift_curtain(answerer.browser.get(table.url)).offers(YES):
        browser.get(table.url).post(f"{table.url}act/", do="withdraw")
        raise NotNowError
    answerer.browser.submit(YES)

    seated = world.seated_from(answerer, table)
    seated.sort(key=lambda each: state.seat_of_player(each.key).number)
    seated = [holder] if holder in seated else seated
    own = [each for each in seated if each in world.held_by(answerer)]
    by, members = (own or seated)[0], table.family.members if table.family else []
    asked_itself = by is not holder and asker in world.playable(answerer, table)
    is_for_family = own and by in members and holder in members and not asked_itself
    scope = table.family if is_for_family else table
    world.lend(device, holder, scope, by, is_news=by is not holder or not own)
    return "lend at a table"


def end_tables_loan(world):
    _end_loan(world, world.pick(each for each in world.loans if isinstance(each.scope, Table)))
    return "end a table's loan"


def end_familys_loan(world):
    _end_loan(world, world.pick(each for each in world.loans if each.scope in world.families))
    return "end a family's loan"


def _end_loan(world, loan):
    person, device = loan.person, world.pick(world.devices_of(loan.person))
    browser = world.switch(device, person).get("/players/key/")
    if loan.is_news and world.dice.random() < 0.5:
        browser.get("/").submit(f"form[data-lent][action='/players/{person.key}/loans/']")
        world.end_loans(lambda each: each.person is person and each.is_news)
    else:
        listed = [each["value"] for each in browser.page.select("[data-loan] [name=loan]")]
        theirs = [each for each in world.loans if each.person is person]
        browser.submit("form[data-loan]", loan=dict(zip(theirs, listed, strict=True))[loan])
        world.loans.remove(loan)


def overreach(world):
    """A borrower sends the forms that only the person may, and gets just a key of their own."""
    loan = world.pick(each for each in world.loans if each.person not in world.held_by(each.device))
    browser, key = loan.device.browser.get("/players/"), loan.person.key
    password = loan.person.account.password if loan.person.account else ""
    for path in ("switch/", f"{key}/", f"{key}/loans/", f"{key}/remove/", f"{key}/erase/"):
        browser.post(f"/players/{path}", player=key, name="Borrowed", password=password)
    assert "json" not in browser.get("/me/download/", player=key).response["Content-Type"]
    shown = browser.get("/players/key/").submit("form#new-key", player=key).page
    own = world.whoever_sent_it(loan.device)
    world.end_keys(loan.device, [own])
    world.keys.append(
        Key(shown.select_one("[data-key]")["data-key"], own, loan.device, time.time())
    )
    return "overreach a loan"


def lift_curtain(browser):
    return browser.submit("form#reveal") if browser.offers("form#reveal") else browser


def _table(world, phase):
    return world.pick(each for each in world.recent_tables if each.phase == phase and each.seated)


def _seated_devices(world, table):
    welcome = [each for each in world.devices if world.is_welcome(each, table.family)]
    return [each for each in welcome if world.seated_from(each, table)]
