"""A teacher's class: one code, many tables, and a live view of them."""
