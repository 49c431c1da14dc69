"""A finished game with every hand face up, question by question."""

from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString

from games.computers.review import moments
from games.engine.cards import in_order
from games.engine.game import GameState
from games.engine.moves import Ask
from games.tables.play import journal
from games.tables.play.state import TableState
from games.tables.render.context import Scene
from games.tables.render.fragments import book_chips, card_face
from games.tables.wording.advice import lesson
from games.tables.wording.rules import books_counted
from games.tables.wording.story import story

CHART_WIDTH, CHART_HEIGHT = 300, 120
LINE_GAP = 2.2
"""Level lines are drawn this far apart, so that none hides another."""


@dataclass(frozen=True, slots=True)
class LookBack:
    scene: Scene
    games: tuple[GameState, ...]
    """As it stood before each question, and at the end."""
    own_questions: tuple[tuple[int, Ask], ...]
    """Those that the viewer chose, and not a stand-in, by number."""

    @classmethod
    def at(cls, state: TableState, scene: Scene) -> "LookBack":
        assert state.over
        *befores, end = state.replay()
        games: list[GameState] = []
        own = []
        for game, entry in zip(befores, state.moves, strict=True):
            if isinstance(move := journal.move_in(entry), Ask):
                if move.seat == scene.voice.you and not journal.by_computer(entry):
                    own.append((len(games), move))
                games.append(game)
        return cls(scene, (*games, end), tuple(own))

    @property
    def questions(self) -> int:
        return len(self.games) - 1

    def hands(self, step: int) -> list[dict[str, Any]]:
        game, voice = self.games[step], self.scene.voice
        return [
            {
                "name": seat.name,
                "face": seat.face,
                "you": seat.number == voice.you,
                "turn": seat.number == game.turn,
                "cards": [(voice.card(card), card_face(card)) for card in in_order(hand)],
                "books": books_counted(len(books), voice.pairs),
                "chips": book_chips(books, voice.pictures),
            }
            for seat, hand, books in zip(self.scene.seats, game.hands, game.books, strict=True)
        ]

    def what_follows(self, step: int) -> list[SafeString]:
        """The question asked from this position, and all that came of it."""
        if step == self.questions:
            return []
        view = self.games[step + 1].view(self.scene.voice.you)
        return [line.text for line in story(view, self.scene.voice, len(self.games[step].log))]

    def lessons(self) -> list[dict[str, Any]]:
        voice = self.scene.voice
        found = moments((self.games[n].view(voice.you), ask) for n, ask in self.own_questions)
        return [
            {"step": moment.number, "rank": moment.better.rank, "words": lesson(moment, voice)}
            for moment in found
        ]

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
                "name": seat.name,
                "books": books_counted(len(end.books[seat.number]), self.scene.voice.pairs),
            }
            for seat in self.scene.seats
        ]
        return {"lines": lines, "marker": across(step)}
