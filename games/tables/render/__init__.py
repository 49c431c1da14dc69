"""One seat's screen, made from its view alone."""
