"""A finished game's story, stepping through it, and what stays face down."""

import re
from dataclasses import replace
from datetime import timedelta
from itertools import combinations
from random import Random

import pytest
import time_machine
from django.utils import timezone

from games.engine.moves import Ask, Draw
from games.engine.rules import CLASSIC, Rules
from games.packs.pack import NUMBERS
from games.players.viewer import Viewer
from games.tables.links import table_url
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import journal, turns
from games.tables.play.state import Options, Setup
from games.tables.render.credits import Credits
from games.tables.render.highlights import highlights
from games.tables.render.lookback import LookBack
from games.tables.render.scene import Scene
from games.tables.storage import skills
from games.tables.wording.voice import Voice
from tests.computers.games import mixed_game
from tests.people import Person
from tests.positions import position, replayed
from tests.tables.helpers import ended, known_game
from tests.tables.views.test_help import after_bo_asks_for_sevens

pytestmark = pytest.mark.django_db


def words(person, selector):
    return [" ".join(found.text.split()) for found in person.page.select(selector)]


def tomorrow():
    return timezone.now() + timedelta(days=1)


def finished(person, deck, moves, rules=CLASSIC, **options):
    """The look back's address, once the person in seat 0 of four has played `moves`."""
    table = open_table(person.player, Setup(4, rules), Options(**options), deck=deck, secret="s")
    entries = tuple(journal.entry(move, by_computer=move.seat != 0) for move in moves)
    game = replayed(deck, 4, rules, moves)
    change_table(table.token, lambda state: replace(state, moves=entries, game=game))
    return table_url(table) + "games/1/"


def sevens_taken_from_ann(state):
    """She does not ask for them meanwhile, and Bo asks for nothing else while he holds any."""
    randomness = Random(0)
    while not any("7" in books for books in state.game.books):
        view = state.game.view(state.game.turn)
        asks = [ask for ask in view.legal_asks if (ask.face == "7") == (ask.seat == 1)]
        move = randomness.choice(asks or view.legal_asks or [Draw(view.seat)])
        state = turns.played(state, move, by_computer=view.seat != 1)
    return state


def test_the_story_tells_of_a_sure_catch_that_was_missed_and_leads_to_it():
    ann, *_ = after_bo_asks_for_sevens()
    change_table(ann.submit("form#ask", rank="2", target=2).token, sevens_taken_from_ann)
    url = ended(ann).url + "games/1/"
    ann.get(url)
    assert words(ann, ".highlight-away p") == [
        "<i>Bo</i> had asked for 7s, so they were yours for the asking."
    ]
    assert words(ann, ".highlight-skill p") == [
        "When you could tell who had a card, you got it 0 times out of 1."
    ]
    ann.get(url + ann.page.select_one("a.highlight-away")["href"])
    assert words(ann, "#follows")[0].startswith("You asked Cy for 2s.")
    assert words(ann, "#follows")[0].endswith(
        "had asked for 7s, so they were yours for the asking."
    )
    assert words(ann.get(url), "#question-3 [data-sharp], #question-3 [data-why]") == [
        "Sharp would have asked <i>Bo</i> for 7s.",
        "<i>Bo</i> had asked for 7s, and you can only ask for what you hold. "
        "You could know where all four were, so you could win them all.",
    ]


def test_the_story_leads_with_the_best_catch_and_offers_the_record():
    person = ended(known_game().submit("form#ask", rank="7", target=1))
    skill = skills.skill_of(person.state.game_id, 0).skill
    person.get(person.url + "games/1/")
    assert words(person, ".highlight h2") == [
        *("Your best catch", "The one that got away", "Where the game turned", "Your skill")
    ]
    assert words(person, ".highlight-best p") == [
        "You asked Wren for 7s and caught 1. That made a book!"
    ]
    assert words(person, ".skill-ring") == [str(skill)]
    assert b'"deck"' in person.client.get(person.page.select_one("a#record")["href"]).content


def test_the_only_question_left_is_the_best_catch_only_for_want_of_another():
    game = position("A A K", "A A K K K", books=["2 3 4 5 6 7", "8 9 10 J Q"])
    turns = []
    for rank in "AK":
        turns.append((game.view(0), Ask(0, 1, rank)))
        game = game.play(turns[-1][1])
    voice = Voice(("Ann", "Bo"), ("fox", "bear"), 0, pack=NUMBERS, pairs=False, language="en")
    assert highlights(game.view(0), turns, Credits(voice))[0].rank == "A"
    assert highlights(game.view(0), turns[1:], Credits(voice))[0].rank == "K"


