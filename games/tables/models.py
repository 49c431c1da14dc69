"""What is stored. Change these rows through `commit.change_table`, never directly."""

from django.db import models
from django.utils import timezone

from games.players.models import Device, Player
from games.tables.play.kinds import Kind
from games.tables.wording.naming import name_shown, title_shown

GAME_FORMAT = 1


class Table(models.Model):
    token = models.CharField(max_length=32, unique=True)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="hosted_tables")
    # Rises with every move and change of seats, and never resets.
    version = models.PositiveIntegerField(default=0)
    game = models.OneToOneField("Game", models.SET_NULL, null=True, related_name="current_at")
    kind = models.CharField(max_length=10, default=Kind.LOCAL.value)
    hints = models.BooleanField(default=True)
    sealed_until = models.DateTimeField(null=True, blank=True)
    # In English. With a key it is worded for each reader: see `naming`. So is a seat's name.
    title = models.CharField(max_length=80, blank=True)
    title_key = models.CharField(max_length=40, blank=True, default="", db_default="")
    results_url = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"table {self.pk}"

    @property
    def shown_title(self) -> str:
        return title_shown(self.title, self.title_key)


class Game(models.Model):
    """One deal. While its table is in the lobby it has no deck yet."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="games")
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=GAME_FORMAT)
    seat_count = models.PositiveSmallIntegerField()
    rules = models.JSONField()
    # The cards as they were dealt, whatever becomes of the pack later. See `Pack.to_text`.
    pack = models.TextField(default="numbers", db_default="numbers")
    level = models.CharField(max_length=10)
    company = models.CharField(max_length=10)
    first = models.PositiveSmallIntegerField(default=0)
    deck = models.TextField(blank=True)
    secret = models.CharField(max_length=64, blank=True)
    # See `journal`. The deck and these are the game; the snapshot and turn follow from them.
    moves = models.TextField(blank=True)
    snapshot = models.JSONField(default=dict)
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    # See `TableState.lifted`.
    lifted = models.CharField(max_length=64, blank=True, db_default="")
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
    name_key = models.CharField(max_length=41, blank=True, default="", db_default="")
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

    @classmethod
    def real(cls) -> models.QuerySet["Seat"]:
        """Without the practice tables, which are in no list and count towards nothing."""
        return cls.objects.exclude(game__table__kind=Kind.PRACTICE)

    @property
    def shown_name(self) -> str:
        return name_shown(self.name, self.name_key, self.face)


class SeatRequest(models.Model):
    """One person's wish for a seat in one game. See `play.requests`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="requests", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="seat_requests")
    wish = models.CharField(max_length=10)
    number = models.PositiveSmallIntegerField(null=True, blank=True)
    # Whose the seat was, so that a yes cannot give away the seat of whoever has it since.
    holder = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    # Where the holder is to be lent, if that is the wish.
    device = models.ForeignKey(Device, models.CASCADE, null=True, blank=True, related_name="+")
    reply = models.CharField(max_length=3, blank=True)
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "player"], name="one_request_a_player")
        ]

    def __str__(self) -> str:
        return f"seat request {self.pk}"


class LostSeat(models.Model):
    """Why someone has no seat in this game, though they had one and did not leave."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="lost_seats")
    player = models.ForeignKey(Player, models.CASCADE, related_name="lost_seats")
    reason = models.CharField(max_length=10)
    number = models.PositiveSmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return f"lost seat {self.pk}"


class WaitingReaction(models.Model):
    """A reaction that its recipient's page has yet to show."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    sender = models.ForeignKey(Player, models.CASCADE, related_name="reactions_left")
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="reactions_waiting")
    kind = models.CharField(max_length=10)

    def __str__(self) -> str:
        return f"waiting reaction {self.pk}"
