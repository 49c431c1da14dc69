from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from games.players import device_kinds, ready_made


class User(AbstractBaseUser):
    """An optional account. Its username is never shown to anyone else."""

    username = models.CharField(max_length=150, unique=True)
    recovery_hash = models.CharField(max_length=128, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "username"


class Player(models.Model):
    """One person, on any number of devices."""

    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="players")
    # Lets both halves of a double tap on "Add" find the same player.
    first_visit = models.CharField(max_length=64, null=True, blank=True, unique=True)
    # Raised when a browser loses access, so that every open socket must show its session again.
    epoch = models.PositiveIntegerField(default=0)
    adjective = models.CharField(max_length=20)
    animal = models.CharField(max_length=20)
    typed_name = models.TextField(blank=True)
    preferences = models.JSONField(default=dict, blank=True)
    tips_seen = models.JSONField(default=list, blank=True)
    last_setup = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    seen_on = models.DateField(default=timezone.localdate, db_index=True)

    def __str__(self) -> str:
        return f"player {self.pk}"

    @property
    def account(self) -> User | None:
        return self.user

    @property
    def public_name(self) -> str:
        """The only name that strangers are shown."""
        return ready_made.ready_made_name(self.adjective, self.animal)

    @property
    def name(self) -> str:
        """For the present reader."""
        return self.typed_name or self.public_name

    @property
    def stored_name(self) -> str:
        """The same whoever is reading. Store it with `name_key`."""
        return self.typed_name or ready_made.in_english(self.adjective, self.animal)

    @property
    def name_key(self) -> str:
        return "" if self.typed_name else ready_made.key_of(self.adjective, self.animal)


class Device(models.Model):
    """One browser. Its session names it."""

    # Random, so that a session can never come to name another browser's row.
    id = models.UUIDField(primary_key=True, default=uuid4)
    # The account that it is signed in to. Its session must also prove the present password.
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="devices")
    # Lets requests whose session does not name it yet find the same device.
    mark = models.CharField(max_length=64, null=True, blank=True, unique=True)
    kind = models.CharField(max_length=20, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    seen_on = models.DateField(default=timezone.localdate, db_index=True)

    def __str__(self) -> str:
        return f"device {self.pk}"

    @property
    def label(self) -> str:
        return device_kinds.label_of(self.kind)


class Way(models.TextChoices):
    MADE = "made"
    KEY = "key"
    LOAN = "loan"


class Access(models.Model):
    """A device may play as a player. An account's players need no row where it is signed in."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="accesses", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="accesses")
    way = models.CharField(max_length=10, choices=Way)
    # The table or group that a loan opens, in the words of the app that made it. Any other way in
    # has none, and opens all that is the player's.
    scope = models.CharField(max_length=50, blank=True, default="")
    lent_by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    # Until the player has said that it is them.
    is_news = models.BooleanField(default=False)
    # Within its scope, this player is the present one.
    is_picked = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["device", "player", "scope"], name="one_way_in")
        ]

    def __str__(self) -> str:
        return f"access {self.pk}"


class Key(models.Model):
    """Lets one more device be a player. Its letters are not stored."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="keys")
    hash = models.CharField(max_length=64, unique=True)
    # Empty for one that the host made.
    made_on = models.ForeignKey(Device, models.CASCADE, null=True, blank=True, related_name="+")
    used_on = models.ForeignKey(Device, models.CASCADE, null=True, blank=True, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"key {self.pk}"
