import pytest

from games.players.models import Player
from games.tables.views.addresses import Address
from tests.people import Person, finish_together
from tests.tables.helpers import all_at_once, ended, friends_playing, lobby_of

pytestmark = pytest.mark.django_db


def names(person):
    return [seat.name for seat in person.state.seats]


def test_opening_the_link_takes_no_seat_and_its_preview_has_no_name():
    host = Person().host(name="Grandpa Joe", preset="little")
    visitor = Person().get(host.url)
    assert (names(host), Player.objects.count()) == (["Grandpa Joe"], 1)
    assert "Grandpa Joe’s table" in visitor.text
    assert "Little ones" in visitor.text
    assert "Joe" not in str(visitor.page.head)
    assert visitor.page.select_one("[property='og:image']")["content"].startswith(
        "http://testserver/"
    )


def test_the_ready_made_name_offered_is_the_one_taken_and_is_not_stored_as_typed():
    host = Person().host()
    guest = Person().get(host.url)
    offered = guest.page.select_one("#sit [name=name]")["value"]
    guest.submit("form#sit")
    assert (names(host)[1], guest.player.typed_name) == (offered, "")
    assert len({seat.face for seat in host.state.seats}) == 2


def test_sitting_down_twice_takes_one_seat():
    host, guest = lobby_of("Ann", "Bo", players=4)
    assert names(guest.post(host.url + "sit/", name="Bo")) == ["Ann", "Bo"]


def test_the_same_names_are_told_apart_from_each_other_and_from_computers():
    host, *_ = friends_playing("Wren", "Sam", " sam\u202e", players=4)
    assert names(host) == ["Wren", "Sam", "sam 2", "Wren 2"]


@pytest.mark.parametrize("name", ["You", "you!", "ＹＯＵ"])
def test_nobody_at_a_table_is_called_you(name):
    host = Person().host()
    Person().sit(host.url, name=name)
    assert name not in names(host)


@pytest.mark.parametrize("ending", ["/)", ")", "/).", "/%29", "/,then", "/”", "."])
def test_a_link_with_punctuation_stuck_to_it_leads_to_its_table(ending):
    host = Person().host()
    assert Person().get(host.url.rstrip("/") + ending).url == host.url


def test_leave_promises_a_computer_only_during_a_game():
    host, _ = lobby_of("Ann", "Bo")
    url = host.url
    assert "computer" not in host.get(url + "leave/").text
    host.get(url).submit("form#start")
    assert "A computer will take your seat" in host.get(url + "leave/").text


def test_a_name_that_is_too_long_is_refused_and_kept_in_the_form():
    host, typed = Person().host(), "A" * 21
    for person in (Person().sit(host.url, name=typed), Person().host(name=typed)):
        assert "too long" in person.text
        assert person.page.select_one("input[name=name]")["value"] == typed
    assert len(names(host)) == 1


def test_a_name_stays_text_on_every_page():
    name = "<img src=x>{a}%(b)s"
    people = lobby_of(name, name[:-2], preset="little")
    url, reader = people[0].url, people[1]

    def check(*paths):
        for path in paths:
            assert (path, reader.get(path).page.select("img"), name in reader.text) == (
                path,
                [],
                True,
            )
        reader.get(url)

    check(url, "/")
    people[0].submit("form#start")
    check(url, url + "books/")
    finish_together(*people)
    check(url, url + "history/", url + "games/1/")


@pytest.mark.django_db(transaction=True)
def test_two_people_racing_for_the_last_seat_get_one_seat_and_one_message():
    host = Person().host(players=2)
    racers = [Person().get(host.url) for _ in range(2)]
    all_at_once([lambda racer=racer: racer.submit("form#sit") for racer in racers])
    results = [
        (bool(racer.page.select("[data-you]")), "just been taken" in racer.text) for racer in racers
    ]
    assert sorted(results) == [(False, True), (True, False)]


def test_only_the_host_starts_and_computers_fill_the_open_seats():
    host, guest = lobby_of("Ann", "Bo", players=4)
    assert "Only the host" in guest.act("start").text
    page = host.page
    host.submit("form#start")
    assert (names(host), host.phase) == (["Ann", "Bo", "Wren", "Buck"], "ask")
    dealt, host.page = host.state, page
    assert host.submit("form#start").state == dealt
    assert "already started" in Person().get(host.url).post(host.url + "sit/").text


