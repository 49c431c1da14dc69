from datetime import timedelta

import pytest

from dailydeal.models import Attempt, Deal
from games.players.models import Player
from games.tables.models import Table
from games.tables.operations.commit import change_table
from games.tables.play import turns
from games.tables.storage import store
from tests.dailydeal.results import CLOSING, DAY, NOON, score, tallies
from tests.dailydeal.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

CLOSED_DAY = DAY - timedelta(3)
SECOND = timedelta(seconds=1)


def statuses_afterwards(visitor, table):
    return [visitor.get(f"{table}games/1/{page}").status for page in ("", "record/")]


def test_looking_claims_nothing_and_stores_nobody():
    visitor = Visitor().look().look(CLOSED_DAY)
    assert visitor.get("/daily/start/").status == 405
    assert visitor.get(f"/daily/{CLOSED_DAY}/practise/").status == 405
    assert visitor.look().post("/daily/").status == 405
    assert not Player.objects.exists()
    assert not Table.objects.exists()
    assert [deal.day for deal in Deal.objects.all()] == [DAY]


def test_a_form_without_its_token_claims_nothing():
    assert Visitor().look().submit("form#daily-start", csrfmiddlewaretoken="").status == 403
    assert not Attempt.objects.exists()


def test_you_go_first_against_wren_buck_and_tess_at_normal():
    visitor = Visitor().deal()
    assert visitor.phase == "ask"
    assert [seat.name for seat in visitor.state.seats[1:]] == ["Wren", "Buck", "Tess"]
    assert visitor.state.setup.level == "normal"
    assert " ".join(visitor.state.deck) == Deal.objects.get().deck


def test_pictures_and_voice_can_be_chosen_beside_the_button():
    visitor = Visitor().look().submit("form#daily-start", pictures="1")
    assert visitor.page.select("#table.pictures")


def test_dealing_leaves_alone_a_switch_that_was_changed_elsewhere():
    visitor = Visitor().look()
    stale = visitor.page
    visitor.get("/settings/").submit("form#settings", pictures="1").page = stale
    visitor.submit("form#daily-start")
    assert visitor.player.preferences["pictures"]


@pytest.mark.slow
def test_the_same_moves_meet_the_same_replies_and_the_server_scores_them():
    one, other = Visitor().deal(), Visitor("Europe/Paris").deal()
    assert one.url != other.url
    assert one.hand == other.hand
    assert one.finish().state.moves == other.finish().state.moves
    books = one.page.select_one("[data-seat][data-you]")["data-books"]
    assert tallies() == {int(books): 2}
    one.follow("a#results")
    for name, number in (("data-counted-books", books), ("data-finishers", "2")):
        (element,) = one.page.select(f"[{name}]")
        assert element[name] == element.get_text() == number


def test_leaving_and_starting_again_resumes_the_same_game():
    visitor = Visitor().deal().move()
    url, version = visitor.url, visitor.version
    assert visitor.look().read("#play") == "Carry on"
    assert visitor.read("[data-counted-books]") is None
    assert visitor.read("[data-finishers]") == "0"
    assert (visitor.deal().url, visitor.version) == (url, version)
    assert visitor.post("/daily/start/").url == url
    visitor.let_normal_finish()
    assert visitor.post("/daily/start/").url == url
    assert Table.objects.count() == 1


def test_the_table_is_fixed_and_gives_no_hints():
    visitor = Visitor().deal()
    url, before = visitor.url, visitor.state
    assert not visitor.page.select("form#switch, #hint:not([hidden])")
    for do in ("again", "leave", "rearrange", "stand-in", "hints-on"):
        visitor.act(do)
    stranger = Visitor().look().get(url)
    assert stranger.hand == []
    stranger.post(
        f"{url}act/", do="ask", version=before.version, rank=visitor.hand[0][:-1], target=1
    )
    assert visitor.state == before
    assert not before.options.hints
    assert visitor.get(f"{url}history/").status == 200
    assert visitor.get(url).let_normal_finish().act("again").state.number == 1


def test_a_better_second_try_leaves_the_board_unchanged():
    visitor = Visitor().deal()
    score(Attempt.objects.get(), 2)
    board = visitor.look().read("#leaderboard")
    assert visitor.deal().title == "Practice: deal 161"
    score(Attempt.objects.get(counted=False), 13)
    assert visitor.look().read("#leaderboard") == board
    assert visitor.read("[data-counted-books]") == "2"
    assert "13 books. It was practice" in visitor.read("#last-practice")
    assert tallies() == {2: 1}


def test_an_open_day_is_practised_only_after_your_own_try_is_finished():
    Visitor().deal().let_normal_finish()
    visitor = Visitor().look()
    for _ in ("before starting", "in the middle"):
        assert "once you have finished" in visitor.post(f"/daily/{DAY}/practise/").text
        visitor.deal()
    assert not Attempt.objects.filter(counted=False).exists()


def test_a_day_skipped_at_the_date_line_can_be_played_and_keeps_the_streak(clock):
    clock.move_to(NOON - timedelta(1))
    visitor = Visitor("America/Los_Angeles").deal().let_normal_finish()
    clock.move_to(CLOSING - timedelta(hours=14))
    assert visitor.fly_to("Australia/Sydney").look().day_shown == "2026-06-11"
    assert visitor.read("#streak") == "1 day"
    assert visitor.catch_up().title == "Daily Deal 161"
    visitor.let_normal_finish().deal().let_normal_finish()
    assert visitor.look().read("#streak") == "3 days"
    assert not visitor.page.select("#missed-day")


