"""Two people who take their turns hours apart."""

import json

import pytest
from bs4 import BeautifulSoup
from django.core.cache import cache

from games.tables.models import WaitingReaction
from gofish_site.accounts.merging import merge
from tests.people import Person
from tests.tables.helpers import HANDS, act_as_script, ended, friends_playing, news

pytestmark = pytest.mark.django_db
HOURS = 3600


def words_in(missed):
    rows = BeautifulSoup(missed["html"], "lxml").select("li") if missed else []
    return [" ".join(row.text.split()) for row in rows]


def on_return(person):
    return words_in(json.loads(person.reload().page.select_one("#start-at").string)["missed"])


def title(person):
    return person.page.title.text.strip()


def gran_and_kit():
    """Gran has missed, and it is Kit's turn."""
    gran, kit = friends_playing("Gran", "Kit", hands=HANDS)
    gran.act("ask", rank="2", target=1).act("fish")
    return gran, kit


def test_whoever_is_left_alone_can_finish_later_and_send_word(wait):
    gran, _kit = gran_and_kit()
    wait(30)
    table, version = gran.url, gran.version
    offer = BeautifulSoup(news(gran)["notices"]["html"], "lxml").select_one(".sun")
    assert offer.text == "We’ll finish later"
    message = gran.get(offer["href"]).page.select_one("[data-share-text]").text
    assert message == f"Kit, it’s your turn in Go Fish! http://testserver{table}"
    assert (gran.get(table).version, gran.state.awaited.stand_in) == (version, False)


def test_where_others_are_kept_waiting_a_computer_is_the_first_offer(wait):
    _ann, bo, cy = friends_playing("Ann", "Bo", "Cy")
    wait(30)
    news(cy)
    offer = BeautifulSoup(news(bo)["notices"]["html"], "lxml").select_one(".sun")
    assert offer.text == "Let a computer stand in"


def test_there_is_no_word_to_send_on_your_own_turn_or_from_an_onlooker():
    _gran, kit = gran_and_kit()
    table = kit.url
    assert "The game will wait" in kit.get(f"{table}later/").text
    assert not kit.page.select("[data-share]")
    assert Person().get(f"{table}later/").url == table


def test_home_and_the_tab_say_whose_turn_it_is(wait):
    gran, kit = gran_and_kit()
    assert (title(gran), title(kit.reload())) == ("Kit’s turn · Go Fish", "Your turn · Go Fish")
    wait(5 * HOURS)
    table = kit.url
    assert title(gran.get("/")) == "Kit’s turn · Go Fish"
    assert "Kit’s turn" in gran.page.select_one(".carry-on").text
    assert title(kit.get("/")) == "Your turn · Go Fish"
    assert kit.page.select_one("[data-your-turn]")["href"] == table


def test_a_reaction_outlasts_a_restart_and_is_told_once_with_the_turns_missed(wait):
    gran, kit = friends_playing("Gran", "Kit", hands=HANDS)
    gran.act("ask", rank="7", target=1).act("ask", rank="2", target=1).act("fish")
    for reaction in ("thanks", "nice", "thanks"):
        gran.act("react", reaction=reaction)
    wait(5 * HOURS)
    cache.clear()
    assert on_return(gran) == on_return(Person().get(gran.url)) == []
    assert on_return(kit) == [
        "Gran says “Nice one! Thank you!”",
        "Gran asked you for 7s. You handed over 1 card. Gran made a book of 7s.",
        "Gran asked you for 2s. You said “Go fish!”",
    ]
    assert "Gran says “Nice one! Thank you!”" in kit.page.select_one("noscript .recap").text
    assert on_return(kit) == []


def test_a_long_turn_is_told_by_its_catches_and_history_has_the_rest(wait):
    gran, kit = friends_playing("Gran", "Kit", hands=("2 3 4 5 6 8 9", "2 3 4 5 Q Q K"))
    for rank in "23456":
        gran.act("ask", rank=rank, target=1)
    wait(HOURS)
    missed = json.loads(kit.reload().page.select_one("#start-at").string)["missed"]
    assert [row.split()[4] for row in words_in(missed)] == ["3s.", "4s.", "5s."]
    assert "history/" in missed["html"]


def test_a_reaction_waits_until_a_page_says_that_it_was_seen():
    gran, kit = gran_and_kit()
    gran.act("react", reaction="nice").act("react", reaction="oops")
    act_as_script(gran, "saw", target=0, reaction="oops")
    act_as_script(kit, "saw", target=0, reaction="nice")
    headers = {"X-CSRFToken": kit.cookies["gofish_csrf"]}
    woken = kit.client.post(f"{kit.url}missed/", {"turns": 0}, headers=headers).json()
    assert words_in(woken["missed"]) == ["Gran says “Oh no!”"]


def test_what_a_stand_in_did_is_told_too(wait):
    gran, kit = gran_and_kit()
    wait(HOURS)
    gran.act("stand-in")
    assert any(row.startswith("You asked Gran") for row in on_return(kit))


def test_a_last_word_waits_at_the_ending(wait):
    gran, kit = gran_and_kit()
    ended(gran).act("react", reaction="game")
    wait(HOURS)
    assert on_return(kit) == ["Gran says “Good game!”"]


def test_a_waiting_reaction_follows_a_merge_and_goes_with_its_sender():
    gran, kit = gran_and_kit()
    gran.act("react", reaction="nice")
    other = Person().play_computer().player
    merge(kit.player, other)
    assert WaitingReaction.objects.get().recipient == other
    gran.player.delete()
    assert not WaitingReaction.objects.exists()
