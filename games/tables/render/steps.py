"""A step for each question or draw: its sentences, its beats, and the board after it.

A beat is one thing to show, and has the sentence at the same place in the list. It names the cards
that move only where this seat may know them; otherwise it just counts them.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeAlias

from games.engine.cards import Card, rank_of
from games.engine.events import Asked, Booked, Drew, DrewLucky
from games.engine.game import GameState
from games.engine.view import View
from games.tables.play import journal
from games.tables.play.presets import is_little_ones
from games.tables.play.state import TableState
from games.tables.render.board import Board, board_for
from games.tables.render.scene import Scene
from games.tables.wording import prompts, talk
from games.tables.wording.story import Line, story

Step: TypeAlias = dict[str, Any]
Beat: TypeAlias = dict[str, Any]


def steps_through(
    games: Iterator[GameState],
    scene: Scene,
    numbers: range,
    shown: Board | None,
    *,
    passing: bool = False,
) -> tuple[list[Step], Board]:
    """The steps, and the board that they end on. `games` begins just before the first of them.

    Each step carries only the parts of the board that it changes, starting from `shown`.
    With `passing`, not even the last of them offers a move.
    """
    told = len(next(games).log)
    steps = []
    for number, game in zip(numbers, games, strict=True):
        view = game.view(scene.voice.you)
        board = board_for(view, scene, passing=passing or number != numbers[-1])
        lines = list(story(view, scene.voice, told))
        steps.append(
            {
                "number": number,
                "sentences": [sentence for line in lines for sentence in line.sentences],
                "beats": [beat for line in lines for beat in _beats(line, view, scene, told)],
                "board": {"phase": board.phase, "parts": board.html(since=shown)},
            }
        )
        told, shown = len(game.log), board
    assert shown
    return steps, shown


def games_from(state: TableState, step: int, known: GameState | None) -> Iterator[GameState]:
    """The game at `step` and after each later move. If the first is `known`, none is replayed."""
    if not known:
        yield from islice(state.replay(), step, None)
        return
    game = known
    yield game
    for entry in state.moves[step:-1]:
        game = game.play(journal.move_in(entry))
        yield game
    assert state.game
    yield state.game


def _beats(line: Line, view: View, scene: Scene, place: int) -> list[Beat]:
    """`place` is where the step begins in the log."""
    match line.event:
        case Asked() as asked:
            return _question_and_answer(asked, view, scene, place)
        case DrewLucky(seat, card):
            lucky = {"kind": "lucky", "seat": seat, "rank": rank_of(card)} | _moved(view, (card,))
            return [lucky | {"face": view.rules.face_of(card)} if view.rules.named else lucky]
        case Drew(seat, count):
            cards = view.taken[-count:] if seat == view.seat else ()
            draw: Beat = {"kind": "draw", "seat": seat, "count": count, "cards": cards}
            return [draw | {"aloud": talk.private_draw()} if cards and scene.shared_by else draw]
        case Booked(seat, rank, cards):
            book = {"kind": "book", "seat": seat, "rank": rank} | _moved(view, cards)
            return [book, {"kind": "lead", "seat": seat}][: len(line.sentences)]


def _question_and_answer(asked: Asked, view: View, scene: Scene, place: int) -> list[Beat]:
    voice, target, fishes = scene.voice, scene.seats[asked.target], bool(view.pond)
    question: Beat = {"kind": "question", "seat": asked.seat, "to": asked.target}
    answer: Beat = {"kind": "answer", "seat": asked.target, "to": asked.seat, "rank": asked.rank}
    answer |= _moved(view, asked.given) | {"fishes": fishes}
    if view.rules.named:
        answer["face"] = asked.face
    if scene.preferences.read_aloud:
        question["aloud"] = talk.question_for(voice, asked.target, asked.face)
        answer["aloud"] = talk.answer(voice, asked, number=place, fishes=fishes)
    chosen = target.preferences.for_game(little_ones=is_little_ones(view.rules, voice.pack))
    if chosen.answer_self and not (target.stand_in or target is scene.own):
        if target in scene.shared_by:
            # Nobody is passed the device to be asked, so other screens must be told not to wait.
            answer["unasked"] = True
        else:
            answer["awaited"] = prompts.awaiting_answer(voice, asked.target)
    return [question, answer]


def _moved(view: View, cards: tuple[Card, ...]) -> Beat:
    """Someone without a seat is sent no card, not even one that the players were shown."""
    return {"count": len(cards), "cards": () if view.seat is None else cards}
