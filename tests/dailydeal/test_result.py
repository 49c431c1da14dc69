"""The first screen after a try, and the text that is shared from it."""

import pytest

from dailydeal.display import share_text
from dailydeal.leaderboard import Spread
from dailydeal.models import Deal
from dailydeal.summary import cheer
from games.engine.cards import RANKS
from games.tables.models import Game
from games.tables.storage.skills import skill_of
from games.tables.wording.ranks import CREATURES
from tests.dailydeal.results import DAY, score
from tests.dailydeal.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_a_result_shows_its_creatures_par_skill_and_streak(settings):
    settings.PUBLIC_URL = "https://fish.example.org"
    visitor = Visitor().deal().move().let_normal_finish()
    state = visitor.state
    caught, skill = state.game.books[0], skill_of(state.game_id, 0).skill
    Deal.objects.update(average_books=2.5)
    visitor.look()
    assert caught
    assert [each["data-creature"] for each in visitor.page.select("[data-creature]")] == [*caught]
    assert visitor.page.select_one("[data-skill]")["data-skill"] == str(skill)
    assert visitor.read_all(".stats dd") == ["3", str(skill), "1"]
    text = visitor.page.select_one("[data-share-text]").get_text()
    link = f"{settings.PUBLIC_URL}/daily/{DAY}/"
    assert text == share_text(DAY, len(caught), link, 3, skill, marks="🟢")
    assert not [rank for rank in RANKS if str(CREATURES[rank][0]) in text]
    assert visitor.follow("#your-game").status == 200


def test_practice_changes_neither_the_creatures_nor_the_skill():
    visitor = Visitor().deal().move().let_normal_finish()
    shown = visitor.look().read("#deal")
    assert visitor.deal().move().move().move().let_normal_finish().look().read("#deal") == shown


def test_a_result_outlives_damage_to_its_game():
    visitor = Visitor().deal()
    score(visitor.player.attempts.get(), 4)
    Game.objects.update(format=99)
    assert visitor.look().read("[data-counted-books]") == "4"
    assert len(visitor.page.select(".creatures .art")) == 4


def test_no_books_is_not_called_a_failure():
    visitor = Visitor().deal()
    score(visitor.player.attempts.get(), 0)
    Visitor().deal().let_normal_finish()
    assert visitor.look().read(".headline").startswith("The fish were shy!")
    assert visitor.read("[data-counted-books]") == "0"
    assert "%" not in visitor.text


@pytest.mark.parametrize(
    ("books", "players", "par", "skill", "cards", "words"),
    [
        (2, (0, 1, 2), 3, 10, 5, "Nobody has caught more!"),
        (1, (8, 1, 2), 3, 10, 5, "You beat 80% of the other players."),
        (1, (2, 1, 1), 0, 10, 5, "That beats the target. What a catch!"),
        (1, (0, 1), 1, 10, 5, "Right on target!"),
        (1, (0, 1, 20), 3, 90, 5, "You asked well. The rest was luck."),
        (1, (0, 1), None, None, 5, "Every catch counts."),
        (0, (3,), 0, 10, 5, "You still reeled in 5 cards."),
        (0, (1, 30), 3, 10, 0, "New fish come every day."),
    ],
)
def test_the_cheer_is_the_best_of_what_is_true(books, players, par, skill, cards, words):
    assert cheer(books, Spread(players), par, skill, cards) == words


@pytest.mark.parametrize(
    ("books", "par", "skill", "middle"),
    [
        (4, 3, 72, ["🎣🐠🐠🐠🐠", "I made 4 books!", "Target 3 · Skill 72 of 100"]),
        (0, 0, 0, ["🎣", "0 books: the fish were shy!", "Target 0 · Skill 0 of 100"]),
        (1, None, None, ["🎣🐠", "I made 1 book!"]),
    ],
)
def test_the_shared_text_holds_books_par_skill_and_a_link(books, par, skill, middle):
    lines = share_text(DAY, books, "link", par, skill).split("\n")
    assert lines == ["Go Fish Daily Deal 161", *middle, "link"]
