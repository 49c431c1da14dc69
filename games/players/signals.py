from django.dispatch import Signal

pictures_switched = Signal()
"""Sent with the `player` who has turned Pictures and voice on or off."""
