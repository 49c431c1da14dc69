from django.db import models

from games.players.models import Player


class Keepsake(models.Model):
    """What one finished game brought one player. It outlives the game, and never changes."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="keepsakes", db_index=False)
    # No foreign key, since a class's games are deleted. Keys are never used twice.
    game_id = models.BigIntegerField(null=True, blank=True)
    kind = models.CharField(max_length=20)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game_id"], name="one_keepsake_a_game")
        ]

    def __str__(self) -> str:
        return f"keepsake {self.pk}"
