"""A family's running score, records and recent games."""
