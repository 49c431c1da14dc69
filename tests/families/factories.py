"""Families for tests, made without the pages."""

from games.families.models import Family, FamilyTable, Member
from games.players.models import Player
from games.tables.models import Table


def make_family(*people, title="The Otters", tables=()):
    """Each of `people` is a Player or a name, and the first is the maker. `tables` are tokens."""
    family = Family.objects.create(title=title, picture="A")
    for person in people:
        if isinstance(person, str):
            person = Player.objects.create(adjective="kind", animal="fox", typed_name=person)
        Member.objects.create(family=family, player=person)
    for token in tables:
        FamilyTable.objects.create(family=family, table=Table.objects.get(token=token))
    return family
