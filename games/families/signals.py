from django.dispatch import Signal

member_moved = Signal()
"""In `family`, what the player `old` has done is now `new`'s. Sent inside the transaction."""
