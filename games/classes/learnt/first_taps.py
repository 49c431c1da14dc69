"""Keeping what a pupil tapped first. Whether it was right follows from the game."""

from itertools import islice

from django.db import transaction

from games.classes.models import FirstTap, Pupil
from games.engine.moves import Ask
from games.players.viewer import Viewer
from games.tables.operations.commit import lock_tables
from games.tables.play import journal
from games.tables.storage import skills, store


@transaction.atomic
def record(token: str, number: int, viewer: Viewer, step: int, card: str) -> bool:
    """Whether the viewer could have made this tap. Only a question's first is kept.

    Raises NoSuchTableError.
    """
    # Whatever deletes a game locks its table first, so it either ends now or sees this row.
    lock_tables(token=token)
    state = store.load(token, number)
    if not state.game_id or not 0 < step <= len(state.moves):
        return False
    ask = journal.move_in(state.moves[step - 1])
    if not isinstance(ask, Ask) or (seat := state.seats[ask.target]) not in state.seats_of(viewer):
        return False
    pupil = Pupil.objects.filter(
        player=seat.player_id, school_class__lessons__tables__table=state.id
    ).first()
    if not pupil or step <= skills.first_move_of(state.game_id, seat.number):
        return False
    if card and card not in next(islice(state.replay(), step - 1, None)).hands[seat.number]:
        return False
    tap = FirstTap(game_id=state.game_id, step=step, pupil=pupil, card=card)
    FirstTap.objects.bulk_create([tap], ignore_conflicts=True)
    return True
