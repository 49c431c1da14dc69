"""Normal's replies never change.

Each line of `stored_deals.jsonl` is a deal as it was once played. "2>0:K" is seat 2 asking seat 0
for kings. The person is seat 0, and the other questions are the computers' replies.
"""

import json
from pathlib import Path

import pytest

from dailydeal import attempts, par
from dailydeal.deals import PLAYER_SEAT
from dailydeal.models import Deal
from games.engine.moves import Ask, Draw
from games.players.models import Player
from games.tables.play import turns
from games.tables.storage import store
from tests.dailydeal.results import DAY

DEALS = list(
    map(json.loads, Path(__file__).with_name("stored_deals.jsonl").read_text().splitlines())
)
WHY = (
    "Normal, or the randomness that it is given, no longer plays as it did. A site that upgraded"
    " while a Daily Deal was open would rank two different games on one board, against a par from"
    " only one of them. Undo the change, or make it a new level. Do not update the stored deals."
)

each_deal = pytest.mark.parametrize("stored", DEALS, ids=lambda stored: stored["secret"][:6])


def questions_in(state):
    return [f"{ask.seat}>{ask.target}:{ask.rank}" for ask in state.game.view(None).questions]


@each_deal
@pytest.mark.django_db
@pytest.mark.usefixtures("clock")
def test_the_same_questions_meet_the_same_replies_in_every_release(stored):
    Deal.objects.create(day=DAY, deck=stored["deck"], secret=stored["secret"])
    player = Player.objects.create(adjective="sunny", animal="fox")
    state = store.load(attempts.claim(player, DAY).game.table.token)
    expected = stored["questions"].split()
    while not state.over:
        asked = questions_in(state)
        assert asked == expected[: len(asked)], WHY
        if state.game.draw_due:
            move = Draw(PLAYER_SEAT)
        else:
            target, rank = expected[len(asked)].partition(">")[2].split(":")
            move = Ask(PLAYER_SEAT, int(target), rank)
        state = turns.settled(turns.played(state, move))
    assert questions_in(state) == expected, WHY
    assert [len(books) for books in state.game.books] == stored["books"], WHY


@each_deal
def test_par_rests_on_the_same_plays_in_every_release(stored):
    deal, plays = Deal(deck=stored["deck"], secret=stored["secret"]), stored["par_plays"]
    assert par.books_made(deal, len(plays)) == plays, WHY
