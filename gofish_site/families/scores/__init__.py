"""A family's running score, records, recent games and daily board."""
