import pytest

from games.computers.companies import CAST
from games.engine.rules import CLASSIC, Rules
from games.players.preferences import Preferences
from games.tables.forms import SetupForm
from games.tables.models import Table
from games.tables.play.presets import LITTLE_ONES
from games.tables.play.state import Setup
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
        ({"company": "\x00"}, "faces shown"),
        ({"opponent": "Nana"}, "faces shown"),
        ({"rule": "jokers"}, "house rules"),
        ({"preset": "wild"}, "Classic, Little ones or Our rules"),
    ],
)
def test_an_impossible_choice_gets_a_message_and_no_table(choice, complaint):
    for person in (Person().play_computer(**choice), Person().host(**choice)):
        assert (person.status, complaint in person.text) == (400, True)
    assert not Table.objects.exists()


def changing(person=None):
    return (person or Person()).get("/new/")


def ticked(person, preset):
    return [box["value"] for box in person.page.select(f".ticks-{preset} [checked]")]


def promise(person):
    return " ".join(person.get("/").page.select_one("#will-deal").text.split())


def test_play_says_what_it_will_deal():
    person = Person()
    assert promise(person) == "You and Wren Normal · Classic"
    person.play_computer(company="mabel", level="sharp", preset="little")
    assert promise(person) == "You and Otto Sharp · Little ones"
    person.play_computer(players=4, preset="ours", rule=["refill", "asked"])
    assert promise(person) == "You and 3 computers Sharp · Our rules"


def test_play_deals_what_it_said_though_another_game_was_dealt_since():
    person = Person().get("/")
    person.another_tab().play_computer(players=5, level="easy", preset="ours", rule="refill")
    assert person.submit("form#new-game").state.setup == Setup()


def test_little_ones_is_one_tap_with_easy_computers_and_changes_nothing_else():
    person = Person().play_computer(level="sharp").get("/")
    button = person.page.select_one("#new-game .little-game")
    setup = person.submit("form#new-game", **{button["name"]: button["value"]}).state.setup
    assert (setup.rules, setup.level) == (LITTLE_ONES, "easy")
    assert promise(person) == "You and Wren Sharp · Classic"
    assert Preferences.from_json(person.player.preferences) == Preferences(little_help=True)


def test_the_players_switch_in_little_ones_leaves_the_usual_game_alone():
    person = Person().play_computer(level="sharp").get("/")
    setup = (
        person.submit("form#new-game", little_ones="1").submit("form#switch", players=3).state.setup
    )
    assert (setup.seats, setup.rules, setup.level) == (3, LITTLE_ONES, "easy")
    usual = SetupForm.as_last_time(person.player).default
    assert (usual.seats, usual.rules, usual.level) == (2, CLASSIC, "sharp")


@pytest.mark.parametrize(
    ("choices", "level"),
    [
        ({}, "easy"),
        ({"preset": "classic"}, "sharp"),
        ({"preset": "classic", "level": "easy"}, "easy"),
        ({"level": "normal"}, "normal"),
    ],
)
def test_without_scripts_easy_goes_when_little_ones_does_unless_it_is_picked(choices, level):
    person = Person().play_computer(level="sharp").play_computer(little_ones="1")
    person.get("/new/", instead_of=person.token)
    assert person.submit("form#new-game", **choices).state.setup.level == level


@pytest.mark.parametrize("faces", [["June"], ["Tess", "Otto"], ["Wren", "Buck", "Tess"]])
def test_the_faces_picked_sit_down_now_and_next_time(faces):
    person = changing().submit("form#new-game", opponent=faces)
    for table in (person.state, person.play_computer().state):
        assert [seat.name for seat in table.seats[1:]] == faces
    assert [
        box["value"] for box in changing(person).page.select("[name=opponent][checked]")
    ] == faces


@pytest.mark.parametrize("faces", [[], CAST])
def test_too_few_or_too_many_faces_get_a_message_and_lose_no_other_choice(faces):
    person = changing().submit("form#new-game", opponent=faces, level="sharp", rule="refill")
    assert (person.status, "one to five faces" in person.text) == (400, True)
    setup = person.submit("form#new-game").state.setup
    assert (setup.level, setup.rules) == ("sharp", Rules(refill=5))


def test_a_number_of_players_may_be_sent_in_place_of_faces():
    person = changing().submit("form#new-game", players=3, company="mabel")
    assert [seat.name for seat in person.state.seats[1:]] == ["Mabel", "Otto"]


@pytest.mark.parametrize(("url", "form"), [("/new/", "#new-game"), ("/friends/", "#new-table")])
def test_a_preset_shows_its_rules_ticked_and_one_more_tick_keeps_them(url, form):
    person = Person().get(url)
    assert (ticked(person, "classic"), ticked(person, "little")) == ([], ["pairs", "short"])
    boxes = person.page.select_one(".ticks-little input")["name"]
    person.submit(form, preset="little", **{boxes: ["pairs", "short", "refill"]})
    assert person.state.setup.rules == Rules(book_size=2, ranks=7, refill=5)
    assert ticked(person.get(url), "ours") == ["pairs", "short", "refill"]
    assert person.submit(form, preset="classic").state.setup.rules == CLASSIC


def test_a_rule_can_be_taken_out_of_a_preset():
    person = changing(Person().play_computer(preset="little"))
    assert person.submit("form#new-game", rule="short").state.setup.rules == Rules(ranks=7)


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
