"""Steps with players, keys, accounts and erasure. Each returns the kind of thing that it did."""

import time

from tests.who_is_who.model import Account, Key
from tests.who_is_who.world import MOST_ON_A_DEVICE, need

KEY_LASTS = 600
QUESTION = "/account/who-is-who/"


def add_player(world):
    device = world.pick(d for d in world.devices if len(world.held_by(d)) < MOST_ON_A_DEVICE)
    beside, name = world.playing_on(device), world.new_name()
    device.browser.add(name)
    world.meet(device, name, beside)
    return "add a player"


def switch_player(world):
    device, person = world.someone()
    need(person is not world.playing_on(device))
    world.switch(device, person)
    return "switch player"


def rename(world):
    device, person = world.someone()
    person.name, person.is_named = world.new_name(), True
    device.browser.get(f"/players/{person.key}/").submit("form#rename-player", name=person.name)
    return "rename"


def make_key(world):
    device, person = world.someone()
    letters = world.switch(device, person).new_key()
    world.end_keys(device, [person])
    world.keys.append(Key(letters, person, device, time.time()))
    return "make a key"


def use_key(world):
    key = world.pick(each for each in world.keys if _works(each))
    device = world.pick(d for d in _without(world, key.person) if len(world.held_by(d)) < 8)
    person, before = key.person, world.held_by(device)
    assert device.browser.use_key(key.letters).status == 200
    key.works = False
    was_lent = any(each.device is device and each.person is person for each in world.loans)
    world.end_loans(lambda loan: loan.device is device and loan.person is person)
    only_asked = was_lent and len(before) == 1 and world.is_unknown(before[0])
    if only_asked and not world.has_another_way_in(before[0], device):
        world.erase(before.pop())
    device.ways[person] = "key"
    return "use a key", *_say_who_is_who(world, device, before)


def use_dead_key(world):
    key = world.pick(each for each in world.keys if not _works(each))
    device = world.pick(_without(world, key.person))
    world.keys.remove(key)
    assert device.browser.use_key(key.letters).status == 400
    return "use a dead key"


def sign_up(world):
    device = world.pick(each for each in world.devices if not each.account)
    playing = world.playing_on(device)
    need(len(world.accounts) < 3 and not (playing and playing.account))
    name = world.new_name().lower()
    password = f"three green frogs {len(world.people)}"
    code = device.browser.sign_up(name, password).code
    playing = playing or world.meet(device)
    device.account = Account(name, password, code)
    for person, way in list(device.ways.items()):
        if not person.account and (way == "made" or person is playing):
            person.account = device.account
            del device.ways[person]
    return "sign up"


def sign_in(world):
    account = world.pick(world.accounts)
    device = world.pick(each for each in world.devices if each.account is not account)
    before = world.held_by(device)
    device.browser.sign_in(account.username, account.password)
    world.sign_out(device)
    device.account = account
    return "sign in", *_say_who_is_who(world, device, before)


def sign_out(world):
    device = world.pick(each for each in world.devices if each.account)
    device.browser.sign_out()
    world.sign_out(device)
    return "sign out"


def change_password(world):
    device = world.pick(each for each in world.devices if each.account)
    account, new = device.account, f"one slow turtle {world.dice.random()}"
    device.browser.get("/account/password/").submit(
        "form#change-password", password=account.password, password1=new, password2=new
    )
    assert device.browser.url == "/me/"
    world.sign_out_everywhere(account)
    account.password, device.account = new, account
    return "change a password"


def recover(world):
    account, device = world.pick(world.accounts), world.pick(world.devices)
    before, account.password = world.held_by(device), f"two quick newts {world.dice.random()}"
    browser = device.browser.recover(account.code, account.username, account.password)
    account.code = browser.code_shown
    world.sign_out_everywhere(account)
    world.sign_out(device)
    device.account = account
    browser.get(QUESTION)
    return "recover a password", *_say_who_is_who(world, device, before)


def remove_device(world):
    device, person = world.someone(lambda each: len(world.devices_of(each)) > 1)
    lost = world.pick(each for each in world.devices_of(person) if each is not device)
    links = world.switch(device, person).devices
    assert len(links) == len(world.devices_of(person))
    [link] = [each for each in links if lost.browser.session["device"] in each]
    device.browser.get(link).submit("form#remove-device")
    world.take_off(person, lost)
    return "remove a device"


def remove_visitor(world):
    device, person = _one_of_several(world, visiting=True)
    device.browser.get(f"/players/{person.key}/remove/").submit("form#remove-device")
    world.take_off(person, device)
    return "remove a visitor"


def remove_player(world):
    device, person = _one_of_several(world, visiting=False)
    device.browser.get(f"/players/{person.key}/remove/")
    _confirm_erasure(device, person.account)
    world.erase(person)
    return "remove a player"


def erase(world):
    device, person = world.someone()
    is_alone = world.held_by(device) == [person]
    device.browser.get(f"/players/{person.key}/erase/")
    _confirm_erasure(device, person.account)
    world.erase(person)
    if is_alone:
        world.empty(device)
    return "erase a player"


def erase_everyone(world):
    device = world.pick(each for each in world.devices if len(world.held_by(each)) > 1)
    device.browser.get("/players/erase/")
    _confirm_erasure(device, device.account)
    for person in [each for each in world.held_by(device) if not world.is_visiting(each, device)]:
        world.erase(person)
    world.empty(device)
    return "erase everyone"


def _one_of_several(world, *, visiting):
    return world.pick(
        (device, person)
        for device in world.devices
        for person in world.held_by(device)
        if len(world.held_by(device)) > 1 and world.is_visiting(person, device) == visiting
    )


def _works(key):
    return key.works and time.time() < key.made_at + KEY_LASTS


def _without(world, person):
    return [each for each in world.devices if person not in world.held_by(each)]


def _confirm_erasure(device, account):
    device.browser.submit("form#erase", **{"password": account.password} if account else {})


def _say_who_is_who(world, device, before):
    browser, here = device.browser, world.held_by(device)
    earlier = [p for p in before if p in here and not p.account and world.has_played(p)]
    if not (earlier and (arrivals := [each for each in here if each not in before])):
        return ()
    assert browser.url.startswith(QUESTION)
    is_a_pair = len(earlier) == len(arrivals) == 1
    answer = world.pick(["the same", "the same", "apart", "apart", "nothing"])
    if answer == "apart":
        browser.submit("form#keep-apart" if is_a_pair else "form#who-is-who")
    elif answer == "the same":
        one, other = world.pick(earlier), world.pick(arrivals)
        if is_a_pair:
            browser.submit("form#same-person")
        else:
            browser.submit("form#who-is-who", **{f"is_{one.key}": other.key})
        world.merge(one, other, device)
    return (f"answer {answer}",)
