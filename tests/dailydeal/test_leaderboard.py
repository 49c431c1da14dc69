from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dailydeal.leaderboard import Leaderboard, Spread
from dailydeal.models import Attempt, Deal
from games.players.models import Player
from games.skill.models import Scorecard
from tests.dailydeal.crowd import add_results, likely_books
from tests.dailydeal.results import DAY, new_player, result, score
from tests.dailydeal.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def visitor_with(books):
    visitor = Visitor().deal()
    score(visitor.player.attempts.get(), books)
    return visitor


def test_an_empty_board_has_no_people():
    visitor = Visitor().look()
    assert visitor.read("[data-finishers]") == "0"
    assert not visitor.page.select("#places")


def test_par_is_outside_the_count_and_the_places():
    visitor = visitor_with(0)
    Deal.objects.update(average_books=4)
    assert visitor.look().read("#place") == "You are the first to finish!"
    assert [(place, books) for place, _, books, _ in visitor.cells("#places tbody tr")] == [
        ("1st", "0")
    ]
    assert not visitor.page.select("#chart")


def test_no_two_rows_of_a_page_have_the_same_name_and_yours_has_no_number():
    add_results(DAY, [9] * 12 + [1])
    visitor = visitor_with(4)
    Player.objects.update(adjective="sunny", animal="fox")
    names = [name.text for name in visitor.look().page.select("#places .entrant")]
    assert len(set(names)) == len(names) > 10
    assert {"Sunny Fox (you)", "Sunny Fox 2"} <= set(names)


def test_skill_is_shown_beside_books_and_changes_no_place():
    add_results(DAY, [7, 4, 4, 2])
    for attempt, skill in zip(Attempt.objects.order_by("list_order"), (0, 30, 90), strict=False):
        Scorecard.objects.create(game_id=attempt.game_id, seat=0, version=1, skill=skill)
    visitor = Visitor().play_computer().look()
    assert [(place, *figures) for place, _, *figures in visitor.cells("#places tbody tr")] == [
        *[("1st", "7", "0"), ("2nd", "4", "30"), ("2nd", "4", "90"), ("4th", "2", "–")]
    ]
    visitor.post("/settings/", pictures=1, next="/daily/")
    assert {len(row) for row in visitor.look().cells("#places tr")} == {3}
    assert "Skill" not in visitor.text


def test_equal_books_share_a_place():
    add_results(DAY, [7, 4, 7, 2, 0, 13])
    visitor = visitor_with(4).look()
    places = [(place, books) for place, _name, books, _ in visitor.cells("#places tbody tr")]
    assert places == [
        *[("1st", "13"), ("2nd", "7"), ("2nd", "7")],
        *[("4th", "4"), ("4th", "4"), ("6th", "2"), ("7th", "0")],
    ]
    assert visitor.read("#place") == "You came 4th of 7. 1 player shares your place."


@pytest.mark.parametrize(
    ("players", "percent"), [((999, 1), 100), ((999, 2), 99), ((0, 5), 0), ((0, 1), None)]
)
def test_a_hundred_percent_means_everybody_else(players, percent):
    assert Spread(players).percent_beaten(1) == percent


def test_the_chart_spans_only_the_scores_made_and_marks_yours_and_par():
    add_results(DAY, [3] * 4 + [7])
    visitor = visitor_with(5)
    Deal.objects.update(average_books=3.4)
    assert visitor.look().cells("#chart tbody tr") == [
        *[("7", "1"), ("6", "0"), ("5", "You 1")],
        *[("4", "0"), ("3", "Target 4")],
    ]
    widths = [bar["width"] for bar in visitor.page.select("#chart rect")]
    assert widths == ["25%", "0%", "25%", "0%", "100%"]


def test_a_typed_name_is_never_on_the_board():
    visitor = visitor_with(3)
    Player.objects.update(typed_name="Maisie Smith", adjective="brave", animal="owl")
    assert visitor.look().read_all("#places .entrant") == ["Brave Owl (you)"]
    assert visitor.read("#why-these-names").endswith("Yours is Brave Owl.")
    stranger = Visitor().look()
    assert stranger.read_all("#places .entrant") == ["Brave Owl"]
    assert b"Maisie" not in visitor.response.content + stranger.response.content
    assert b"/t/" not in stranger.response.content


def test_the_page_is_the_same_whatever_the_cards():
    visitor = visitor_with(3)

    def page():
        for token in visitor.look().page.select("[name=csrfmiddlewaretoken], [name=once]"):
            token.extract()
        return str(visitor.page)

    before = page()
    Deal.objects.update(deck=" ".join(Deal.objects.get().deck.split()[::-1]), secret="other")
    assert page() == before


