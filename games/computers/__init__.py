"""The computer players. Each gets one seat's view and a source of randomness, and nothing else."""
