"""Someone on a new device says which member they are, and another member confirms it."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.families import membership, tables
from games.families.exceptions import FamilyError
from games.families.models import Claim, Family, Member
from games.families.roster import member_named, members_of
from games.families.scores import recording
from games.players.household import player_named
from games.players.models import Player
from games.players.namesakes import told_apart
from games.tables.operations import group_seats
from games.tables.operations.commit import show_new_name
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


def waiting(token: str, player: Player | None) -> QuerySet[Claim]:
    """Their unanswered claim in the family with this link, if they have one."""
    return standing().filter(family__token=token, player=player or 0, refused=False)


@transaction.atomic
def ask(family: Family, player: Player, name: str) -> None:
    """It replaces their earlier claim, so that a yes to that cannot answer this one."""
    membership.lock(family)
    if not family.members.filter(player=player).exists():
        membership.require_a_place_left(player)
    family.claims.filter(player=player).delete()
    if standing().filter(family=family, refused=False).count() >= MOST_OPEN:
        raise FamilyError(sentence_for(Refusal.TOO_MANY_ASKING))
    Claim.objects.create(family=family, player=player, name=name)


def questions_for(you: Member, members: list[Member], claims: list[Claim]) -> list[Question]:
    questions = []
    for claim in claims:
        if claim.refused or claim.player_id == you.player_id:
            continue
        others = [each for each in members if each.player_id != claim.player_id]
        choices = [each for each in others if _may_vouch(you, claim.player, each)]
        match = member_named(others, claim.name)
        if match in choices or (choices and not match):
            questions.append(Question(claim, match, choices))
    return questions


@transaction.atomic
def answer(you: Member, claim_key: int, member_key: int | None) -> Member | None:
    """Yes, they are that member; or with None, no. Returns who moved. Raises FamilyError."""
    family = you.family
    membership.lock(family)
    members = members_of(family)
    claims = list(standing().filter(family=family, pk=claim_key).select_related("player"))
    if you not in members or not (asked := questions_for(you, members, claims)):
        raise FamilyError(_("That has been answered already."))
    if member_key is None:
        Claim.objects.filter(pk=claim_key).update(refused=True)
        return None
    if not (member := next((each for each in asked[0].choices if each.pk == member_key), None)):
        raise FamilyError(sentence_for(Refusal.NO_SEAT_CHOSEN))
    _move(family, member, claims[0].player)
    return member


def join_places(family: Family, member: Member, player: Player) -> None:
    """`member` becomes `player`'s. If they had a place already, the two become the older one."""
    if own := family.members.filter(player=player).first():
        member, later = sorted([member, own], key=lambda each: each.pk)
        member.earlier_players.add(*later.earlier_players.all())
        later.delete()
    Member.objects.filter(pk=member.pk).update(player=player)
    member.earlier_players.remove(player)


def _may_vouch(you: Member, claimant: Player, member: Member) -> bool:
    """Adding a second player to one's own device is no way to take an older member's place."""
    household = claimant.household_id
    return household is None or household != you.player.household_id or you.pk <= member.pk


def _move(family: Family, member: Member, new: Player) -> None:
    old = member.player
    if not family.members.filter(player=new).exists():
        membership.require_a_place_left(new)
    group_seats.hand_over(old, new, tables.tables_of(family))
    tables.recheck_sockets(family)
    member.earlier_players.add(old)
    join_places(family, member, new)
    recording.carry_over(family, old, new)
    family.claims.filter(player__in=[old, new]).delete()
    _take_name(old, new)


def _take_name(old: Player, new: Player) -> None:
    new.adjective, new.animal, new.typed_name = old.adjective, old.animal, old.typed_name
    housemates = [each for each in new.with_housemates() if each != new]
    if player_named(housemates, new.name):
        new.typed_name = told_apart(new.stored_name, (each.stored_name for each in housemates))
    new.save(update_fields=["adjective", "animal", "typed_name"])
    show_new_name(new)
