"""Hint, the memory helper and the look back."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from tests.people import Person
from tests.tables.helpers import HANDS, JSON, ended, friends_playing, known_game

pytestmark = pytest.mark.django_db


def hint(person):
    return person.client.get(person.url + "hint/", headers=JSON).json()


def after_bo_asks_for_sevens(**choices):
    """Ann holds three 7s, and Bo has shown the fourth by asking Cy."""
    hands = (*HANDS, "A A 8 8 10 J Q")
    ann, bo, cy = friends_playing("Ann", "<i>Bo</i>", "Cy", hands=hands, pond="J 10 6", **choices)
    for person, rank, target in ((ann, "K", 1), (bo, "7", 2), (cy, "A", 1)):
        person.reload().submit("form#ask", rank=rank, target=target).submit("form#fish")
    return ann.reload(), bo.reload(), cy


def test_a_hint_gives_what_was_seen_and_makes_no_move():
    ann, bo, _ = after_bo_asks_for_sevens()
    before = ann.state
    assert (hint(ann)["rank"], hint(ann)["target"]) == ("7", 1)
    assert "<i>" not in hint(ann)["words"]
    said = ann.get(ann.url + "hint/").page.select_one("#toast").text
    assert said == "Ask <i>Bo</i> for 7s. <i>Bo</i> asked for 7s and has not given them away."
    assert ann.state == before
    assert "rank" not in hint(bo)


def known_ranks(person):
    seats = person.page.select(".seat:has(.known)")
    return [[chip.text.strip() for chip in seat.select(".known .chip")] for seat in seats]


def test_the_memory_helper_is_off_until_chosen_and_follows_the_hint_rule():
    ann, bo, _ = after_bo_asks_for_sevens()
    assert known_ranks(ann) == []
    assert known_ranks(ann.post("/settings/", memory_helper=1, next=ann.url)) == [["7"], ["A"]]
    assert "Only the host" in bo.act("hints-off").text
    assert known_ranks(ann.act("hints-off")) == []
    assert hint(ann)["words"] == "Hints are off at this table."


def test_a_table_can_be_made_without_hints():
    assert "rank" not in hint(after_bo_asks_for_sevens(hints="0")[0])


def test_the_look_back_finds_a_sure_catch_that_was_missed():
    ann, *_ = after_bo_asks_for_sevens()
    ann.submit("form#ask", rank="2", target=2)
    ended(ann)
    lessons = [
        " ".join(li.text.split()) for li in ann.get(ann.url + "games/1/").page.select(".lessons li")
    ]
    assert lessons == [
        "You asked Cy for 2s. You could have caught 7s: <i>Bo</i> had asked for them "
        "2 questions before. See question 4"
    ]


def test_the_look_back_shows_every_hand_from_the_deal_to_the_end():
    person = ended(known_game())
    url, end = person.url + "games/1/", person.state.game
    hands = person.get(url).page.select(".face-up-cards")
    assert [" ".join(index.text for index in hand.select(".index")) for hand in hands] == [
        "2 3 4 7 7 7 K",
        "5 5 6 7 9 9 Q",
    ]
    assert person.get(url, step=9999).page.select(".face-up-cards .card") == []
    stairs = [path["d"].count("V") for path in person.page.select(".chart > svg [class^=line]")]
    assert stairs == [len(books) for books in end.books]


@pytest.mark.parametrize("path", ["games/1/", "games/1/record/"])
def test_cards_stay_face_down_until_the_end_and_the_seal_and_for_strangers(path):
    opens = timezone.now() + timedelta(hours=5)
    person = known_game(sealed_until=opens)
    url = person.url

    def shows_cards(someone):
        content = someone.client.get(url + path, follow=True).content
        return b"face-up-cards" in content or b'"deck"' in content

    with time_machine.travel(opens):
        assert not shows_cards(person)
    assert ended(person).page.select("a#record, a#look-back") == []
    assert not shows_cards(person)
    with time_machine.travel(opens):
        assert shows_cards(person)
        assert not shows_cards(Person().play_computer())
