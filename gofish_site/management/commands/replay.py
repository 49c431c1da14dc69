from games.engine.record import Record, position
from gofish_site.management.records import RecordsCommand


class Command(RecordsCommand):
    help = "Read game records, one a line, and print the position that each leads to."

    def answer(self, record: Record) -> dict[str, object]:
        return position(record.replay())
