"""What is stored about how well each seat of a game was played."""
