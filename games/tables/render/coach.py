"""The coach's part of the look back: each of the reader's questions, marked and explained."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString

from games.computers.coach import Mark, Review, habit_most_needed, reviews_of
from games.computers.habits import Habit
from games.computers.outcomes import outcome_of
from games.engine.cards import Face
from games.engine.moves import Ask
from games.engine.view import View
from games.tables.render.credits import Credits
from games.tables.render.known_table import KnownTable
from games.tables.wording import coach
from games.tables.wording.lessons import Lesson, lesson_for
from games.tables.wording.voice import Voice


@dataclass(frozen=True, slots=True)
class Note:
    """All that is said of one question. It is worded only if it is shown."""

    review: Review
    before: View
    after: View
    """Any later one."""
    voices: Sequence[Voice]
    """One for each event of `after`, since a seat may have changed hands."""
    gentle: bool = False
    """No odds are given, and no question is called a slip."""

    @property
    def voice(self) -> Voice:
        return self.voices[len(self.before.log)]

    @property
    def number(self) -> int:
        return self.review.number

    @property
    def face(self) -> Face:
        return self.review.made.ask.face

    @property
    def mark(self) -> str:
        return "spot" if self.gentle and self.review.slip else self.review.mark

    @property
    def mark_called(self) -> str:
        return coach.mark_called(self.review.mark, self.gentle)

    @property
    def asked(self) -> SafeString:
        return coach.asked(self.review.made.ask, self.voice)

    @property
    def chance(self) -> str:
        return "" if self.gentle else coach.chance_told(self.review.made)

    @property
    def slipped(self) -> list[SafeString]:
        return [] if self.gentle else coach.what_slipped(self.review, self.voice)

    @property
    def praise(self) -> str:
        return coach.what_was_good(self.review)

    @property
    def next_time(self) -> str:
        return coach.next_time(self.review)

    @property
    def luck(self) -> list[str]:
        slip, log = self.review.slip, self.after.log
        if self.gentle and slip:
            return []
        outcome = outcome_of(log, len(self.before.log))
        told = [coach.luck(self.review, outcome)]
        if slip and slip.habit is not Habit.LISTEN and (later := outcome.taken_at):
            told.append(coach.taken_later(log[later].seat, self.face, self.voices[later]))
        return list(filter(None, told))

    @property
    def sharps_choice(self) -> SafeString:
        return coach.sharps_choice(self.review, self.voice)

    @property
    def sharps_chance(self) -> str:
        if self.gentle or self.review.mark is Mark.BEST:
            return ""
        return coach.chance_told(self.review.sharps)

    @property
    def why(self) -> list[SafeString]:
        return coach.why_sharp(self.review, self.voice)

    @property
    def table(self) -> KnownTable:
        return KnownTable.of(self.before, self.voice, ringed=self.review.sharps.ask)


@dataclass(frozen=True, slots=True)
class Coaching:
    notes: list[Note]
    gentle: bool

    @classmethod
    def of(
        cls, turns: list[tuple[View, Ask]], end: View, credits: Credits, gentle: bool
    ) -> "Coaching":
        voices = [credit.voice for credit in credits.along(end)]
        reviewed = zip(reviews_of(turns), turns, strict=True)
        return cls([Note(each, view, end, voices, gentle) for each, (view, _) in reviewed], gentle)

    @property
    def counts(self) -> list[tuple[Mark, str]]:
        marks = [note.review.mark for note in self.notes]
        told = (mark for mark in Mark if mark in marks and not (self.gentle and mark is Mark.SLIP))
        return [(mark, coach.marks_counted(mark, marks.count(mark))) for mark in told]

    @property
    def lesson(self) -> Lesson | None:
        habit = None if self.gentle else habit_most_needed(note.review for note in self.notes)
        return lesson_for(habit) if habit else None
