"""Records, the latest games and their look backs."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.game import deal
from games.engine.moves import Ask, Draw
from games.engine.rules import Rules
from games.families.scores.feats import feats_in
from tests.dailydeal.visitors import Visitor
from tests.families.factories import make_family
from tests.families.scores.crowd import busy_family
from tests.families.scores.playing import Reader, moved_to_new_device, play, players, table_of
from tests.positions import stacked_deck

pytestmark = pytest.mark.django_db


def holder(reader, family, feat):
    return reader.get(family.url).read(f"[data-record={feat}] bdi")


def test_luck_is_the_odds_against_the_rank_asked_for_being_on_top_of_the_pond():
    deck = stacked_deck("7 7 K 2 3 4 5", "9 9 5 5 6 Q Q", pond="J 9")
    game = deal(deck, 2)
    for move in (Ask(0, 1, "7"), Draw(0), Ask(1, 0, "9"), Draw(1)):
        game = game.play(move)
    # Two nines were among 37 cards.
    assert feats_in(game.view(None), deck) == [
        {"trips": (1, "")},
        {"trips": (1, ""), "luck": (18, "9")},
    ]
    assert feats_in(game.view(None), deck, ordinary_cards=False)[1] == {"trips": (1, "")}


def test_a_record_goes_to_whoever_equals_it_and_returns_when_they_leave():
    ann, bo, cy = players("Ann", "Bo", "Cy")
    family, reader = make_family(ann, bo, cy), Reader(ann)
    books = len(play(table_of(bo, ann, family=family), 0).game.books[0])
    assert holder(reader, family, "books") == "Bo"
    assert reader.read("[data-record=books] small") == f"{books} books"
    play(table_of(cy, ann, family=family), 0)
    assert holder(reader, family, "books") == "Cy"
    family.members.filter(player=cy).delete()
    assert holder(reader, family, "books") == "Bo"


def test_pairs_are_a_record_of_their_own():
    ann, bo = players("Ann", "Bo")
    family, reader = make_family(ann, bo), Reader(ann)
    play(table_of(ann, bo, family=family), 0)
    play(table_of(ann, bo, family=family, rules=Rules(book_size=2, ranks=7)), 1)
    assert (holder(reader, family, "books"), holder(reader, family, "pairs")) == ("Ann", "Bo")


def test_the_five_latest_games_are_listed_latest_first():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    token = table_of(ann, bo, family=family, seats=3)
    for winners in ((1,), (0,), (0,), (0,), (0, 1), (1,)):
        play(token, *winners)
    verdicts = Reader(ann).get(family.url).read_all(".game-verdict > span")
    assert verdicts == ["Bo won", "A shared win", "Ann won", "Ann won", "Ann won"]


def test_a_member_who_did_not_play_can_look_back_and_step_through():
    ann, bo, cy = players("Ann", "Bo", "Cy")
    family = make_family(ann, bo, cy)
    token = table_of(ann, bo, family=family)
    play(token, 0)
    reader = Reader(cy).get(family.url).follow("[data-family-game]")
    assert reader.read_all(".highlight h2") == ["The best catch", "Where the game turned"]
    assert reader.page.select_one(".story-next .sun")["href"] == family.url
    assert reader.follow("#step-through").read_all(".face-up-seat bdi") == ["Ann", "Bo"]


def test_a_member_looks_back_from_their_own_seat_even_on_a_new_device():
    ann, bo = players("Ann", "Bo")
    family = make_family(ann, bo)
    play(table_of(ann, bo, family=family), 1)
    reader = Reader(moved_to_new_device(family, bo)).get(family.url).follow("[data-family-game]")
    assert reader.read(".highlight h2") == "Your best catch"
    assert reader.follow("#step-through").read_all(".face-up-seat bdi") == ["Ann", "You"]


def test_only_members_open_a_familys_look_backs_and_head_to_heads():
    ann, bo, guest = players("Ann", "Bo", "Gus")
    family, guests_own = make_family(ann, bo), make_family(guest)
    game = f"games/{play(table_of(ann, bo, guest, family=family), 0).game_id}/"
    rival = f"head-to-head/{family.members.get(player=ann).pk}/"
    for page in (game, f"{game}?step=3", rival):
        assert Reader(bo).client.get(family.url + page).status_code == 200
        assert Reader(guest).client.get(guests_own.url + page).status_code == 404
    family.members.filter(player=bo).delete()
    for outsider in (Reader(bo), Reader(guest), Visitor()):
        for page in (game, f"{game}?step=3", rival):
            assert outsider.client.get(family.url + page).status_code != 200
            assert "Ann" not in outsider.get(family.url + page).text


def test_names_stay_text():
    ann, bo = players("<i>Ann</i>", '"><i>{name}')
    family = make_family(ann, bo)
    play(table_of(ann, bo, family=family), 1)
    reader = Reader(ann).get(family.url)
    assert not reader.page.select("i")
    assert reader.read(".game-verdict > span") == '"><i>{name} won'


def test_the_page_makes_as_many_queries_for_forty_members_as_for_two(thorough):
    def queries(members, games):
        family = busy_family(members, games, deals=7)
        reader = Reader(family.members.order_by("pk")[0].player).get(family.url)
        with CaptureQueriesContext(connection) as made:
            reader.reload()
        assert len(reader.figures("data-today-books")) == members
        assert sum(reader.figures().values()) == games
        assert reader.page.select("#family-wins > table .own-line")
        return len(made)

    assert queries(40, 5000 if thorough else 100) == queries(2, 1)
