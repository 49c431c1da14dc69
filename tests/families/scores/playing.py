"""Real games with chosen winners, and members who read their family's page."""

from dataclasses import replace
from itertools import count
from random import Random

from games.engine.rules import Rules
from games.families.models import FamilyTable
from games.families.scores import recording
from games.families.scores.models import CarriedTry
from games.tables.operations.commit import change_table
from games.tables.operations.create import open_table
from games.tables.play import turns
from games.tables.play.kinds import Kind
from games.tables.play.state import Options, Setup
from games.tables.storage import store
from tests.dailydeal.results import new_player
from tests.dailydeal.visitors import Visitor
from tests.people import put_on_device

SHORT = Rules(ranks=7)


def players(*names):
    return [new_player(typed_name=name) for name in names]


def table_of(*people, family=None, seats=None, rules=SHORT):
    """The token of a lobby in which they sit in this order."""
    setup = Setup(seats or len(people), rules, level="easy")
    state = open_table(people[0], setup, Options(Kind.FRIENDS), beside=people[1:])
    if family:
        FamilyTable.objects.create(family=family, table_id=state.id)
    return state.token


def play(token, *winners, meanwhile=lambda state: state):
    """The table's next game, dealt so that these seats win. `meanwhile` changes it once dealt."""
    if store.load(token).over:
        change_table(token, turns.next_lobby)
    lobby = store.load(token)
    for seed in count():
        deck = lobby.setup.rules.shuffled_pack(Random(seed))
        end = turns.played_out(turns.dealt(lobby, deck, "s"))
        if end.game.view(None).winners == winners:
            break
    change_table(token, lambda state: meanwhile(turns.dealt(state, deck, "s")))
    return change_table(token, lambda state: replace(state, game=end.game, moves=end.moves))


def moved_to_new_device(family, old):
    """As version 0.2.0 stored it."""
    [new] = players(old.name)
    family.members.filter(player=old).update(player=new)
    recording.merge_scores(old, new)
    for attempt in old.attempts.all():
        CarriedTry.objects.create(family=family, player=new, attempt=attempt)
    return new


class Reader(Visitor):
    def __init__(self, player, zone=None, beside=()):
        super().__init__(zone)
        put_on_device(self.client, player, *beside)

    def figures(self, attribute="data-wins"):
        """By name, for those members who have it."""
        lines = self.page.select(f"[data-member][{attribute}]")
        return {line.bdi.text: int(line[attribute]) for line in lines}

    def board(self, name):
        return self.cells(f"#family-{name} tbody tr")


def wins_in(family, attribute="data-wins"):
    """As its first member reads them."""
    reader = Reader(family.members.order_by("pk")[0].player)
    return reader.get(family.url).figures(attribute)
