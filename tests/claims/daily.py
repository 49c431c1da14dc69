"""Checks of the Daily Deal's result, and of the message that is shared from it."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from tests.claims.ending import skill
from tests.claims.reading import claim, no_claim

no_claim(
    *("Share", "What a catch!", "Every catch counts.", "New fish come every day."),
    *("Skill and luck", "Target", "The rest was luck.", "You fished to the very end."),
    "Skill marks your questions out of 100, by what you could know.",
)


@dataclass
class Daily:
    day: date
    others: list
    """The books of everybody else who has finished."""
    par: int
    days_played: set


def books(said):
    return said.game.scores[said.reader.seat]


@claim("Daily Deal {n}", "Go Fish Daily Deal {n}")
def numbered(said, number):
    return date(2025, 12, 31) + timedelta(number) == said.reader.daily.day


@claim("Today", "http{text}")
def is_the_day(said, link=None):
    day = said.reader.daily.day
    return link.endswith(f"/daily/{day}/") if link else day == datetime.now(UTC).date()


@claim("You made {n} book{s}!", "I made {n} book{s}!", "Books {n}")
def made(said, count):
    return count == books(said)


@claim("🎣", "🎣🐠", "🎣🐠{text}")
def fish(said, _more=""):
    return said.text == "🎣" + "🐠" * books(said)


@claim(
    "Target {n}",
    "The target is {n} book{s}: what a steady player usually makes with these cards.",
)
def target(said, par):
    return par == said.reader.daily.par


@claim("Target {n} · Skill {n} of 100")
def shared(said, par, figure):
    return target(said, par) and skill(said, figure)


@claim("⭐{text}", "🟢{text}", "🔶{text}")
def marks(said, _more):
    emoji = {"best": "⭐", "good": "🟢", "slip": "🔶"}
    return said.text == "".join(emoji[mark] for mark in said.reader.figures["marks"])


@claim("Streak {n}")
def streak(said, days):
    daily = said.reader.daily
    played = [daily.day - timedelta(ago) in daily.days_played for ago in range(days + 1)]
    return played == [True] * days + [False]


@claim("Nobody has caught more!")
def top(said):
    return books(said) >= max(said.reader.daily.others)


@claim("You beat {n}% of the other players.")
def beat(said, percent):
    others = said.reader.daily.others
    return percent == 100 * sum(each < books(said) for each in others) // len(others)


@claim("That beats the target.")
def above(said):
    return books(said) > said.reader.daily.par


@claim("Right on target!")
def on_target(said):
    return books(said) == said.reader.daily.par


@claim("You asked well.")
def asked_well(said):
    return said.reader.figures["skill"] >= 75


@claim("You still reeled in {n} card{s}.")
def reeled_in(said, count):
    return count == sum(len(question.cards) for question in said.reader.own_questions)


@claim("You are the first to finish!")
def first(said):
    return not said.reader.daily.others


@claim(*(f"You came {{n}}{ending} of {{n}}." for ending in ("st", "nd", "rd", "th")))
def came(said, place, count):
    others = said.reader.daily.others
    return (place - 1, count - 1) == (sum(each > books(said) for each in others), len(others))


@claim("{n} player shares your place.", "{n} players share your place.")
def level_with(said, count):
    return count == said.reader.daily.others.count(books(said))
