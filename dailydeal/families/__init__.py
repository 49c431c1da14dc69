"""A family's own daily board."""
