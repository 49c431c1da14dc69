"""What we made up is worded for each reader, and what people typed is left alone."""

from dataclasses import replace
from itertools import product

import pytest
from django.utils import translation
from django.utils.translation import gettext

from games.players.ready_made import ADJECTIVES, ANIMALS, in_english, ready_made_name
from games.tables.models import Seat, Table
from games.tables.wording.naming import name_shown, names_shown, shown_name
from tests.languages.readers import TRANSLATED, reader
from tests.tables.helpers import ended

pytestmark = pytest.mark.django_db


def names_at(person):
    return {seat.text for seat in person.reload().page.select("[data-seat] [data-name]")}


def called(player, language):
    with translation.override(language):
        return player.name


@pytest.mark.parametrize("language", TRANSLATED)
def test_ready_made_names_are_all_different_and_leave_room_for_a_number(language):
    with translation.override(language):
        names = {ready_made_name(*parts) for parts in product(ADJECTIVES, ANIMALS)}
    assert len(names) == len(ADJECTIVES) * len(ANIMALS)
    assert [name for name in names if len(name) > 18] == []


def test_each_reader_has_ready_made_names_in_their_own_language_and_typed_ones_as_typed():
    host = reader("de").host(players=3)
    guest, typist = reader("es").sit(host.url), reader("fr").sit(host.url, name="Someone")
    host.reload().submit("form#start")
    for person, language in ((host, "de"), (guest, "es"), (typist, "fr")):
        made_up = {called(each.player, language) for each in (host, guest)}
        assert names_at(person) == made_up | {"Someone"}
    assert host.state.seats[0].name == called(host.player, "en") != called(host.player, "de")


def test_a_typed_name_that_looks_ready_made_is_left_alone():
    person = reader("es").arrive()
    typed = in_english(next(iter(ADJECTIVES.keys() - {person.player.adjective})), "owl")
    person.get("/me/").submit("form#your-name", name=typed, animal="owl")
    assert typed in names_at(person.play_computer())


def test_a_ready_made_name_sent_back_in_another_language_is_not_taken_for_a_typed_one():
    person = reader("fr").arrive()
    with translation.override("de"):
        offered = ready_made_name(person.player.adjective, "owl")
    person.get("/me/").submit("form#your-name", name=offered, animal="owl")
    assert person.player.typed_name == ""


def test_an_erased_player_is_someone_in_each_readers_language():
    host = reader("de").host(players=2)
    guest = reader("es").sit(host.url)
    ended(host.reload().submit("form#start"))
    guest.erase()
    with translation.override("de"):
        assert gettext("Someone") in names_at(host) - {"Someone"}
    assert Seat.objects.get(number=1).name == "Someone"


def test_a_daily_deals_title_follows_the_reader_and_is_stored_in_english():
    person = reader("es").get("/daily/").submit("form#daily-start")
    titles = {Table.objects.get().title, person.page.select_one(".strip-title").text}
    table = person.url
    person.get("/").submit("form#language", language="de")
    titles.add(person.get(table).page.select_one(".strip-title").text)
    assert len(titles) == 3
    assert Table.objects.get().title.startswith("Daily Deal")


def test_a_number_that_tells_two_apart_is_kept():
    with translation.override("es"):
        assert name_shown("Sunny Fox 2", "sunny fox") == f"{ready_made_name('sunny', 'fox')} 2"


def test_a_name_typed_like_the_readers_word_for_you_is_told_apart_from_it():
    with translation.override("de"):
        assert names_shown((("Du", "", "fox"), ("Bo", "", "owl"))) == ("Du 2", "Bo")
    assert names_shown((("Du", "", "fox"),)) == ("Du",)


def test_a_name_typed_like_anothers_translation_is_told_apart_from_it():
    with translation.override("es"):
        typed = ready_made_name("sunny", "fox")
        shown = names_shown((("Sunny Fox", "sunny fox", "fox"), (typed, "", "owl")))
    assert shown == (f"{typed} 2", typed)


def test_a_name_written_over_a_ready_made_one_is_shown_as_written():
    seat = reader("en").play_computer().state.seats[0]
    with translation.override("es"):
        assert shown_name(replace(seat, name="Nana")) == "Nana"
