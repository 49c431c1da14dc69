"""How Sharp thinks under "Ask for one card", where it follows each face and not each rank."""
