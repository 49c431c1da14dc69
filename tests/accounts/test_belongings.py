"""A teacher, or a pack's maker, has something to lose without ever having played."""

import pytest

from tests.accounts.members import Member, exists, finished, solo
from tests.packs.test_pages import maker
from tests.tables.helpers import friends_playing
from tests.tables.operations.asking import YES, ask_for_seat

pytestmark = pytest.mark.django_db


def make_pack(person):
    return maker(person=person).url + "edit/"


def open_class(person):
    return person.get("/class/").submit("form#new-class", title="Year <2>").url


@pytest.mark.parametrize("make", [make_pack, open_class])
def test_a_key_on_a_device_with_a_loan_erases_nobody_who_has_made_something(make):
    ann, bo = friends_playing("Ann", "Bo")
    phone = Member()
    phone.client = ask_for_seat(ann.url, 1).client
    bo.reload().submit(YES)
    make(phone)
    author = phone.player
    key = bo.get("/players/key/").submit("form#new-key").page.select_one("[data-key]").text
    phone.use_key(key)
    assert exists(author)


@pytest.mark.parametrize("make", [make_pack, open_class])
def test_what_was_made_before_signing_in_can_join_the_account(make):
    home, laptop = Member().arrive("Ann").sign_up(), Member()
    page = make(laptop)
    laptop.sign_in_as_the_same()
    assert home.get(page).status == 200


def test_every_page_that_erases_names_the_classes_packs_and_pond():
    person = Member().arrive("Ann")
    warnings = "Year <2>: the whole class", "1 home-made pack", "brought to the pond"

    def warned(page):
        assert person.get(page).page.select("form#erase")
        return [each for each in warnings if each in person.text]

    assert warned("/me/erase/") == []
    make_pack(person)
    open_class(person)
    finished(solo(person))
    assert warned("/me/erase/") == [*warnings]
    person.add("Bo")
    assert warned(f"/players/{person.key_of('Ann')}/remove/") == [*warnings]
    assert warned("/players/erase/") == [*warnings]
    assert warned(f"/players/{person.key_of('Bo')}/remove/") == []
