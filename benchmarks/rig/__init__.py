"""What the benchmarks of the running site share: servers, stored games and a crowd of players."""
