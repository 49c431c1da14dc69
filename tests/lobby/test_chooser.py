"""Every way in offers the device's faces and a box for someone new, and renames nobody."""

import pytest

from games.families.models import Family
from games.players.models import Player
from games.tables.models import SeatRequest, Table
from tests.accounts.members import Member
from tests.families.relatives import family_of
from tests.forms import form_fields
from tests.people import Person
from tests.tables.helpers import all_at_once, ended, friends_playing, lobby_of
from tests.tables.operations.asking import ask_for_seat, names, notice

pytestmark = pytest.mark.django_db

WAYS_IN = {
    "sit": lambda: Person().host(name="Host", players=4).url,
    "new-table": lambda: "/friends/",
    "join-family": lambda: family_of("Host")[0].link,
    "new-family": lambda: "/family/",
    "ask-for-seat": lambda: friends_playing("Host", players=2)[0].url + "seat/?target=next",
}
every_way_in = pytest.mark.parametrize("form", WAYS_IN)


def who_came(form):
    if "family" in form:
        came = Player.objects.filter(memberships__family=Family.objects.get())
    elif form == "ask-for-seat":
        came = Player.objects.filter(seat_requests__isnull=False)
    else:
        came = Player.objects.filter(seats__game__table=Table.objects.get(kind="friends"))
    return [each.name for each in came if each.name != "Host"]


def everyone():
    return [each.name for each in Player.objects.exclude(typed_name="Host").order_by("pk")]


def faces(device, form):
    return [tile.text for tile in device.page.select(f"#{form} .chooser .tile")]


@every_way_in
@pytest.mark.parametrize(
    ("typed", "comes", "people"),
    [("", "Ben", []), (" ann", "Ann", []), ("Cy", "Cy", ["Cy"])],
    ids=["the present player", "a sibling", "someone new"],
)
def test_a_name_means_one_of_the_devices_people_or_someone_new(form, typed, comes, people):
    tablet = Member().add("Ann", "Ben").get(WAYS_IN[form]())
    assert faces(tablet, form) == ["Ann", "Ben"]
    assert "Someone new" in tablet.text
    page = tablet.page
    for _tap in range(2):
        tablet.page = page
        assert tablet.submit(f"form#{form}", name=typed).status == 200
    assert (who_came(form), everyone()) == ([comes], ["Ann", "Ben", *people])
    assert tablet.player.name == comes


@every_way_in
def test_a_face_is_enough(form):
    tablet = Member().add("Ann", "Ben")
    tablet.get(WAYS_IN[form]()).submit(f"form#{form}", player=tablet.key_of("Ann"))
    assert who_came(form) == ["Ann"]


@every_way_in
@pytest.mark.parametrize("stored", [False, True])
def test_a_newcomer_is_shown_no_faces_and_takes_the_name_typed(form, stored):
    device = Member().arrive() if stored else Member()
    assert faces(device.get(WAYS_IN[form]()), form) == []
    device.submit(f"form#{form}", name="Gran")
    assert who_came(form) == everyone() == ["Gran"]


@every_way_in
def test_a_child_who_has_played_keeps_their_ready_made_name_and_their_games(form):
    tablet = Person().play_computer()
    child = tablet.player
    tablet.get(WAYS_IN[form]()).submit(f"form#{form}", name="Gran", animal="owl")
    assert (who_came(form), everyone()) == (["Gran"], [child.name, "Gran"])
    assert child.seats.get().name == child.name


def test_a_ready_made_name_is_changed_on_its_own_page_which_leads_back():
    url = WAYS_IN["sit"]()
    phone = Person().play_computer().get(url)
    phone.get(phone.page.select_one(".chooser a")["href"]).submit("form#your-name", name="Gran")
    assert (names(phone.submit("form#sit")), everyone()) == (["Host", "Gran"], ["Gran"])


def test_a_newcomer_who_changes_animal_and_taps_twice_is_one_player():
    guest = Person().get(WAYS_IN["sit"]())
    page, offered = guest.page, guest.page.select("#sit [name=animal]:not([checked])")
    for _tap in range(2):
        guest.page = page
        guest.submit("form#sit", animal=offered[0]["value"], name=offered[1]["data-name"])
    assert len(everyone()) == len(who_came("sit")) == 1


