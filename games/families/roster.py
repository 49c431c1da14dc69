"""A family's members, as they are shown to each other."""

from collections import defaultdict
from unicodedata import normalize

from games.families.models import MAKER_FIRST, Family, Member
from games.players.namesakes import look_alike, told_apart
from games.tables.render.figures import hats_for

UNUSED = ("player__preferences", "player__tips_seen", "player__last_setup")


def members_of(family: Family) -> list[Member]:
    """Mostly in the order in which they joined, each with a name and look unlike the others'.

    The first is the maker, so that role passes on by itself however its holder goes.
    """
    members = list(family.members.select_related("player").defer(*UNUSED).order_by(*MAKER_FIRST))
    hats = hats_for(tuple(member.player.animal for member in members))
    # Comparing every name with every other would be most of a large family's page.
    similar: defaultdict[str, list[str]] = defaultdict(list)
    for member, hat in zip(members, hats, strict=True):
        name = member.player.name
        others = similar["".join(filter(str.isalpha, normalize("NFKC", name).casefold()))[:8]]
        others.append(told_apart(name, others) if others else name)
        member.name, member.face, member.hat = others[-1], member.player.animal, hat
    return members


def member_named(members: list[Member], name: str) -> Member | None:
    return next((member for member in members if look_alike(member.name, name)), None)
