"""What becomes of a player's places and scores in families.

Merging moves them all. Where both players are in one family, the older place is kept.
A download lists them, and names nobody else.
Erasing deletes their places, claims, removals and scores, by cascade. A family goes with its last
member, and its tables then lose its title.
Pruning removes old claims, and any family that is left empty.
"""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.families.claims import CLAIM_KEPT
from games.families.models import MAKER_FIRST, Claim, Family, Member, Removal
from games.families.places import scope_of
from games.families.scores import recording
from games.players.models import Player
from games.players.registry import PlayerData, PruneJob, register
from games.tables.models import Table
from games.tables.operations import titles


def merge_families(source: Player, target: Player) -> None:
    """Nothing is dropped to meet the limit on families: they only cannot join another."""
    for family in Family.objects.filter(members__player=source):
        kept, *later = family.members.filter(player__in=[source, target]).order_by(*MAKER_FIRST)
        family.members.filter(pk__in=[each.pk for each in later]).delete()
        family.members.filter(pk=kept.pk).update(player=target)
    for model in (Claim, Removal):
        own = model.objects.filter(player=target).values_list("family", flat=True)
        model.objects.filter(player=source).exclude(family__in=own).update(player=target)
        model.objects.filter(player=target, family__members__player=target).delete()
    recording.merge_scores(source, target)


def export_families(player: Player) -> dict[str, Any]:
    """It names nobody else, and gives no link to a family that they are not in."""
    memberships = player.memberships.select_related("family").order_by("pk")
    scopes = [scope_of(member.family_id) for member in memberships]
    lent_in = set(player.accesses.filter(scope__in=scopes).values_list("scope"))
    return {
        "families": [
            {
                "title": member.family.shown_title,
                "picture": member.family.picture,
                "link": member.family.url,
                "joined_at": member.joined_at,
                "you_look_after_it": member == member.family.members.order_by(*MAKER_FIRST)[0],
            }
            for member in memberships
        ],
        "family_scores": recording.export_scores(player),
        "family_places_asked_for": list(
            player.family_claims.order_by("pk").values("name", "refused", "asked_at")
        ),
        "family_places_moved_to_another_device": len(lent_in),
        "families_removed_from": player.family_removals.count(),
    }


def end_empty_family(instance: Member, **_signal: object) -> None:
    empty_families().filter(pk=instance.family_id).delete()


def release_tables(instance: Family, **_signal: object) -> None:
    """The games stay with those who played them, without the family's title."""
    kept = Table.objects.filter(family_table__family=instance)
    titles.set_title(kept, title="", title_key="")
    titles.set_results_url(kept, "")


def empty_families() -> QuerySet[Family]:
    """One is left behind only when its last two members are erased at the same moment."""
    return Family.objects.filter(members=None)


def lapsed_claims() -> QuerySet[Claim]:
    return Claim.objects.filter(asked_at__lt=timezone.now() - CLAIM_KEPT)


@transaction.atomic
def remove_empty_families(keys: list[int]) -> int:
    return empty_families().filter(pk__in=keys).delete()[1].get(Family._meta.label, 0)


def remove_lapsed_claims(keys: list[int]) -> int:
    return lapsed_claims().filter(pk__in=keys).delete()[0]


register(
    "families",
    PlayerData(
        fields=(
            "Member.player",
            "Claim.player",
            "Removal.player",
            "SeatResult.player",
            "RunningTotal.player",
            "CarriedTry.player",
        ),
        merge=merge_families,
        download=export_families,
        prune=(
            PruneJob("Old family requests", lapsed_claims, remove_lapsed_claims, batch=500),
            PruneJob("Empty families", empty_families, remove_empty_families, batch=5),
        ),
    ),
)
