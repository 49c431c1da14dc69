from tests.table_writes import only_tables_write_their_rows  # noqa: F401
from tests.tables.conftest import wait  # noqa: F401
