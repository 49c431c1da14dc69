"""What a consumer relies on: letting sockets in, heartbeats, and who has come or gone."""
