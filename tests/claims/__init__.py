"""Every sentence told after a game is checked against its record. See docs/dev/testing.md."""
