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
    for url in (
        "/",
        "/how-to-play/",
        "/friends/",
        "/settings/",
        "/new/",
        "/settings/name/",
        "/healthz",
    ):
        assert person.get(url).status == 200
    assert not Player.objects.exists()
    assert "gofish_session" not in person.client.cookies


def test_the_ready_made_name_on_the_home_page_is_the_one_that_plays():
    person = Person().get("/")
    shown = person.page.select_one(".who bdi").text
    assert person.submit("form#new-game").state.seats[0].name == shown


def test_a_ready_made_name_is_explained_and_changed_from_the_home_page():
    person = Person().get("/")
    assert "We made it up" in person.get(person.page.select_one("a.who")["href"]).text
    assert "too long" in person.submit("form#your-name", name="x" * 21, animal="owl").text
    assert "another name" in person.submit("form#your-name", name="You").text
    person.submit("form#your-name", name="<Nana>")
    assert (person.url, person.page.select_one(".who bdi").text) == ("/", "<Nana>")
    assert person.player.animal == "owl"
    assert "We made it up" not in person.get("/friends/").text
