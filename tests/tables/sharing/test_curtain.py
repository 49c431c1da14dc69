"""Passing one device round: who is shown what, and who may move."""

import json
from dataclasses import replace

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.core.cache import cache

from games.players.models import Player
from games.skill.models import Scorecard
from games.tables.models import Seat
from games.tables.operations.commit import change_table
from tests.people import Person, form_fields
from tests.positions import position
from tests.tables.helpers import act_as_script, ended, news
from tests.tables.sharing.devices import ann_and_bo, holder, key_of, miss, together

pytestmark = pytest.mark.django_db


def curtain(device):
    assert (device.phase, device.hand, holder(device)) == ("pass", [], None)
    return device.page.select_one("form#reveal [data-spoken]").text


def test_a_hand_is_shown_only_between_lifting_the_curtain_and_the_end_of_that_turn():
    tablet = ann_and_bo()
    assert curtain(tablet) == "Pass to Ann"
    tablet.submit("form#reveal").submit("form#ask", rank="7", target=1)
    cache.clear()
    for tab in (tablet, tablet.another_tab().get(tablet.url)):
        assert (tab.phase, holder(tab)) == ("ask", "Ann")
        assert sorted(tab.hand) == sorted(tab.state.game.hands[0])
    tablet.submit("form#ask", rank="K", target=1).submit("form#fish")
    assert curtain(tablet) == curtain(tablet.another_tab().get(tablet.url)) == "Pass to Bo"
    assert "Ann asked you for 7s" in tablet.submit("form#reveal").text
    assert sorted(tablet.hand) == sorted(tablet.state.game.hands[1])
    assert (
        curtain(tablet.submit("form#ask", rank="9", target=0).submit("form#fish")) == "Pass to Ann"
    )


def test_an_old_page_can_neither_lift_the_next_curtain_nor_move_for_the_next_person():
    tablet = ann_and_bo()
    old = tablet.another_tab().get(tablet.url)
    miss(tablet, "K", 1)
    assert curtain(old.submit("form#reveal")) == "Pass to Bo"
    assert "tap it first" in tablet.act("ask", rank="9", target=0).text
    assert curtain(tablet.submit("form#reveal", target=0)) == "Pass to Bo"
    assert len(tablet.state.moves) == 2


def test_the_curtain_lifts_only_in_the_browser_that_tapped_it():
    tablet, phone = ann_and_bo(), Person()
    session = SessionStore()
    session.update(dict(tablet.client.session))
    session.create()
    phone.client.cookies["gofish_session"] = session.session_key
    assert holder(tablet.submit("form#reveal")) == "Ann"
    assert curtain(phone.get(tablet.url)) == "Pass to Ann"
    stranger = Person().play_computer().get(tablet.url)
    assert stranger.act("reveal").hand == []


def test_a_draw_is_told_to_its_owner_once_and_each_later_step_is_public():
    tablet = ann_and_bo().submit("form#reveal").submit("form#ask", rank="K", target=1)
    answer = act_as_script(tablet, "fish")
    (beat,) = answer["steps"][0]["beats"]
    assert beat["cards"] == [tablet.state.game.taken[0][-1]]
    assert "jack" not in beat["aloud"]
    assert answer["then"]["phase"] == "pass"
    assert "data-card=" not in json.dumps(answer["then"])
    for again in (act_as_script(tablet, "fish"), news(tablet)):
        assert again["steps"][0]["beats"][0]["cards"] == []
        assert "data-card=" not in json.dumps(again)


def test_without_scripts_the_pond_shows_the_card_once_before_the_curtain():
    tablet = ann_and_bo().submit("form#reveal").submit("form#ask", rank="K", target=1)
    address = tablet.page.select_one("#pond")["formaction"]
    fields = form_fields(tablet.page.select_one("form#fish"))
    assert "You drew the jack" in tablet.post(address, **fields).text
    assert "jack" not in tablet.post(address, **fields).text
    assert curtain(tablet) == "Pass to Bo"


def test_the_last_of_a_devices_people_in_the_game_meets_no_curtain():
    tablet = together("Ann", "Bo", computers=1)
    rest = "2 3 4 5 6 7 8 9 10 J Q K"
    game = position("A", f"A A A {rest}", f"{rest} {rest} {rest}")
    change_table(tablet.token, lambda state: replace(state, game=game))
    tablet.reload().submit("form#reveal").submit("form#ask", rank="A", target=1)
    assert (tablet.phase, holder(tablet)) == ("ask", "Bo")


