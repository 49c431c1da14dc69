"""Finding Sharp's weights. Nothing here runs during a real game."""
