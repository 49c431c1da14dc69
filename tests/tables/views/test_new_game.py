import pytest

from games.engine.rules import CLASSIC, Rules
from games.tables.models import Table
from tests.people import Person
from tests.tables.helpers import known_game

pytestmark = pytest.mark.django_db


def names(person):
    return [name.text for name in person.page.select(".seat .seat-name")]


def test_one_tap_starts_a_classic_game_in_which_you_go_first():
    person = Person().play_computer()
    assert (person.phase, names(person)) == ("ask", ["Wren"])
    assert (person.state.setup.rules, person.state.setup.level) == (CLASSIC, "normal")


@pytest.mark.parametrize(
    ("players", "company", "expected"),
    [
        (4, "wren", ["Wren", "Buck", "Tess"]),
        (2, "mabel", ["Otto"]),
        (3, "mabel", ["Mabel", "Otto"]),
        (6, "mabel", ["Mabel", "Otto", "June", "Wren", "Buck"]),
    ],
)
def test_the_company_chosen_sits_down(players, company, expected):
    assert names(Person().play_computer(players=players, company=company)) == expected


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        ({"preset": "little"}, Rules(book_size=2, ranks=7)),
        ({"preset": "ours", "rule": ["refill", "asked"]}, Rules(refill=5, turn_to_asked=True)),
        ({"preset": "classic", "rule": ["pairs"]}, CLASSIC),
    ],
)
def test_the_rules_chosen_are_dealt_and_offered_next_time(choices, rules):
    person = Person().play_computer(players=5, level="sharp", **choices)
    first = person.state
    assert (first.setup.rules, first.setup.seats, first.setup.level) == (rules, 5, "sharp")
    second = person.play_computer().state
    assert (second.setup, second.id != first.id) == (first.setup, True)


@pytest.mark.parametrize(
    ("choice", "complaint"),
    [
        ({"players": 7}, "two to six players"),
        ({"players": "two"}, "two to six players"),
        ({"level": "genius"}, "Easy, Normal or Sharp"),
        ({"company": "\x00"}, "two companies"),
        ({"rule": "jokers"}, "four house rules"),
        ({"preset": "wild"}, "Classic, Little ones or Our rules"),
    ],
)
def test_an_impossible_choice_gets_a_message_and_no_table(choice, complaint):
    for person in (Person().play_computer(**choice), Person().host(**choice)):
        assert (person.status, complaint in person.text) == (400, True)
    assert not Table.objects.exists()


def test_switching_mid_game_asks_first_and_keeps_the_game():
    person = known_game().submit("form#ask", rank="7", target=1)
    old_url, hand, tables = person.url, person.hand, Table.objects.count()
    assert "Your game is not finished" in person.submit("form#switch", players=3).text
    assert Table.objects.count() == tables
    assert names(person.submit("form#new-game")) == ["Wren", "Buck"]
    assert old_url in [link["href"] for link in person.get("/").page.select(".carry-on a")]
    assert person.get(old_url).hand == hand


def test_switching_before_any_move_deals_at_once_with_the_same_level():
    person = Person().play_computer(level="easy").submit("form#switch", players=4)
    assert (len(names(person)), person.state.setup.level) == (3, "easy")


def test_play_again_deals_once_and_overwrites_nothing():
    person = Person().play_computer(preset="little").finish()
    finished, record_url = person.state, person.page.select_one("a#record")["href"]
    person.act("again")
    second = person.state
    assert person.act("again").state == second
    assert (second.number, second.version, second.first) == (2, finished.version + 1, 0)
    assert person.client.get(record_url).content.decode().strip() == finished.record().to_line()
