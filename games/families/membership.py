"""Making a family, and who comes into it and goes."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.families import places, tables
from games.families.exceptions import FamilyError
from games.families.locks import lock, lock_for, lock_people
from games.families.models import (
    MAKER_FIRST,
    MOST_FAMILIES,
    MOST_MEMBERS,
    Family,
    FamilyTable,
    Member,
    Removal,
)
from games.families.scores import recording
from games.groups.tokens import new_token
from games.players.devices import devices_of
from games.players.models import Player
from games.players.names import isolated
from games.tables.operations import group_seats, loans
from games.tables.operations.commit import lock_tables
from games.tables.storage import store


@transaction.atomic
def make(maker: Player, title: str, picture: str, *, mark: str | None = None) -> Family:
    """Calls with the same `mark` share one family, so a double tap makes only one."""
    Family.objects.filter(made_by_form=mark or "").exclude(members__player=maker).update(
        made_by_form=None
    )
    lock_people(maker.pk)
    if mark and (made := Family.objects.filter(made_by_form=mark, members__player=maker).first()):
        return made
    family = Family.objects.create(title=title, picture=picture, made_by_form=mark)
    admit(family, maker)
    return family


@transaction.atomic
def keep_table(token: str, maker: Player, title: str, picture: str) -> list[str]:
    """Make a family of those at a table, unless somebody just has. Says who was left out."""
    lock_tables(token=token)
    state = store.load(token)
    if FamilyTable.objects.filter(table=state.id).exists():
        return []
    if not state.seat_of_player(maker.pk):
        raise PermissionDenied
    lock_people(*(seat.player_id for seat in state.people if seat.player_id))
    family, left_out = make(maker, title, picture), []
    players = Player.objects.in_bulk([seat.player_id for seat in state.people])
    for seat in state.people:
        try:
            admit(family, players[seat.player_id])
        except FamilyError as error:
            left_out.append(str(error))
    FamilyTable.objects.create(family=family, table_id=state.id)
    tables.show_title(family)
    recording.count_table(family, state.id)
    return left_out


@transaction.atomic
def admit(family: Family, player: Player) -> None:
    """Nothing happens to someone who is a member already. Raises FamilyError."""
    lock(family)
    # So that two families joined at once cannot take them over the limit.
    lock_people(player.pk)
    if family.members.filter(player=player).exists():
        return
    require_not_removed(family, player)
    require_room(family)
    require_a_place_left(player)
    Member.objects.create(family=family, player=player)


@transaction.atomic
def add(you: Member, player: Player, *, letting_back: bool = False) -> None:
    """Only the maker lets back someone who was removed. Raises FamilyError."""
    family = lock_for(you, as_maker=letting_back)
    if letting_back:
        family.removals.filter(player=player).delete()
    admit(family, player)


def require_not_removed(family: Family, player: Player) -> None:
    if family.removals.filter(player=player).exists():
        raise FamilyError(
            _("{name} was removed from this family.").format(name=isolated(player.name))
        )


def require_room(family: Family) -> None:
    if family.members.count() >= MOST_MEMBERS:
        full = ngettext(
            "This family is full. There is room for {most} person.",
            "This family is full. There is room for {most} people.",
            MOST_MEMBERS,
        )
        raise FamilyError(full.format(most=MOST_MEMBERS))


def require_a_place_left(player: Player) -> None:
    if player.memberships.count() >= MOST_FAMILIES:
        refusal = ngettext(
            "{name} is in {most} family already, and must leave one to join another.",
            "{name} is in {most} families already, and must leave one to join another.",
            MOST_FAMILIES,
        )
        raise FamilyError(refusal.format(name=isolated(player.name), most=MOST_FAMILIES))


@transaction.atomic
def leave(member: Member) -> None:
    """They finish a game that they are in as a guest, so that nobody else's is spoilt."""
    family = lock_for(member)
    group_seats.leave_lobbies(member.player, tables.tables_of(family))
    tables.recheck_sockets(family)
    family.claims.filter(player=member.player).delete()
    loans.end(member.player.accesses.filter(scope=places.scope_of(family.pk)))
    Member.objects.filter(pk=member.pk).delete()


@transaction.atomic
def take_over(you: Member) -> None:
    """They look after the family from now on, if whoever did has been gone a month."""
    family = lock_for(you)
    if places.may_take_over(you, family.members.order_by(*MAKER_FIRST)[0]):
        Member.objects.filter(pk=you.pk).update(took_over_at=timezone.now())


@transaction.atomic
def remove(you: Member, key: int, *, new_link: bool) -> None:
    """The member with this key, if there still is one. Nobody is removed by someone on loan."""
    family = lock_for(you, as_maker=True)
    if you.is_on_loan:
        raise PermissionDenied
    if member := family.members.exclude(pk=you.pk).filter(pk=key).first():
        player = member.player
        # Any loan that they hold or allowed could be their way back in.
        theirs = Q(player=player) | Q(device__in=devices_of(player))
        lent = places.loans_in(family).filter(theirs | Q(lent_by=player))
        lock_people(player.pk, *lent.values_list("player", flat=True))
        loans.end(lent)
        Removal.objects.get_or_create(family=family, player=player)
        group_seats.turn_out(player, tables.tables_of(family))
        family.claims.filter(player=player).delete()
        tables.close_all(family)
        member.delete()
    if new_link:
        replace_link(you)


@transaction.atomic
def rename(you: Member, title: str, picture: str) -> None:
    family = lock_for(you, as_maker=True)
    family.title, family.picture = title, picture
    family.save(update_fields=["title", "picture"])
    tables.show_title(family)


@transaction.atomic
def replace_link(you: Member) -> None:
    family = lock_for(you, as_maker=True)
    family.token = new_token()
    family.save(update_fields=["token"])
    family.claims.exclude(player__memberships__family=family).delete()
    tables.close_all(family)
