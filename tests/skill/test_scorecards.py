"""How a person's skill is stored, and what marks it."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from games.computers.hint import hint_for
from games.computers.skill import VERSION, score_record
from games.computers.skill_kinds import skill_means_something
from games.engine.moves import Draw
from games.engine.rules import CLASSIC, SEAT_COUNTS
from games.players.preferences import Preferences
from games.skill.models import Scorecard
from games.tables.models import Game, Seat
from games.tables.operations.commit import change_table
from games.tables.play import turns
from games.tables.play.presets import LITTLE_ONES
from games.tables.render.skill import skill_over_time
from games.tables.storage import skills
from gofish_site.accounts.erasing import erase
from gofish_site.accounts.merging import merge
from tests.people import Person
from tests.tables.helpers import JSON, ended, known_game
from tests.tables.views.test_help import after_bo_asks_for_sevens

pytestmark = pytest.mark.django_db


def result_of(person, seat=0):
    return skills.skill_of(person.state.game_id, seat)


def one_question(person=None, rank="7"):
    """The person asks once, and a computer plays the rest for them."""
    return ended(known_game(person=person).submit("form#ask", rank=rank, target=1))


def sure_catch_missed():
    ann, bo, cy = after_bo_asks_for_sevens()
    return ann.submit("form#ask", rank="2", target=2), bo, cy


def test_a_game_is_scored_when_first_needed_and_as_its_record_is(django_assert_num_queries):
    def first_legal_moves(state):
        while not state.over:
            asks = state.game.view(0).legal_asks
            move = asks[len(state.moves) % len(asks)] if asks else Draw(0)
            state = turns.settled(turns.played(state, move))
        return state

    state = change_table(known_game().token, first_legal_moves)
    assert not Scorecard.objects.exists()
    stored, score = skills.skill_of(state.game_id, 0), score_record(state.record())[0]
    assert stored == skills.SkillResult(score.skill, score.caught, score.sure_catches, False, False)
    assert 0 < stored.skill < 100
    with django_assert_num_queries(1):
        assert skills.skill_of(state.game_id, 0) == stored


def test_an_unfinished_game_has_no_skill():
    ann, *_ = sure_catch_missed()
    assert result_of(ann) is None
    assert ann.client.get(ann.url + "games/1/skill/").status_code == 204
    assert not Scorecard.objects.exists()


def test_a_stand_ins_questions_are_left_out():
    person = known_game()
    ask = hint_for(person.state.game.view(0)).ask
    ended(person.submit("form#ask", rank=ask.rank, target=ask.target))
    assert score_record(person.state.record())[0].skill < 100
    assert result_of(person).skill == 100


def test_somebody_who_asked_nothing_has_no_skill():
    person = ended(known_game())
    assert result_of(person) is None
    assert skill_over_time(Seat.objects.filter(player=person.player)) is None


def test_whoever_takes_over_a_hand_is_not_judged_on_earlier_questions_or_help():
    ann, *_ = after_bo_asks_for_sevens()
    skills.note_hint(ann.state, ann.state.seats[0])
    skills.start_afresh(ann.state, 0)
    ended(ann.submit("form#ask", rank="7", target=1))
    assert result_of(ann) == skills.SkillResult(100, 1, 1, False, False)


def test_another_version_counts_the_catches_again_but_never_changes_a_stored_skill():
    person = one_question()
    place, first = (person.state.game_id, 0), result_of(person)
    Scorecard.objects.update(version=VERSION - 1, skill=1, sure_catches=9, used_hint=True)
    kept = replace(first, skill=1, used_hint=True)
    assert skills.skills_of([place], most_scored=0) == {place: replace(kept, sure_catches=9)}
    assert result_of(person) == kept
    assert skills.recent_skills(Seat.objects.filter(player=person.player)) == [kept]


@pytest.mark.postgres
def test_old_games_are_filled_in_a_few_at_a_time_latest_first():
    person = Person().play_computer()
    places = [(one_question(person).state.game_id, 0) for _ in range(3)][::-1]
    assert list(skills.skills_of(places, most_scored=2)) == places[:2]
    assert list(skills.skills_of(places, most_scored=2)) == places


def test_an_unreadable_game_does_not_hide_the_others():
    person = one_question()
    Game.objects.filter(pk=person.state.game_id).update(moves="nonsense")
    good = result_of(one_question(person))
    assert skills.recent_skills(Seat.objects.filter(player=person.player)) == [good]


def test_the_memory_helper_costs_no_query_unless_it_is_showing(django_assert_num_queries):
    ann, *_ = sure_catch_missed()
    state = ann.state
    helped = replace(state.seats[0], preferences=Preferences(memory_helper=True))
    with django_assert_num_queries(0):
        skills.note_memory_helper(state, state.seats[0])
        skills.note_memory_helper(
            replace(state, options=replace(state.options, hints=False)), helped
        )
    skills.note_memory_helper(state, helped)
    assert result_of(ended(ann)).used_memory_helper


def test_a_hint_marks_the_game_only_for_the_seat_that_was_given_one():
    ann, bo, _ = after_bo_asks_for_sevens()
    for person in (ann, bo):
        person.client.get(person.url + "hint/", headers=JSON)
    ended(ann)
    assert [result_of(ann, seat).used_hint for seat in (0, 1)] == [True, False]


@pytest.mark.postgres
def test_a_glance_at_the_memory_helper_marks_the_game():
    ann, *_ = after_bo_asks_for_sevens()
    for on in (1, 0):
        ann.post("/settings/", memory_helper=on, next=ann.url)
    assert result_of(ended(ann)).used_memory_helper


def test_help_after_the_end_marks_nothing():
    state = (person := one_question()).state
    skills.note_hint(state, state.seats[0])
    assert not result_of(person).helped


def test_the_endings_line_is_for_its_own_seat_alone():
    ann, bo, _ = sure_catch_missed()
    skills.note_hint(ann.state, ann.state.seats[0])
    url = ended(ann).url + "games/1/skill/"
    skill = result_of(ann).skill
    assert ann.get(url).text == f"Skill {skill}. With Hint."
    assert "Hint" not in bo.get(url).text
    assert Person().play_computer().get(url).status == 403


@pytest.mark.postgres
def test_merging_carries_the_skill_and_its_marks():
    guest, account = known_game(), Person().play_computer().player
    skills.note_hint(guest.state, guest.state.seats[0])
    before = result_of(ended(guest.submit("form#ask", rank="7", target=1)))
    merge(guest.player, account)
    assert before.used_hint
    assert skills.recent_skills(Seat.objects.filter(player=account)) == [before]


def test_erasing_deletes_the_scorecards_of_a_persons_own_games_and_no_others():
    ann, bo, _ = sure_catch_missed()
    shared = ended(ann).state.game_id
    kept = skills.skill_of(shared, 1)
    assert result_of(one_question(ann))
    erase(ann.player)
    assert list(Scorecard.objects.values_list("game", "seat")) == [(shared, 1)]
    assert skills.recent_skills(Seat.objects.filter(player=bo.player)) == [kept]


def test_skill_over_time_runs_from_the_oldest_game_and_marks_those_with_help():
    person = known_game()
    skills.note_hint(person.state, person.state.seats[0])
    first = result_of(ended(person.submit("form#ask", rank="2", target=1))).skill
    second = result_of(one_question(person)).skill
    chart = skill_over_time(Seat.objects.filter(player=person.player))
    html = render_to_string("tables/_skill_over_time.html", {"skill_over_time": chart})
    page = BeautifulSoup(html, "lxml")
    assert [game.text for game in page.select("li")] == [f"{first}, with help", str(second)]
    dots = [(100 - int(dot["cy"]), "with-help" in dot["class"]) for dot in page.select("circle")]
    assert dots == [(first, True), (second, False)]


def test_little_ones_has_no_skill_at_any_table():
    variants = [
        replace(LITTLE_ONES, refill=n, turn_to_asked=t) for n in (1, 5) for t in (False, True)
    ]
    assert not any(skill_means_something(rules, n) for rules in variants for n in SEAT_COUNTS)
    assert all(skill_means_something(CLASSIC, seats) for seats in SEAT_COUNTS)


def test_an_earlier_score_of_a_kind_that_has_no_skill_is_not_shown():
    person = ended(Person().play_computer(preset="little").move())
    assert person.state.setup.little_ones
    Scorecard.objects.create(game_id=person.state.game_id, seat=0, version=1, skill=0)
    assert result_of(person) is None
    assert "Skill" not in person.get("/me/").text
    assert not person.page.select("#skill-over-time")


def test_pictures_hide_all_skill_and_a_game_played_by_them_stays_out_of_the_chart():
    person = one_question()
    earlier, url = result_of(person), person.url + "games/1/"
    person.post("/settings/", pictures=1, next="/")
    assert result_of(one_question(person)) is None
    assert person.client.get(url + "skill/").status_code == 204
    assert not person.get(url).page.select("[data-skill]")
    assert "skill" not in person.get("/me/").text.lower()
    person.post("/settings/", pictures=0, next="/")
    assert skills.recent_skills(Seat.objects.filter(player=person.player)) == [earlier]
