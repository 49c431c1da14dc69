"""A family's members, as they are shown to each other."""

from games.players.names import told_apart
from games.tables.render.figures import hats_for
from gofish_site.families.models import Family, Member


def members_of(family: Family) -> list[Member]:
    """In the order in which they joined, each with a name and look unlike the others'."""
    members = list(family.members.select_related("player").order_by("joined_at", "pk"))
    hats = hats_for(tuple(member.player.animal for member in members))
    names: list[str] = []
    for member, hat in zip(members, hats, strict=True):
        names.append(told_apart(member.player.name, names))
        member.name, member.face, member.hat = names[-1], member.player.animal, hat
    return members
