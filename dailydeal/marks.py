"""The coach's marks for a counted try. They are kept once shown, as they may have been shared."""

from dailydeal.attempts import table_of
from dailydeal.deals import PLAYER_SEAT
from dailydeal.models import Attempt
from games.computers.coach import Mark, reviews_of
from games.tables.play.skill import own_questions

EMOJI = {Mark.BEST: "⭐", Mark.GOOD: "🟢", Mark.SLIP: "🔶"}


def row_of(attempt: Attempt) -> str:
    """One emoji for each question. It names no card, player or outcome, so it spoils nothing."""
    if attempt.marks == Attempt.MARKS_DUE:
        if not (table := table_of(attempt)):
            return ""
        turns = own_questions(table, PLAYER_SEAT, 0)
        attempt.marks = " ".join(review.mark for review in reviews_of(turns))
        Attempt.objects.filter(pk=attempt.pk).update(marks=attempt.marks)
    return "".join(EMOJI[Mark(mark)] for mark in attempt.marks.split())
