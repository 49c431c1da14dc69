import json
from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from django.core.management import call_command

from games.computers.arena import play_game
from games.computers.hint import hint_for
from games.computers.reasons import AskedForIt
from games.computers.skill import VERSION, SkillScore, marks_for, score_record
from games.computers.yardsticks import YARDSTICKS, daily_seat
from games.engine.cards import SUITS
from games.engine.moves import Ask
from games.engine.record import Record
from games.engine.rules import CLASSIC
from tests.computers.games import mixed_game, played
from tests.computers.test_review import sevens_on_offer
from tests.positions import ALL_TABLES, replayed, table_name, twin_deck

SOME_TABLES = ALL_TABLES[::9]


def score_of(game, *asks):
    turns = []
    for ask in asks:
        turns.append((game.view(0), Ask(0, *ask)))
        game = game.play(Ask(0, *ask)).after_due_draws()
    return SkillScore.of(marks_for(turns))


def test_a_sure_catch_that_is_taken_scores_full_marks():
    assert score_of(sevens_on_offer(), (1, "7")) == SkillScore(100, 1, 1)


def test_a_sure_catch_that_is_left_costs_most_of_the_mark_and_is_named():
    [mark] = marks_for([(sevens_on_offer().view(0), Ask(0, 2, "2"))])
    assert (mark.missed.better, mark.missed.reason) == (Ask(0, 1, "7"), AskedForIt(2))
    score = SkillScore.of([mark])
    assert (score.caught, score.sure_catches) == (0, 1)
    assert score.skill < 50


def test_a_sure_catch_taken_later_in_the_same_turn_is_forgiven():
    score = score_of(sevens_on_offer(), (1, "J"), (1, "7"))
    assert (score.caught, score.sure_catches) == (1, 1)
    assert score.skill >= 90


def test_a_sure_catch_left_all_turn_is_missed_once():
    score = score_of(sevens_on_offer(), (1, "J"), (2, "2"))
    assert (score.caught, score.sure_catches) == (0, 1)


def test_a_sure_catch_counts_once_however_many_turns_it_is_left():
    view = sevens_on_offer().view(0)
    [left], [taken] = (marks_for([(view, Ask(0, *ask))]) for ask in ((2, "2"), (1, "7")))
    never, at_last = SkillScore.of([left] * 5), SkillScore.of([left] * 4 + [taken])
    assert (never.caught, never.sure_catches) == (0, 1)
    assert (at_last.caught, at_last.sure_catches) == (1, 1)


def test_waiting_is_forgiven_only_if_it_keeps_a_secret():
    hands = "7 2 2 3 J K K", "7 9 9 J Q 6 8", "10 10 4 Q 6 8 5"
    game = played(*hands, pond="A A A", asks=[(0, 1, "K"), (1, 2, "7"), (2, 0, "10")])
    quiet, telling = score_of(game, (2, "K")), score_of(game, (2, "3"))
    assert (quiet.sure_catches, telling.sure_catches) == (0, 1)
    assert quiet.skill >= 70 > telling.skill


def test_a_seat_with_no_choice_to_make_loses_nothing():
    assert SkillScore.of(()) == SkillScore(100, 0, 0)


@pytest.mark.parametrize(("seats", "rules"), SOME_TABLES, ids=table_name)
def test_sharp_scores_100_and_misses_nothing(seats, rules):
    score = score_record(play_game(["sharp"] + ["normal"] * (seats - 1), 0, 0, rules).record)[0]
    assert (score.skill, score.caught) == (100, score.sure_catches)


def test_following_hint_scores_100():
    turns, _ = daily_seat(lambda view, _: hint_for(view).ask, 0, 0)
    assert SkillScore.of(marks_for(turns)).skill == 100


def test_the_same_moves_score_the_same_whatever_was_hidden_or_drawn_next():
    deck, moves, _ = mixed_game(4, CLASSIC, 0)
    moves = moves[:45]
    twin = twin_deck(deck, 4, CLASSIC, moves, 0, Random(0))
    assert twin != deck

    def marks(cards):
        own = [n for n, move in enumerate(moves) if isinstance(move, Ask) and move.seat == 0]
        return marks_for((replayed(cards, 4, CLASSIC, moves[:n]).view(0), moves[n]) for n in own)

    assert marks(deck) == marks(twin)
    assert any(mark.loss for mark in marks(deck))


def test_suits_make_no_difference():
    record = play_game(["easy", "normal"], 0, 0).record
    other = dict(zip(SUITS, reversed(SUITS), strict=True))
    deck = tuple(card[:-1] + other[card[-1]] for card in record.deck)
    assert score_record(replace(record, deck=deck)) == score_record(record)


def test_better_players_average_more_and_following_the_tips_scores_well():
    players = ("Easy", "Remembers 3", "Sure hit first", "Likeliest hit", "Sharp")
    averages = [
        mean(
            SkillScore.of(marks_for(daily_seat(YARDSTICKS[name], 0, n)[0])).skill for n in range(6)
        )
        for name in players
    ]
    assert averages == sorted(set(averages))
    assert averages[2] >= 90


def test_following_the_lessons_leaves_no_catch_and_beats_the_likeliest_hit():
    lessons, likeliest = (
        [SkillScore.of(marks_for(daily_seat(YARDSTICKS[name], 0, n)[0])) for n in range(6)]
        for name in ("The lessons", "Likeliest hit")
    )
    assert all(score.caught == score.sure_catches for score in lessons)
    assert mean(s.skill for s in lessons) >= mean(s.skill for s in likeliest)


def test_scores_change_only_with_the_version():
    """Stored catches are counted again only when VERSION rises. Raise it, then these."""
    games = (play_game(["easy", "normal", "normal", "easy"][:n], 0, 0).record for n in (2, 3, 4))
    skills = [[score.skill for score in score_record(record)] for record in games]
    assert (VERSION, skills) == (2, [[56, 77], [63, 91, 88], [70, 92, 91, 52]])


def test_the_score_command_names_each_bad_line_and_scores_the_rest(tmp_path, capsys):
    record = play_game(["sharp", "easy"], 0, 0).record
    unfinished = Record(2, record.deck, record.asks[:3])
    path = tmp_path / "games.jsonl"
    path.write_text(f"{unfinished.to_line()}\nnonsense\n\n{record.to_line()}\n", "utf-16")
    with pytest.raises(SystemExit, match="1"):
        call_command("score", str(path))
    early, bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert early["error"].startswith("line 1: the game is not finished")
    assert bad["error"].startswith("line 2: not JSON")
    sharp, easy = score_record(record)
    assert good == {
        "skill": [100, easy.skill],
        "caught": [[sharp.caught, sharp.caught], [easy.caught, easy.sure_catches]],
    }
