"""Several devices do all that moves people about, in a seeded order, beside a model of who is who.

A failure prints the steps that led to it. To add a step, write it and list it in `STEPS`.
"""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest
import time_machine

from games.tables.play import turns
from tests.dailydeal.results import NOON
from tests.who_is_who import checks, device_steps, family_steps, table_steps
from tests.who_is_who.world import NotNowError, World

pytestmark = pytest.mark.django_db

STEPS = {
    # How often each is tried, and what it does or leads to. Every run must see all of those done.
    device_steps.add_player: (1, "add a player"),
    device_steps.switch_player: (1, "switch player"),
    device_steps.rename: (1, "rename"),
    device_steps.make_key: (3, "make a key"),
    device_steps.use_key: (6, "use a key", "answer the same", "answer apart"),
    device_steps.use_dead_key: (1, "use a dead key"),
    device_steps.sign_up: (1, "sign up"),
    device_steps.sign_in: (3, "sign in", "answer the same", "answer apart"),
    device_steps.sign_out: (2, "sign out"),
    device_steps.change_password: (1, "change a password"),
    device_steps.recover: (0.5, "recover a password"),
    device_steps.remove_device: (2, "remove a device"),
    device_steps.remove_visitor: (1, "remove a visitor"),
    device_steps.remove_player: (0.4, "remove a player"),
    device_steps.erase: (0.5, "erase a player"),
    device_steps.erase_everyone: (0.2, "erase everyone"),
    table_steps.host: (2, "host"),
    table_steps.sit: (8, "sit down"),
    table_steps.deal: (6, "deal"),
    table_steps.finish: (6, "finish a game", "finish a family's game"),
    table_steps.rematch: (6, "rematch"),
    table_steps.start_daily: (1, "start a Daily try"),
    table_steps.finish_daily: (1, "finish a Daily try"),
    table_steps.lend_at_a_table: (5, "lend at a table", "end a table's loan"),
    table_steps.end_tables_loan: (1, "end a table's loan"),
    table_steps.end_familys_loan: (0.7, "end a family's loan"),
    table_steps.overreach: (1, "overreach a loan"),
    family_steps.start_family: (2, "start a family"),
    family_steps.join_family: (4, "join a family"),
    family_steps.play_with_family: (3, "play with a family", "finish a family's game"),
    family_steps.lend_in_a_family: (
        4,
        "lend in a family",
        "give a loan back",
        "end a family's loan",
    ),
    family_steps.leave_family: (0.5, "leave a family"),
    family_steps.give_loan_back: (0.5, "give a loan back"),
    family_steps.remove_member: (0.7, "remove a member"),
}
KINDS = {kind for _weight, *kinds in STEPS.values() for kind in kinds}
MOST_TRIES = 3000


@pytest.fixture
def world(seed, monkeypatch):
    cards = Random(seed)
    seeded = SimpleNamespace(
        SystemRandom=lambda: cards, token_hex=lambda n: cards.randbytes(n).hex()
    )
    monkeypatch.setattr(turns, "secrets", seeded)
    with time_machine.travel(NOON, tick=False) as clock:
        yield World(seed, clock)


@pytest.mark.parametrize(
    ("seed", "fewest_steps"),
    [(0, 80), *(pytest.param(seed, 150, marks=pytest.mark.slow) for seed in range(1, 10))],
)
def test_nobody_is_renamed_absorbed_doubled_or_locked_out(world, fewest_steps):
    done, taken = Counter(), 0
    for _ in range(MOST_TRIES):
        if taken >= fewest_steps and done.keys() >= KINDS:
            break
        step, before = _next_step(world, done, taken), _last_answers(world)
        try:
            kinds = step(world)
        except NotNowError:
            continue
        taken += 1
        done.update([kinds] if isinstance(kinds, str) else kinds)
        used = [d for d, last in _last_answers(world).items() if last is not before[d]]
        print(taken, kinds, [each.label for each in used])
        checks.check_stored(world)
        checks.check_sockets(world)
        # Pages are slow, so it looks at one after each step, and at all of them in the end.
        pages = checks.page_checks(world, world.pick([*world.devices, *used * 3]))
        world.pick(pages)()
    for device in world.devices:
        for check in checks.page_checks(world, device):
            check()
    assert KINDS - done.keys() == set(), "these were never done"


def _next_step(world, done, taken):
    """As a run goes on, what it has yet to do becomes likelier."""
    weights = [
        weight * (1 if all(done[kind] for kind in kinds) else 1 + taken / 4)
        for weight, *kinds in STEPS.values()
    ]
    return world.dice.choices(list(STEPS), weights)[0]


def _last_answers(world):
    return {each: getattr(each.browser, "response", None) for each in world.devices}
