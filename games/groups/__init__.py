"""What families and classes both need."""
