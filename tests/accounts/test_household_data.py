"""Download, erasure and pruning, for one player of several or for all of them."""

from datetime import timedelta

import pytest

from games.players.models import Device, Player, User
from games.tables.links import table_url
from games.tables.models import Table
from games.tables.operations.create import open_table
from games.tables.play import seating
from games.tables.play.state import Options, Setup
from tests.accounts.members import PASSWORD, Member, change, now, solo
from tests.accounts.test_pruning import prune
from tests.tables.sharing import devices


@pytest.fixture
def tablet():
    """Ann came first, and Ben is playing."""
    return Member().add("Ann", "Ben")


def together():
    ann, ben = Player.objects.order_by("pk")
    state = open_table(ann, Setup(3, level="easy"), Options())
    return change(state, lambda present: seating.handed_to(present, 1, ben))


def test_a_download_is_one_player_s_and_everyone_s_has_the_same_form(tablet):
    solo(tablet.sign_up())
    ben = tablet.download()
    ann = tablet.client.get("/me/download/", {"player": tablet.key_of("Ann")}).json()
    assert (ben["format"], ben["player"]["name"], len(ben["games"])) == (1, "Ben", 1)
    assert (ann["account"]["username"], ann["player"]["name"], ann["games"]) == ("robin", "Ann", [])
    assert ben["games"][0]["your_view"]["hand"]
    assert tablet.client.get("/players/download/").json() == ben | {"other_players": [ann]}


def test_a_download_shows_no_hand_of_a_game_that_is_being_passed_round(tablet):
    together()
    everyone = tablet.client.get("/players/download/").json()
    for each in (everyone, *everyone["other_players"]):
        view = each["games"][0]["your_view"]
        assert (view["hand"], view["dealt_and_drawn"]) == ([], [])


def test_erasing_my_data_leaves_the_others_theirs(tablet):
    shared, own = together(), solo(tablet)
    assert "Ben has been removed" in tablet.erase().text
    assert (list(tablet.faces), tablet.games) == (["Ann"], [table_url(shared)])
    assert [seat.name for seat in now(shared).people] == ["Ann"]
    assert not Table.objects.filter(token=own.token).exists()


def test_a_player_deleted_by_a_program_leaves_a_shared_game_playable(tablet):
    shared = together()
    tablet.player.delete()
    assert [seat.is_computer for seat in now(shared).seats] == [False, True, True]
    assert list(tablet.faces) == ["Ann"]


def test_the_account_outlasts_the_player_who_made_it_on_every_device():
    phone = Member().add("Ann").sign_up()
    tablet = Member().sign_in().add("Ben")
    assert tablet.remove("Ann", password="a wrong guess").status == 400
    tablet.remove("Ann", password=PASSWORD)
    for device in (tablet, phone, Member().sign_in()):
        assert (list(device.faces), device.signed_in) == (["Ben"], True)


def test_removing_one_player_in_each_of_two_tabs_keeps_the_last(tablet):
    other_tab = tablet.another_tab().get(f"/players/{tablet.key_of('Ann')}/remove/")
    tablet.remove("Ben")
    assert "Erase everything?" in other_tab.submit("form#erase").text
    assert list(tablet.faces) == ["Ann"]


@pytest.mark.parametrize("path", ["/me/erase/", "/players/erase/"])
def test_nobody_is_erased_by_a_page_that_did_not_name_them(path):
    tablet = Member().add("Ann")
    if path == "/players/erase/":
        tablet.add("Ben")
    left_open = tablet.another_tab().get(path)
    tablet.add("Cy")
    left_open.submit("form#erase")
    assert "Cy" in tablet.faces


def test_erasing_everyone_leaves_nothing(tablet):
    together()
    tablet.sign_up().get("/players/erase/")
    assert all(f"{name}, with all their games" in tablet.text for name in ("Ann", "Ben"))
    tablet.submit("form#erase", password=PASSWORD)
    assert not any(model.objects.exists() for model in (Player, Device, User, Table))


def test_someone_who_rarely_plays_is_kept_for_as_long_as_the_household(tablet, clock):
    together()
    for _ in range(2):
        clock.shift(timedelta(days=399))
        assert prune() == [0, 0, 0]
        tablet.get("/")
    clock.shift(timedelta(days=402))
    assert prune() == [1, 0, 2]
    assert not any(model.objects.exists() for model in (Player, Device, Table))


def test_none_of_an_account_s_players_is_pruned(tablet, clock):
    tablet.sign_up()
    clock.shift(timedelta(days=900))
    assert prune()[2] == 0
    assert list(Member().sign_in().faces) == ["Ann", "Ben"]


@pytest.mark.slow
def test_whoever_is_left_plays_on_when_the_one_holding_the_device_is_removed():
    tablet = devices.together("Ann", "Bo")
    table = tablet.submit("form#reveal").url
    device = Member()
    device.client = tablet.client
    device.remove(tablet.state.seats[tablet.state.game.turn].name)
    assert (tablet.get(table).phase, tablet.hand) == ("pass", [])
    assert tablet.submit("form#reveal").phase in ("ask", "fish")
    assert tablet.finish().phase == "over"
