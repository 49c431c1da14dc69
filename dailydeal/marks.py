"""The coach's marks for a counted try. They are kept once shown, as they may have been shared."""

from dailydeal.deals import PLAYER_SEAT
from dailydeal.models import Attempt
from games.computers.coach import Mark, reviews_of
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.skill import own_questions
from games.tables.storage import store

EMOJI = {Mark.BEST: "⭐", Mark.GOOD: "🟢", Mark.SLIP: "🔶"}


def row_of(attempt: Attempt) -> str:
    """One emoji for each question. It names no card, player or outcome, so it spoils nothing."""
    if attempt.marks == Attempt.MARKS_DUE:
        try:
            turns = own_questions(store.load(attempt.game.table.token), PLAYER_SEAT, 0)
        except (NoSuchTableError, UnreadableGameError):
            return ""
        attempt.marks = " ".join(review.mark for review in reviews_of(turns))
        Attempt.objects.filter(pk=attempt.pk).update(marks=attempt.marks)
    return "".join(EMOJI[Mark(mark)] for mark in attempt.marks.split())
