"""One lesson's observations, counted for the class and for each pupil."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from games.classes import roster
from games.classes.learnt.observing import Card, Deed, Observation, cards_dealt, observations
from games.classes.models import FirstTap, Lesson, Pupil
from games.packs import covers
from games.packs.pack import Pack
from games.players.languages import active_language
from games.tables.models import Game
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.storage import skills, store


@dataclass(slots=True)
class Tally:
    card: Card
    asked: int = 0
    matched: int = 0
    right: int = 0
    instead: Counter[Card | None] = field(default_factory=Counter)
    """Wrong first taps. None is "Go fish!"."""

    @property
    def wrong(self) -> int:
        return self.instead.total()

    @property
    def answers(self) -> int:
        return self.right + self.wrong

    def add(self, seen: Observation) -> None:
        self.asked += seen.deed is Deed.ASKED
        self.matched += seen.deed is Deed.MATCHED
        self.right += seen.deed is Deed.RIGHT
        if seen.deed is Deed.WRONG:
            self.instead[seen.instead] += 1


@dataclass(frozen=True, slots=True)
class Tallies:
    """Of the cards about which anything was seen, in the pack's order."""

    rows: list[Tally]

    @classmethod
    def of(cls, seen: Iterable[Observation], cards: Iterable[Card]) -> "Tallies":
        rows = {card: Tally(card) for card in cards}
        for each in seen:
            rows[each.card].add(each)
        return cls([row for row in rows.values() if row != Tally(row.card)])

    @property
    def asked(self) -> list[tuple[Card, int]]:
        return [(row.card, row.asked) for row in self.rows if row.asked]

    @property
    def matched(self) -> list[tuple[Card, int]]:
        return [(row.card, row.matched) for row in self.rows if row.matched]

    @property
    def right(self) -> int:
        return sum(row.right for row in self.rows)

    @property
    def answers(self) -> int:
        return sum(row.answers for row in self.rows)

    @property
    def muddles(self) -> list[tuple[Card, Card | None, int]]:
        """What was asked for, what was tapped, and how often. The commonest come first."""
        found = [(row.card, *tap) for row in self.rows for tap in row.instead.items()]
        return sorted(found, key=lambda muddle: -muddle[2])


@dataclass(slots=True)
class Topic:
    """All that was played with one pack."""

    key: str
    pack: Pack
    cards: dict[Card, None] = field(default_factory=dict)
    seen: list[Observation] = field(default_factory=list)

    @property
    def title(self) -> str:
        return covers.title(self.pack)

    @property
    def language(self) -> str:
        return self.pack.language or active_language()

    def tallies(self, pupil: Pupil | None = None) -> Tallies:
        seen = (each for each in self.seen if not pupil or each.player == pupil.player_id)
        return Tallies.of(seen, self.cards)


@dataclass(frozen=True, slots=True)
class Report:
    pupils: list[Pupil]
    topics: list[Topic]
    in_play: int
    """Games that are left out, since their questions and taps would give away live hands."""

    @property
    def lacks_first_taps(self) -> bool:
        """Whether any pupil played and was never seen to answer."""
        seen = [each for topic in self.topics for each in topic.seen]
        answered = {each.player for each in seen if each.deed in (Deed.RIGHT, Deed.WRONG)}
        return any(each.player not in answered for each in seen)

    @classmethod
    def of(cls, lesson: Lesson) -> "Report":
        pupils = roster.pupils_of(lesson.school_class)
        players = {pupil.player_id for pupil in pupils}
        games = Game.objects.filter(table__class_table__lesson=lesson, started_at__isnull=False)
        live = games.filter(finished_at=None, table__class_table__round__gte=lesson.round)
        live = live.none() if lesson.is_over else live
        settled = games.exclude(pk__in=live).order_by("pk").values_list("table__token", "number")
        taps: dict[int | None, dict[int, tuple[int, str]]] = defaultdict(dict)
        stored = FirstTap.objects.filter(game__in=games)
        for game, step, player, card in stored.values_list("game", "step", "pupil__player", "card"):
            taps[game][step] = player, card
        topics: dict[str, Topic] = {}
        for token, number in settled:
            try:
                state = store.load(token, number)
            except (NoSuchTableError, UnreadableGameError):
                continue
            pack = state.setup.pack
            # A pack may be edited between rounds, and families cannot share one with pairs.
            key = f"{pack.key}/families" if pack.faces_in_a_set == 4 else pack.key
            topic = topics.setdefault(key, Topic(key, pack))
            topic.cards |= dict.fromkeys(cards_dealt(state.setup))
            seen = observations(state, skills.takeovers_in(state), taps[state.game_id])
            topic.seen += (each for each in seen if each.player in players)
        return cls(pupils, [topic for topic in topics.values() if topic.seen], live.count())
