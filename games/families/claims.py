"""Someone on a new device says which member they are, and another member lends them to it."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.families import locks, membership, tables
from games.families.exceptions import FamilyError
from games.families.models import Claim, Family, Member
from games.families.places import scope_of
from games.families.roster import member_named, members_of
from games.players.devices import housemates_of
from games.players.models import Player
from games.players.namesakes import look_alike
from games.tables.operations import loans
from games.tables.play.refusals import Refusal
from games.tables.wording.refusals import sentence_for

CLAIM_KEPT = timedelta(days=7)
MOST_OPEN = 8


@dataclass(frozen=True, slots=True)
class Question:
    """A claim, as it is put to one member."""

    claim: Claim
    match: Member | None
    """Whose name was given, if anyone's."""
    choices: list[Member]


def standing() -> QuerySet[Claim]:
    return Claim.objects.filter(asked_at__gte=timezone.now() - CLAIM_KEPT)


def waiting(token: str, player: int | None) -> QuerySet[Claim]:
    """Their unanswered claim in the family with this link, if they have one."""
    return standing().filter(family__token=token, player=player or 0, refused=False)


@transaction.atomic
def ask(family: Family, player: Player, device: UUID | None, name: str) -> None:
    """It replaces their earlier claim, so that a yes to that cannot answer this one."""
    locks.lock(family)
    locks.lock_people(player.pk)
    if not family.members.filter(player=player).exists():
        membership.require_not_removed(family, player)
    family.claims.filter(player=player).delete()
    if standing().filter(family=family, refused=False).count() >= MOST_OPEN:
        raise FamilyError(sentence_for(Refusal.TOO_MANY_ASKING))
    Claim.objects.create(family=family, player=player, device_id=device, name=name)


def questions_for(you: Member, members: list[Member], claims: list[Claim]) -> list[Question]:
    """Someone on loan is asked nothing, or one loan could lead to any number."""
    questions = []
    for claim in claims:
        if you.is_on_loan or claim.refused or claim.player_id == you.player_id:
            continue
        others = [each for each in members if each.player_id != claim.player_id]
        choices = [each for each in others if _may_vouch(you, claim.player, each, members)]
        match = member_named(others, claim.name)
        if match in choices or (choices and not match):
            questions.append(Question(claim, match, choices))
    return questions


@transaction.atomic
def answer(you: Member, claim_key: int, member_key: int | None) -> Member | None:
    """Yes, they are that member; or with None, no. Returns who is lent. Raises FamilyError."""
    family = locks.lock_for(you)
    members = members_of(family)
    claims = list(standing().filter(family=family, pk=claim_key).select_related("player"))
    if not (asked := questions_for(you, members, claims)):
        raise FamilyError(_("That has been answered already."))
    if member_key is None:
        Claim.objects.filter(pk=claim_key).update(refused=True)
        return None
    if not (member := next((each for each in asked[0].choices if each.pk == member_key), None)):
        raise FamilyError(sentence_for(Refusal.NO_SEAT_CHOSEN))
    claim = claims[0]
    if double := _double_of(member, claim.player, members):
        membership.leave(double)
    locks.lock_people(you.player_id, member.player_id, claim.player_id)
    if device := loans.device_that_asked(claim.player, claim.device_id):
        scope = scope_of(family.pk)
        loans.lend(member.player_id, device, scope, by=you.player_id, is_news=member != you)
    family.claims.filter(pk=claim.pk).delete()
    tables.recheck_sockets(family)
    return member


def _double_of(member: Member, claimant: Player, members: list[Member]) -> Member | None:
    """The place that they took by joining again under their own name, if they have not used it."""
    later = members[members.index(member) + 1 :]
    double = next((each for each in later if each.player_id == claimant.pk), None)
    played = claimant.seats.filter(game__table__family_table__family=member.family_id)
    is_unused = not played.exclude(game__started_at=None).exists()
    return double if is_unused and look_alike(claimant.name, member.player.name) else None


def _may_vouch(you: Member, claimant: Player, member: Member, members: list[Member]) -> bool:
    """Adding a second player to one's own device is no way into an older member's place."""
    is_older = members.index(member) < members.index(you)
    return not is_older or claimant not in housemates_of(you.player)
