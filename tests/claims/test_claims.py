from datetime import timedelta
from random import Random
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from dailydeal import attempts
from dailydeal.models import Deal
from games.players.models import Player
from games.tables.links import table_url
from games.tables.views.finished import look_back_from
from tests.claims import coach, daily, ending, highlights, steps  # noqa: F401
from tests.claims.playing import Notes, game_among
from tests.claims.reading import sentences_in, verify
from tests.dailydeal.conftest import _seeded_shuffles, clock  # noqa: F401
from tests.dailydeal.crowd import add_results, likely_books
from tests.dailydeal.results import DAY
from tests.people import Person

pytestmark = pytest.mark.django_db

GAMES_A_TEST = 20
SAMPLE = range(7)


def person_called(name, **settings):
    person = Person().play_computer()
    Player.objects.filter(pk=person.player.pk).update(typed_name=name, preferences=settings)
    return person


def read_all_about(state, reader, person):
    """The ending, its skill line, the look back, and each question that its story leads to."""
    verify(reader, person.get(table_url(state)).page.select_one("#ending"))
    look_back = f"{table_url(state)}games/1/"
    line = person.client.get(look_back + "skill/").content.decode()
    verify(reader, BeautifulSoup(line, "lxml"))
    assert ("skill" in reader.figures) == ending.should_have_skill(reader)
    page = person.get(look_back).page
    verify(reader, page.main)
    own = reader.own_questions[:150]
    listed = [int(each["data-question"]) for each in page.select("[data-question]")]
    assert listed == [question.number for question in own]
    for question in own[len(own) // 2 :][:1]:
        table = person.client.get(look_back, {"question": question.number}, HTTP_HX_REQUEST="true")
        coach.table_is_true(reader, question, BeautifulSoup(table.content, "lxml"))
    reader.figures["marks"] = [each["data-mark"] for each in page.select("[data-question]")]
    for link in page.select("[data-highlight][href]"):
        opened = person.get(urljoin(look_back, link["href"])).page.main
        verify(reader, opened)
        assert mentions(reader, opened.select_one("#follows"), link["data-rank"]), link.text
    best, away = (page.select_one(f"[data-highlight={k}][data-rank]") for k in ("best", "got-away"))
    assert not (best and away) or best["data-rank"] != away["data-rank"]


def mentions(reader, element, rank):
    words = [word.strip(".,!") for text, _ in sentences_in(element) for word in text.split()]
    phrases = {" ".join(words[n : n + size]) for n in range(len(words)) for size in (1, 3)}
    faces = {rank, *reader.game.faces_of(rank)}
    return any(reader.calls(phrase, face) for phrase in phrases for face in faces)


@pytest.mark.parametrize(
    "seeds",
    [
        SAMPLE,
        *(
            pytest.param(range(first, first + GAMES_A_TEST), marks=pytest.mark.slow)
            for first in range(len(SAMPLE), 400, GAMES_A_TEST)
        ),
    ],
    ids=lambda seeds: f"from {seeds[0]}",
)
def test_all_that_is_told_after_a_game_is_true(seeds):
    people = [person_called(name) for name in ("Ann", "Bo", "Cy")]
    child = person_called("Di", pictures=True)
    request = child.response.wsgi_request
    for seed in seeds:
        present = [child, *people[1:]] if seed % 9 == 4 else people
        state, notes = game_among(seed, *(person.player for person in present))
        seated = [(p, seat) for p in present if (seat := state.seat_of_player(p.player.pk))]
        person, seat = Random(seed).choice(seated[-1:] if seed % 7 in (3, 6) else seated)
        try:
            read_all_about(state, notes.reader(state, seat.number), person)
            read_as_an_onlooker(state, notes.reader(state, None), request)
        except AssertionError as error:
            raise AssertionError(f"Seed {seed}: {error}") from error


def read_as_an_onlooker(state, reader, request):
    """As a relative does, who did not play."""
    page = look_back_from(request, state, None, "families/scores/look_back.html")
    verify(reader, *BeautifulSoup(page.content, "lxml").select(".story-title, .story"))


@pytest.mark.parametrize("days", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_all_that_a_daily_result_tells_is_true(days, clock):  # noqa: F811
    person, played, day = person_called("Ann"), set(), DAY
    clock.shift(timedelta(hours=-6))
    for seed in range(days):
        chance, notes = Random(seed), Notes()
        others = likely_books(chance.choice((0, 1, 3, 30)), seed)
        add_results(day, others)
        state = notes.play(attempts.claim(person.player, day).game.table.token, chance)
        played.add(day)
        reader = notes.reader(state, 0)
        reader.daily = daily.Daily(day, others, chance.randint(2, 5), played)
        Deal.objects.filter(day=day).update(average_books=reader.daily.par + 0.3)
        read_all_about(state, reader, person)
        page = person.get("/daily/").page
        verify(reader, *page.select("#deal, #place, #par-and-skill"))
        caught = [each["data-creature"] for each in page.select("[data-creature]")]
        assert caught == reader.game.ranks_booked(0)
        *_, books, skill = (cell.text for cell in page.select("#places .own-row td"))
        assert (int(books), int(skill)) == (len(caught), reader.figures["skill"])
        wait = timedelta(2 if seed % 3 == 0 else 1)
        day += wait
        clock.shift(wait)


@pytest.mark.parametrize(
    ("sentence", "complaint"),
    [("You were robbed.", "No check recognises"), ("You made 99 books.", "False")],
)
def test_a_sentence_that_is_unknown_or_untrue_fails(sentence, complaint):
    state, notes = game_among(0, person_called("Ann").player, None, None)
    with pytest.raises(AssertionError, match=complaint):
        verify(notes.reader(state, 0), BeautifulSoup(f"<p>Good game! {sentence}</p>", "lxml"))
