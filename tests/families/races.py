"""Two forms that reach one family together, and what must be true whichever comes first.

Each race is a generator that is given a way to make browsers. It yields the two forms, is sent
where each was redirected to, and then checks the family's pages. It uses nothing but pages, so it
runs in this process (`test_races.py`) and at two real ones (`tests/cluster/test_family_races.py`).
"""

from functools import partial
from secrets import token_hex
from typing import NamedTuple

import pytest

from tests.forms import form_fields

PASSWORD = "a long walk by the pond"


class Form(NamedTuple):
    browser: object
    action: str
    fields: dict


def run(race, new_browser, send_both):
    """`send_both` takes two forms, and returns each answer's status and Location."""
    steps = RACES[race](new_browser)
    answers = send_both(*next(steps))
    assert all(status in (302, 400, 404) for status, _location in answers), answers
    with pytest.raises(StopIteration):
        steps.send([location for _status, location in answers])


def ready(browser, selector, **fields):
    form = browser.page.select_one(selector)
    assert form, f"no {selector} in: {browser.page.get_text()}"
    return Form(browser, form["action"], form_fields(form) | fields)


def link_of(member):
    return member.get("/").page.select_one("[data-family] a")["href"]


def family(new, *names):
    """The link, its maker Ann, and the others."""
    ann = new().get("/family/").submit("form#new-family", name="Ann")
    link = link_of(ann)
    return link, ann, *(new().get(link).submit("form#join-family", name=name) for name in names)


def open_table(member, link):
    member.get(link).submit("form#family-play")
    return member.page.select_one("form#start")["action"].removesuffix("act/")


def play_a_short_game(host, table):
    host.get(table + "arrange/").submit("form#arrange", players=2, preset="little", level="easy")
    host.submit("form#start")
    for turn in range(200):
        if (phase := host.page.select_one("#table")["data-phase"]) == "over":
            return
        cards = [card["data-card"] for card in host.page.select("#hand [data-card]")]
        asked = {"rank": cards[turn % len(cards)][:-1], "target": 1} if phase == "ask" else {}
        host.submit(f"form#{phase}", **asked)
    raise AssertionError("the game never ended")


def removing(ann, link, **fields):
    page = ann.get(link + "people/").page.select_one("#members a[href$='/remove/']")["href"]
    return ready(ann.get(page), "form#remove-member", **fields)


def replacing(ann, link):
    return ready(ann.get(link + "new-link/"), "form#new-link")


def erasing(browser):
    return ready(browser.get("/me/erase/"), "form#erase")


def members(browser):
    page = browser.get(link_of(browser) + "people/").page
    return [name.text for name in page.select("#members bdi")]


def seated(browser, table):
    return [name.text for name in browser.get(table).page.select("[data-seat] [data-name]")]


def sitting_down_while_removed(new, *, at_the_table):
    link, ann, bo = family(new, "Bo")
    table = open_table(ann, link)
    sit = ready(bo.get(table), "form#sit") if at_the_table else ready(bo, "form#family-play")
    yield sit, removing(ann, link, new_link="0")
    assert (seated(ann, table), bo.get(table).status) == (["Ann"], 404)
    assert bo.get("/me/").page.select("[data-game]") == []


def asking_for_a_seat_while_removed(new):
    link, ann, bo = family(new, "Bo")
    table = open_table(ann, link)
    ann.submit("form#start")
    yield ready(bo.get(table + "seat/"), "form#ask-for-seat", target="1"), removing(ann, link)
    assert ann.get(table).page.select("[data-notice=request]") == []


def sitting_down_while_the_link_is_replaced(new):
    link, ann, bo = family(new, "Bo")
    open_table(ann, link)
    ann.submit("form#start")
    led_to, _ = yield ready(bo, "form#family-play"), removing(ann, link)
    assert link_of(ann) not in led_to


def joining_while_the_link_is_replaced(new):
    link, ann = family(new)
    led_to, _ = yield ready(new().get(link), "form#join-family", name="Cy"), replacing(ann, link)
    assert link_of(ann) not in led_to


def claiming_while_the_link_is_replaced(new):
    link, ann, _bo = family(new, "Bo")
    claim = ready(new().get(link + "claim/"), "form#claim-member", name="Bo")
    led_to, _ = yield claim, replacing(ann, link)
    assert link_of(ann) not in led_to
    assert ann.get(link_of(ann)).page.select("[data-claim]") == []


def merging_while_the_link_is_replaced(new):
    link, ann, bo = family(new, "Bo")
    # Moving a score needs the family's row as well as its tables.
    play_a_short_game(bo, open_table(bo, link))
    username = token_hex(4)
    laptop = new().get("/me/").submit("form#your-name", name="Robin").get("/account/signup/")
    laptop.submit("form#signup", username=username, password1=PASSWORD, password2=PASSWORD)
    bo.get("/account/login/").submit("form#login", username=username, password=PASSWORD)
    yield ready(bo, "form#same-person"), replacing(ann, link)
    assert members(laptop) == ["Ann", "Robin"]
    assert link_of(laptop) != link


def removing_someone_who_erases(new):
    link, ann, bo = family(new, "Bo")
    table = open_table(ann, link)
    bo.submit("form#family-play")
    yield removing(ann, link), erasing(bo)
    assert members(ann) == seated(ann, table) == ["Ann"]


def approving_while_someone_erases(new, *, the_claimant):
    link, ann, bo = family(new, "Bo")
    open_table(bo, link)
    phone = new().get(link + "claim/").submit("form#claim-member", name="Bo")
    yield ready(ann.get(link), "form[data-claim]"), erasing(phone if the_claimant else bo)
    assert members(ann) in (["Ann"], ["Ann", "Bo"])


def adding_a_guest_who_erases(new):
    link, ann = family(new)
    guest = new().get(open_table(ann, link)).submit("form#sit", name="Gus")
    yield ready(ann.get(link + "people/"), "#guests form"), erasing(guest)
    assert members(ann) == ["Ann"]


def joining_while_the_last_member_erases(new):
    link, ann = family(new)
    open_table(ann, link)
    cy = new()
    led_to, _ = yield ready(cy.get(link), "form#join-family", name="Cy"), erasing(ann)
    assert members(cy) == ["Cy"] if led_to else cy.get(link).status == 404


def joining_while_erasing_in_another_tab(new):
    link, ann = family(new)
    cy = new().get("/me/").submit("form#your-name", name="Cy")
    yield ready(cy.get(link), "form#join-family"), erasing(cy)
    assert members(ann) == ["Ann"]


RACES = {
    "sit, remove": partial(sitting_down_while_removed, at_the_table=True),
    "play, remove": partial(sitting_down_while_removed, at_the_table=False),
    "ask, remove": asking_for_a_seat_while_removed,
    "play, replace": sitting_down_while_the_link_is_replaced,
    "join, replace": joining_while_the_link_is_replaced,
    "claim, replace": claiming_while_the_link_is_replaced,
    "merge, replace": merging_while_the_link_is_replaced,
    "remove, erase": removing_someone_who_erases,
    "approve, erase claimant": partial(approving_while_someone_erases, the_claimant=True),
    "approve, erase member": partial(approving_while_someone_erases, the_claimant=False),
    "add, erase": adding_a_guest_who_erases,
    "join, erase last": joining_while_the_last_member_erases,
    "join, erase self": joining_while_erasing_in_another_tab,
}
