import pytest

from tests.tables.helpers import friends_playing
from tests.tables.operations.asking import YES, ask_for_seat

pytestmark = pytest.mark.django_db


def history(person):
    rows = person.another_tab().get(person.url + "history/").page.select(".history li")
    return [row.text for row in reversed(rows)]


def test_what_a_computer_did_is_not_told_of_the_person_who_took_its_seat():
    hands = ("7 7 7 K 2 3 4", "9 9 9 5 5 6 Q")
    [ann] = friends_playing("Ann", players=2, hands=hands, pond="J 10 8 A")
    ann.submit("form#ask", rank="K", target=1).submit("form#fish")
    earlier = [row.replace("Wren", "Computer") for row in history(ann)]
    assert earlier[1].startswith("Computer asked you")
    late = ask_for_seat(ann.url, 1, name="Bo")
    ann.reload().submit(YES).submit("form#ask", rank="7", target=1)
    assert history(ann) == [*earlier, "You asked Bo for 7s. Bo said “Go fish!”"]
    assert history(late)[1].startswith("Computer asked Ann")
    assert history(late)[-1].startswith("Ann asked you")
