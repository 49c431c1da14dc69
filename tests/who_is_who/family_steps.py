"""Steps in families. Each returns the kind of thing that it did."""

from games.families import models
from tests.who_is_who.model import Family, Table
from tests.who_is_who.world import NotNowError, need


def start_family(world):
    need(sum(not each.removed for each in world.recent_families) < 1 or len(world.families) < 2)
    device = world.pick(world.devices)
    browser = device.browser.get("/family/")
    maker = world.choose(device, "form#new-family", world.held_by(device), title="The Otters")
    key = models.Family.objects.get(token=browser.token).pk
    world.families.append(Family(key, browser.url, [maker]))
    return "start a family"


def join_family(world):
    family = world.pick(each for each in world.recent_families if len(each.members) < 5)
    device = world.pick(each for each in world.devices if world.is_welcome(each, family))
    device.browser.get(family.link)
    outside = [each for each in world.held_by(device) if each not in family.members]
    family.members.append(world.choose(device, "form#join-family", outside))
    return "join a family"


def play_with_family(world):
    """Which table they get, and who is found to have gone home, are not the model's business."""
    family, device, person = _member(world)
    browser = _come_as(world, family, device, person).submit("form#family-play", plan="second")
    state = browser.state
    if not (table := next((each for each in world.tables if each.token == state.token), None)):
        world.tables.append(table := Table(state.token, [], family))
    assert table.family is family
    may_sit = dict.fromkeys([*table.seated, *world.playable(device, family)])
    table.seated = [each for each in may_sit if state.seat_of_player(each.key) in state.people]
    assert person in table.seated
    if not state.game:
        table.number, table.phase = state.number, "lobby"
    return "play with a family"


def lend_in_a_family(world):
    family = world.pick(world.recent_families)
    member = world.pick(family.members)
    answerer, by = world.someone(lambda each: each in family.members)
    welcome = [each for each in world.devices if world.is_welcome(each, family)]
    device = world.pick(each for each in welcome if member not in world.playable(each, family))
    device.browser.get(f"{family.link}claim/").submit("form#claim-member", name=member.name)
    asker = world.whoever_sent_it(device)
    if not world.switch(answerer, by).get(family.link).offers("form[data-claim]"):
        world.switch(device, asker).post(f"{family.link}claim/", withdraw=1)
        raise NotNowError
    assert by is not asker, "they are asked about their own claim"
    answerer.browser.submit("form[data-claim]", member=_place(family, member))
    world.lend(device, member, family, by, is_news=by is not member)
    return "lend in a family"


def leave_family(world):
    family, device, person = _member(world)
    need(person in world.held_by(device))
    _come_as(world, family, device, person).get(f"{family.link}leave/").submit("form#leave-family")
    world.end_loans(lambda loan: loan.person is person and loan.scope is family)
    _drop(world, family, person, ["lobby"])
    return "leave a family"


def give_loan_back(world):
    loan = world.pick(each for each in world.loans if each.scope in world.families)
    need(loan.person not in world.held_by(loan.device))
    browser = _come_as(world, loan.scope, loan.device, loan.person)
    browser.get(f"{loan.scope.link}leave/").submit("form#leave-family")
    world.loans.remove(loan)
    return "give a loan back"


def remove_member(world):
    family = world.pick(each for each in world.recent_families if len(each.members) > 1)
    maker, person = family.members[0], world.pick(family.members[1:])
    device = world.pick(d for d in world.devices if maker in world.playable(d, family))
    browser = _come_as(world, family, device, maker)
    page = f"{family.link}people/{_place(family, person)}/remove/"
    if maker not in world.held_by(device):
        assert browser.post(page).status == 403
        return "overreach a loan"
    browser.get(page).submit("form#remove-member", new_link=world.pick("01"))
    family.link = browser.url.removesuffix("people/")
    theirs = world.devices_of(person)
    world.end_loans(
        lambda loan: (
            family in (loan.scope, getattr(loan.scope, "family", None))
            and (person in (loan.person, loan.by) or loan.device in theirs)
        )
    )
    family.removed.append(person)
    _drop(world, family, person, ["lobby", "playing", "over"])
    return "remove a member"


def _member(world):
    return world.pick(
        (family, device, person)
        for family in world.recent_families
        for device in world.devices
        for person in world.playable(device, family)
        if person in family.members
    )


def _come_as(world, family, device, person):
    if person in world.held_by(device):
        return world.switch(device, person).get(family.link)
    return device.browser.get(family.link).post(f"{family.link}as/", player=person.key)


def _place(family, person):
    return models.Member.objects.get(family=family.key, player=person.key).pk


def _drop(world, family, person, phases):
    family.members.remove(person)
    world.families = [each for each in world.families if each.members]
    for table in world.tables:
        if table.family is family and table.phase in phases and person in table.seated:
            table.seated.remove(person)
