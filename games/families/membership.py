"""Making a family, and who comes into it and goes."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.families import events, tables
from games.families.exceptions import FamilyError
from games.families.models import (
    MOST_FAMILIES,
    MOST_MEMBERS,
    Family,
    FamilyTable,
    Member,
    Removal,
    new_token,
)
from games.families.scores import recording
from games.players.models import Player
from games.players.names import isolated
from games.tables.operations import group_seats
from games.tables.operations.commit import lock_tables
from games.tables.storage import store


def lock(family: Family) -> None:
    """Until the transaction ends, and before any table. Raises Family.DoesNotExist.

    It leaves the key free, since a game's last move adds to the score while it holds the table.
    Every change takes this lock, so it is also where the family's open pages are told.
    """
    family.refresh_from_db(from_queryset=Family.objects.select_for_update(no_key=True))
    events.announce(family.pk)


@transaction.atomic
def make(maker: Player, title: str, picture: str, *, mark: str | None = None) -> Family:
    """Calls with the same `mark` share one family, so a double tap makes only one."""
    _lock_player(maker)
    if mark and (made := Family.objects.filter(made_by_form=mark, members__player=maker).first()):
        return made
    Family.objects.filter(made_by_form=mark or "").update(made_by_form=None)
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
    _lock_player(player)
    if family.members.filter(player=player).exists():
        return
    require_not_removed(family, player)
    require_room(family)
    require_a_place_left(player)
    Member.objects.create(family=family, player=player)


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
    family = member.family
    lock(family)
    group_seats.leave_lobbies(member.player, tables.tables_of(family))
    tables.recheck_sockets(family)
    family.claims.filter(player=member.player).delete()
    Member.objects.filter(pk=member.pk).delete()


@transaction.atomic
def remove(member: Member) -> None:
    """The devices that they have moved from are shut out too."""
    family = member.family
    lock(family)
    removal, _new = Removal.objects.get_or_create(family=family, player=member.player)
    for player in (member.player, *member.earlier_players.exclude(memberships__family=family)):
        group_seats.turn_out(player, tables.tables_of(family))
        family.claims.filter(player=player).delete()
        Removal.objects.get_or_create(family=family, player=player, defaults={"follows": removal})
    tables.close_all(family)
    Member.objects.filter(pk=member.pk).delete()


@transaction.atomic
def let_back(family: Family, player: Player) -> None:
    lock(family)
    if family.removals.filter(player=player).delete()[0]:
        admit(family, player)


@transaction.atomic
def rename(family: Family, title: str, picture: str) -> None:
    lock(family)
    family.title, family.picture = title, picture
    family.save(update_fields=["title", "picture"])
    tables.show_title(family)


@transaction.atomic
def replace_link(family: Family) -> None:
    """The second half of a double tap finds it replaced, and leaves the new one alone."""
    old = family.token
    lock(family)
    if family.token == old:
        family.token = new_token()
        family.save(update_fields=["token"])
        family.claims.exclude(player__memberships__family=family).delete()
        tables.close_all(family)


def _lock_player(player: Player) -> None:
    """So that two families joined at once cannot take them over the limit."""
    Player.objects.select_for_update(no_key=True).only("pk").get(pk=player.pk)
