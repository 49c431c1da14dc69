"""A table as pure values: nothing here reads or writes anything."""
