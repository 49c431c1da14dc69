import pytest

from games.classes.models import FirstTap
from tests.classes.school import under_way
from tests.people import Person

pytestmark = pytest.mark.django_db


def question(*tablets):
    """Whoever's turn it is asks. Gives them, whoever was asked, the step and that hand before."""
    while True:
        asker, asked = sorted(tablets, key=lambda each: each.reload().phase == "wait")
        if asker.phase == "ask":
            hand, step = asked.hand, len(asker.state.moves) + 1
            asker.move()
            return asker, asked, step, hand
        asker.move()


def tap(tablet, step, card, game=1, token=""):
    url = f"/t/{token or tablet.token}/first-tap/"
    sent = tablet.another_tab().post(url, game=game, step=step, card=card)
    return sent.response.json()["kept"] if sent.status == 200 else sent.status


def test_only_the_first_tap_at_a_question_is_kept_however_often_it_is_sent():
    _teacher, *tablets = under_way()
    _asker, asked, step, hand = question(*tablets)
    assert all(tap(asked, step, card) is True for card in (hand[0], hand[0], "", hand[1]))
    assert list(FirstTap.objects.values_list("step", "card")) == [(step, hand[0])]


def test_a_tap_that_could_not_have_been_made_is_not_kept():
    teacher, *tablets = under_way()
    asker, asked, step, hand = question(*tablets)
    not_held = next(card for card in asker.state.deck if card not in hand)
    assert [
        tap(asker, step, ""),
        tap(teacher, step, "", token=asked.token),
        tap(asked, step, not_held),
        tap(asked, step, "x" * 500),
        tap(asked, 0, ""),
        tap(asked, 999, ""),
        tap(asked, "one", ""),
    ] == [False] * 7
    assert tap(asked, step, "", game=2) == tap(asked, step, "", game=10**16) == 404
    assert tap(Person().get("/"), step, "", token=asked.token) == 404
    assert not FirstTap.objects.exists()


def test_no_tap_is_asked_for_or_kept_outside_a_class():
    player = Person().play_computer()
    assert not player.page.select("script[src*=first-taps]")
    while not any(entry.split(",")[2:3] == ["0"] for entry in player.state.moves):
        player.move()
    steps = range(1, len(player.state.moves) + 1)
    assert not any(tap(player, step, "") for step in steps)


def test_taps_are_deleted_with_their_class():
    teacher, *tablets = under_way()
    _asker, asked, step, _hand = question(*tablets)
    assert tap(asked, step, "") is True
    teacher.post(teacher.home + "delete/")
    assert not FirstTap.objects.exists()