@pytest.mark.parametrize("size", [1, 10, 11, 13, 14, 18])
def test_the_overview_shows_the_top_and_your_neighbours_once_each(size):
    add_results(DAY, likely_books(size))
    orders = list(Attempt.objects.order_by("-books", "pk").values_list("list_order", flat=True))
    for you, own_order in enumerate(orders):
        listing = Leaderboard(DAY, Spread.of(DAY), own_order).overview()
        shown = listing.rows + listing.around_you
        expected = [order for n, order in enumerate(orders) if n < 10 or abs(n - you) <= 2]
        assert [row.order for row in shown] == expected
        assert [row.order for row in shown if row.yours] == [own_order]
        assert bool(listing.around_you) == (you > 12)
        assert listing.lower == (listing.rows[-1].order if len(listing.rows) < size else None)


def test_paging_down_and_up_visits_every_result_once():
    scores = likely_books(55)
    add_results(DAY, scores)
    visitor = Visitor().look()
    pages = [visitor.cells("#places tbody tr")]
    while visitor.page.select("#lower"):
        pages.append(visitor.follow("#lower").cells("#places tbody tr"))
    assert [len(page) for page in pages] == [10, 20, 20, 5]
    assert [int(row[2]) for page in pages for row in page] == sorted(scores, reverse=True)
    for page in pages[-2::-1]:
        assert visitor.follow("#higher").cells("#places tbody tr") == page
    assert not visitor.page.select("#higher")


@pytest.mark.parametrize("value", ["", "-1", "x", "²", "9" * 18, "9" * 5000, "0000-00", "\0"])
def test_a_mangled_address_shows_the_top_and_this_month(value):
    add_results(DAY, [1, 2, 3])
    visitor = Visitor().look(after=value, before=value, month=value)
    assert len(visitor.cells("#places tbody tr")) == 3
    assert visitor.read("#month") == "June 2026"


@pytest.mark.parametrize("day", ["2025-12-31", "0001-01-01", "2026-02-30", "yesterday"])
def test_a_day_that_had_no_deal_is_not_found(day):
    visitor = Visitor().look()
    assert visitor.look(day).status == 404
    assert visitor.post(f"/daily/{day}/practise/").status == 404


def test_earlier_boards_are_reached_by_stepping_and_by_the_calendar():
    visitor = visitor_with(4)
    for ago, books in ((1, 0), (2, 1), (9, 5), (10, 6), (11, 7), (12, 8)):
        add_results(DAY - timedelta(ago), [books, 9], [visitor.player, new_player()])
    visitor.look()
    assert (visitor.read("#streak"), visitor.read("#best-streak")) == ("3 days", "4 days")
    played = [made.parent["aria-label"] for made in visitor.page.select("#calendar .made")]
    assert played == ["1 June: 5 books", "8 June: 1 book", "9 June: 0 books", "10 June: 4 books"]
    assert len(visitor.page.select("#calendar a")) == 10
    assert not visitor.page.select("#day-after, #month-after")
    assert visitor.follow("#day-before").read("[data-counted-books]") == "0"
    assert visitor.follow("#month-before").read_all("#calendar .made") == ["8", "7", "6"]
    assert (
        visitor.follow("#calendar a[aria-label^='30 May']").read("#place") == "You came 2nd of 2."
    )
    assert Visitor().look().read_all("#calendar .made") == []


def test_the_calendar_runs_from_the_first_deal_to_today():
    visitor = Visitor().look(month="0001-01")
    assert visitor.read("#month") == "January 2026"
    assert visitor.cells("#calendar tbody tr")[0] == ("", "", "", "", "1", "2", "3")
    assert not visitor.page.select("#month-before")
    assert visitor.look(month="9999-12").read("#month") == "June 2026"
    assert not visitor.look("2026-01-01").page.select("#day-before")


def test_a_refresh_is_the_inside_of_the_page_with_the_newest_results():
    visitor = Visitor().look()
    result(6)
    inside = visitor.client.get("/daily/", headers={"HX-Request": "true"}).text
    assert 'data-finishers="1"' in inside
    assert "<body" not in inside


def test_the_number_of_queries_does_not_grow_with_results_or_days():
    visitor = visitor_with(3)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            visitor.look()
        assert not [query for query in captured if "COUNT(" in query["sql"]]
        return len(captured)

    visitor.look()
    alone = queries()
    add_results(DAY, likely_books(300))
    for ago in range(1, 6):
        add_results(DAY - timedelta(ago), [4], [visitor.player])
    assert queries() == alone
