"""A stored game that cannot be read harms nothing else."""

import pytest

from games.engine.snapshot import book_counts
from games.tables.models import Game, Seat
from games.tables.storage import store
from tests.people import Person

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 99},
        {"deck": "7H 7H"},
        {"deck": ""},
        {"moves": "nonsense"},
        {"moves": "p,1,1,7"},
        {"rules": {"book_size": 3}},
        {"rules": "classic"},
        {"level": "genius"},
        {"company": "pirates"},
        {"seat_count": 5},
        {"first": 9},
    ],
    ids=str,
)
def test_an_unreadable_game_gives_one_apology_and_one_log_line(damage, caplog):
    person = Person().play_computer().move()
    broken, state = person.url, person.state
    sound = person.play_computer().url
    Game.objects.filter(pk=state.game_id).update(**damage)

    assert person.get(broken).status == 500
    assert "Sorry, we cannot open this game" in person.text
    [line] = caplog.records
    assert line.getMessage().startswith(f"Game {state.game_id} cannot be read")
    assert not line.exc_info

    assert person.get(sound).move().version == 2
    assert person.get("/").status == person.get("/me/").status == 200
    assert person.host(name="Renamed").status == 200


def test_an_unreadable_game_is_left_out_of_those_read_with_it():
    broken, sound = Person().play_computer(), Person().play_computer()
    Game.objects.filter(table__token=broken.token).update(rules="classic", snapshot=[])
    assert list(store.load_each([broken.token, sound.token], {})) == [sound.token]


def test_a_game_that_has_lost_a_seat_is_unreadable():
    person = Person().play_computer()
    Seat.objects.filter(number=1).update(number=4)
    assert "Sorry, we cannot open this game" in person.reload().text


@pytest.mark.parametrize(
    "damage", [{"format": 0}, {"turn": 7}, {"hands": ["AH"]}, {"pond": ""}, {"log": None}], ids=str
)
def test_a_damaged_snapshot_is_rebuilt_from_the_moves(damage):
    person = Person().play_computer().move().move()
    game = person.state.game
    Game.objects.update(snapshot=Game.objects.get().snapshot | damage)
    assert person.state.game == game
    assert person.reload().move().version == 4


def test_a_sound_snapshot_spares_the_replay(monkeypatch):
    person = Person().play_computer().move().move()
    monkeypatch.delattr("games.tables.play.state.TableState.replay")
    assert person.state.game.log


@pytest.mark.parametrize("seats", [2, 4])
def test_a_game_opens_as_it_was_left_after_every_move_and_its_snapshot_has_its_books(seats):
    person = Person().play_computer(players=seats, preset="ours", rule=["short"])
    while not (state := person.state).over:
        *_, replayed = state.replay()
        assert state.game == replayed
        assert book_counts(Game.objects.get().snapshot) == list(map(len, replayed.books))
        person.move()


def test_a_snapshot_is_not_used_with_other_moves_than_its_own():
    person = Person().play_computer(preset="ours", rule=["short"]).finish()
    earlier, *_ = (state := person.state).moves
    Game.objects.update(moves=earlier)
    assert person.state.game == list(state.replay())[1]
