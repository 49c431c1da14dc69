"""Fills a site's database. It runs in `gofish shell`, so that no limit needs lifting."""

import json
from random import Random
from string import ascii_lowercase

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction

from games.computers import normal
from games.computers.levels import next_move
from games.engine.moves import Draw
from games.engine.rules import CLASSIC, SEAT_COUNTS
from games.packs import library
from games.packs.handfuls import handful
from games.packs.pack import CardSet, Face, Pack
from games.players.devices import DEVICE_KEY, PLAYER_KEY
from games.players.models import Device, Player, Way
from games.players.ready_made import ADJECTIVES, ANIMALS
from games.tables.models import Game, Seat, Table
from games.tables.operations.create import open_table
from games.tables.play import seating, turns
from games.tables.play.kinds import Kind
from games.tables.play.state import Options, Setup, TableState
from games.tables.storage import store


@transaction.atomic
def print_tables(count: int, languages: tuple[str, ...] = ("",) * 4, faces: int = 0) -> None:
    """Four people at each, at all stages of a game; then one person against three Sharps.

    Given the `faces` in a set, each table is dealt from a pack that its host has made.
    """
    chance = Random(count)
    tables = []
    for _ in range(count):
        people = [_new_player(chance, language) for language in languages]
        setup = Setup(seats=4)
        if faces:
            whole = library.make(people[0], _made_up_pack(faces, chance)).pack
            setup = setup.with_pack(handful(whole, chance=chance))
        state = _part_played(people, setup, chance)
        tables.append((state.token, [_cookie_for(person) for person in people]))
    person = _new_player(chance)
    state = open_table(person, Setup(seats=4, level="sharp"), Options())
    print(json.dumps([*tables, (state.token, [_cookie_for(person)])]))


@transaction.atomic
def print_games_to_review(count: int) -> None:
    """Finished classic games with two to six seats, in which the person asked as Normal does."""
    chance, games = Random(count), []
    for seats in (seats for seats in SEAT_COUNTS for _ in range(count)):
        person = _new_player(chance)
        deck = CLASSIC.shuffled_pack(chance)
        dealt = state = open_table(person, Setup(seats), Options(), deck=deck, secret="s")
        while not state.over:
            move = next_move(normal.choose, state.game.view(0), "s")
            state = turns.settled(turns.played(state, move))
        games.append((seats, store.save(dealt, state).token, _cookie_for(person)))
    print(json.dumps(games))


@transaction.atomic
def store_finished_games(count: int) -> None:
    """Copies of one game against three computers, each with its own table, seats and player."""
    state = open_table(_new_player(Random(0)), Setup(seats=4), Options())
    store.save(state, turns.played_out(state))
    own_id = "n + 1000000"
    _copy(Player, f"id = {state.host_id}", count, id=own_id)
    scattered = "CAST(CAST(n AS bigint) * 2654435761 % 4294967296 AS text) || '-finished-game'"
    table = {"id": own_id, "token": scattered, "host_id": own_id, "game_id": own_id}
    _copy(Table, f"id = {state.id}", count, **table)
    _copy(Game, f"id = {state.game_id}", count, id=own_id, table_id=own_id)
    player = f"CASE WHEN number = 0 THEN {own_id} END"
    seat = {"id": f"({own_id}) * 4 + number", "game_id": own_id, "player_id": player}
    _copy(Seat, f"game_id = {state.game_id}", count, **seat)


def _copy(model: type, which: str, count: int, **changed: str) -> None:
    table, columns = model._meta.db_table, [field.column for field in model._meta.concrete_fields]
    quoted = [f'"{column}"' for column in columns]
    values = [changed.get(column, f'"{column}"') for column in columns]
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies"
            f" WHERE n < {count}) INSERT INTO {table} ({', '.join(quoted)})"
            f" SELECT {', '.join(values)} FROM copies, {table} WHERE {which}"
        )


def _made_up_pack(faces: int, chance: Random) -> Pack:
    def word() -> str:
        return "".join(chance.choices(ascii_lowercase, k=chance.randint(3, 10)))

    sets = [
        CardSet(tuple(Face(word()) for _ in range(faces)), word() if faces == 4 else "")
        for _ in range(30)
    ]
    return Pack("", word(), "en", tuple(sets))


def _part_played(people: list[Player], setup: Setup, chance: Random) -> TableState:
    """Every moment of a game is as likely, so games end as often as they would in real play."""
    lobby = state = open_table(people[0], setup, Options(Kind.FRIENDS))
    for person in people[1:]:
        state = seating.seated(state, person)
    state = turns.dealt(state, state.setup.rules.shuffled_pack(chance))
    moments = []
    while not state.over:
        moments.append(state)
        view = state.game.view(state.game.turn)
        move = Draw(view.seat) if view.draw_due else chance.choice(view.legal_asks)
        state = turns.played(state, move)
    return store.save(lobby, chance.choice(moments))


def _new_player(chance: Random, language: str = "") -> Player:
    adjective, animal = chance.choice(list(ADJECTIVES)), chance.choice(list(ANIMALS))
    typed_name = f"Name {chance.randrange(10**6)}"
    return Player.objects.create(
        adjective=adjective,
        animal=animal,
        typed_name=typed_name,
        preferences={"language": language},
    )


def _cookie_for(player: Player) -> str:
    session = SessionStore()
    device = Device.objects.create()
    device.accesses.create(player=player, way=Way.MADE)
    session.update({DEVICE_KEY: str(device.pk), PLAYER_KEY: player.pk})
    session.create()
    return session.session_key