def test_catching_up_gives_one_try_and_only_at_an_open_day_that_has_come(clock):
    visitor = Visitor().look()
    for day in (DAY + timedelta(1), CLOSED_DAY, "2025-01-01"):
        visitor.post(f"/daily/{day}/start/")
    assert not Attempt.objects.exists()
    clock.move_to(CLOSING - SECOND)
    url = visitor.deal(DAY).let_normal_finish().url
    assert visitor.post(f"/daily/{DAY}/start/").url == url
    assert Attempt.objects.get().counted


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Europe/Paris"])
def test_a_shared_link_deals_the_cards_that_were_played(zone):
    sender = Visitor("America/Los_Angeles").deal()
    hand = sender.hand
    link = sender.let_normal_finish().look().read("[data-share-text]").split()[-1]
    assert Visitor(zone).get(link).submit("form#daily-start").hand == hand


def test_a_link_from_tomorrow_says_when_its_deal_comes_and_keeps_its_address():
    visitor = Visitor().look(DAY + timedelta(1))
    assert "reaches you in 12 hours" in visitor.text
    assert not visitor.page.select("form#daily-start")
    assert visitor.fly_to("Pacific/Auckland").reload().read("#play") == "Deal the cards"


@pytest.mark.parametrize("page", ["/", "/me/", "table"])
def test_a_lapsed_try_is_never_offered_as_the_daily_deal(clock, page):
    visitor = Visitor().deal().move()
    address = visitor.url if page == "table" else page
    assert "Daily Deal 161" in visitor.get(address).text
    clock.move_to(CLOSING)
    assert "Daily Deal 161" not in visitor.get(address).text
    assert "Practice: deal 161" in visitor.text
    assert "closed before you finished" in visitor.look(DAY).text


def test_your_own_side_opens_at_once_and_the_record_once_the_day_closes(clock):
    visitor = Visitor()
    tables = [visitor.deal().let_normal_finish().url for _ in ("counted", "practice")]
    assert tables[0] != tables[1]
    assert not visitor.page.select("a#record")
    assert not visitor.follow("#look-back").page.select("a#record")
    clock.move_to(CLOSING - SECOND)
    assert [statuses_afterwards(visitor, table) for table in tables] == [[200, 403]] * 2
    clock.shift(SECOND)
    assert [statuses_afterwards(visitor, table) for table in tables] == [[200, 200]] * 2


def test_a_closed_day_is_practised_freely_and_never_counted():
    visitor = Visitor().deal(CLOSED_DAY)
    url, hand = visitor.url, visitor.hand
    assert visitor.title == "Practice: deal 158"
    assert visitor.state.options.hints
    assert visitor.look(CLOSED_DAY).follow("#resume-practice").url == url
    assert statuses_afterwards(visitor.let_normal_finish(), url) == [200, 200]
    assert visitor.deal(CLOSED_DAY).hand == hand
    assert tallies(CLOSED_DAY) == {}
    assert visitor.look().read("#best-streak") == "0 days"


def test_a_double_tap_on_practise_makes_one_game():
    visitor = Visitor().look(CLOSED_DAY)
    urls = {visitor.post(f"/daily/{CLOSED_DAY}/practise/", once="tap").url for _ in range(2)}
    assert len(urls) == Attempt.objects.count() == 1


def test_a_game_begun_before_midnight_counts_for_its_own_day(clock):
    clock.move_to(NOON + timedelta(hours=11, minutes=59))
    visitor = Visitor().deal()
    url = visitor.url
    visitor.look()
    clock.move_to(CLOSING - SECOND)
    assert visitor.submit("form#daily-start").url == url
    assert visitor.look().follow("#left-overnight").url == url
    assert visitor.let_normal_finish().follow("a#results").day_shown == "2026-06-10"
    assert visitor.read("[data-finishers]") == "1"
    assert visitor.look().read("[data-finishers]") == "0"
    assert visitor.read("#streak") == "1 day"
    assert not visitor.page.select("#left-overnight")


def test_a_game_finished_once_its_day_has_closed_is_practice(clock):
    visitor = Visitor().deal()
    clock.move_to(CLOSING)
    assert visitor.let_normal_finish().title == "Practice: deal 161"
    assert "It was practice" in visitor.follow("a#results").text
    assert visitor.read("[data-counted-books]") is None
    assert tallies() == {}


def test_an_overdue_game_is_marked_as_practice_once_anyone_looks(clock):
    late, finished = Visitor().deal(), Visitor().deal().let_normal_finish()
    in_time = Visitor("Pacific/Kiritimati").deal()
    clock.move_to(CLOSING)
    Visitor().look()
    titles = [visitor.reload().title for visitor in (late, finished, in_time)]
    assert titles == ["Practice: deal 161", "Daily Deal 161", "Daily Deal 162"]


def test_a_result_is_saved_with_its_last_move_or_not_at_all(monkeypatch):
    visitor = Visitor().deal()

    def crash(attempt, **options):
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(Attempt, "save", crash)
        with pytest.raises(OSError):  # noqa: PT011
            change_table(visitor.token, turns.played_out)
    assert not store.load(visitor.token).over
    visitor.let_normal_finish()
    assert sum(tallies().values()) == 1


def test_an_ordinary_game_is_no_attempt():
    visitor = Visitor().look().play_computer(players="4").let_normal_finish()
    assert visitor.phase == "over"
    assert tallies() == {}
