"""Who is in a family and where it plays. Change these rows with the family's row locked."""

from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.groups.tokens import new_token as new_token  # A released migration names it here.
from games.players.models import Device, Player
from games.tables.models import Table
from games.tables.wording.naming import add_title, stored_title, title_shown

MOST_MEMBERS = 40
MOST_FAMILIES = 10
"""For each player."""
MAKER_FIRST = (models.F("took_over_at").desc(nulls_last=True), "pk")
"""Whoever last took the role on looks after a family, or else whoever has been in it longest."""

add_title("family", gettext_noop("Our family"))


class Family(models.Model):
    token = models.CharField(max_length=32, unique=True, default=new_token)
    # Empty until one is typed, so that each reader has ours in their own language.
    title = models.TextField()
    picture = models.CharField(max_length=20)
    # Lets both halves of a double tap find the same family.
    made_by_form = models.CharField(max_length=64, null=True, blank=True, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"family {self.pk}"

    @property
    def shown_title(self) -> str:
        return title_shown(*self.table_title.values())

    @property
    def table_title(self) -> dict[str, str]:
        """The two columns of each of its tables."""
        return {"title": self.title, "title_key": ""} if self.title else stored_title("family")

    @property
    def url(self) -> str:
        return reverse("family", args=[self.token])


class Member(models.Model):
    """One person's place in a family. It outlasts their device, and goes when they do."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)
    took_over_at = models.DateTimeField(null=True, blank=True)

    # As the family sees them. `roster.members_of` fills these in.
    name = ""
    face = ""
    hat = 0
    is_on_loan = False
    """To the browser that is asking. `views.access.own_place` fills this in."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["family", "player"], name="one_member_a_player")
        ]

    def __str__(self) -> str:
        return f"member {self.pk}"

    @property
    def is_new(self) -> bool:
        return timezone.now() - self.joined_at < timedelta(hours=1)


class FamilyTable(models.Model):
    """Every game at this table is the family's, rematches included."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="tables")
    table = models.OneToOneField(Table, models.CASCADE, related_name="family_table")
    # Its link was known to somebody who is now shut out, so it opens for no newcomer.
    closed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"table {self.table_id} of family {self.family_id}"


class Claim(models.Model):
    """Someone on a new device says that they are a member, and waits for another to confirm it."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="claims", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="family_claims")
    # Where the member is to be lent.
    device = models.ForeignKey(Device, models.CASCADE, null=True, blank=True, related_name="+")
    name = models.TextField()
    refused = models.BooleanField(default=False)
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["family", "player"], name="one_claim_a_player")
        ]

    def __str__(self) -> str:
        return f"claim {self.pk}"


class Removal(models.Model):
    """Keeps the family's link from letting a removed player straight back in."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="family_removals")
    # Before version 0.3.0, a device that a member had moved from followed their own removal.
    follows = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["family", "player"], name="one_removal_a_player")
        ]

    def __str__(self) -> str:
        return f"removal {self.pk}"
