"""Seats keep their rows, and a deleted player leaves every table playable."""

import pytest

from games.players.models import Player
from games.tables.models import Seat
from games.tables.operations.commit import change_table, show_new_name
from games.tables.play import seating
from games.tables.play.state import Setup
from tests.people import Person
from tests.tables.helpers import HANDS, ended, friends_playing, lobby_of, news

pytestmark = pytest.mark.django_db

DELETIONS = [
    lambda player: player.delete(),
    lambda player: Player.objects.filter(pk=player.pk).delete(),
]


def rows():
    return dict(Seat.objects.values_list("name", "pk"))


def names(state):
    return [seat.name for seat in state.seats]


def test_a_seat_keeps_its_row_from_the_lobby_to_the_result():
    ann, bo, cy = lobby_of("Ann", "Bo", "Cy", players=4)
    first = rows()
    bo.act("leave")
    change_table(ann.token, lambda state: seating.rearranged(state, Setup(2)))
    assert rows() == {"Ann": first["Ann"], "Cy": first["Cy"]}
    ann.submit("form#start")
    cy.reload().act("leave")
    ended(ann)
    assert rows() == {"Ann": first["Ann"], "Wren": first["Cy"]}
    assert sum(Seat.objects.values_list("books", flat=True)) == 13


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda state, new: seating.seated(state, new), ["Dot", "Bo", "Dot 2"]),
        (lambda state, new: seating.vacated(state, state.seats[1]), ["Dot"]),
    ],
    ids=["sits", "leaves"],
)
def test_a_rename_survives_someone_else_sitting_or_leaving_at_that_moment(change, expected):
    ann, _ = lobby_of("Ann", "Bo", players=3)
    newcomer = Player.objects.create(adjective="kind", animal="owl", typed_name="Dot")

    def decide(state):
        Player.objects.filter(pk=ann.player.pk).update(typed_name="Dot")
        show_new_name(ann.player)
        return change(state, newcomer)

    assert names(change_table(ann.token, decide)) == names(ann.state) == expected


@pytest.mark.parametrize("delete", DELETIONS)
def test_a_computer_plays_on_for_a_player_deleted_on_their_turn(delete):
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    delete(ann.player)
    assert (bo.reload().phase, names(bo.state)) == ("ask", ["Wren", "Bo"])
    assert "Someone has left the table" in bo.text


@pytest.mark.parametrize("delete", DELETIONS)
def test_a_deleted_player_frees_a_lobby_seat_and_leaves_results_unchanged_but_nameless(delete):
    ann, bo = friends_playing("Ann", "Bo", preset="little")
    ended(ann, bo).act("rearrange")
    results = Seat.objects.filter(game__number=1).order_by("number")
    before = list(results.values_list("pk", "books", "won"))
    delete(bo.player)
    assert names(ann.state) == ["Ann"]
    assert list(results.values_list("pk", "books", "won")) == before
    assert [seat.name for seat in results] == ["Ann", "Someone"]


def test_everyone_at_a_table_can_be_deleted_at_once():
    ann, _ = friends_playing("Ann", "Bo")
    Person().play_computer()
    Player.objects.all().delete()
    assert ann.state.over
    assert not rows().keys() & {"Ann", "Bo"}


def test_a_table_left_on_a_computers_turn_moves_on_when_it_is_next_looked_at():
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    Seat.objects.filter(player=ann.player).update(player=None)
    news(bo)
    assert bo.reload().phase == "ask"
