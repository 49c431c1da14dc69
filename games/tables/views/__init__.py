"""A table's pages, and its socket."""
