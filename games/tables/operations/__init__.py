"""Changing a table."""
