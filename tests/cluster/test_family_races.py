from functools import partial
from itertools import product
from random import Random

import pytest

from tests.cluster.racing import send_both
from tests.cluster.visitors import Visitor
from tests.families import races

HELD = ("families_family", "tables_table", "players_player")
WAYS = list(product(HELD, [(0, 1), (1, 0)]))
SEED = 1


@pytest.mark.parametrize("ways", [1, pytest.param(len(WAYS), marks=pytest.mark.slow)])
def test_every_race_in_a_family_ends_well_at_two_processes(start, shared, ways):
    servers, chance = start(2, **shared), Random(SEED)
    for race in races.RACES:
        for way in chance.sample(WAYS, ways):
            print("Racing", race, way)
            together = partial(send_both, servers, shared["DATABASE_URL"], *way)
            races.run(race, partial(Visitor, servers[0].url), together)
    assert not any("deadlock" in server.log for server in servers)
