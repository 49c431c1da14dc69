"""What we learnt: what pupils were seen to do with each card."""
