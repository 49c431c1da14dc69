import pytest

from games.players.models import Player
from tests.people import Person

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_game_can_be_played_with_forms_alone(players):
    person = Person().play_computer(players=players).finish()
    assert sum(int(seat["data-books"]) for seat in person.page.select("[data-seat]")) == 13


def test_looking_stores_nobody():
    person = Person()
    for url in ("/", "/how-to-play/", "/friends/", "/settings/", "/new/", "/healthz"):
        assert person.get(url).status == 200
    assert not Player.objects.exists()
    assert "gofish_session" not in person.client.cookies
