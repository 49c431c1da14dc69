"""Who is at a table now, and telling them what happens."""
