"""Reads a page sentence by sentence, and hands each to the check that recognises it."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bs4 import NavigableString, Tag

from tests.claims.facts import RANKS, Game, rank_of

PLACES = {
    "who": r"(?:[Yy]ou|[A-Z][a-z]+(?:’s stand-in)?)",
    "cards": r".+?",
    "n": r"\d+",
    "s": r"s?",
    "text": r".+",
}
INLINE = {"b", "bdi", "i", "span", "time", "dt", "dd", "strong", "em"}
NOT_SENTENCES = "script, svg, template, [hidden], .face-up, .parade, .vignette, .creatures"
"""Pictures, and cards that are drawn as cards."""
CREATURES = (
    "goldfish duck frog turtle starfish crab seahorse octopus snail jellyfish penguin "
    "flamingo whale"
)
COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

checks = []
heard = Counter()
"""How often each pattern has been met."""


def claim(*patterns):
    """Registers a check, which is called with a `Said` and with what fills each of the `PLACES`.

    A number comes as an int, and a plural's {s} is left out. The check returns True if it is so.
    """

    def register(check):
        for pattern in patterns:
            parts = re.split(r"\{(\w+)\}", pattern)
            regex = "".join(
                f"({PLACES[part]})" if place % 2 else re.escape(part)
                for place, part in enumerate(parts)
            )
            checks.append((pattern, re.compile(regex), parts[1::2], check))
        return check

    return register


def no_claim(*words):
    """For headings, buttons and good wishes, which say nothing of the game."""
    claim(*words)(lambda *_: True)


@dataclass
class Reader:
    """Somebody who reads about a finished game, and what the test noted while it was played."""

    game: Game
    seat: int | None
    names: list
    """By seat, at the end."""
    holders: list
    """By move and seat: the person's name, or None for a computer."""
    stood_in: set
    """The moves that a stand-in made."""
    hinted: set
    """The moves at which a person asked a question that Sharp rates best."""
    sharps: dict
    """By move, where a person asked: the target and face of each such question."""
    words: dict | None = None
    """What is on each face, in a pack of words."""
    creatures: bool = False
    by_pictures: bool = False
    daily: object = None
    figures: dict = field(default_factory=dict)
    """Those that must be the same wherever they are shown."""

    def held(self, move):
        """Whether the reader had their seat at this move."""
        return (
            self.seat is not None and self.holders[move.index][self.seat] == self.names[self.seat]
        )

    @property
    def own_questions(self):
        asked = (q for q in self.game.questions if q.seat == self.seat and self.held(q))
        return [question for question in asked if question.index not in self.stood_in]

    def same_everywhere(self, name, figure):
        return self.figures.setdefault(name, figure) == figure

    def is_named(self, who, seat):
        """As the seat is called at the end."""
        return who.lower() == "you" if seat == self.seat else who == self.names[seat]

    def made(self, who, seat, index):
        """Whether `who` is whoever made move `index` from this seat."""
        holder, last = self.holders[index][seat], self.holders[-1][seat]
        if holder != last:
            return who == ("Someone" if holder and index not in self.stood_in else "Computer")
        if index in self.stood_in:
            return who == f"{holder}’s stand-in"
        changed = any(holders[seat] != last for holders in self.holders[index:])
        return who == "Computer" if changed else self.is_named(who, seat)

    def sat(self, who, seat, index):
        """Likewise for a seat that was not moving. Nothing stored says just when somebody left."""
        holder, last = self.holders[index][seat], self.holders[-1][seat]
        if all(holders[seat] == last for holders in self.holders) or (holder and holder == last):
            return self.is_named(who, seat)
        return who in ("Someone", "Computer") or (not last and self.is_named(who, seat))

    def calls(self, cards, face):
        """Whether `cards` are words for this face, for this card, or for a whole rank."""
        cards, rank = cards.removeprefix("the "), rank_of(face)
        if self.words:
            return cards == self.words[face]
        noun = CREATURES.split()[RANKS.index(rank)] if self.creatures else COURT.get(rank, rank)
        if face == rank:
            return cards == noun + ("" if noun.endswith("fish") else "es" if "pus" in noun else "s")
        colour = "red" if face[-1] in "DH" else "black"
        return cards == (
            f"a {colour} {noun}" if self.game.pairs else f"{noun} of {SUITS[face[-1]]}"
        )

    def calls_card(self, words, card):
        """For one that was drawn."""
        rank, face = rank_of(card), self.game.face_of(card)
        if self.words or (self.creatures and face != rank):
            return self.calls(words, face)
        if self.creatures:
            return words.partition(" ")[2] == CREATURES.split()[RANKS.index(rank)]
        return words == f"the {COURT.get(rank, rank)} of {SUITS[card[-1]]}"


@dataclass
class Said:
    """One sentence, and where it stands."""

    reader: Reader
    text: str
    element: Tag

    @property
    def game(self):
        return self.reader.game

    def within(self, selector):
        return self.element.css.closest(selector)

    @property
    def question(self):
        """The one that the sentence is shown with, or leads to."""
        around = self.within("[data-question], [href*='step='], [data-step]")
        if not around:
            return None
        number = around.get("data-question") or around.get("data-step")
        if number is None:
            link = around.get("href") or around.select_one("a[href]")["href"]
            number = re.search(r"step=(\d+)", link)[1]
        questions = self.game.questions
        return questions[int(number)] if int(number) < len(questions) else None


def sentences_in(element):
    """Each with the innermost block that holds it."""
    blocks = []

    def text_of(node):
        if not isinstance(node, Tag):
            return node if type(node) is NavigableString else ""
        if node.css.match(NOT_SENTENCES):
            return ""
        if node.name not in INLINE:
            blocks.append(node)
            return "\0"
        return "".join(map(text_of, node.children)) + " " * (node.name == "dt")

    text = "".join(map(text_of, element.children))
    for run in re.split("\0|\n" if element.name == "textarea" else "\0", text):
        for sentence in re.split(r"(?:(?<=[.!?])|(?<=[.!?]”)) ", " ".join(run.split())):
            if sentence:
                yield sentence, element
    for block in blocks:
        yield from sentences_in(block)


def _own_letters(found):
    (pattern, *_), _match = found
    return len(re.sub(r"\{\w+\}", "", pattern))


def verify(reader, *elements):
    """Fails at a sentence that is false, or that no check recognises."""
    assert elements
    for text, element in (each for root in elements for each in sentences_in(root)):
        found = [(each, match) for each in checks if (match := each[1].fullmatch(text))]
        assert found, f"No check recognises: {text}"
        # The pattern with most words of its own is the one meant.
        (pattern, _regex, places, check), match = max(found, key=_own_letters)
        filled = zip(places, match.groups(), strict=True)
        values = [int(value) if place == "n" else value for place, value in filled if place != "s"]
        heard[pattern] += 1
        assert check(Said(reader, text, element), *values), f"False: {text}"
