from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from games.players import ready_made


class User(AbstractBaseUser):
    """An optional account. Its username is never shown to anyone else."""

    username = models.CharField(max_length=150, unique=True)
    recovery_hash = models.CharField(max_length=128, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = BaseUserManager["User"]()

    USERNAME_FIELD = "username"


class Household(models.Model):
    """Players who share a browser, and with it any account. There are no passwords between them."""

    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"household {self.pk}"


class Player(models.Model):
    """One person, in a browser or in every browser signed in to an account."""

    # Empty for a household of one, which needs no row.
    household = models.ForeignKey(
        Household, models.SET_NULL, null=True, blank=True, related_name="players"
    )
    # One player holds the account for the whole household: see `account`.
    user = models.OneToOneField(User, models.SET_NULL, null=True, blank=True, related_name="player")
    # Lets two first requests from one browser find the same player.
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

    def with_housemates(self) -> list["Player"]:
        """The whole household, in the order in which they came. It includes this very object."""
        if self.household_id is None:
            return [self]
        others = Player.objects.filter(household=self.household_id).exclude(pk=self.pk)
        return sorted([self, *others.select_related("user")], key=lambda player: player.pk)

    @property
    def account(self) -> User | None:
        return self.user or account_of(self.with_housemates())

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


def account_of(players: list[Player]) -> User | None:
    return next((player.user for player in players if player.user), None)
