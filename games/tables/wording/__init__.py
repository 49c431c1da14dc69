"""Every sentence said at a table. Each is translated whole, and names in it are escaped."""
