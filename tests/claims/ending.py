"""Checks of the verdict, the kind word and the skill."""

import json
import re
from pathlib import Path

from tests.claims.reading import claim, no_claim

MEASURED = Path(__file__).parents[2] / "games/computers/tuned/skill-kinds.json"

no_claim("Well played!", "Good game!", "Play again", "See how you did", "Keep this table")


@claim("{who} win{s}!")
def wins(said, who):
    winner, *others = said.game.winners
    return not others and said.reader.is_named(who, winner)


@claim("You share the win with {text}!", "{text} share the win!")
def share_the_win(said, names):
    reader, winners = said.reader, said.game.winners
    others = [reader.names[seat] for seat in winners if seat != reader.seat]
    with_you = said.text.startswith("You")
    listed = re.split(", and |, | and ", names)
    return len(winners) > 1 and listed == others and with_you == (reader.seat in winners)


def is_score(said, count):
    return count == said.game.scores[said.reader.seat] and said.game.pairs == ("pair" in said.text)


claim("You made {n} book{s}.", "You made {n} pair{s}.")(is_score)


@claim("What a catch: {n} book{s}!", "What a catch: {n} pair{s}!")
def won_alone(said, count):
    return is_score(said, count) and said.game.winners == [said.reader.seat]


@claim("Neck and neck: {n} book{s} each!", "Neck and neck: {n} pair{s} each!")
def level(said, count):
    return is_score(said, count) and said.game.scores.count(count) == len(said.game.winners) > 1


@claim("The fish were shy today.", "The fish were shy!", "0 books: the fish were shy!")
def no_books(said):
    return not said.game.scores[said.reader.seat]


def should_have_skill(reader):
    rules = reader.game.rules
    little_ones = reader.game.pairs and rules["ranks"] == 7 and not rules.get("named")
    if reader.by_pictures or not reader.own_questions or (little_ones and not reader.words):
        return False

    def passed(named):
        kind = f"{reader.game.seats} seats, {'pairs' if reader.game.pairs else 'books'}"
        kind += ", one card" * named + ", refill five" * (rules["refill"] == 5)
        kind += ", asked goes next" * rules.get("turn_to_asked", False)
        found = json.loads(MEASURED.read_text()).get(kind, {})
        sizes = [int(size) for size, n in found.items() if n["ahead"] >= 0.9 * n["deals"]]
        return rules["ranks"] >= min(sizes, default=14)

    return passed(rules.get("named", False)) and (not rules["alike"] or passed(False))


@claim("Skill {n}.", "Skill {n}", "{n}")
def skill(said, figure):
    """The figure rests on Sharp's odds, so only what must follow from the record is checked."""
    reader = said.reader
    if said.text.isdecimal() and not said.within(".skill-ring"):
        return False
    flawless = all(question.index in reader.hinted for question in reader.own_questions)
    least, most = (100, 100) if flawless else (0, 99 if plainly_missed(reader) else 100)
    shown_rightly = should_have_skill(reader) and reader.same_everywhere("skill", figure)
    return shown_rightly and least <= figure <= most


def ends_a_turn(reader, question):
    return question.number + 1 not in [each.number for each in reader.own_questions]


def has_secrets(game):
    return (
        game.seats > 2 and game.rules["ranks"] == 13 and not (game.pairs or game.rules.get("named"))
    )


def excused(reader, question):
    """It was Sharp's, or it may have been waiting: no catch in sight was of a rank shown before."""
    game, shown = reader.game, question.shown[question.seat]
    secret = all(face not in shown for _target, face in game.plainly_sure(question))
    return question.index in reader.hinted or (has_secrets(game) and question.pond > 4 and secret)


def plainly_missed(reader):
    """Faces seen in a hand, passed over with no excuse, and never caught afterwards."""
    game, left = reader.game, set()
    for question in reader.own_questions:
        if question.cards:
            left.discard(question.face)
        elif ends_a_turn(reader, question) and not excused(reader, question):
            left |= {face for _target, face in game.plainly_sure(question)}
    return left


def perhaps_missed(reader):
    """Faces that were there for the asking at the end of a turn, and not plainly taken later."""
    game, left = reader.game, set()
    for question in reader.own_questions:
        if (question.target, question.face) in game.plainly_sure(question):
            left.discard(question.face)
        elif ends_a_turn(reader, question) and question.index not in reader.hinted:
            left |= {f for seat, f in game.choices(question) if game.holds(question, seat, f)}
    return left


@claim("When you could tell who had a card, you got it {n} time{s} out of {n}.")
def sure_catches(said, caught, offered):
    """The site also proves catches by counting cards, so each figure is held between two."""
    reader = said.reader
    hits = [question for question in reader.own_questions if question.cards]
    plain = [each for each in hits if (each.target, each.face) in said.game.plainly_sure(each)]
    return (
        should_have_skill(reader)
        and reader.same_everywhere("catches", (caught, offered))
        and len(plain) <= caught <= len(hits)
        and len(plainly_missed(reader)) <= offered - caught <= len(perhaps_missed(reader))
    )
