from time import monotonic

from channels.layers import InMemoryChannelLayer

SWEEP_EVERY_SECONDS = 5


class LocalChannelLayer(InMemoryChannelLayer):
    """The stock layer sweeps every channel on each message, which grows with the open sockets."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        if monotonic() - self._swept_at >= SWEEP_EVERY_SECONDS:
            self._swept_at = monotonic()
            super()._clean_expired()  # type: ignore[misc]
