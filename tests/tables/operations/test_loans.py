"""“I am Bo” lends Bo to another device for one table, and takes nothing from Bo."""

import pytest
from asgiref.sync import sync_to_async

from games.players.models import Access, Player
from games.tables.sockets.base import TRY_AGAIN
from gofish_site.accounts.erasing import erase
from gofish_site.accounts.merging import merge
from tests.accounts.members import Member
from tests.families.test_sockets import socket_of
from tests.people import Person
from tests.tables.helpers import HANDS, ended, friends_playing, news
from tests.tables.operations.asking import YES, ask_for_seat, names, notice
from tests.tables.sharing.devices import holder, tablet_and_phone

pytestmark = pytest.mark.django_db

GONE = 18
STOP = "form:has([value=stop-loan])"


@pytest.fixture
def lent(wait):
    """Bo was away, and Ann let a new phone in as him."""
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    wait(GONE)
    phone = ask_for_seat(ann.url, 1, Member())
    ann.reload().submit(YES)
    return ann, bo, phone.reload()


def test_the_person_is_told_and_ends_it_with_one_tap(lent):
    _ann, bo, phone = lent
    assert notice(bo) == "Another device has been let in as Bo."
    assert (notice(phone), phone.hand) == ("", bo.hand)
    phone.act("keep-loan", player=bo.player.pk)
    assert (bo.reload().submit(STOP).hand != [], notice(bo)) == (True, "")
    assert phone.reload().hand == []


def test_they_are_told_on_other_pages_too_and_can_end_it_later(lent):
    _ann, bo, phone = lent
    assert not bo.get("/").submit("form[data-lent]", keep=1).page.select("[data-lent]")
    assert phone.reload().hand
    bo.get("/players/key/").submit("form[data-loan]")
    assert phone.reload().hand == []


def test_a_loan_opens_nothing_else_of_theirs(lent):
    ann, bo, phone = lent
    key, before = bo.player.pk, Player.objects.filter(pk=bo.player.pk).values()
    solo, other = bo.play_computer().url, Person().host(name="Cy").url
    bo.sit(other)
    before = list(before)
    assert (phone.games, key in phone.faces.values()) == ([], False)
    assert (phone.get(solo).hand, phone.get(other).page.select("[data-you]")) == ([], [])
    assert repr("Bo") not in str(phone.download())
    assert Member().use_key(phone.new_key()).get(ann.url).hand == []
    fields = {"player": key, "name": "X", "pace": "slow", "language": "de"}
    for path in ("switch/", f"{key}/", f"{key}/erase/", f"{key}/remove/", f"{key}/loans/"):
        assert "no longer on this device" in phone.post(f"/players/{path}", **fields).text
    for path in ("/settings/", "/settings/language/", f"{ann.url}sit/", f"{ann.url}keep/"):
        phone.post(path, **fields)
    assert phone.get("/me/download/", player=key).url == "/"
    after = list(Player.objects.filter(pk=key).values())
    assert [row | {"epoch": 0} for row in after] == [row | {"epoch": 0} for row in before]
    assert not bo.player.memberships.exists()


def test_look_backs_and_rematches_are_included_and_wins_count_once(lent):
    ann, bo, phone = lent
    for _ in range(2):
        ended(ann, bo, phone)
        assert phone.another_tab().get(f"{ann.url}games/1/").status == 200
        phone.act("again")
    assert (ann.state.number, names(ann)) == (3, ["Ann", "Bo"])
    assert phone.reload().hand == bo.reload().hand != []
    assert ann.state.seats[1].earlier_wins == bo.player.seats.filter(won=True).count()
    assert not phone.player.seats.exists()


def test_someone_beside_a_seated_person_is_lent_and_nobody_new_takes_their_name(wait):
    ann, bo, _cy = friends_playing("Ann", "Bo", "Cy")
    wait(GONE)
    assert "Take over from Bo" not in ann.get(f"{bo.url}add/").text
    ann.submit("form#add-seat", target=1, name="Dee").submit(YES)
    assert sorted(each.name for each in Player.objects.all()) == ["Ann", "Bo", "Cy"]
    assert (ann.phase, ann.hand) == ("pass", [])
    assert holder(ann.submit("form#reveal")) == "Ann"


def test_a_devices_own_player_and_one_on_loan_each_tap_their_face(lent):
    ann, bo, phone = lent
    phone.add("Dee").switch_to("Dee")
    assert (phone.get(ann.url).hand, "This game is for Bo" in phone.text) == ([], True)
    assert phone.submit("form#reveal").hand == bo.reload().hand
    assert phone.player.name == "Dee"


def test_a_loan_at_a_second_table_leaves_the_first_open(lent):
    ann, bo, phone = lent
    second = bo.another_tab().get("/").submit("form[data-lent]", keep=1).host()
    ask_for_seat(second.url, 0, phone)
    second.reload().submit(YES)
    assert phone.reload().page.select("[data-you]")
    assert phone.get(ann.url).hand == bo.reload().hand != []


def test_a_borrowed_seat_reads_in_the_devices_language(lent):
    _ann, bo, phone = lent
    bo.post("/settings/language/", language="de")
    assert (phone.reload().page.html["lang"], news(phone)["language"]) == ("en", "en")


def test_no_question_lies_on_the_curtain_and_no_yes_is_the_bright_button():
    tablet, _phone = tablet_and_phone()
    ask_for_seat(tablet.url, 0)
    assert (notice(tablet), tablet.phase, news(tablet)["notices"]["html"]) == ("", "pass", "")
    assert "says “I am Ann”" in notice(tablet.submit("form#reveal"))
    assert not tablet.page.select("[data-notice] .sun")


def test_a_key_turns_the_loan_into_the_whole_person(lent):
    _ann, bo, phone = lent
    key = bo.get("/players/key/").submit("form#new-key").page.select_one("[data-key]").text
    assert list(phone.use_key(key).faces) == ["Bo"]
    assert not Access.objects.filter(way="loan").exists()


@pytest.mark.parametrize("end", [erase, lambda bo: merge(bo, Member().arrive().player)])
def test_a_loan_ends_with_its_player(lent, end):
    _ann, bo, phone = lent
    end(bo.player)
    assert phone.reload().hand == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.asyncio
async def test_an_open_socket_shows_its_cookie_again_when_a_loan_begins_and_ends():
    ann, bo = await sync_to_async(friends_playing)("Ann", "Bo")
    table, phone = bo.url, await sync_to_async(ask_for_seat)(ann.url, 1)
    for change in (
        lambda: bo.reload().submit(YES),
        lambda: bo.get("/players/key/").submit("form[data-loan]"),
    ):
        socket = socket_of(phone, table)
        assert (await socket.connect(timeout=10))[0]
        await socket.send_json_to({"do": "sync", "id": 1})
        while (await socket.receive_json_from(10)).get("reply") != 1:
            pass
        await sync_to_async(change)()
        while (heard := await socket.receive_output(10))["type"] != "websocket.close":
            pass
        assert heard["code"] == TRY_AGAIN
        await socket.disconnect(timeout=10)
