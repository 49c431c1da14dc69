"""Read and write these through `games.tables.storage.skills`."""

from django.db import models


class Scorecard(models.Model):
    """One seat of one game. It names no player, so it goes wherever that seat's result goes."""

    game = models.ForeignKey("tables.Game", models.CASCADE, related_name="scorecards")
    seat = models.PositiveSmallIntegerField()
    # The moves before this one were made for whoever had the seat earlier.
    first_move = models.PositiveIntegerField(default=0)
    used_hint = models.BooleanField(default=False)
    used_memory_helper = models.BooleanField(default=False)
    # Of the method that counted the catches. 0 until the game is scored. The skill is set once.
    version = models.PositiveSmallIntegerField(default=0)
    # Null too where the game has no skill for this person, or cannot be read.
    skill = models.PositiveSmallIntegerField(null=True, blank=True)
    caught = models.PositiveIntegerField(default=0)
    sure_catches = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_scorecard_a_seat")
        ]

    def __str__(self) -> str:
        return f"scorecard of seat {self.seat} of game {self.game_id}"
