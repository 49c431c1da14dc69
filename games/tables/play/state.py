"""A table at one version, as immutable values. It holds every secret, so no template gets it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

from games.computers.companies import DEFAULT_COMPANY
from games.computers.levels import DEFAULT_LEVEL
from games.engine.cards import Card
from games.engine.game import GameState, deal
from games.engine.moves import Ask
from games.engine.record import Record
from games.engine.rules import CLASSIC, Rules
from games.packs.pack import CREATURES, NUMBERS, Pack
from games.players.preferences import Preferences
from games.players.protocols import PlayerLike
from games.players.viewer import Viewer
from games.tables.play import journal
from games.tables.play.kinds import Abilities, Kind
from games.tables.play.presets import is_little_ones
from games.tables.play.refusals import UnreadableGameError


@dataclass(frozen=True, slots=True)
class Setup:
    """What is chosen for each game."""

    seats: int = 2
    rules: Rules = CLASSIC
    level: str = DEFAULT_LEVEL
    company: str = DEFAULT_COMPANY
    pack: Pack = NUMBERS
    """It has a set for each rank in play."""

    @property
    def little_ones(self) -> bool:
        return is_little_ones(self.rules, self.pack)

    def with_pack(self, handful: Pack) -> "Setup":
        return replace(self, pack=handful, rules=handful.rules(self.rules))


@dataclass(frozen=True, slots=True)
class Options:
    """What is chosen once for a table."""

    kind: Kind = Kind.LOCAL
    hints: bool = True
    """Hint and the memory helper."""
    sealed_until: datetime | None = None
    """Until then there is no look back and no record."""
    title: str = ""
    results_url: str = ""
    """Where the end of the game leads, in place of "Play again"."""
    title_key: str = ""
    seal_expired: bool = False
    """Whether `sealed_until` had passed when the table was loaded. It is not stored."""

    @property
    def abilities(self) -> Abilities:
        return self.kind.abilities

    @property
    def closed(self) -> bool:
        """It admits nobody new, and has no game after the present one."""
        return bool(self.results_url) and self.abilities.takes_guests

    @property
    def sealed(self) -> bool:
        return self.sealed_until is not None and not self.seal_expired


@dataclass(frozen=True, slots=True)
class SeatState:
    number: int
    name: str
    """As it is stored. `wording.naming` words it for a reader."""
    face: str
    player_id: int | None = None
    stand_in: bool = False
    left: bool = False
    earlier_wins: int = 0
    name_key: str = ""
    # These two are read from the player and never written here.
    epoch: int = field(default=0, compare=False, kw_only=True)
    preferences: Preferences = field(default=Preferences(), compare=False, kw_only=True)

    @classmethod
    def of(cls, player: PlayerLike, number: int) -> "SeatState":
        preferences = Preferences.from_json(player.preferences)
        return cls(
            number,
            player.stored_name,
            player.animal,
            player.pk,
            epoch=player.epoch,
            preferences=preferences,
            name_key=player.name_key,
        )

    @property
    def is_computer(self) -> bool:
        return self.player_id is None

    def lifting_at(self, viewer: Viewer) -> str:
        """It names the browser, since another that is signed in may be in other hands, and the
        epoch, which rises when someone else is picked."""
        return f"{self.player_id}:{self.epoch}:{viewer.browser}"


@dataclass(frozen=True, slots=True, weakref_slot=True, repr=False)
class TableState:
    id: int
    token: str
    version: int
    host_id: int | None
    options: Options
    game_id: int | None
    """None for a game that is not saved yet."""
    number: int
    setup: Setup
    seats: tuple[SeatState, ...]
    """In seat order. In the lobby, only those that are taken."""
    first: int = 0
    deck: tuple[Card, ...] = ()
    secret: str = ""
    moves: tuple[str, ...] = ()
    game: GameState | None = None
    """None in the lobby."""
    lifted: str = ""
    """Who has lifted a shared device's curtain, and where. It lapses when the turn moves on."""

    @property
    def abilities(self) -> Abilities:
        return self.options.abilities

    @property
    def pack(self) -> Pack:
        """A table has one vocabulary, so numbers are creatures if anyone seated uses pictures."""
        if self.setup.pack == NUMBERS and any(seat.preferences.pictures for seat in self.seats):
            return CREATURES
        return self.setup.pack

    def preferences_of(self, seat: SeatState) -> Preferences:
        return seat.preferences.for_game(little_ones=self.setup.little_ones)

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.over

    @property
    def people(self) -> tuple[SeatState, ...]:
        return tuple([seat for seat in self.seats if seat.player_id is not None and not seat.left])

    @property
    def awaited(self) -> SeatState | None:
        """The seat whose turn it is."""
        return None if self.game is None or self.game.turn is None else self.seats[self.game.turn]

    def seat_of_player(self, player_id: int | None) -> SeatState | None:
        for seat in self.seats:
            if player_id is not None and seat.player_id == player_id:
                return seat
        return None

    def seats_of(self, viewer: Viewer) -> tuple[SeatState, ...]:
        """Every seat that is played from the viewer's browser."""
        if not viewer.housemates:
            seat = self.seat_of_player(viewer.player_id)
            return (seat,) if seat and seat.epoch == viewer.epoch else ()
        epochs = viewer.players
        return tuple(seat for seat in self.seats if epochs.get(seat.player_id or 0) == seat.epoch)

    def seat_of(self, viewer: Viewer) -> SeatState | None:
        """The seat whose hand the viewer may see. On a shared device that is often nobody's."""
        seats = self.seats_of(viewer)
        if len(seats) < 2:
            return seats[0] if seats else None
        if not (game := self.game) or not (awaited := self.awaited):
            return None
        playing = [seat for seat in seats if game.hands[seat.number] or game.pond]
        if len(playing) == 1:
            return playing[0]
        return awaited if awaited in seats and self.lifted == awaited.lifting_at(viewer) else None

    def must_prove_again(self, viewer: Viewer) -> bool:
        """Whether `viewer` proved who it is before some browser of that player lost access."""
        epochs = viewer.players
        return any(epochs.get(seat.player_id or 0, seat.epoch) != seat.epoch for seat in self.seats)

    def replay(self) -> Iterator[GameState]:
        """The game as dealt and after each move. Raises UnreadableGameError."""
        try:
            game = deal(self.deck, self.setup.seats, self.setup.rules, self.first)
            yield game
            for entry in self.moves:
                game = game.play(journal.move_in(entry))
                yield game
        except ValueError as error:
            raise UnreadableGameError(self.game_id, error) from None

    def record(self) -> Record:
        moves = map(journal.move_in, self.moves)
        # A seat that a person played is theirs in the record, though they have left it since.
        people = {
            journal.move_in(each).seat for each in self.moves if not journal.by_computer(each)
        }
        people |= {seat.number for seat in self.seats if seat.left or not seat.is_computer}
        return Record(
            players=self.setup.seats,
            deck=self.deck,
            asks=tuple(move for move in moves if isinstance(move, Ask)),
            rules=self.setup.rules,
            first=self.first,
            levels=tuple(
                None if seat.number in people else self.setup.level for seat in self.seats
            ),
        )