def test_only_the_host_removes_someone():
    host, guest, other = lobby_of("Ann", "Bo", "Cy")
    assert "Only the host" in guest.act("remove", player=other.player.pk).text
    url, key = host.url + "arrange/", guest.player.pk
    assert "Only the host" in other.get(url).submit("form#arrange", remove=key).text
    assert names(host.get(url).submit("form#arrange", remove=key)) == ["Ann", "Cy"]
    assert guest.reload().page.select("[data-you], form#sit") == []


def test_removing_someone_asks_first_and_keeps_the_rules_just_chosen():
    host, _guest, _other = lobby_of("Ann", "Bo", "Cy")
    question = host.get(host.url + "arrange/").page.select_one("#arrange details[data-remove]")
    assert ("Remove Bo?" in question.text, question.has_attr("open")) == (True, False)
    yes = {question.button["name"]: question.button["value"]}
    setup = host.submit("form#arrange", players=2, level="sharp", **yes).state.setup
    assert (names(host), setup.seats, setup.level) == (["Ann", "Cy"], 2, "sharp")


def test_only_the_host_changes_seats_and_rules_and_nobody_loses_a_seat_by_it():
    host, guest, other = lobby_of("Ann", "Bo", "Cy", players=6)
    url = host.url

    def arrange(person, **choices):
        return person.get(url + "arrange/").submit("form#arrange", **choices)

    assert "Only the host" in arrange(guest, players=4).text
    assert "More people than that" in arrange(host, players=2, level="sharp").text
    assert (host.state.setup.seats, host.state.setup.level) == (6, "sharp")
    guest.act("leave")
    arrange(host, players=2, preset="little")
    assert [(seat.number, seat.name) for seat in host.state.seats] == [(0, "Ann"), (1, "Cy")]
    assert "Two of a kind" in other.reload().text


def test_the_host_can_change_the_rules_between_games():
    host, guest = friends_playing("Ann", "Bo", preset="little")
    assert "Finish this game first" in host.act("rearrange").text
    ended(host, guest)
    host.get(host.url + "menu/").submit("form:has([value=rearrange])")
    host.get(host.url + "arrange/").submit("form#arrange", players=5, preset="classic").submit(
        "form#start"
    )
    assert (len(names(host)), host.state.setup.rules.pairs, host.state.first) == (5, False, 1)


def test_a_game_against_the_computer_has_no_way_in():
    url = Person().play_computer().url
    visitor = Person().get("/")
    assert [visitor.get(url + path).status for path in ("seat/", "invite/", "arrange/")] == [
        404
    ] * 3
    assert visitor.post(url + "sit/").status == 404


@pytest.mark.parametrize(
    ("lan", "public", "link", "warning"),
    [
        ("", "", "http://localhost:8000", "only on this computer"),
        ("http://192.168.1.5:8000", "", "http://192.168.1.5:8000", "only on this Wi-Fi"),
        ("http://192.168.1.5:8000", "https://fish.example.org", "https://fish.example.org", None),
    ],
)
def test_the_link_carries_the_address_that_reaches_furthest(settings, lan, public, link, warning):
    settings.LAN_URL, settings.PUBLIC_URL = lan, public
    host = Person()
    host.client.defaults["HTTP_HOST"] = "localhost:8000"
    host.host()
    assert host.page.select_one("#invite-link")["value"] == link + host.url
    assert f"Go to {link.split('//')[1]} and type" in host.text
    assert warning in host.text if warning else "works only" not in host.text
    assert bool(host.page.select(".by-camera")) == ("localhost" not in link)
    guest = Person()
    guest.client.defaults["HTTP_HOST"] = "localhost:8000"
    assert "works only" not in guest.sit(host.url).text + guest.get(host.url + "invite/").text


@pytest.mark.parametrize(
    ("url", "reach"),
    [
        ("http://127.0.0.1:8000", "computer"),
        ("http://[::1]:8000", "computer"),
        ("http://10.1.2.3", "network"),
        ("http://kitchen.local:8000", "network"),
        ("http://kitchen", "network"),
        ("https://fish.example.org", "everywhere"),
    ],
)
def test_an_address_knows_how_far_it_reaches(url, reach):
    assert Address(url).reach == reach
