from tests.table_writes import only_tables_write_their_rows  # noqa: F401
