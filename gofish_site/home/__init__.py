"""The home page: who is waiting, the usual game, and the other ways in."""