def test_a_stand_ins_catches_and_skill_are_not_told_as_yours():
    person = ended(known_game())
    person.get(person.url + "games/1/")
    assert words(person, ".highlight-best p") == ["You asked no questions this time."]
    assert not person.page.select("[data-skill]")


def test_a_game_of_pairs_is_told_without_books():
    rules = Rules(book_size=2, ranks=7)
    deck, moves, _ = mixed_game(4, rules, 0)
    person = Person().play_computer()
    url = finished(person, deck, moves, rules)
    text = person.get(url).text + person.get(url, step=3).text
    assert ("pair" in text, "book" in text.lower()) == (True, False)


def test_stepping_through_shows_every_hand_from_the_deal_to_the_end():
    person = ended(known_game())
    url, end = person.url + "games/1/", person.state.game
    person.get(url + person.get(url).page.select_one("#step-through")["href"])
    hands = person.page.select(".face-up-cards")
    assert [" ".join(index.text for index in hand.select(".index")) for hand in hands] == [
        "2 3 4 7 7 7 K",
        "5 5 6 7 9 9 Q",
    ]
    person.get(url + person.page.select_one("#later")["href"]).reload()
    assert words(person, "h1")[0].startswith("Question 2 of")
    assert person.get(url, step=9999).page.select(".face-up-cards .card") == []
    stairs = [path["d"].count("V") for path in person.page.select(".chart > svg [class^=line]")]
    assert stairs == [len(books) for books in end.books]


@pytest.mark.parametrize("step", ["", "-1", "x", "1.5", "9" * 99])
def test_a_step_that_is_no_number_opens_at_the_deal(step):
    person = ended(known_game())
    assert words(person.get(person.url + "games/1/", step=step), "h1")[0].startswith("Question 1 ")


@pytest.mark.parametrize("path", ["games/1/?step=0", "games/1/record/"])
def test_cards_stay_face_down_until_the_end_and_the_seal_and_for_strangers(path):
    opens = tomorrow()
    person = known_game(sealed_until=opens)
    url = person.url

    def shows_cards(someone):
        content = someone.client.get(url + path, follow=True).content
        return b"the queen of" in content.split(b'id="follows"')[0] or b'"deck"' in content

    with time_machine.travel(opens):
        assert not shows_cards(person)
    assert ended(person).page.select("a#record") == []
    assert not shows_cards(person)
    with time_machine.travel(opens):
        assert shows_cards(person)
        assert not shows_cards(Person().play_computer())


def twin_of(deck, moves):
    """The deck with as many cards swapped as leave all that seat 0 sees of the whole game alone."""

    def seen(cards):
        try:
            end = replayed(cards, 4, CLASSIC, moves)
        except ValueError:
            return None
        return end.log, end.taken[0]

    expected, twin = seen(deck), list(deck)
    holders = replayed(deck, 4, CLASSIC, moves).taken[1:]
    for cards in holders:
        for a, b in combinations(map(deck.index, cards), 2):
            trial = list(twin)
            trial[a], trial[b] = twin[b], twin[a]
            twin = trial if seen(trial) == expected else twin
    return tuple(twin)


def test_a_sealed_look_back_opens_at_once_and_is_the_same_for_twin_deals():
    deck, moves, _ = mixed_game(4, CLASSIC, 0)
    person, opens = Person().play_computer(), tomorrow()
    twins = [finished(person, d, moves, sealed_until=opens) for d in (deck, twin_of(deck, moves))]

    def pages(url):
        queries = ("", "?step=0", "?step=7", "?step=25", "?step=999", "skill/", "?question=0")
        found = [person.client.get(url + query) for query in queries]
        assert {response.status_code for response in found} == {200}
        unlike = r'/t/[\w-]+/|(csrfmiddlewaretoken|once)" value="[\w-]+"'
        return [re.sub(unlike, "", response.content.decode()) for response in found]

    with time_machine.travel(timezone.now(), tick=False):
        assert pages(twins[0]) == pages(twins[1])
    assert person.get(twins[0]).page.select("[data-skill]")
    assert not person.page.select("a#record")
    assert len(person.get(twins[0], step=0).page.select(".face-up-cards .index")) == 5
    with time_machine.travel(opens):
        assert pages(twins[0])[1] != pages(twins[1])[1]


def test_a_sealed_look_back_holds_nothing_but_the_seats_views():
    state = turns.played_out(known_game(sealed_until=tomorrow()).state)
    past = LookBack.at(state, Scene.of(state, Viewer(state.seats[0].player_id)), {})
    assert {(type(game).__name__, game.seat) for game in past.games} == {("View", 0)}
