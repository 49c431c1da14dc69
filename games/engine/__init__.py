"""The rules of Go Fish: pure, immutable, and unaware of Django, the clock and global randomness."""
