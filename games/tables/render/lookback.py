"""A finished game, question by question: every hand face up, or one seat's side if it is sealed."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.utils.safestring import SafeString

from games.engine.cards import Card, in_order
from games.engine.events import Asked
from games.engine.game import GameState
from games.engine.moves import Ask
from games.engine.view import View
from games.tables.play import journal
from games.tables.play.skill import own_questions
from games.tables.play.state import TableState
from games.tables.render.cards import card as drawn
from games.tables.render.coach import Coaching
from games.tables.render.credits import Credits
from games.tables.render.figures import hats_at
from games.tables.render.highlights import Highlight, highlights
from games.tables.render.scene import Scene
from games.tables.wording.naming import shown_name
from games.tables.wording.ranks import ranks_called
from games.tables.wording.rules import books_counted, cards_counted

CHART_WIDTH, CHART_HEIGHT = 300, 120
LINE_GAP = 2.2
"""Level lines are drawn this far apart, so that none hides another."""


@dataclass(frozen=True, slots=True)
class LookBack:
    scene: Scene
    games: tuple[GameState | View, ...]
    """As it stood before each question, and at the end. While sealed, only the viewer's views."""
    own_questions: tuple[tuple[int, Ask], ...]
    """Those that the viewer chose, and not a stand-in, by number."""
    credits: Credits

    @classmethod
    def at(cls, state: TableState, scene: Scene, takeovers: Mapping[int, int]) -> "LookBack":
        """`takeovers` has the move at which a person took over each seat."""
        assert state.over
        you = scene.voice.you
        *befores, end = state.replay()
        moves = map(journal.move_in, state.moves)
        games = [game for game, move in zip(befores, moves, strict=True) if isinstance(move, Ask)]
        own = [] if you is None else own_questions(state, you, takeovers.get(you, 0))
        return cls(
            scene,
            tuple(game.view(you) if state.options.sealed else game for game in (*games, end)),
            tuple((len(view.questions), ask) for view, ask in own),
            Credits.of(state, scene.voice, takeovers),
        )

    @property
    def questions(self) -> int:
        return len(self.games) - 1

    @property
    def face_up(self) -> bool:
        return isinstance(self.games[0], GameState)

    def view(self, step: int) -> View:
        game = self.games[step]
        return game.view(self.scene.voice.you) if isinstance(game, GameState) else game

    def own_turns(self) -> list[tuple[View, Ask]]:
        return [(self.view(number), ask) for number, ask in self.own_questions]

    def highlights(self) -> list[Highlight]:
        return highlights(self.view(-1), self.own_turns(), self.credits)

    def hands(self, step: int) -> list[dict[str, Any]]:
        view, voice = self.view(step), self.scene.voice
        asked = self.view(-1).questions[step] if step < self.questions else None
        rows = []
        for seat, hat in zip(self.scene.seats, hats_at(voice), strict=True):
            cards, books = self._cards(step, seat.number), view.books[seat.number]
            face_down = view.hand_sizes[seat.number] - len(cards)
            rows.append(
                {
                    "name": shown_name(seat),
                    "face": seat.face,
                    "hat": hat,
                    "you": seat.number == voice.you,
                    "turn": seat.number == view.turn,
                    "asked": asked is not None and seat.number == asked.target,
                    "stacks": self._stacks(cards, asked),
                    "backs": range(face_down),
                    "face_down": cards_counted(face_down),
                    "books": books_counted(len(books), voice.pairs),
                    "creatures": books,
                }
            )
        return rows

    def what_follows(self, step: int) -> list[SafeString]:
        """The question asked from this position, and all that came of it."""
        if step == self.questions:
            return []
        lines = self.credits.story(self.view(step + 1), len(self.games[step].log))
        return [line.text for line, _credit in lines]

    def coaching(self, gentle: bool) -> Coaching:
        return Coaching.of(self.own_turns(), self.view(-1), self.credits, gentle)

    def chart(self, step: int) -> dict[str, Any]:
        """A staircase for each seat, rising at each of its books."""
        end = self.games[-1]
        most, seats = max(map(len, end.books)), len(end.books)

        def across(position: int) -> str:
            return f"{position / max(self.questions, 1) * CHART_WIDTH:.1f}"

        def down(seat: int, position: int) -> str:
            height = len(self.games[position].books[seat]) / most * CHART_HEIGHT
            return f"{CHART_HEIGHT - height + (seat - (seats - 1) / 2) * LINE_GAP:.1f}"

        def path(seat: int) -> str:
            rises = (
                f"H{across(n)}V{down(seat, n)}"
                for n in range(1, len(self.games))
                if self.games[n].books[seat] != self.games[n - 1].books[seat]
            )
            return f"M0 {down(seat, 0)}{''.join(rises)}H{CHART_WIDTH}"

        lines = [
            {
                "path": path(seat.number),
                "name": shown_name(seat),
                "books": books_counted(len(end.books[seat.number]), self.scene.voice.pairs),
            }
            for seat in self.scene.seats
        ]
        return {"lines": lines, "marker": across(step)}

    def _cards(self, step: int, seat: int) -> tuple[Card, ...]:
        game = self.games[step]
        if isinstance(game, GameState):
            return game.hands[seat]
        return game.hand if seat == game.seat else ()

    def _stacks(self, cards: tuple[Card, ...], asked: Asked | None) -> list[dict[str, Any]]:
        """Cards lie on one another only if a question cannot tell them apart."""
        pack, rules = self.scene.voice.pack, self.games[0].rules

        def called(card: Card) -> str:
            if pack.pictured and rules.named:
                return ranks_called(rules.face_of(card), pack, pairs=rules.pairs)
            return self.scene.voice.card(card)

        return [
            {
                "wanted": asked is not None and face == asked.face,
                "cards": [(called(card), drawn(card, pack, rules.named)) for card in alike],
            }
            for face, alike in groupby(in_order(cards), rules.face_of)
        ]
