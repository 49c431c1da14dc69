from itertools import pairwise

import pytest

from games.classes.demonstration import frames
from games.engine.rules import CLASSIC, Rules
from games.tables.models import Game
from tests.classes.school import Teacher

RULES = [CLASSIC, Rules(2, 5, named=True, alike=("A",)), Rules(4, 7, 5, True, True), Rules(2, 4)]


@pytest.mark.parametrize("rules", RULES)
def test_every_card_is_somewhere_in_every_frame_and_only_lit_cards_move(rules):
    shown = list(frames(rules, 7))
    for frame in shown:
        held = sum(len(frame.hand(n)) + len(frame.books(n)) * rules.book_size for n in (0, 1))
        assert held + len(frame.game.pond) == len(rules.pack)
    for before, after in pairwise(shown):
        moved = {card for n in (0, 1) for card in set(before.hand(n)) ^ set(after.hand(n))}
        assert moved == (set() if after.kind == "question" else set(after.lit))
    assert shown[-1].game.over


@pytest.mark.parametrize("seed", range(3))
def test_a_classic_game_opens_with_a_catch_and_soon_has_a_miss_and_a_book(seed):
    opening = list(frames(CLASSIC, seed))[:16]
    assert opening[2].event.given
    assert {frame.kind for frame in opening} == {"deal", "question", "answer", "draw", "book"}


@pytest.mark.django_db
def test_it_shows_the_classes_pack_step_by_step_without_scripts_and_stores_nothing():
    teacher = Teacher().open_class(pack="happy-families.en")

    def follow(link):
        page = teacher.get(teacher.page.select_one(link)["href"]).page
        return [
            [card["aria-label"] for card in hand.select("[data-card]")]
            for hand in page.select(".demo-hand")
        ]

    dealt = follow("#to-demonstration")
    assert [len(hand) for hand in dealt] == [5, 5]
    assert teacher.page.select(".pack-card .set-name")
    assert follow("#later") == dealt
    assert "Buck, do you have" in teacher.text
    assert [len(hand) for hand in follow("#later")] == [6, 4]
    assert follow("#earlier") == dealt
    assert "Keep your own cards secret" in teacher.look(f"demonstration/1/{10**30}/").text
    assert not Game.objects.exists()
