import pytest

from games.engine.record import Record
from games.players.viewer import Viewer
from games.tables.live import broadcast
from games.tables.models import Game, Seat
from games.tables.operations import dispatch
from games.tables.play import journal
from games.tables.play.kinds import Kind
from games.tables.play.protocol import Message
from games.tables.signals import game_finished
from tests.people import Person
from tests.tables.helpers import HANDS, all_at_once, ended, friends_playing, known_game

pytestmark = pytest.mark.django_db


def test_a_hit_hands_the_cards_over_and_the_book_goes_down():
    person = known_game().submit("form#ask", rank="7", target=1)
    assert [card[:-1] for card in person.hand] == ["2", "3", "4", "K"]
    assert person.page.select_one("[data-you]")["data-books"] == "1"
    assert "Go again!" in person.text


def test_a_miss_waits_for_the_pond_and_then_the_computer_replies_in_the_same_save():
    person = known_game().submit("form#ask", rank="K", target=1)
    assert (person.phase, person.version) == ("fish", 2)
    person.submit("form#fish")
    assert (person.phase, person.version) == ("ask", 3)
    assert person.state.moves[:2] == ("p,0,1,K", "p,0")
    assert set(map(journal.by_computer, person.state.moves[2:])) == {True}


def test_automatic_draws_need_no_tap():
    person = known_game()
    url = person.url
    person.post("/settings/", auto_draw=1).get(url).submit("form#ask", rank="K", target=1)
    assert (person.phase, person.state.moves[1]) == ("ask", "p,0")


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"rank": "9", "target": 1}, "only ask for a card that you hold"),
        ({"rank": "<b>", "target": 1}, "only ask for a card that you hold"),
        ({"rank": "7", "target": 0}, "cannot ask yourself"),
        ({"rank": "7", "target": 9}, "Pick one of the players"),
        ({"rank": "7", "target": "-1"}, "pick a player"),
        ({"rank": "7", "target": "9" * 5000}, "pick a player"),
        ({"target": 1}, "Pick one of your cards first"),
        ({"do": "fish"}, "Ask someone for a card first"),
        ({"do": "cheat"}, "could not follow that"),
        ({"do": "again"}, "Finish this game first"),
        ({"do": "leave"}, "cannot be done at this table"),
        ({"do": "nudge"}, "had moved on"),
        ({"rank": "7", "target": 1, "version": 0}, "had moved on"),
        ({"rank": "7", "target": 1, "version": "x"}, "had moved on"),
    ],
)
def test_a_bad_move_changes_nothing_and_gets_the_table_with_a_sentence(fields, sentence):
    person = known_game()
    before = person.state
    person.submit("form#ask", **fields)
    assert (person.status, person.phase, person.state == before) == (200, "ask", True)
    assert sentence in person.page.select_one("#toast").text


def test_a_repeated_move_is_made_once():
    person = known_game("7 7 K K 2 3 4", HANDS[1])
    for _ in range(2):
        person.act("ask", rank="7", target=1, version=1)
    assert person.state.moves == ("p,0,1,7",)


def test_a_move_cannot_be_made_by_opening_an_address():
    person = known_game()
    move = {"do": "ask", "rank": "7", "target": 1, "version": 1}
    assert person.client.get(f"{person.url}act/", move).status_code == 405
    person.client.get(f"{person.url}news/", move)
    assert person.state.moves == ()


def test_another_browser_sees_no_cards_and_cannot_move():
    owner = known_game()
    for other in (Person(), Person().play_computer()):
        other.get(owner.url)
        assert (other.phase, other.page.select("[data-card], form#ask")) == ("wait", [])
        assert "do not have a seat" in other.act("ask", rank="7", target=1).text
    assert owner.state.moves == ()


def test_a_friend_cannot_move_out_of_turn():
    _, guest = friends_playing("Ann", "Bo", hands=HANDS)
    assert "not your turn" in guest.act("ask", rank="7", target=0).text


@pytest.mark.django_db(transaction=True)
def test_simultaneous_moves_on_one_version_apply_exactly_once():
    host, _ = friends_playing("Ann", "Bo", hands=("7 9 5 6 Q 2 3", HANDS[1]))
    viewer, token, version = Viewer.of(host.player), host.token, host.version
    hits = [Message("ask", version=version, rank=rank, target=1) for rank in "7956Q" * 2]
    outcomes = all_at_once([lambda hit=hit: dispatch.handle(token, viewer, hit) for hit in hits])
    assert sum(outcome.refusal is None for outcome in outcomes) == 1
    assert (host.state.version, len(host.state.moves)) == (version + 1, 1)


def test_a_failed_broadcast_does_not_fail_the_move(monkeypatch):
    person = known_game()

    def broken_layer():
        raise ConnectionError

    monkeypatch.setattr(broadcast, "get_channel_layer", broken_layer)
    assert person.submit("form#ask", rank="7", target=1).version == 2


@pytest.mark.parametrize("snapshot", [{}, {"format": 1, "hands": 3}, []])
def test_a_lost_snapshot_is_rebuilt_from_the_moves(snapshot):
    person = known_game().move().move().move()
    before = person.state
    Game.objects.update(snapshot=snapshot)
    assert person.state == before


def test_the_end_is_stored_and_its_record_replays_to_it():
    person = Person().play_computer(players=3, preset="ours", rule=["short"]).finish()
    end = person.state.game
    seats = Seat.objects.order_by("number")
    assert [seat.books for seat in seats] == [len(books) for books in end.books]
    assert tuple(seat.number for seat in seats if seat.won) == end.view(None).winners
    download = person.client.get(person.page.select_one("a#record")["href"])
    record = Record.parse(download.content.decode())
    assert (record.replay() == end, record.levels) == (True, (None, "normal", "normal"))


def test_the_last_move_and_its_result_are_saved_together_or_not_at_all():
    def fail(**details):
        raise RuntimeError

    person = Person().play_computer(preset="ours", rule=["short"])
    game_finished.connect(fail)
    try:
        with pytest.raises(RuntimeError):
            person.finish()
    finally:
        game_finished.disconnect(fail)
    assert not person.state.over
    assert not Seat.objects.exclude(books=None).exists()


@pytest.mark.parametrize("do", ["again", "leave", "stand-in", "let-in", "rearrange", "hints-on"])
def test_a_fixed_table_refuses_every_change_of_seats_or_game(do):
    person = ended(known_game(kind=Kind.DAILY, hints=False))
    before = person.state
    assert "cannot be done at this table" in person.act(do).text
    assert person.state == before
    assert person.page.select("#switch, #again") == []
