"""The parts of the board. Each is drawn by the template of its name in templates/tables/board/.

Every move makes and compares all of them, so they are named tuples of plain facts. Whatever takes
longer to work out is a property, which runs only when the part is drawn.
"""

from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine import cards as engine
from games.engine.cards import Rank
from games.engine.events import Asked
from games.engine.rules import Rules
from games.packs.pack import NUMBERS, Pack
from games.tables.extra_links import Link
from games.tables.render.figures import Figure, portrait_of
from games.tables.wording import prompts, story, talk
from games.tables.wording.ranks import Several, ranks_called
from games.tables.wording.rules import (
    books_counted,
    books_left,
    cards_counted,
    rules_name,
    wins_counted,
)
from games.tables.wording.sentences import in_language
from games.tables.wording.voice import Voice

FLOAT_SINGLY = 8
"""A pond of more cards than this shows two for every five of the rest."""
SHORT_QUESTION = 19
"""Letters of names and rank. A seat's last question with more is told in pictures."""


class Strip(NamedTuple):
    title: str
    rules: Rules
    left: int
    pack: Pack

    @property
    def rules_name(self) -> str:
        return rules_name(self.rules, self.pack)

    @property
    def books_left(self) -> str:
        return books_left(self.left, self.rules.pairs)


class Sitter(NamedTuple):
    """What no move changes about a seat."""

    number: int
    name_lines: tuple[str, ...]
    face: str
    hat: int
    stand_in: bool
    robot: bool
    may_be_away: bool
    pairs: bool
    language: str
    books_url: str
    """Only the viewer's own seat has one."""


class Chips(NamedTuple):
    faces: tuple[engine.Face, ...]
    pack: Pack
    pairs: bool = False

    def called(self, face: engine.Face) -> str:
        return ranks_called(face, self.pack, pairs=self.pairs)


class Seat(NamedTuple):
    sitter: Sitter
    cards: int
    books: int
    turn: bool
    out: bool
    uncatchable: bool
    known: Chips | None
    """What the memory helper shows."""
    won: bool
    wins: int | None
    """Those at this table, once the game is over."""

    @property
    def figure(self) -> Figure:
        return Figure(self.sitter.face, "pleased" if self.won else "", self.cards, self.sitter.hat)

    @property
    def books_counted(self) -> str:
        return in_language(self.sitter.language, books_counted, self.books, self.sitter.pairs)

    @property
    def cards_counted(self) -> str:
        return in_language(self.sitter.language, cards_counted, self.cards)

    @property
    def wins_counted(self) -> str:
        return wins_counted(self.wins or 0)


class Catches(NamedTuple):
    seat: int
    ranks: tuple[Rank, ...]
    pack: Pack

    def called(self, rank: Rank) -> str:
        return ranks_called(rank, self.pack)


class Pond(NamedTuple):
    cards: int
    shared_token: str
    """With the table's token, a tap without scripts shows the card before the curtain falls."""

    @property
    def afloat(self) -> int:
        return min(self.cards, FLOAT_SINGLY + (self.cards - FLOAT_SINGLY) * 2 // 5)


class Question(NamedTuple):
    asked: Asked
    place: int
    """In the log."""
    lucky: bool
    """Whether a lucky draw followed."""


class NoLast(NamedTuple):
    """It keeps the place of a seat's last question while none is shown."""

    seat: int


class Last(NamedTuple):
    """A seat's last question."""

    voice: Voice
    question: Question

    @property
    def asked(self) -> Asked:
        return self.question.asked

    @property
    def told(self) -> str:
        return story.question_told(self.asked, self.voice)

    @property
    def outcome(self) -> str:
        return talk.outcome(self.voice, bool(self.asked.given), self.question.lucky)

    @property
    def target(self) -> SafeString:
        return portrait_of(self.voice, self.asked.target)

    @property
    def long(self) -> bool:
        """The letters by which the sentence is longer than in English count too."""
        voice, asked, sentence = self.voice, self.asked, "{name} asked you for {asked_ranks}."
        if voice.pack.sets:
            return True
        letters = max(0, len(voice.gettext(sentence)) - len(sentence))
        letters += len(voice.ranks(asked.face, Several.ASKED_FOR))
        letters += sum([len(voice.names[n]) for n in (asked.seat, asked.target) if n != voice.you])
        return letters > SHORT_QUESTION


class Talk(NamedTuple):
    """The latest question and its answer, or before the first a greeting."""

    voice: Voice
    question: Question | None
    fishes: bool

    @property
    def bubbles(self) -> list[tuple[str, int, str, engine.Face]]:
        """Each has its kind, its speaker's seat, its words, and any face that it shows."""
        voice = self.voice
        if not self.question:
            return [] if voice.you is None else [("hello", *talk.welcome(voice, voice.you), "")]
        asked, place, lucky = self.question
        words = talk.question_for(voice, asked.target, asked.face)
        question = "question", asked.seat, words, asked.face
        if lucky:
            return [question, ("lucky", asked.seat, talk.lucky_catch(voice), "")]
        answer = talk.answer(voice, asked, number=place, fishes=self.fishes)
        return [question, ("answer", asked.target, answer, "")]


class Returning(NamedTuple):
    """The way back for someone at a shared device for whom a computer is standing in."""

    voice: Voice
    seat: int
    player: int | None

    @property
    def portrait(self) -> SafeString:
        return portrait_of(self.voice, self.seat)


class Prompt(NamedTuple):
    line: str = ""
    button: str = ""
    """What can be done: "fish", "back", "nudge" or nothing."""
    awaited: str = ""
    """The name of whoever's turn it is, if that is what the prompt says."""
    returning: Returning | None = None

    @property
    def words(self) -> str:
        return prompts.turn_of(self.awaited) if self.awaited else self.line


class Asking(NamedTuple):
    """It takes the prompt's place while the viewer must ask."""

    line: str
    voice: Voice
    targets: tuple[int, ...]
    named: bool

    @property
    def buttons(self) -> list[tuple[int, SafeString, str]]:
        voice = self.voice
        return [(seat, portrait_of(voice, seat), prompts.ask(voice, seat)) for seat in self.targets]

    def question(self, ranks: str) -> str:
        return talk.question(self.voice, self.targets[0], ranks, self.named)

    def whom(self, ranks: str) -> str:
        return prompts.whom_to_ask(ranks)


class Curtain(NamedTuple):
    """What a shared device shows between two of its people. It is lifted if it names no seat."""

    voice: Voice
    seat: int | None
    returning: Returning | None = None

    @property
    def portrait(self) -> SafeString:
        assert self.seat is not None
        return portrait_of(self.voice, self.seat)

    @property
    def pass_to(self) -> str:
        assert self.seat is not None
        return prompts.pass_to(self.voice, self.seat)


class Ending(NamedTuple):
    """It is empty until there is a result."""

    result: str = ""
    shared: bool = False
    verdict: str = ""
    kind_word: str = ""
    parade: tuple[Rank, ...] = ()
    again: bool = False
    links: tuple[Link, ...] = ()
    results_url: str = ""
    closed: bool = False
    skill_url: str = ""
    arrivals_url: str = ""
    look_back_url: str = ""
    record_url: str = ""
    pack: Pack = NUMBERS
