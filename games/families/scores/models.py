"""What is stored. Write these through `recording`.

Rows belong to a player, member or not, and pages show only members. So a guest who is added, or
someone who leaves and comes back, finds their wins waiting.
"""

from django.db import models
from django.db.models import Q

from games.players.models import Player
from games.tables.models import Game


class FamilyGame(models.Model):
    """A finished game that has been counted."""

    family = models.ForeignKey("families.Family", models.CASCADE, related_name="+", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    finished_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["family", "finished_at"], name="games_of_a_family")]

    def __str__(self) -> str:
        return f"game {self.game_id} of family {self.family_id}"


class SeatResult(models.Model):
    """How one person did in one of a family's games."""

    family = models.ForeignKey("families.Family", models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # A result that was carried over outlasts the table, which may go with the earlier player.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    finished_at = models.DateTimeField()
    won = models.BooleanField()
    # See `feats.Feats`.
    feats = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "player"], name="one_result_a_player")
        ]
        indexes = [
            models.Index(
                fields=["family", "player", "finished_at"],
                condition=Q(won=True),
                name="wins_of_a_player",
            )
        ]

    def __str__(self) -> str:
        return f"result {self.pk}"


class RunningTotal(models.Model):
    """All of one person's results in a family, so that no page reads through them."""

    family = models.ForeignKey("families.Family", models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    wins = models.PositiveIntegerField(default=0)
    # For each kind of feat, their best: its size, when (in seconds), and its rank if it has one.
    bests = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["family", "player"], name="one_total_a_player")
        ]

    def __str__(self) -> str:
        return f"total {self.pk}"


class CarriedTry(models.Model):
    """A Daily Deal result from an earlier device, which this family knows to be `player`'s.

    These are from before version 0.3.0, when a member could move to another player. None is added.
    """

    family = models.ForeignKey("families.Family", models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    attempt = models.ForeignKey("dailydeal.Attempt", models.CASCADE, related_name="carried")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["family", "attempt"], name="one_owner_a_try")
        ]

    def __str__(self) -> str:
        return f"carried try {self.pk}"
