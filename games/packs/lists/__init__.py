"""Typed or pasted lists, to sets of cards and back. Pure: see docs/dev/packs.md."""