@pytest.mark.django_db(transaction=True)
def test_both_halves_of_a_double_tap_at_once_add_one_person():
    tablet = Member().add("Ann").get(WAYS_IN["sit"]())
    halves = [tablet.twin(), tablet.twin()]
    all_at_once([lambda half=half: half.submit("form#sit", name="Cy") for half in halves])
    assert [half.status for half in halves] == [200, 200]
    assert (who_came("sit"), everyone()) == (["Cy"], ["Ann", "Cy"])


def test_a_face_that_has_left_the_device_seats_nobody_else():
    tablet = Member().add("Ann", "Ben").get(WAYS_IN["sit"]())
    tablet.another_tab().remove("Ben")
    assert "no longer on this device" in tablet.submit("form#sit").text
    assert who_came("sit") == []


@every_way_in
def test_a_full_device_says_so_and_keeps_the_name(form):
    tablet = Member().add(*"ABCDEFGH").get(WAYS_IN[form]()).submit(f"form#{form}", name="Ivy")
    assert "room for 8 players" in tablet.text
    assert tablet.page.select_one(f"#{form} [name=name]")["value"] == "Ivy"


def test_adding_a_seat_offers_only_those_who_have_none():
    tablet = Member().add("Ann", "Ben").host(players=4)
    assert faces(tablet, "add-seat") == ["Ann"]
    tablet.submit("form#add-seat", player=tablet.key_of("Ann")).submit("form#add-seat", name="Cy")
    assert names(tablet) == ["Ben", "Ann", "Cy"]
    assert len({seat.face for seat in tablet.state.seats}) == 3


def test_two_late_children_each_keep_their_place_in_the_next_game(wait):
    [host] = friends_playing("Host", players=2)
    tablet = ask_for_seat(host.url, "next", name="Ann")
    ask_for_seat(host.url, "next", tablet, name="Ben")
    wait(60)
    ended(host, tablet).act("again")
    assert [seat.name for seat in host.state.people] == ["Host", "Ann", "Ben"]


@pytest.mark.parametrize("dealt", [False, True])
def test_another_name_is_no_way_back_for_someone_who_was_removed(dealt):
    host, guest = lobby_of("Host", "Bo", players=3)
    host.act("remove", player=guest.player.pk)
    if dealt:
        host.submit("form#start")
    ask_for_seat(host.url, "next", guest, name="Not Bo")
    assert (len(host.state.people), SeatRequest.objects.get().reply) == (1, "")
    assert "Not Bo" in notice(host)


@pytest.mark.parametrize(("known", "typed"), [((), ["Sam", "Bo", "sam"]), (["Sam"], ["Bo", "sam"])])
def test_two_people_with_one_name_are_told_so_and_lose_nothing_typed(known, typed):
    tablet = Member().add(*known).get("/together/")
    tablet.submit("form#together", name=typed, computers=2, needs_pictures=1)
    assert "Two people are called sam" in tablet.text
    kept = form_fields(tablet.page.select_one("form#together"))
    assert (kept["name"], kept["computers"], kept["needs_pictures"]) == (typed, ["2"], ["1"])
    assert everyone() == list(known)


def add_someone_else(device, name):
    form = device.get("/settings/name/").page.select_one("form#your-name")
    button = form.find("button", string="Add someone else who plays here")
    fields = form_fields(form) | {button["name"]: button["value"], "name": name}
    return device.post(button.get("formaction", form["action"]), **fields)


def test_a_newcomers_name_is_saved_on_the_way_to_adding_someone_else():
    add_someone_else(Person(), "Gran").submit("form#add-player", name="Bo")
    assert everyone() == ["Gran", "Bo"]


def test_any_other_name_is_carried_to_the_form_that_adds_someone():
    tablet = add_someone_else(Member().add("Ann", "Ben"), "Cy")
    assert everyone() == ["Ann", "Ben"]
    assert tablet.page.select("details[open] #add-player")
    tablet.submit("form#add-player")
    assert everyone() == ["Ann", "Ben", "Cy"]
