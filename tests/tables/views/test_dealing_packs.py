import json
from dataclasses import replace

import pytest

from games.engine.record import Record
from games.engine.rules import CLASSIC, Rules
from games.packs import library
from games.packs.pack import CREATURES, NUMBERS, CardSet, Face, Pack
from games.tables.forms import SetupForm
from games.tables.live import broadcast
from games.tables.models import Game, Table
from games.tables.operations.commit import change_table
from games.tables.play import turns
from games.tables.storage.export import games_of
from tests.dailydeal.results import new_player
from tests.people import Person

pytestmark = pytest.mark.django_db


def own_pack(sets=4, title="Niño <b>"):
    words = tuple(CardSet((Face(f"año{number}"),)) for number in range(sets))
    return library.make(new_player(), Pack("", title, "es", words))


def played_out(person):
    change_table(person.token, turns.played_out)
    return person.reload()


def sets_of(person):
    return set(person.state.setup.pack.sets)


def promise(person):
    return " ".join(person.get("/").page.select_one("#will-deal").text.split())


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        ({"pack": "make-ten"}, Rules(2, 6, named=True, alike=("6",))),
        ({"pack": "happy-families", "rule": ["pairs", "refill"]}, Rules(4, 7, 5, named=True)),
        ({"pack": "first-words-1", "rule": "named"}, Rules(book_size=2)),
        ({"rule": "named"}, Rules(ranks=7, named=True)),
    ],
)
def test_a_pack_settles_its_rules_and_leaves_the_others_to_be_chosen(choices, rules):
    for person in (Person().play_computer(**choices), Person().host(**choices)):
        assert person.state.setup.rules == rules


def test_the_usual_game_keeps_its_pack_whose_rules_do_not_follow_to_other_cards():
    person = Person().play_computer(pack="make-ten")
    assert promise(person) == "You and Wren Normal · Make ten"
    assert person.get("/new/").page.select_one("[name=pack][checked]")["value"] == "make-ten.en"
    assert person.submit("form#new-game", pack="numbers").state.setup.rules == CLASSIC


def test_a_level_or_language_is_picked_beside_its_pack_and_kept():
    choices = {"pack": "first-words-1", "version-of-first-words-1": "first-words-3"}
    person = Person().get("/new/").submit("form#new-game", **choices)
    assert person.get("/new/").submit("form#new-game").state.pack.key == "first-words-3"


@pytest.mark.parametrize("key", ["gone", "\x00", "a" * 24, "x" * 5000])
def test_an_unknown_pack_gets_a_message_and_no_table(key):
    for person in (Person().play_computer(pack=key), Person().get("/friends/", pack=key)):
        assert (person.status, "no longer here" in person.text) == (400, True)
    assert not Table.objects.exists()


def test_a_link_from_a_pack_opens_the_forms_on_it_and_a_guest_sees_which_it_is():
    key = own_pack().pack.key
    together = Person().get("/friends/", pack=key).page.select_one("[href^='/together/']")["href"]
    assert Person().get(together).page.select_one(f"#pack-{key}[checked]")
    host = Person().get("/friends/", pack=key).submit("form#new-table")
    assert Person().get(host.url).page.select_one("[data-pack-named] b").text == "Niño <b>"


def test_separate_games_and_rematches_take_turns_through_a_big_pack():
    pack = own_pack(52).pack
    person = Person().play_computer(pack=pack.key)
    dealt = [sets_of(person), sets_of(played_out(person).act("again"))]
    dealt.append(sets_of(person.play_computer()))
    dealt.append(sets_of(person.host(pack=pack.key).act("start")))
    assert set().union(*dealt) == set(pack.sets)


def test_a_double_tap_on_a_big_pack_makes_one_table():
    person = Person().get("/")
    for _tap in range(2):
        person.post("/new/", pack="letters", once="same")
    assert Table.objects.count() == 1


def test_a_game_keeps_its_cards_and_a_rematch_takes_the_pack_as_it_stands_or_stood():
    own = own_pack()
    person = Person().play_computer(pack=own.pack.key, level="sharp")
    first, edited = sets_of(person), (*own.pack.sets, CardSet((Face("sol"), Face("sun"))))
    library.change(own, replace(own.pack, sets=edited))
    assert sets_of(person) == first
    assert sets_of(played_out(person).act("again")) == set(edited)
    own.delete()
    assert sets_of(played_out(person).act("again")) == set(edited)
    assert sets_of(person.submit("form#switch", players=3)) == set(edited)
    assert promise(person) == "You and 2 computers Sharp · Classic"


def test_records_and_lists_name_the_pack_and_its_faces_but_not_its_link():
    key = own_pack(7).pack.key
    person = Person().play_computer(pack=key)
    assert "Niño <b>" in person.another_tab().get("/me/").text
    line = person.client.get(played_out(person).page.select_one("a#record")["href"]).text
    assert json.loads(line)["pack"]["faces"]["3"] == "año2"
    assert (Record.parse(line).replay().over, key in line) == (True, False)
    assert next(games_of(person.player))["record"] == json.loads(line)
    assert (person.get("/me/").text.count("Niño <b>"), "Little ones" in person.text) == (2, False)


def test_the_players_switch_in_little_ones_leaves_the_usual_game_alone():
    person = Person().play_computer(level="sharp", pack="make-ten").play_computer(little_ones="1")
    setup = person.submit("form#switch", players=3).state.setup
    assert (setup.seats, setup.little_ones, setup.pack) == (3, True, CREATURES)
    usual = SetupForm.as_last_time(person.player).default
    assert (usual.seats, usual.level, usual.pack.key) == (2, "sharp", "make-ten.en")


def test_the_players_switch_in_mid_game_asks_first_and_still_leaves_the_usual_game_alone():
    person = Person().play_computer(level="sharp").play_computer(little_ones="1").move()
    assert "Your game is not finished" in person.submit("form#switch", players=4).text
    setup = person.submit("form#new-game").state.setup
    assert (setup.seats, setup.little_ones) == (4, True)
    usual = SetupForm.as_last_time(person.player).default
    assert (usual.seats, usual.level, usual.little_ones) == (2, "sharp", False)


def test_little_ones_from_an_earlier_release_is_still_little_ones():
    person = Person().play_computer(little_ones="1")
    Game.objects.update(pack="numbers")
    assert person.state.setup.little_ones


def test_every_screen_is_told_when_someone_switches_to_pictures(monkeypatch):
    host = Person().host(players=2)
    guest, shown = Person().sit(host.url), []
    host.act("start")
    monkeypatch.setattr(broadcast, "changed", lambda state: state.pack)
    monkeypatch.setattr(broadcast, "send_now", shown.append)
    for choice in ({"pictures": "1"}, {"sound": "0"}, {"pictures": "0"}):
        guest.post("/settings/", **choice)
    assert shown == [CREATURES, NUMBERS]


def test_creatures_come_and_go_with_whoever_uses_pictures():
    host = Person().host(players=2)
    guest = Person().sit(host.url, pictures="1")
    assert host.act("start").state.pack == CREATURES
    guest.reload().act("leave")
    assert host.state.pack == NUMBERS
