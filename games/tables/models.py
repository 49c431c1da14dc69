"""What is stored. Change these rows through `commit.change_table`, never directly."""

from django.db import models
from django.utils import timezone

from games.players.models import Player

GAME_FORMAT = 1


class Table(models.Model):
    token = models.CharField(max_length=32, unique=True)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="hosted_tables")
    # Rises with every move and change of seats, and never resets.
    version = models.PositiveIntegerField(default=0)
    game = models.OneToOneField("Game", models.SET_NULL, null=True, related_name="current_at")
    friends = models.BooleanField(default=False)
    hints = models.BooleanField(default=True)
    fixed = models.BooleanField(default=False)
    sealed_until = models.DateTimeField(null=True, blank=True)
    title = models.CharField(max_length=80, blank=True)
    results_url = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"table {self.pk}"


class Game(models.Model):
    """One deal. While its table is in the lobby it has no deck yet."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="games")
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=GAME_FORMAT)
    seat_count = models.PositiveSmallIntegerField()
    rules = models.JSONField()
    level = models.CharField(max_length=10)
    company = models.CharField(max_length=10)
    first = models.PositiveSmallIntegerField(default=0)
    deck = models.TextField(blank=True)
    secret = models.CharField(max_length=64, blank=True)
    # See `journal`. The deck and these are the game; the snapshot and turn follow from them.
    moves = models.TextField(blank=True)
    snapshot = models.JSONField(default=dict)
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_game_a_number")
        ]

    def __str__(self) -> str:
        return f"game {self.pk}"


class Seat(models.Model):
    """A computer's when it has no player."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    name = models.TextField()
    face = models.CharField(max_length=20)
    stand_in = models.BooleanField(default=False)
    # Left once the game was over: the result is theirs, but they are not dealt in again.
    left = models.BooleanField(default=False)
    earlier_wins = models.PositiveIntegerField(default=0)
    books = models.PositiveSmallIntegerField(null=True, blank=True)
    won = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of game {self.game_id}"