def test_settings_hint_and_history_follow_the_holder():
    tablet = ann_and_bo()
    url = tablet.url
    Player.objects.filter(typed_name="Bo").update(preferences={"large_cards": True})
    assert "when it is your turn" in tablet.get(url + "hint/").text
    assert not tablet.get(url).submit("form#reveal").page.select("link[data-bigger=all][media=all]")
    tablet.submit("form#ask", rank="K", target=1).submit("form#fish").submit("form#reveal")
    assert tablet.page.select("link[data-bigger=all][media=all]")
    assert "Ann asked you for kings" in tablet.get(url + "history/").text
    assert "jack" not in tablet.text
    tablet.get(url + "hint/")
    assert [card.seat for card in Scorecard.objects.filter(used_hint=True)] == [1]
    link = tablet.get(url + "menu/").page.select_one(".menu a")
    tablet.get(link["href"]).submit("form[data-settings]", pace="slow")
    paces = {each.name: each.preferences.get("pace") for each in Player.objects.all()}
    assert paces == {"Ann": None, "Bo": "slow"}


def test_each_person_has_their_own_result_skill_and_look_back_and_the_next_game_is_begun_by_turns():
    tablet = ended(miss(miss(ann_and_bo(), "K", 1), "9", 0))
    url, books = tablet.url, tablet.state.game.books
    results = Seat.objects.filter(game=tablet.state.game_id).values_list("player", "books")
    assert dict(results) == {key_of("Ann"): len(books[0]), key_of("Bo"): len(books[1])}
    assert len(tablet.get(url + "games/1/skill/").page.select("[data-skill]")) == 2
    for seat, rank in enumerate(["kings", "9s"]):
        link = tablet.get(url + "games/1/").page.select(".whose-story a")[seat]["href"]
        assert f"for {rank}" in tablet.get(link, step=seat).text.split("You asked")[1]
    assert curtain(tablet.get(url).act("again")) == "Pass to Bo"


def test_a_computer_plays_for_someone_who_wanders_off_until_they_are_back():
    tablet = ann_and_bo()
    tablet.get(tablet.url + "menu/").submit("form:has([value=stand-in])")
    assert curtain(tablet) == "Pass to Bo"
    back = tablet.page.select_one("#back")
    assert back.text.strip() == "Ann is back"
    tablet.submit("form#reveal", returning=back["value"])
    assert curtain(tablet) == "Pass to Bo"
    assert not any(seat.stand_in for seat in tablet.state.seats)


def test_one_person_leaves_and_a_double_tap_takes_nobody_else():
    tablet = ann_and_bo().submit("form#reveal")
    url = tablet.url
    for _ in range(2):
        tablet.get(url).act("leave", player=key_of("Ann"))
        assert [seat.name for seat in tablet.state.people] == ["Bo"]
        assert (tablet.url, curtain(tablet)) == (url, "Pass to Bo")
    assert holder(tablet.submit("form#reveal")) == "Bo"


def test_leaving_a_finished_game_says_so_and_the_last_to_leave_goes_home():
    tablet = ended(ann_and_bo())
    assert "Ann has left, and will not be dealt" in tablet.act("leave", player=key_of("Ann")).text
    assert tablet.act("leave", player=key_of("Bo")).url == "/"


def test_people_who_played_together_are_dealt_in_again_with_nothing_to_fill_in():
    tablet = together("Ann", "Bo", "Cy", computers=2, needs_pictures=1)
    first = tablet.state
    assert [seat.preferences.read_aloud for seat in first.people] == [False, True, False]
    again = tablet.get("/together/").submit("form#together").state
    assert again.id != first.id
    assert (again.people, again.setup.seats) == (first.people, 5)


def test_a_form_sent_twice_makes_one_table_and_adds_nobody_twice():
    tablet = Person().get("/together/")
    tabs = [tablet.another_tab() for _ in range(2)]
    for tab in tabs:
        tab.page = tablet.page
        tab.submit("form#together", name=["Ann", "Bo"])
    assert tabs[0].url == tabs[1].url
    assert Player.objects.count() == 2


@pytest.mark.parametrize(
    ("names", "computers", "complaint"),
    [
        (["Ann"], 1, "at least two people"),
        (["Ann", "Bo", "Cy"], 4, "room for six"),
        (["Ann", "Bo"], "x", "room for six"),
        (["Ann", "B" * 50], 0, "too long"),
    ],
)
def test_a_table_that_cannot_be_dealt_says_why_and_keeps_the_names(names, computers, complaint):
    tablet = together(*names, computers=computers)
    assert tablet.status == 400
    assert complaint in tablet.text
    assert all(name in str(tablet.page) for name in names)
