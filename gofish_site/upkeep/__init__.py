"""Looking after what is stored: backups, migrations and the secret key."""
