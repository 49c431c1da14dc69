"""What finished games bring to a player's own pond."""
