"""The socket of a pupil's page."""

from typing import Any

from django.urls import reverse

from games.classes import events, tablets
from games.groups import following


class TabletConsumer(following.FollowingConsumer):
    """A deal leads its page straight to the table, with no query.

    If every tablet looked again first, that would take longer than drawing all their tables.
    """

    shown: tablets.Shown
    # Every change to a lesson is announced, so a heartbeat only makes up for a lost event.
    beats_to_a_look = 3

    def __init__(self) -> None:
        super().__init__(tablets.snapshot)

    async def admit(self) -> bool:
        # Listening first spares a second snapshot.
        scope: Any = self.scope
        await self.listen_to(events.pupils_group(scope["url_route"]["kwargs"]["token"]))
        return await super().admit()

    async def dispatch(self, message: dict[str, Any]) -> None:
        if message["type"] == "round.dealt":
            await self.in_turn(self._lead_on, dict(message["seats"]))
        else:
            await super().dispatch(message)

    async def _lead_on(self, seats: dict[int | None, str]) -> None:
        tables = {seats.get(face.player) for face, _table in self.shown.tablet.pupils}
        if len(tables) == 1 and (token := tables.pop()):
            await self.send_json({"go": reverse("table", args=[token])})
        else:
            self.due.set()
