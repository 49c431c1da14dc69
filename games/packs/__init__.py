"""What is on the cards: the built-in packs, and those that people make."""
