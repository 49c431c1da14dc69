from django.dispatch import Signal

game_finished = Signal()
"""Sent with `game_id` and the public `view`, inside the transaction of the last move."""
