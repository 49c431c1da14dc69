"""What `gofish serve` does: migrate, listen, and run Daphne."""
